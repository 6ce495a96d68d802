#include "viewer/tour/camera_path.h"

#include <numeric>

namespace ageview::viewer {
namespace {

constexpr std::size_t kSamplesInLeg = 64;

template <class Value, class Number>
Value hermite(const Value& from, const Value& leaving, const Value& to, const Value& arriving, Number share) {
    const Number rest = 1 - share;
    return from + (to - from) * (share * share * (3 - 2 * share)) +
           (leaving * rest - arriving * share) * (share * rest);
}

/// The index of the last knot at or before a place, but never the very last. There must be two.
std::size_t intervalAt(const std::vector<double>& knots, double place) {
    return std::upper_bound(knots.begin() + 1, knots.end() - 1, place) - knots.begin() - 1;
}

/// Through the values at the knots, smoothly and without overshooting any: Fritsch and Butland's cubic.
double smoothAt(const std::vector<double>& knots, const std::vector<double>& values, double place) {
    if (knots.size() == 1) {
        return values.front();
    }
    const auto slope = [&](std::size_t i) { return (values[i + 1] - values[i]) / (knots[i + 1] - knots[i]); };
    const auto tangent = [&](std::size_t i) {
        const double before = slope(std::max<std::size_t>(i, 1) - 1);
        const double after = slope(std::min(i, knots.size() - 2));
        return before * after > 0 ? 2 * before * after / (before + after) : 0;
    };
    const std::size_t i = intervalAt(knots, place);
    const double width = knots[i + 1] - knots[i];
    return hermite(values[i], width * tangent(i), values[i + 1], width * tangent(i + 1), (place - knots[i]) / width);
}

/// Where a rising function reaches a value, by bisection.
double solve(const std::function<double(double)>& function, double value, double least, double most) {
    for (int round = 0; round < 60; ++round) {
        const double middle = (least + most) / 2;
        (function(middle) < value ? least : most) = middle;
    }
    return least;
}

std::vector<vec3> eyesOf(std::span<const plan::Camera> views) {
    std::vector<vec3> eyes(views.size());
    std::ranges::transform(views, eyes.begin(), &plan::Camera::eye);
    return eyes;
}

/// Each angle is reached the shorter way round.
std::vector<double> anglesOf(std::span<const plan::Camera> views, float plan::Camera::*angle) {
    std::vector<double> angles{views.front().*angle};
    for (const plan::Camera& view : views.subspan(1)) {
        angles.push_back(angles.back() + std::remainder(view.*angle - angles.back(), 2 * kPi));
    }
    return angles;
}

} // namespace

Curve::Curve(std::span<const vec3> points) : samples_{points.front()}, sampleDistances_{0}, pointDistances_{0} {
    // The mean of the two directions, and no longer than lets the curve stay close to the shorter leg.
    const auto tangent = [&](std::size_t point, float legFeet) {
        const vec3 before = points[point] - points[std::max<std::size_t>(point, 1) - 1];
        const vec3 after = points[std::min(point + 1, points.size() - 1)] - points[point];
        return point == 0 || point + 1 == points.size()
                   ? before + after
                   : (unitOr(before, vec3(0)) + unitOr(after, vec3(0))) / 2.0F *
                         std::min({legFeet, 2 * glm::length(before), 2 * glm::length(after)});
    };
    for (std::size_t i = 0; i + 1 < points.size(); ++i) {
        const float feet = glm::distance(points[i], points[i + 1]);
        for (std::size_t step = 1; step <= kSamplesInLeg; ++step) {
            const vec3 sample = hermite(points[i], tangent(i, feet), points[i + 1], tangent(i + 1, feet),
                                        static_cast<float>(step) / kSamplesInLeg);
            sampleDistances_.push_back(sampleDistances_.back() + glm::distance(samples_.back(), sample));
            samples_.push_back(sample);
        }
        pointDistances_.push_back(sampleDistances_.back());
    }
}

vec3 Curve::at(double distance) const {
    if (samples_.size() == 1) {
        return samples_.front();
    }
    const std::size_t i = intervalAt(sampleDistances_, distance);
    const double share = (distance - sampleDistances_[i]) / (sampleDistances_[i + 1] - sampleDistances_[i]);
    return samples_[i] + (samples_[i + 1] - samples_[i]) * saturate(static_cast<float>(share));
}

std::span<const vec3> Curve::leg(std::size_t from) const {
    return std::span(samples_).subspan(from * kSamplesInLeg, kSamplesInLeg + 1);
}

CameraPath::CameraPath(std::span<const plan::Camera> views, double seconds)
    : curve_(eyesOf(views)), seconds_(seconds), shares_(views.size()),
      yaws_(anglesOf(views, &plan::Camera::yawRadians)), pitches_(anglesOf(views, &plan::Camera::pitchRadians)),
      rolls_(anglesOf(views, &plan::Camera::rollRadians)), fovs_(views.size()) {
    std::ranges::transform(views, fovs_.begin(), &plan::Camera::fovDegrees);

    // Turning may take half of the time at most, however fast that makes it.
    constexpr double kRadiansInSecond = 1;
    std::vector<double> turns(views.size());
    for (std::size_t i = 1; i < views.size(); ++i) {
        turns[i] = 1e-6 + glm::length(glm::dvec4(yaws_[i] - yaws_[i - 1], pitches_[i] - pitches_[i - 1],
                                                 rolls_[i] - rolls_[i - 1], 2 * std::log(fovs_[i] / fovs_[i - 1])));
    }
    const double secondsForRadian =
        std::min(1 / kRadiansInSecond, seconds / 2 / std::reduce(turns.begin(), turns.end()));
    const std::vector<double>& distances = curve_.distancesOfPoints();
    const auto timeAll = [&](double secondsForFoot) {
        for (std::size_t i = 1; i < views.size(); ++i) {
            shares_[i] = shares_[i - 1] +
                         std::max((distances[i] - distances[i - 1]) * secondsForFoot, turns[i] * secondsForRadian);
        }
        return shares_.back();
    };
    // What moves less than a foot in all is a pan.
    const double total = timeAll(solve(timeAll, seconds, 0, seconds / std::max(feet(), 1.0)));
    for (double& share : std::span(shares_).subspan(1)) {
        share /= total;
    }
}

double CameraPath::eased(double seconds) const {
    const double ease = std::min(1.0, seconds_ / 10);
    const auto fromRest = [&](double time) { return time < ease ? time * time / (2 * ease) : time - ease / 2; };
    const double time = std::clamp(seconds, 0.0, seconds_);
    const double whole = seconds_ - ease;
    return time < seconds_ / 2 ? fromRest(time) / whole : 1 - fromRest(seconds_ - time) / whole;
}

double CameraPath::secondsAtView(std::size_t index) const {
    return solve([&](double seconds) { return eased(seconds); }, shares_.at(index), 0, seconds_);
}

plan::Camera CameraPath::at(double seconds) const {
    const double share = eased(seconds);
    const auto value = [&](const std::vector<double>& values) {
        return static_cast<float>(smoothAt(shares_, values, share));
    };
    return {.eye = curve_.at(smoothAt(shares_, curve_.distancesOfPoints(), share)),
            .yawRadians = value(yaws_),
            .pitchRadians = value(pitches_),
            .fovDegrees = value(fovs_),
            .rollRadians = value(rolls_)};
}

} // namespace ageview::viewer
