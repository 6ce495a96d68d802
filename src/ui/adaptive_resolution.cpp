#include "ui/adaptive_resolution.h"

#include <algorithm>

namespace ageview::ui {

float AdaptiveResolution::shareAt(double seconds, bool cameraMoved) {
    // One change alone is a jump, and a slow frame is no pause.
    const bool recently = seconds - movedAt_ < kRestSeconds + (cameraMoved ? 2 * lastMs_ / 1000 : 0);
    moving_ = recently && (moving_ || cameraMoved);
    movedAt_ = cameraMoved ? seconds : movedAt_;
    return moving_ ? kShares[step_] : 1;
}

void AdaptiveResolution::note(float share, double milliseconds) {
    constexpr double kSlowMs = 40;
    constexpr double kQuickMs = 17; // The next step up has twice the pixels.
    constexpr int kFramesToWait = 300;
    lastMs_ = milliseconds;
    framesToWait_ = std::max(framesToWait_ - 1, 0);
    if (share != kShares[step_]) {
        return;
    }
    // The middle one of three ignores a hitch, and a time that the card reports late.
    times_.push_back(milliseconds);
    if (times_.size() < 3) {
        return;
    }
    std::ranges::sort(times_);
    const double typical = times_[1];
    times_.clear();
    wholeMs_ = step_ == 0 ? typical : wholeMs_;
    const bool lowest = step_ + 1 == kShares.size();
    if (typical > kSlowMs && lowest && typical > 0.85 * wholeMs_) {
        step_ = 0;
        framesToWait_ = kFramesToWait;
    } else if (typical > kSlowMs && !lowest && framesToWait_ == 0) {
        ++step_;
    } else if (typical < kQuickMs && step_ > 0) {
        --step_;
    }
}

} // namespace ageview::ui
