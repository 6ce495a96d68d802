#pragma once

#include "format/scene_objects.h"

namespace ageview::format {

/// plSimulationInterface
struct SimulationInterface {
    Interface base;
    Key physical;
};

/// plGenericPhysical, from any of the three physics engines.
struct Physical {
    enum class Shape { Box, Sphere, Cylinder, Hull, Triangles };
    enum class Role {
        Blocker,
        Detector,
        Other, ///< Loose objects, swimming surfaces, and what only stops the camera or a click.
    };
    enum class Space {
        World,
        Object, ///< Its object's, without any scale.
        Stored, ///< `placement` within the subworld; its object's if it has mass and that moves.
    };

    Shape shape = Shape::Triangles;
    std::vector<vec3> points;           ///< Of a hull or of triangles.
    std::vector<std::uint32_t> indices; ///< Not checked yet.
    vec3 center{0};                     ///< Of the other shapes. A cylinder lies along Z.
    vec3 halfSize{0};

    Role role = Role::Blocker;
    bool disabled = false;
    bool hasMass = false;
    Space space = Space::World;
    mat4 placement{1};
    Key object;
    Key subworld;
};

/// Bits of the Havok and ODE member masks.
namespace collision_mask {
constexpr std::uint32_t kAnimated = 0x00800000;
constexpr std::uint32_t kStatic = 0x02000000;
constexpr std::uint32_t kDetector = 0x04000000;
} // namespace collision_mask

/// plAvLadderMod: its object is the region at one end of a ladder.
struct LadderEnd {
    enum class Kind : std::uint32_t { Big, FourFeet, TwoFeet };

    Kind kind = Kind::Big;
    std::uint32_t loops = 0; ///< Of the climbing animation.
    bool leadsUp = true;
    bool enabled = true;
    vec3 facing{0, 1, 0}; ///< From the region to the ladder.
};

/// plLadderModifier, Myst V's: names the objects where a climber steps off.
struct LadderExits {
    Key top;
    Key bottom;
};

SimulationInterface readSimulationInterface(Reader& in);
Physical readPhysical(Reader& in);
LadderEnd readLadderEnd(Reader& in);
LadderExits readLadderExits(Reader& in);

} // namespace ageview::format
