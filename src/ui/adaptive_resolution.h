#pragma once

#include <array>
#include <vector>

namespace ageview::ui {

/// Lowers the resolution while the camera moves and frames are slow.
class AdaptiveResolution {
public:
    /// After this long without moving, the camera is at rest.
    static constexpr double kRestSeconds = 0.15;

    /// The share of the width and height to draw now.
    float shareAt(double seconds, bool cameraMoved);
    /// Tells it how long a frame took.
    void note(float share, double milliseconds);

private:
    static constexpr std::array kShares{1.0F, 0.7F, 0.5F, 0.35F};

    std::size_t step_ = 0;
    std::vector<double> times_; ///< Of the latest frames at that step.
    double wholeMs_ = 0;        ///< What a whole frame took before the resolution was lowered.
    int framesToWait_ = 0;      ///< Frames until it is lowered again, after that gained nothing.
    double lastMs_ = 0;
    double movedAt_ = -1e9;
    bool moving_ = false;
};

} // namespace ageview::ui
