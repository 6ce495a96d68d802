#pragma once

#include "plan/shadows.h"
#include "world/light_gathering.h"

namespace ageview::plan {

/// Some of a span's faces, or all in another order: a stretch of `ViewPlan::indices`.
struct Faces {
    std::uint32_t firstIndex = 0;
    std::uint32_t indexCount = 0;
};

/// A span that a view shows.
struct Item {
    scene::SpanId span;
    world::SpanLights lights;
    std::optional<Faces> sortedFaces;
};

/// One pass over one span.
struct Draw {
    enum class Phase { Sky, Opaque, Transparent };

    std::uint32_t item = 0;
    const scene::Pass* pass = nullptr;
    world::LightUse projector;      ///< The one light of a projector's pass.
    const Shadow* shadow = nullptr; ///< That of a shadow's pass, and its strength on this span.
    float shadowPower = 0;
    Box shadowReach;            ///< World bounds of what it darkens; empty if they are not known.
    std::optional<Faces> faces; ///< None: the mesh as it is stored.
    Phase phase = Phase::Opaque;
    bool joinsPrevious = false; ///< It needs the same GL state as the draw before it, and goes out in the same call.
};

/// Everything that one view draws, in order. It is plain data: making it touches no GL.
struct ViewPlan {
    const world::Pose* pose = nullptr;
    View view;
    Settings settings;
    std::vector<Item> items;
    std::vector<Draw> draws;
    std::vector<std::uint16_t> indices;          ///< Counted from each mesh's first vertex.
    Table<scene::Absence, scene::Span> absences; ///< Why each span is not among the items.
    std::vector<scene::TextureId> textures;      ///< Those that the draws sample, each once.
    std::vector<scene::TextureId> inputs;        ///< Those of them that earlier views have drawn.
    std::size_t triangles = 0;                   ///< Over all draws.
    std::size_t drawCalls = 0;

    [[nodiscard]] scene::SpanId spanOf(const Draw& draw) const { return items[draw.item].span; }
};

} // namespace ageview::plan
