// Colliders. plGenericPhysical has three unrelated layouts, after the physics library of each engine.
#pragma once

#include "format/records/cooked_meshes.h"

namespace ageview::format {

enum class PhysicalShape : std::uint8_t { Box = 1, Sphere, Hull, ProxyMesh, VisibleMesh, Cylinder };
constexpr Names kPhysicalShapeNames = "1=Box Sphere Hull ProxyMesh VisibleMesh Cylinder";

/// Bits of the properties of a physical and of its interface.
namespace physical_prop {
constexpr std::uint32_t kDisabled = 1 << 0;
constexpr std::uint32_t kSuppressed = 1 << 11;
constexpr Names kNames =
    "Disabled Weightless Pinned Warp Upright Passive RotationForces CameraAvoidObject "
    "PhysicalAnimation StartInactive NoSynchronize Suppressed NoOwnershipChange AvatarAnimationPushable";
} // namespace physical_prop

/// Bits of the line-of-sight mask: which rays find a physical.
namespace sight_mask {
constexpr std::uint32_t kClickBlocker = 0x01;
constexpr std::uint32_t kClickable = 0x02;
constexpr std::uint32_t kSwimmingSurface = 0x80;
constexpr Names kNames = "ClickBlocker Clickable CameraBlocker Custom Avatar Shootable Walkable SwimmingSurface";
} // namespace sight_mask

/// Bits of the Havok and ODE masks.
namespace collision_mask {
constexpr std::uint32_t kAnimated = 0x00800000;
constexpr std::uint32_t kLoose = 0x01000000;
constexpr std::uint32_t kStatic = 0x02000000;
constexpr std::uint32_t kDetector = 0x04000000;
constexpr std::uint32_t kAvatars = 0x08020000; ///< Either bit.
constexpr Names kNames = "17=AvatarBody Creature 23=Animated Loose Static Detector Avatar";
} // namespace collision_mask

/// plSimulationInterface
struct SimulationInterface {
    Interface base;
    Key physical;
    Bits unusedProperties;
    std::uint32_t unused = 0;
};

void layout(auto& ar, SimulationInterface& simulation) {
    layout(ar, simulation.base, physical_prop::kNames);
    if (!ar.newEngine()) {
        ar.flags("unused_properties", simulation.unusedProperties, physical_prop::kNames);
        ar.field("unused", simulation.unused);
    }
    ar.field("physical", simulation.physical);
}

/// Uru's. A box is stored as its corners and triangles.
struct HavokPhysical {
    vec3 position{0}; ///< Fan ages get these two wrong.
    vec4 rotationWxyz{1, 0, 0, 0};
    float mass = 0;
    float friction = 0;
    float restitution = 0;
    std::uint32_t shape = 0;
    std::uint32_t member = 0;
    std::uint32_t reports = 0;
    std::uint32_t collides = 0;
    Bool noReports;
    Bool noCollisions;
    vec3 center{0};
    float radius = 0;
    std::vector<vec3> points;
    std::vector<glm::u16vec3> triangles;
    Key object;
    Bits properties;
    Key sceneNode;
    std::uint32_t sightMask = 0;
    Key subworld;
    Key soundGroup;
    Synched synched;
};

void layout(auto& ar, HavokPhysical& physical) {
    layout(ar, physical.synched);
    ar.field("position", physical.position);
    ar.field("rotation_wxyz", physical.rotationWxyz);
    ar.field("mass", physical.mass);
    ar.field("friction", physical.friction);
    ar.field("restitution", physical.restitution);
    ar.choice("shape", physical.shape, kPhysicalShapeNames);
    ar.require(physical.shape >= 1 && physical.shape <= 6, "its shape is unknown");
    ar.flags("member_of", physical.member, collision_mask::kNames);
    ar.flags("reports", physical.reports, collision_mask::kNames);
    ar.flags("collides_with", physical.collides, collision_mask::kNames);
    ar.field("no_reports", physical.noReports);
    ar.field("no_collisions", physical.noCollisions);
    if (PhysicalShape(physical.shape) == PhysicalShape::Sphere) {
        ar.field("center", physical.center);
        ar.field("radius", physical.radius);
    } else {
        ar.array("points", physical.points);
        if (PhysicalShape(physical.shape) != PhysicalShape::Hull) {
            ar.array("triangles", physical.triangles);
        }
    }
    ar.field("object", physical.object);
    ar.flags("properties", physical.properties, physical_prop::kNames);
    ar.field("scene_node", physical.sceneNode);
    ar.flags("line_of_sight", physical.sightMask, sight_mask::kNames);
    ar.field("subworld", physical.subworld);
    ar.field("sound_group", physical.soundGroup);
}

/// Myst Online's.
struct PhysXPhysical {
    enum class Group : std::uint8_t {
        Static,
        AvatarBlocker,
        LooseBlocker,
        Avatar,
        Loose,
        Detector,
        SightOnly,
        Excluding
    };
    /// The bytes "HSP" or "NXS", and then 1.
    enum class MeshForm : std::uint32_t { Plain = 0x01505348, Cooked = 0x0153584E };

