#include "plan/pass_table.h"

#include <algorithm>

namespace ageview::plan {
namespace {

using scene::BlendFactor;
using scene::ColorOp;
using scene::Pass;
using scene::Stage;
using Passes = std::vector<Pass>;

/// Keeps only what the stages do to alpha, and with `keepLightmaps` also their lightmaps.
void dropTextureColors(Pass& pass, bool keepLightmaps) {
    for (Stage& stage : pass.stages) {
        stage.program.color = keepLightmaps && stage.lightmap ? ColorOp::Multiply : ColorOp::Keep;
    }
    const bool alphaMatters = pass.alphaThreshold > 0 || !pass.blend.opaque();
    std::erase_if(pass.stages, [&](const Stage& stage) {
        return stage.program.color == ColorOp::Keep && (stage.program.alpha == scene::AlphaOp::Keep || !alphaMatters);
    });
    pass.closingMultiply = false;
    pass.specular = false;
    pass.fog = scene::FogColor::None;
}

/// Glows, stains and foam are all texture: without it they would be blank shapes that hide what is behind them.
bool isAllTexture(const Pass& pass) {
    const bool adds = pass.blend.destination == BlendFactor::One && pass.blend.source != BlendFactor::Zero;
    return adds || pass.blend.destination == BlendFactor::Source ||
           pass.blend.destination == BlendFactor::InverseSource || pass.motion == Pass::Motion::Shore ||
           pass.motion == Pass::Motion::Afloat;
}

/// The surface as a solid shape, with its cut-outs.
Pass silhouette(Pass pass) {
    pass.blend = {};
    dropTextureColors(pass, false);
    pass.kind = Pass::Kind::Surface;
    return pass;
}

Pass untextured(Pass pass) {
    pass.alphaThreshold = 0;
    return silhouette(std::move(pass));
}

Passes bakedPasses(const Passes& shaded) {
    if (shaded.front().motion == Pass::Motion::Water) {
        return {untextured(shaded.front())};
    }
    Passes passes;
    for (Pass pass : shaded) {
        const bool isLightmap =
            pass.blend.destination == BlendFactor::Source && !pass.stages.empty() && pass.stages.front().lightmap;
        if (pass.kind == Pass::Kind::Bump || (isAllTexture(pass) && !isLightmap)) {
            continue;
        }
        dropTextureColors(pass, true);
        if (isLightmap) {
            pass.stages.front().program.color = ColorOp::Texel; // The pass beneath has the vertex colour already.
        }
        passes.push_back(std::move(pass));
    }
    return passes;
}

Passes whiteLightPasses(const scene::Scene& scene, const scene::Material& material) {
    std::vector<scene::LayerId> layers = material.layers;
    std::erase_if(layers,
                  [&](scene::LayerId id) { return (scene.layers[id].flags.misc & format::misc::kLightMap) != 0; });
    if (material.passes.front().motion != Pass::Motion::None) {
        return material.passes;
    }
    Passes passes = compilePasses(scene, layers, {});
    std::erase_if(passes, [](const Pass& pass) { return pass.kind == Pass::Kind::Bump; });
    for (Pass& pass : passes) {
        pass.specular = false;
    }
    return passes;
}

Passes passesForMode(const scene::Scene& scene, const scene::Material& material, ViewMode mode) {
    const Passes& shaded = material.passes;
    Passes passes;
    switch (mode) {
    case ViewMode::Shaded:
    case ViewMode::NoLights: return shaded;
    case ViewMode::Baked: return bakedPasses(shaded);
    case ViewMode::WhiteLight: return whiteLightPasses(scene, material);
    case ViewMode::Wireframe:
        passes = {untextured(shaded.front())};
        passes[0].wireframe = passes[0].depthTest = passes[0].depthWrite = true;
        break;
    case ViewMode::HiddenLine:
        // Only what is solid hides lines. The planner adds the edges.
        if (std::ranges::any_of(shaded, &Pass::depthWrite) && !isAllTexture(shaded.front())) {
            passes = {untextured(shaded.front())};
            passes[0].depthTest = passes[0].depthWrite = true;
            passes[0].wireframe = false;
        }
        break;
    case ViewMode::Normals:
    case ViewMode::Uv:
        if (!isAllTexture(shaded.front())) {
            passes = {silhouette(shaded.front())};
            passes[0].depthTest = passes[0].depthWrite = true;
        }
        break;
    case ViewMode::Depth:
        if (const auto writer = std::ranges::find_if(shaded, &Pass::depthWrite);
            writer != shaded.end() && !isAllTexture(*writer)) {
            passes = {silhouette(*writer)};
        }
        break;
    case ViewMode::Overdraw:
        for (const Pass& pass : shaded) {
            Pass& counter = passes.emplace_back(untextured(pass));
            counter.blend = {BlendFactor::One, BlendFactor::One};
            counter.depthTest = counter.depthWrite = false;
        }
        break;
    }
    return passes;
}

} // namespace

const std::vector<Pass>& PassTable::passes(scene::MaterialId material, const Settings& settings) {
    if (const scene::LayerId layer = settings.onlyLayer; layer && scene_.materials[material].has(layer)) {
        const auto [entry, added] = loneLayers_.try_emplace(layer);
        if (added) {
            entry->second = {compileLoneLayer(scene_, layer, layer == scene_.materials[material].layers.front())};
        }
        return entry->second;
    }
    const ViewMode mode = settings.mode;
    if (mode == ViewMode::Shaded || mode == ViewMode::NoLights) {
        return scene_.materials[material].passes;
    }
    const auto [entry, added] = modes_.try_emplace({material, mode});
    if (added) {
        entry->second = passesForMode(scene_, scene_.materials[material], mode);
    }
    return entry->second;
}

const Pass& PassTable::projectorPass(const Pass& surface, scene::LayerId projection) {
    const auto [entry, added] = projectors_.try_emplace({&surface, projection});
    if (added) {
        entry->second = compileProjectorPass(scene_, surface, projection);
    }
    return entry->second;
}

const Pass& PassTable::overAllPass(scene::LayerId projection) {
    const auto [entry, added] = projectors_.try_emplace({nullptr, projection});
    if (added) {
        entry->second = compileOverAllPass(scene_, projection);
    }
    return entry->second;
}

const Pass& PassTable::shadowPass(scene::MaterialId material) {
    return derived(Purpose::Shadow, material,
                   [&](const scene::Material&) { return compileShadowPass(scene_, material); });
}

const Pass& PassTable::edgesPass(scene::MaterialId material) {
    return derived(Purpose::Edges, material, [](const scene::Material& source) {
        Pass pass = untextured(source.passes.front());
        pass.kind = Pass::Kind::Edges;
        pass.blend = {BlendFactor::Alpha, BlendFactor::InverseAlpha};
        pass.wireframe = pass.depthTest = true;
        pass.depthWrite = false;
        return pass;
    });
}

const Pass& PassTable::maskPass(scene::MaterialId material) {
    return derived(Purpose::Mask, material, [](const scene::Material& source) {
        Pass pass = silhouette(source.passes.front());
        pass.depthTest = pass.depthWrite = true;
        return pass;
    });
}

const Pass& PassTable::casterPass(scene::MaterialId material) {
    return derived(Purpose::Caster, material, [](const scene::Material& source) {
        return Pass{.kind = Pass::Kind::Caster, .layers = {source.layers.front()}, .fog = scene::FogColor::None};
    });
}

} // namespace ageview::plan
