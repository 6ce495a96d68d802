#pragma once

#include "format/animations.h"
#include "format/modifiers.h"
#include "scene/ids.h"

namespace ageview::scene {

/// A track that has found its object.
struct BoundTrack {
    ObjectId target;
    std::size_t index = 0; ///< Into the record's tracks.
};

struct Animation {
    Origin origin;
    ObjectId master; ///< The animations of one master are alternatives, and lie next to each other in the scene.
    std::shared_ptr<const format::Animation> record;
    std::vector<BoundTrack> tracks;
    VariableId variable;
    bool dominant = false; ///< Its tracks beat those of its master's others, until the user plays one of them.
};

struct AnimatedLayer {
    std::shared_ptr<const format::LayerAnimation> record;
    VariableId variable;
};

/// A span whose vertices follow bones.
struct Skin {
    struct Bone {
        ObjectId object; ///< None for one that stays as it was exported.
        mat4 localToBone{1};
        mat4 stored{1};
    };

    SpanId span;
    std::vector<Bone> bones; ///< The first stands for the span's own transform.
};

/// Keeps its object at the point of a path that is nearest to someone.
struct PathFollower {
    std::shared_ptr<const format::LineFollowModifier> settings;
    std::vector<vec3> points; ///< At even steps of the path's time.
    ObjectId pathParent;
    ObjectId followed; ///< None: the viewer.
};

} // namespace ageview::scene
