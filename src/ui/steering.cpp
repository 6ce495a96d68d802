#include "ui/steering.h"

#include <GLFW/glfw3.h>

namespace ageview::ui {

viewer::Steering steeringFrom(const Input& input, bool useKeys) {
    constexpr float kPadRadiansPerSecond = 2.2F;
    const auto held = [&](int key, int other = 0) {
        return useKeys && (input.held.contains(key) || input.held.contains(other)) ? 1.0F : 0.0F;
    };
    const vec3 move = input.padMove + vec3(held(GLFW_KEY_D, GLFW_KEY_RIGHT) - held(GLFW_KEY_A, GLFW_KEY_LEFT),
                                           held(GLFW_KEY_W, GLFW_KEY_UP) - held(GLFW_KEY_S, GLFW_KEY_DOWN),
                                           held(GLFW_KEY_E) - held(GLFW_KEY_Q));
    return {.move = move / std::max(glm::length(move), 1.0F),
            .fast = held(GLFW_KEY_LEFT_SHIFT, GLFW_KEY_RIGHT_SHIFT) > 0,
            .jump = held(GLFW_KEY_SPACE) + input.padMove.z > 0.5F,
            .turnRadians = input.padLook * kPadRadiansPerSecond * input.elapsedSeconds,
            .seconds = input.elapsedSeconds};
}

} // namespace ageview::ui
