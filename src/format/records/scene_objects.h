// The scene graph's own classes.
#pragma once

#include "format/records/common.h"

namespace ageview::format {

/// plSceneNode: the root of a page.
struct SceneNode {
    Keys objects;
    Keys pool; ///< Other objects to keep loaded.
};

void layout(auto& ar, SceneNode& node) {
    ar.list("objects", node.objects);
    ar.list("pool", node.pool);
}

/// plSceneObject
struct SceneObject {
    Key draw;
    Key simulation;
    Key coordinate;
    Key audio;
    Keys interfaces; ///< Lights, soft volumes, vis regions.
    Keys modifiers;
    Key sceneNode;
    Synched synched;
};

void layout(auto& ar, SceneObject& object) {
    layout(ar, object.synched);
    ar.field("draw", object.draw);
    ar.field("simulation", object.simulation);
    ar.field("coordinate", object.coordinate);
    ar.field("audio", object.audio);
    ar.list("interfaces", object.interfaces);
    ar.list("modifiers", object.modifiers);
    ar.field("scene_node", object.sceneNode);
}

/// The parts of a plFilterCoordInterface's transform that do not follow its parent.
struct TransformFilter {
    static constexpr std::uint32_t kRotation = 0x1;
    static constexpr std::uint32_t kTranslationX = 0x2; ///< Y and Z are the next two bits.

    std::uint32_t parts = 0;
    Matrix restParentToWorld;
};

/// plCoordinateInterface, plFilterCoordInterface
struct CoordinateInterface {
    Interface base;
    Transform localToParent;
    Transform localToWorld;
    Keys children; ///< Scene objects.
    TransformFilter filter;
};

void layout(auto& ar, CoordinateInterface& coordinates) {
    layout(ar, coordinates.base, "Disabled CanEverDelayTransform DelayedTransformEval");
    ar.transform("local_to_parent", "parent_to_local", coordinates.localToParent);
    ar.transform("local_to_world", "world_to_local", coordinates.localToWorld);
    ar.list("children", coordinates.children);
    if (ar.is(Class::plFilterCoordInterface)) {
        ar.flags("filter", coordinates.filter.parts, "NoRotation NoTranslationX NoTranslationY NoTranslationZ");
        ar.field("rest_parent_to_world", coordinates.filter.restParentToWorld);
    }
}

/// plDrawInterface, plInstanceDrawInterface
struct DrawInterface {
    struct Part {
        std::int32_t group = -1; ///< Into the drawable's `spanGroups`; negative for particles, which store no spans.
        Key drawable;
    };

    Interface base;
    std::vector<Part> parts;
    Keys visRegions;
    std::uint32_t targetId = 0; ///< These two say where an avatar's geometry is attached at run time.
    Key targetDrawable;
};

void layout(auto& ar, DrawInterface& draw) {
    layout(ar, draw.base);
    ar.list("parts", draw.parts, [&](DrawInterface::Part& part) {
        ar.field("span_group", part.group);
        ar.field("drawable", part.drawable);
    });
    ar.list("vis_regions", draw.visRegions);
    if (ar.is(Class::plInstanceDrawInterface)) {
        ar.field("target_id", draw.targetId);
        ar.field("target_drawable", draw.targetDrawable);
    }
}

} // namespace ageview::format
