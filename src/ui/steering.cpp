#include "ui/steering.h"

#include "ui/widgets/focus.h"

#include <GLFW/glfw3.h>

namespace ageview::ui {

viewer::Steering steeringOf(const Workspace& workspace) {
    constexpr float kPadRadiansPerSecond = 2.2F;
    constexpr float kKeysAgainstPad = 0.6F;
    const Input& input = workspace.input;
    const bool hasLetters = !ImGui::GetIO().WantTextInput && !workspace.screen.dialog && !workspace.screen.menu;
    const auto held = [&](int key, int other = 0) { return input.held.contains(key) || input.held.contains(other); };
    const auto axis = [&](int plus, int minus) { return (held(plus) ? 1.0F : 0) - (held(minus) ? 1.0F : 0); };
    const bool control = held(GLFW_KEY_LEFT_CONTROL, GLFW_KEY_RIGHT_CONTROL);
    const bool alt = held(GLFW_KEY_LEFT_ALT, GLFW_KEY_RIGHT_ALT);
    const bool all = hasLetters && !panelsHaveKeys() && !alt;
    const vec2 arrows = all ? vec2(axis(GLFW_KEY_RIGHT, GLFW_KEY_LEFT), axis(GLFW_KEY_UP, GLFW_KEY_DOWN)) : vec2(0);
    const vec3 letters(axis(GLFW_KEY_D, GLFW_KEY_A), axis(GLFW_KEY_W, GLFW_KEY_S), axis(GLFW_KEY_E, GLFW_KEY_Q));
    const bool moves = hasLetters && !control && !alt;
    const vec3 move = input.padMove + (moves ? letters + vec3(arrows, 0) : vec3(0));
    const vec2 look = input.padLook + (control ? kKeysAgainstPad * vec2(arrows.x, -arrows.y) : vec2(0));
    return {.move = move / std::max(glm::length(move), 1.0F),
            .fast = held(GLFW_KEY_LEFT_SHIFT, GLFW_KEY_RIGHT_SHIFT),
            .jump = (all && held(GLFW_KEY_SPACE)) || input.padMove.z > 0.5F,
            .turnRadians = look * kPadRadiansPerSecond * input.elapsedSeconds,
            .seconds = input.elapsedSeconds};
}

} // namespace ageview::ui
