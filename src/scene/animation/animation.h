#pragma once

#include "format/records/animations.h"
#include "format/records/modifiers.h"
#include "scene/animation/curve.h"
#include "scene/ids.h"

namespace ageview::scene {

/// A track that has found its object.
struct BoundTrack {
    ObjectId target;
    std::size_t index = 0; ///< Into the animation's `allTracks`.
};

struct Animation {
    Origin origin;
    ObjectId master; ///< The animations of one master are alternatives, and lie next to each other in the scene.
    const format::Animation* record = nullptr;
    ClockId clock;
    std::shared_ptr<const std::vector<Track>> allTracks; ///< One for each of the record's, bound or not.
    std::vector<BoundTrack> tracks;
    bool dominant = false; ///< Its tracks beat those of its master's others, until another is played.
};

/// A track as its object sees it.
struct Driver {
    const Track* track = nullptr;
    ClockId clock;

    /// Which of the object's values it sets.
    [[nodiscard]] auto property() const { return std::pair(track->applicator, track->sound); }
};

/// What a plLayerAnimation or one of its kin does to the layer beneath it.
struct LayerCurves {
    Curve preshade;
    Curve runtime;
    Curve ambient;
    Curve specular;
    Curve opacity; ///< In percent.
    Curve transform;
    ClockId clock;

    [[nodiscard]] float length() const;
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
    const format::LineFollowModifier* settings = nullptr;
    std::shared_ptr<const Curve> path;
    std::vector<vec3> points; ///< At even steps of the path's time.
    ObjectId pathParent;
    ObjectId followed; ///< None: the viewer.
};

} // namespace ageview::scene
