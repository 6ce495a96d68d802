// Soft volumes and vis regions at one moment.
#pragma once

#include "world/pose.h"

namespace ageview::world {

float strengthAt(const Pose& pose, VolumeId id, const vec3& point);

/// The vis regions in force for one view, and the test that spans and lights must pass.
class VisSet {
public:
    /// For a camera at `eye`.
    VisSet(const Pose& pose, const vec3& eye);

    /// Shows the members of exactly these regions, and perhaps characters, as a rendered map may ask.
    void restrictTo(const std::vector<VisRegionId>& regions, bool characters);

    [[nodiscard]] bool shows(const std::vector<VisRegionId>& memberships, bool character = false) const;

    bool operator==(const VisSet&) const = default;

private:
    const Scene* scene_;
    Table<bool, VisRegion> active_;
    bool normal_ = true;
    bool characters_ = false;
};

} // namespace ageview::world
