#pragma once

#include "format/vertices.h"

namespace ageview::format {

struct ClusterInstance {
    mat4 localToWorld{1};
    std::vector<vec3> offsets; ///< Added to the template's positions; empty if there are none.
    std::vector<Rgba> colors;  ///< In place of the template's colours; empty if there are none.
};

/// Instances that are drawn as one span.
using Cluster = std::vector<ClusterInstance>;

/// plClusterGroup: many copies of one small mesh, which belong to no scene object.
struct ClusterGroup {
    Vertices vertices;
    Indices indices;
    Key material;
    std::vector<Cluster> clusters;
    Keys visRegions;
    Keys lights;
    float minDistance = 0;
    float maxDistance = 0;
    std::uint32_t renderLevel = 0;
    Key sceneNode;
};

ClusterGroup readClusterGroup(Reader& in);

} // namespace ageview::format