    float mass = 0;
    float friction = 0;
    float restitution = 0;
    PhysicalShape shape = PhysicalShape::Box;
    Group group = Group::Static;
    std::uint32_t reports = 0;
    std::uint16_t sightMask = 0;
    Key object;
    Key sceneNode;
    Key subworld;
    Key soundGroup;
    vec3 position{0};
    glm::quat rotation = kNoRotation; ///< All zeros means none.
    Bits properties;
    float radius = 0;
    vec3 halfSize{0};
    vec3 center{0};
    MeshForm meshForm = MeshForm::Plain;
    std::vector<vec3> points;
    std::vector<glm::uvec3> triangles;
    CookedTriangles cookedTriangles;
    CookedHull cookedHull;
    Synched synched;
};

void layoutPhysXMesh(auto& ar, PhysXPhysical& physical) {
    const bool hull = physical.shape == PhysicalShape::Hull;
    ar.choice("mesh_form", physical.meshForm, "22041416=Plain 22239310=Cooked");
    if (physical.meshForm == PhysXPhysical::MeshForm::Cooked) {
        return hull ? ar.field("cooked", physical.cookedHull) : ar.field("cooked", physical.cookedTriangles);
    }
    ar.require(physical.meshForm == PhysXPhysical::MeshForm::Plain, "its mesh is neither cooked by PhysX nor plain");
    ar.array("points", physical.points);
    if (!hull) {
        ar.array("triangles", physical.triangles);
    }
}

void layout(auto& ar, PhysXPhysical& physical) {
    constexpr Names kGroups = "Static AvatarBlocker LooseBlocker Avatar Loose Detector LineOfSightOnly ExcludeRegion";
    layout(ar, physical.synched);
    ar.field("mass", physical.mass);
    ar.field("friction", physical.friction);
    ar.field("restitution", physical.restitution);
    ar.choice("shape", physical.shape, kPhysicalShapeNames);
    ar.require(physical.shape >= PhysicalShape::Box && physical.shape <= PhysicalShape::Cylinder,
               "its shape is unknown");
    ar.choice("group", physical.group, kGroups);
    ar.flags("reports", physical.reports, kGroups);
    ar.flags("line_of_sight", physical.sightMask, sight_mask::kNames);
    ar.field("object", physical.object);
    ar.field("scene_node", physical.sceneNode);
    ar.field("subworld", physical.subworld);
    ar.field("sound_group", physical.soundGroup);
    ar.field("position", physical.position);
    ar.field("rotation", physical.rotation);
    ar.flags("properties", physical.properties, physical_prop::kNames);
    if (physical.shape == PhysicalShape::Sphere || physical.shape == PhysicalShape::Box) {
        physical.shape == PhysicalShape::Box ? ar.field("half_size", physical.halfSize)
                                             : ar.field("radius", physical.radius);
        ar.field("center", physical.center);
    } else {
        layoutPhysXMesh(ar, physical);
    }
}

/// Myst V's. Its shapes are centred on the object's origin, and a cylinder lies along Z.
struct OdePhysical {
    std::uint32_t shape = 0; ///< One that has no members below is followed by nothing.
    std::vector<vec3> points;
    std::vector<glm::uvec3> triangles;
    Bytes meshData;
    vec3 size{0};
    float length = 0;
    float radius = 0;
    float mass = 0;
    std::uint32_t member = 0;
    std::uint32_t collides = 0;
    std::uint32_t reports = 0;
    Bits properties;
    bool propertiesAreOneWord = false; ///< The sources disagree about Hex Isle.
    std::uint32_t propertyWord = 0;
    std::uint16_t sightMask = 0;
    Key object;
    Key sceneNode;
    Synched synched;

    [[nodiscard]] bool has(PhysicalShape which) const { return shape == static_cast<std::uint32_t>(which); }
};

void layoutOdeShape(auto& ar, OdePhysical& physical) {
    using enum PhysicalShape;
    ar.choice("shape", physical.shape, kPhysicalShapeNames);
    if (physical.has(VisibleMesh)) {
        ar.array("points", physical.points);
        ar.array("triangles", physical.triangles);
        ar.array("mesh_data", physical.meshData);
    } else if (physical.has(Box)) {
        ar.field("size", physical.size);
    } else if (physical.has(Cylinder)) {
        ar.field("length", physical.length);
    }
    if (physical.has(Sphere) || physical.has(Cylinder)) {
        ar.field("radius", physical.radius);
    }
}

void layout(auto& ar, OdePhysical& physical) {
    layout(ar, physical.synched);
    layoutOdeShape(ar, physical);
    ar.field("mass", physical.mass);
    ar.flags("member_of", physical.member, collision_mask::kNames);
    ar.flags("collides_with", physical.collides, collision_mask::kNames);
    ar.flags("reports", physical.reports, collision_mask::kNames);
    ar.eitherIf(ar.hexIsle(), "properties_are_one_word", physical, physical.propertiesAreOneWord, [&] {
        physical.propertiesAreOneWord ? ar.flags("properties", physical.propertyWord, physical_prop::kNames)
                                      : ar.flags("properties", physical.properties, physical_prop::kNames);
        ar.flags("line_of_sight", physical.sightMask, sight_mask::kNames);
        ar.field("object", physical.object);
        ar.field("scene_node", physical.sceneNode);
    });
}

} // namespace ageview::format
