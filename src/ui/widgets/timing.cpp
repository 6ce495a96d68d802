#include "ui/widgets/timing.h"

#include <imgui.h>

#include <algorithm>
#include <utility>

namespace ageview::ui {
namespace {

std::optional<float>& wakeRequest() {
    static std::optional<float> seconds;
    return seconds;
}

} // namespace

void wakeIn(double seconds) {
    const float wanted = std::max(static_cast<float>(seconds), 0.0F);
    wakeRequest() = std::min(wakeRequest().value_or(wanted), wanted);
}

std::optional<float> takeWakeRequest() {
    return std::exchange(wakeRequest(), std::nullopt);
}

float Fade::follow(bool shown) {
    constexpr double kFadeSeconds = 0.12;
    if (std::exchange(shown_, shown) != shown) {
        switchedAt_ = ImGui::GetTime();
    }
    const auto share = static_cast<float>(std::min((ImGui::GetTime() - switchedAt_) / kFadeSeconds, 1.0));
    if (share < 1) {
        wakeIn(0);
    }
    return shown ? share : 1 - share;
}

} // namespace ageview::ui
