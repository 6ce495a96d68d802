#pragma once

#include "plan/mip_tails.h"
#include "plan/shadows.h"
#include "plan/span_traits.h"
#include "world/light_gathering.h"

namespace ageview::plan {

/// Consecutive elements of a list.
struct Stretch {
    std::uint32_t first = 0;
    std::uint32_t count = 0;

    static Stretch between(std::size_t first, std::size_t end) {
        return {static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(end - first)};
    }
};

/// A span that a view shows.
struct Item {
    scene::SpanId span;
    scene::MaterialId material;
    std::uint32_t state = 0;     ///< Spans that differ in it cannot share a call.
    std::uint32_t triangles = 0; ///< Those in its `parts`.
    world::SpanLights lights;
    Stretch parts;                              ///< Of `ViewPlan::parts`: what may be seen of its mesh.
    std::optional<Stretch> sortedFaces;         ///< Of `ViewPlan::indices`.
    bool backsLeftOut = false;                  ///< Its `parts` will not do for a two-sided pass.
    std::uint8_t levels = MipTails::kAllLevels; ///< Those above the tails that its material's own passes need.
    bool sky = false;
    bool opaque = false;

    [[nodiscard]] bool fromTails() const { return levels == 0; }
};

/// One pass over one span.
struct Draw {
    enum class Phase { Sky, Opaque, Transparent };

    std::uint32_t item = 0;
    const scene::Pass* pass = nullptr;
    world::LightUse projector;      ///< The one light of a projector's pass.
    const Shadow* shadow = nullptr; ///< That of a shadow's pass, and its strength on this span.
    float shadowPower = 0;
    Box shadowReach;              ///< World bounds of what it darkens; empty if they are not known.
    std::optional<Stretch> faces; ///< Of `ViewPlan::indices`: some of the span's faces, or all in another order.
    Stretch parts;                ///< Without those, these of `ViewPlan::parts`.
    std::optional<std::uint8_t> firstTail; ///< If it samples tails: how many stages its material has before this pass.
    Phase phase = Phase::Opaque;
    bool joinsPrevious = false; ///< It needs the same GL state as the draw before it, and goes out in the same call.
};

/// A texture, from the largest level that a view may sample.
struct TextureUse {
    scene::TextureId id;
    std::size_t firstLevel = 0;
};

/// Everything that one view draws, in order. It is plain data: making it touches no GL.
struct ViewPlan {
    const world::Pose* pose = nullptr;
    const Table<SpanTraits, scene::Span>* traits = nullptr;
    const MipTails* tails = nullptr;
    View view;
    Settings settings;
    std::vector<Item> items; ///< In the order of their spans.
    std::vector<Draw> draws;
    std::vector<std::uint16_t> indices;         ///< Counted from each mesh's first vertex.
    std::vector<Stretch> parts;                 ///< Each is a stretch of a mesh's own indices.
    std::vector<scene::TextureId> textures;     ///< Those that the draws sample, each once.
    std::vector<TextureUse> ownTextures;        ///< Those of them that are sampled on their own.
    std::vector<scene::TextureId> tailTextures; ///< Those that are sampled in the arrays of tails. One may be both.
    std::vector<scene::TextureId> inputs;       ///< Those of them that earlier views have drawn.
    std::size_t triangles = 0;                  ///< Over all draws.
    std::size_t drawCalls = 0;

    [[nodiscard]] scene::SpanId spanOf(const Draw& draw) const { return items[draw.item].span; }
};

} // namespace ageview::plan
