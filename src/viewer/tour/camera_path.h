#pragma once

#include "plan/camera.h"

namespace ageview::viewer {

/// A smooth curve through some points, which swings wide of none.
class Curve {
public:
    /// There must be a point.
    explicit Curve(std::span<const vec3> points);

    /// How far along the curve each of them lies.
    [[nodiscard]] const std::vector<double>& distancesOfPoints() const { return pointDistances_; }
    [[nodiscard]] vec3 at(double distance) const;
    /// Close points from one of those to the next.
    [[nodiscard]] std::span<const vec3> leg(std::size_t from) const;

private:
    std::vector<vec3> samples_;
    std::vector<double> sampleDistances_;
    std::vector<double> pointDistances_;
};

/// A camera that passes through some views in a given time. Its speed is even, but for a gentle start and end, and
/// where it must slow down in order to turn.
class CameraPath {
public:
    /// There must be a view.
    CameraPath(std::span<const plan::Camera> views, double seconds);

    [[nodiscard]] plan::Camera at(double seconds) const;
    [[nodiscard]] double secondsAtView(std::size_t index) const;
    [[nodiscard]] double feet() const { return curve_.distancesOfPoints().back(); }

private:
    /// From the film's time to a share of the way.
    [[nodiscard]] double eased(double seconds) const;

    Curve curve_;
    double seconds_;
    std::vector<double> shares_; ///< Of the way, at each view.
    std::vector<double> yaws_;
    std::vector<double> pitches_;
    std::vector<double> rolls_;
    std::vector<double> fovs_;
};

} // namespace ageview::viewer
