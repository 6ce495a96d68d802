#include "ui/steering.h"

#include "ui/widgets/focus.h"

#include <GLFW/glfw3.h>

namespace ageview::ui {

viewer::Steering steeringOf(const Workspace& workspace) {
    constexpr float kPadRadiansPerSecond = 2.2F;
    constexpr float kKeysAgainstPad = 0.6F;
    const Input& input = workspace.input;
    const bool hasLetters = !ImGui::GetIO().WantTextInput && !workspace.screen.dialog && !workspace.screen.menu;
    const auto held = [&](int key) { return input.held.contains(key); };
    const auto axis = [&](int plus, int minus) { return (held(plus) ? 1.0F : 0) - (held(minus) ? 1.0F : 0); };
    const bool control = (input.modifiers() & GLFW_MOD_CONTROL) != 0;
    const bool alt = (input.modifiers() & (GLFW_MOD_ALT | GLFW_MOD_SUPER)) != 0;
    const bool all = hasLetters && !panelsHaveKeys() && !alt;
    const vec2 arrows = all ? vec2(axis(GLFW_KEY_RIGHT, GLFW_KEY_LEFT), axis(GLFW_KEY_UP, GLFW_KEY_DOWN)) : vec2(0);
    const vec3 letters(axis(GLFW_KEY_D, GLFW_KEY_A), axis(GLFW_KEY_W, GLFW_KEY_S), axis(GLFW_KEY_E, GLFW_KEY_Q));
    const bool moves = hasLetters && !control && !alt;
    const vec3 move = input.padMove + (moves ? letters + vec3(arrows, 0) : vec3(0));
    const vec2 look = input.padLook + (control ? kKeysAgainstPad * vec2(arrows.x, -arrows.y) : vec2(0));
    return {.move = move / std::max(glm::length(move), 1.0F),
            .fast = (input.modifiers() & GLFW_MOD_SHIFT) != 0,
            .jump = (all && held(GLFW_KEY_SPACE)) || input.padMove.z > 0.5F,
            .turnRadians = look * kPadRadiansPerSecond * input.elapsedSeconds,
            .seconds = input.elapsedSeconds};
}

} // namespace ageview::ui
