#include "viewer/tour/outlook.h"

#include "plan/camera.h"

namespace ageview::viewer {
namespace {

float worthOfSight(const std::optional<Obstacles::Sight>& sight) {
    if (!sight || sight->water) {
        return 0.1F;
    }
    // Artists spend their triangles on what is meant to be looked at.
    const float detail = saturate(1.1F - std::log10(std::max(sight->squareFeet, 0.1F)) / 2.5F);
    const float room = saturate((sight->feet - 3) / 12);
    return room * (0.15F + 0.85F * detail) - 0.6F * (1 - room);
}

} // namespace

Outlook::Outlook(const Obstacles& obstacles, const vec3& eye) {
    constexpr float kFarthestSight = 300;
    constexpr std::array kPitches{-0.2F, -0.1F, 0.0F, 0.1F, 0.2F, 0.35F, 0.5F};
    for (int heading = 0; heading < kHeadings; ++heading) {
        for (float aside = -1.0F / 3; const float pitch : kPitches) {
            const plan::Camera ray{eye, yawOf(heading) + (aside = -aside) * yawOf(1), pitch};
            const float worth = worthOfSight(obstacles.look(eye, ray.forward(), kFarthestSight)) / kPitches.size();
            worths_.at(heading) += worth;
            rises_.at(heading) += std::max(worth, 0.0F) * pitch;
        }
    }
}

float Outlook::meanAround(const std::array<float, kHeadings>& values, int heading) {
    float sum = 0;
    for (int offset = -2; offset <= 2; ++offset) {
        sum += static_cast<float>(3 - std::abs(offset)) * values.at((heading + offset + kHeadings) % kHeadings);
    }
    return sum / 9;
}

float Outlook::worth(int heading) const {
    return meanAround(worths_, heading);
}

float Outlook::bestWorth() const {
    float best = worth(0);
    for (int heading = 1; heading < kHeadings; ++heading) {
        best = std::max(best, worth(heading));
    }
    return best;
}

float Outlook::pitchRadians(int heading) const {
    return std::clamp(meanAround(rises_, heading) / std::max(worth(heading), 0.25F), -0.15F, 0.25F);
}

} // namespace ageview::viewer
