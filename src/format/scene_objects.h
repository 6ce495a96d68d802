#pragma once

#include "format/reader.h"

#include <optional>

// The scene graph's own classes. Like all parsers, these start just after the object's own key.
namespace ageview::format {

/// plSceneNode: the root of a page.
struct SceneNode {
    Keys objects;
    Keys pool;
};

/// plSceneObject
struct SceneObject {
    Key draw;
    Key simulation;
    Key coordinate;
    Key audio;
    Keys interfaces; ///< Lights, soft volumes, vis regions.
    Keys modifiers;
    Key sceneNode;
};

/// plObjInterface: what all of a scene object's interfaces start with.
struct Interface {
    Key owner;
    std::uint32_t properties = 0;

    [[nodiscard]] bool disabled() const { return (properties & 1) != 0; }
};

/// The parts of a plFilterCoordInterface's transform that do not follow its parent.
struct TransformFilter {
    static constexpr std::uint32_t kRotation = 0x1;
    static constexpr std::uint32_t kTranslationX = 0x2; ///< Y and Z are the next two bits.

    std::uint32_t parts = 0;
    mat4 restParentToWorld{1};
};

/// plCoordinateInterface, plFilterCoordInterface
struct CoordinateInterface {
    Interface base;
    mat4 localToParent{1};
    mat4 localToWorld{1};
    Keys children; ///< Scene objects.
    std::optional<TransformFilter> filter;
};

/// plDrawInterface
struct DrawInterface {
    struct Part {
        std::int32_t group = -1; ///< Into the drawable's `spanGroups`; negative for particles, which store no spans.
        Key drawable;
    };

    Interface base;
    std::vector<Part> parts;
    Keys visRegions;
};

/// Reads past the network state of a plSynchedObject.
void skipSynchedObject(Reader& in);
Interface readInterface(Reader& in);

SceneNode readSceneNode(Reader& in);
SceneObject readSceneObject(Reader& in);
CoordinateInterface readCoordinateInterface(Reader& in, Class type);
DrawInterface readDrawInterface(Reader& in, Class type);

} // namespace ageview::format
