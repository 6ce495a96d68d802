#include "export/bake/baker.h"

#include "export/bake/lit_passes.h"
#include "export/bake/metal.h"
#include "export/bake/unwrapped.h"
#include "export/bake/vertex_colors.h"
#include "export/bake/water.h"
#include "world/effects/water.h"

#include <bit>

namespace ageview::exports {
namespace {

/// Shares out the texels and triangles that baking may add among the spans and materials that have several layers.
Allowance allowanceAmong(const scene::Scene& scene, std::span<const scene::SpanId> spans) {
    constexpr std::size_t kTileTexels = 64 << 20;
    constexpr std::size_t kOwnTexels = 64 << 20;
    constexpr std::size_t kTriangles = 1'000'000;
    constexpr int kSmallestSide = 512;
    std::size_t layered = 0;
    std::set<scene::MaterialId> materials;
    for (const scene::SpanId id : spans) {
        const scene::Material& material = scene.materials[scene.spans[id].material];
        if (material.layers.size() + material.piggybacks.size() > 1) {
            materials.insert(scene.spans[id].material);
            ++layered;
        }
    }
    const Allowance most;
    const auto side = static_cast<unsigned>(std::sqrt(kTileTexels / (materials.size() + 1)));
    return {std::clamp(static_cast<int>(std::bit_floor(side)), kSmallestSide, most.tileSide),
            std::min(kOwnTexels / (layered + 1), most.ownTexels),
            std::min(kTriangles / (layered + spans.size() / 8 + 1), most.triangles)};
}

bool isWater(const scene::Scene& scene, scene::SpanId id) {
    return scene.materials[scene.spans[id].material].passes.front().motion == scene::Pass::Motion::Water;
}

/// One material cannot hold a sheet that glows and another that takes light.
bool fitsOneMaterial(const std::vector<Sheet>& sheets) {
    const LitPass& first = sheets.front().stack.passes.front();
    const auto isLitAlike = [&](const Sheet& sheet) {
        return sheet.stack.passes.front().takesLight == first.takesLight;
    };
    return sheets.size() == 1 || (first.state.blend.opaque() && std::ranges::all_of(sheets, isLitAlike));
}

bool needsMoreThanATile(const std::vector<Sheet>& sheets) {
    const auto isOutside = [](const Lookup* lookup) { return lookup->varies() && !lookup->inTile; };
    return sheets.size() > 1 || std::ranges::any_of(sheets.front().stack.lookups(), isOutside);
}

} // namespace

Baker::Baker(const world::Pose& pose, Flavour flavour, std::span<const scene::SpanId> spans)
    : pose_(pose), flavour_(flavour), allowance_(allowanceAmong(pose.scene(), spans)), textures_(pose.scene()) {
    for (const scene::SpanId id : spans) {
        if (isWater(pose.scene(), id)) {
            waters_.push_back(pose.spans[id].bounds);
            waters_.back().max.z = waterHeight(pose.scene().waters[pose.scene().spans[id].water], pose);
        }
    }
}

std::vector<Part> Baker::partsOf(scene::SpanId id, Losses& losses) {
    if (isWater(pose_.scene(), id)) {
        losses.insert(Loss::Waves);
        return calmWater(pose_, id, flavour_, textures_);
    }
    const Flavour flavour = flavourOf(id);
    Stack stack = stackOf(id, flavour, losses);
    if (stack.passes.empty()) {
        return {};
    }
    const bool asItLooks = flavour == Flavour::AsItLooks;
    const bool lightmapped =
        std::ranges::any_of(stack.lookups(), [](const Lookup* lookup) { return lookup->stage.lightmap; });
    std::optional<Stack> reflecting;
    if (isMetal(stack, pose_.scene()) && !lightmapped && !pose_.spans[id].sky) {
        reflecting = std::exchange(stack, metalColorOf(stackOf(id, Flavour::Relighting, losses)));
    } else if (!asItLooks) {
        stack.remove(&Lookup::reflects);
    }

    std::vector<Part> parts = partsOf(stack, id, losses);
    // glTF has no depth bias, and renderers that trace rays cannot tell apart surfaces in the same place.
    const bool isDecal = stack.state().depthBias || (!stack.state().depthWrite && !pose_.spans[id].sky);
    for (Part& part : parts) {
        part.lift += isDecal ? 1 : 0;
        if (reflecting) {
            makeMetal(part, asItLooks ? &*reflecting : nullptr, pose_.scene(), textures_);
        } else if (part.finish.lit) {
            makeLit(part.finish, id);
        }
        if (part.picture) {
            charge(*part.picture);
        }
    }
    return parts;
}

/// Whatever gives light, or only changes what is behind it, stays as it looks.
Flavour Baker::flavourOf(scene::SpanId id) const {
    constexpr float kGlowing = 0.5F;
    const scene::Pass& pass = pose_.scene().materials[pose_.scene().spans[id].material].passes.front();
    const bool glows = (pose_.scene().layers[pass.base()].flags.shade & format::shade::kEmissive) != 0 ||
                       maxComponent(pose_.layers[pass.base()].ambient) >= kGlowing;
    return glows || pose_.spans[id].sky || !covers(pass.blend) ? Flavour::AsItLooks : flavour_;
}

Stack Baker::stackOf(scene::SpanId id, Flavour flavour, Losses& losses) {
    // What is behind a thing is unknown. It is brighter in an age with a bright distance, and most so in the sky.
    const float distance = glm::dot(colorOfDistance(pose_), vec3(1.0F / 3));
    return {litPassesOf(pose_, id, flavour, textures_, losses),
            0.15F + (pose_.spans[id].sky ? 0.7F : 0.35F) * distance};
}

std::vector<Part> Baker::partsOf(const Stack& stack, scene::SpanId id, Losses& losses) {
    const scene::Span& span = pose_.scene().spans[id];
    const auto noteBlend = [&](const scene::Blend& blend) {
        if (!covers(blend)) {
            losses.insert(multiplies(blend) ? Loss::Multiplying : Loss::Adding);
        }
    };
    noteBlend(stack.state().blend);
    std::vector<Sheet> sheets = sheetsOf(stack, allowance_.tileSide);
    if (needsMoreThanATile(sheets) && fitsOneMaterial(sheets)) {
        if (std::optional<Picture> picture = bakeUnwrapped(stack, span.mesh, allowance_.ownTexels, textures_)) {
            return {{finishOf(stack, false), std::move(picture), Tessellation::of(span.mesh),
                     std::vector(span.mesh.vertexCount, vec4(1))}};
        }
    }
    for (Sheet& sheet : sheets) {
        noteBlend(sheet.stack.state().blend);
        losses.merge(sheet.tile ? sheet.tile->losses : Losses());
    }
    // New vertices would need new weights.
    return partsOfSheets(std::move(sheets), span.mesh, span.deforms ? 0 : allowance_.triangles, submergedPointsOf(id),
                         textures_, losses);
}

/// Spans of one material may each need a tile of their own. If that comes to far too much, the rest are small.
void Baker::charge(const Picture& tile) {
    constexpr std::size_t kMostTexels = 256 << 20;
    constexpr int kMeagreSide = 128;
    tileTexels_ += tiles_.insert(std::hash<std::string_view>()(tile.recipeBytes())).second ? tile.texels : 0;
    allowance_.tileSide = tileTexels_ > kMostTexels ? kMeagreSide : allowance_.tileSide;
}

std::function<bool(const SurfacePoint&)> Baker::submergedPointsOf(scene::SpanId id) const {
    return [this, id](const SurfacePoint& point) {
        const scene::Mesh& mesh = pose_.meshOf(id);
        const vec3 place =
            transformPoint(pose_.spans[id].localToWorld,
                           point.interpolate(std::span(mesh.vertices->positions).subspan(mesh.firstVertex)));
        return std::ranges::any_of(waters_, [&](const Box& water) {
            return place.z < water.max.z && vec2(place) == glm::clamp(vec2(place), vec2(water.min), vec2(water.max));
        });
    };
}

void Baker::makeLit(Finish& finish, scene::SpanId id) const {
    const scene::Scene& scene = pose_.scene();
    const scene::Pass& pass = scene.materials[scene.spans[id].material].passes.front();
    finish.emission = pass.motion == scene::Pass::Motion::None ? toLinear(pose_.layers[pass.base()].ambient) : vec3(0);
    if (pass.specular) {
        // The roughness whose highlight is as wide as that of this power.
        finish.roughness = std::pow(2 / (std::max(scene.layers[pass.base()].specularPower, 0.0F) + 2), 0.25F);
    }
}

} // namespace ageview::exports
