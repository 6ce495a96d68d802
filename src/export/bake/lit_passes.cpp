#include "export/bake/lit_passes.h"

#include "export/bake/sampling.h"
#include "world/lighting.h"

#include <numeric>

namespace ageview::exports {
namespace {

using scene::Mapping;
using scene::Pass;

struct Illumination {
    vec3 ambient{0};
    vec3 diffuse{0};
};

/// As shaders/lighting.glsl, without the highlight.
void addLamp(Illumination& sum, const world::Pose& pose, const world::LightUse& use, const vec3& position,
             const vec3& normal) {
    const scene::Light& light = pose.scene().lights[use.light];
    const scene::LightPose& lamp = pose.lights[use.light];
    const format::LightValues& values = lamp.values;
    const vec3 toLight = directionToLight(light, lamp, position);
    float factor = use.scale;
    if (!light.directional()) {
        const float feet = glm::distance(position, lamp.position());
        factor *= feet <= lamp.range() ? 1 / dimmingAt(values, feet) : 0;
    }
    if (light.kind == scene::Light::Kind::Spot && !light.projection) {
        const float edge = std::cos(values.outerRadians);
        const float cone = saturate((-glm::dot(toLight, lamp.direction()) - edge) /
                                    std::max(std::cos(values.innerRadians) - edge, 1e-6F));
        factor *= cone > 0 ? std::pow(cone, std::max(values.falloff, 0.0F)) : 0;
    }
    sum.ambient += factor * values.ambient;
    sum.diffuse += factor * std::max(glm::dot(normal, toLight), 0.0F) * values.diffuse;
}

/// As shaders/surface.vert.
vec4 litColor(const world::LightingValues& values, const vec4& vertexColor, const Illumination& light) {
    const auto part = [&](const vec4& value) { return vec3(value) + value.a * vec3(vertexColor); };
    const vec3 color = part(values.emission) + part(values.ambientReflectance) * (values.ambientLight + light.ambient) +
                       part(values.diffuseReflectance) * light.diffuse;
    return {saturate(color.r), saturate(color.g), saturate(color.b),
            saturate(values.opacity.x + values.opacity.y * vertexColor.a)};
}

class PassLighter {
public:
    PassLighter(const world::Pose& pose, scene::SpanId id, Flavour flavour, TextureCache& textures, Losses& losses)
        : pose_(pose), scene_(pose.scene()), id_(id), span_(scene_.spans[id]), mesh_(pose.meshOf(id)),
          relighting_(flavour == Flavour::Relighting), textures_(textures), losses_(losses) {
        if (!relighting_ && scene_.materials[span_.material].passes.front().motion == Pass::Motion::None) {
            lights_ = world::LightGatherer(pose, world::VisSet(pose, pose.spans[id].bounds.center())).gather(id);
        }
    }

    std::vector<LitPass> passes() {
        for (const Pass& pass : scene_.materials[span_.material].passes) {
            const std::uint32_t shade = scene_.layers[pass.base()].flags.shade;
            if (isKept(pass) && add(pass, {}) && pass.kind == Pass::Kind::Surface &&
                !(shade & format::shade::kEmissive)) {
                forProjectors(false, [&](scene::LayerId layer) { return compileProjectorPass(scene_, pass, layer); });
            }
        }
        if (!passes_.empty()) {
            forProjectors(true, [&](scene::LayerId layer) { return compileOverAllPass(scene_, layer); });
        }
        return std::move(passes_);
    }

private:
    bool isKept(const Pass& pass) {
        if (pass.kind != Pass::Kind::Bump) {
            return pass.blend != scene::Blend{scene::BlendFactor::Zero, scene::BlendFactor::One};
        }
        const bool highlight = (scene_.layers[pass.base()].flags.blend & format::blend::kAdd) != 0;
        if (relighting_ || highlight) {
            losses_.insert(relighting_ ? Loss::Bumps : Loss::Highlights);
        }
        return !highlight && !lights_.ordinary.empty();
    }

    void forProjectors(bool overAll, const std::function<Pass(scene::LayerId)>& compile) {
        for (const world::LightUse& use : lights_.projectors) {
            if (const scene::Light& light = scene_.lights[use.light];
                light.has(format::light_prop::kOverAll) == overAll) {
                add(compile(light.projection), use);
            }
        }
    }

    /// Returns whether it shows.
    bool add(const Pass& pass, const world::LightUse& projector) {
        // Each holds values for every vertex, and may be copied to every sheet.
        constexpr std::size_t kMostPasses = 24;
        const bool clear = pass.skipWhenClear && pose_.layers[pass.base()].opacity <= 0 &&
                           span_.lighting() != scene::Lighting::VertexPreshaded;
        if (passes_.size() == kMostPasses) {
            losses_.insert(Loss::Passes);
        }
        if ((clear && !passes_.empty()) || passes_.size() == kMostPasses) {
            return false;
        }
        LitPass added{.state = pass, .takesLight = relighting_ && !givesLight(pass)};
        light(added, projector.light ? std::vector{projector} : lights_.ordinary);
        for (const scene::Stage& stage : std::exchange(added.state.stages, {})) {
            if (!relighting_ || !stage.lightmap) {
                added.lookups.push_back(lookupOf(pass, stage, projector.light));
            }
        }
        // Without a stage the colour is the lit one already.
        const bool losesLightmap = relighting_ && !pass.stages.empty() && pass.stages.front().lightmap;
        added.state.closingMultiply = pass.closingMultiply && !losesLightmap;
        added.state.twoSided |= span_.object && scene_.objects[span_.object].billboard; // It can no longer turn.
        if (clear) {
            makeClear(added);
        }
        noteLosses(pass);
        passes_.push_back(std::move(added));
        return true;
    }

    /// The engine skips it. Here the mesh stays, for whoever wants to fade it in.
    static void makeClear(LitPass& pass) {
        pass.state.invertVertexAlpha = false;
        pass.state.blend = {scene::BlendFactor::Alpha, scene::BlendFactor::InverseAlpha};
        pass.fullLight.a = 0;
        for (vec4& lit : pass.lit) {
            lit.a = 0;
        }
        for (Lookup& lookup : pass.lookups) {
            lookup.stage.program.alpha = scene::AlphaOp::Multiply;
        }
    }

    [[nodiscard]] bool givesLight(const Pass& pass) const {
        return (scene_.layers[pass.base()].flags.shade & format::shade::kEmissive) != 0 ||
               (pass.blend.destination == scene::BlendFactor::One && !multiplies(pass.blend));
    }

    void noteLosses(const Pass& pass) {
        const auto note = [&](Loss loss, bool applies) {
            if (applies) {
                losses_.insert(loss);
            }
        };
        const auto animated = [&](scene::LayerId layer) { return !scene_.layers[layer].animations.empty(); };
        note(Loss::Animation, pass.motion != Pass::Motion::None || std::ranges::any_of(pass.layers, animated));
        note(Loss::Highlights, !relighting_ && pass.specular && !lights_.ordinary.empty());
        note(Loss::DepthRules, !pass.depthTest && !pose_.spans[id_].sky);
        note(Loss::Wireframe, pass.wireframe);
    }

    /// The surface's own colour takes the place of its emission, and it reflects nothing.
    [[nodiscard]] world::LightingValues albedoValues(const Pass& pass) const {
        const world::LightingValues values = lightingValues(pose_, id_, pass);
        const bool takesLamps = span_.has(format::span_prop::kRunTimeLight) || !span_.permaLights.empty();
        const bool bakedOnly = span_.lighting() == scene::Lighting::Material && !takesLamps;
        if (pass.motion != Pass::Motion::None || givesLight(pass)) {
            return values;
        }
        return {.emission = bakedOnly ? vec4(values.ambientLight, 0) : values.diffuseReflectance,
                .opacity = values.opacity};
    }

    void light(LitPass& pass, const std::vector<world::LightUse>& lamps) const {
        const world::LightingValues values =
            relighting_ ? albedoValues(pass.state) : lightingValues(pose_, id_, pass.state);
        const mat3 normalsToWorld = normalMatrix(pose_.spans[id_].localToWorld);
        pass.fullLight = litColor(values, vec4(1), {.diffuse = vec3(lamps.empty() ? 0 : 1)});
        pass.lit.reserve(mesh_.vertexCount);
        for (std::size_t i = mesh_.firstVertex; i < mesh_.firstVertex + mesh_.vertexCount; ++i) {
            Illumination light;
            for (const world::LightUse& use : lamps) {
                addLamp(light, pose_, use, worldPosition(i),
                        unitOr(normalsToWorld * mesh_.vertices->normals[i], vec3(0)));
            }
            const vec4 color = vec4(mesh_.vertices->colors[i]) / 255.0F;
            // On water, red is the opacity and green the brightness.
            pass.lit.push_back(litColor(values, color, light) *
                               (pass.state.motion == Pass::Motion::Afloat ? vec4(vec3(color.g), color.r) : vec4(1)));
        }
    }

    [[nodiscard]] vec3 worldPosition(std::size_t vertex) const {
        return transformPoint(pose_.spans[id_].localToWorld, mesh_.vertices->positions[vertex]);
    }

    vec4 typicalTexelOf(scene::TextureId id) {
        // Vertex colours are found by dividing by it.
        constexpr vec4 kDarkest{0.06F, 0.06F, 0.06F, 0};
        // A map that is rendered from the scene has as much ground in it as sky.
        constexpr float kRenderedShare = 0.6F;
        return glm::max(scene_.textures[id].rendered() ? vec4(kRenderedShare * colorOfDistance(pose_), 1)
                                                       : textures_.summary(id).mean,
                        kDarkest);
    }

    Lookup lookupOf(const Pass& pass, const scene::Stage& stage, scene::LightId projector) {
        const scene::Texture& texture = scene_.textures[stage.texture];
        const scene::StageProgram& program = stage.program;
        const TextureCache::Summary summary = textures_.summary(stage.texture);
        Lookup lookup{
            .stage = stage, .size = summary.size, .texel = typicalTexelOf(stage.texture), .cutOut = summary.cutOut};
        const bool mirror = texture.rendered() && texture.rendered()->kind == scene::RenderedMap::Kind::Mirror;
        const bool fromChannel =
            isRamp(stage) || (program.source == scene::CoordinateSource::Channel && stage.mapping != Mapping::Screen &&
                              stage.mapping != Mapping::Refraction);
        const bool fromPosition = program.source == scene::CoordinateSource::Position &&
                                  (stage.mapping == Mapping::WorldPoint || stage.mapping == Mapping::Projector);
        if (mirror || stage.mapping == Mapping::Reflection || program.source == scene::CoordinateSource::Reflection) {
            lookup.source = Lookup::kReflected;
            losses_.insert(Loss::Reflection);
        } else if (program.cube || texture.rendered() || !(fromChannel || fromPosition)) {
            losses_.insert(Loss::ViewMapping);
        } else {
            lookup.matrix = matrixOf(pass, stage, fromPosition ? projector : scene::LightId());
            lookup.source = program.projective || stage.mapping == Mapping::Projector ? Lookup::kProjected
                            : fromPosition                                            ? Lookup::kFromPosition
                                                                                      : program.channel;
            place(lookup, fromPosition);
        }
        if (texture.movie()) {
            losses_.insert(Loss::Animation);
        }
        return lookup;
    }

    [[nodiscard]] mat4 matrixOf(const Pass& pass, const scene::Stage& stage, scene::LightId projector) const {
        const mat4& own = pose_.layers[stage.layer].transform;
        if (isRamp(stage)) {
            return bumpMatrix(pose_, id_, pass, stage.mapping, lights_, vec3(0));
        }
        if (stage.mapping == Mapping::Projector && projector) {
            return worldToProjection(scene_.lights[projector], pose_.lights[projector]).value_or(own);
        }
        return stage.mapping == Mapping::None || !isFinite(vec3(own * vec4(1))) ? mat4(1) : own;
    }

    static bool isRamp(const scene::Stage& stage) {
        return stage.mapping == Mapping::BumpU || stage.mapping == Mapping::BumpV || stage.mapping == Mapping::BumpW;
    }

    void place(Lookup& lookup, bool fromPosition) const {
        const scene::Stage& stage = lookup.stage;
        std::vector<vec3>& coordinates = lookup.coordinates;
        coordinates.reserve(mesh_.vertexCount);
        for (std::size_t i = mesh_.firstVertex; i < mesh_.firstVertex + mesh_.vertexCount; ++i) {
            const vec3 uvw = transformPoint(
                lookup.matrix, fromPosition ? worldPosition(i) : mesh_.vertices->uvwOrZero(i, stage.program.channel));
            coordinates.push_back(!isFinite(uvw) ? kUp : stage.program.projective ? uvw : vec3(vec2(uvw), 1));
        }
        // Bumps are lit as on a flat surface, so that one texture holds them.
        if (isRamp(stage) || (!fromPosition && stage.program.channel >= mesh_.vertices->uvChannels)) {
            const vec2 middle = std::accumulate(coordinates.begin(), coordinates.end(), vec3(0)) /
                                static_cast<float>(coordinates.size());
            // In steps, so that spans in much the same light share it.
            constexpr float kSteps = 16;
            lookup.texel = sample(*textures_.image(stage.texture, 1), middle, lookup.clamps());
            lookup.texel = isRamp(stage) ? glm::round(kSteps * lookup.texel) / kSteps : lookup.texel;
            lookup.source = Lookup::kEven;
        }
    }

    const world::Pose& pose_;
    const scene::Scene& scene_;
    scene::SpanId id_;
    const scene::Span& span_;
    const scene::Mesh& mesh_;
    bool relighting_;
    TextureCache& textures_;
    Losses& losses_;
    world::SpanLights lights_;
    std::vector<LitPass> passes_;
};

} // namespace

std::vector<LitPass> litPassesOf(const world::Pose& pose, scene::SpanId id, Flavour flavour, TextureCache& textures,
                                 Losses& losses) {
    return PassLighter(pose, id, flavour, textures, losses).passes();
}

float dimmingAt(const format::LightValues& lamp, float feet) {
    return lamp.attenuation == vec3(0) ? 1 : std::max(glm::dot(lamp.attenuation, vec3(1, feet, feet * feet)), 1e-3F);
}

vec3 colorOfDistance(const world::Pose& pose) {
    const format::Environment& environment = pose.environment;
    return glm::clamp(environment.fog.active() ? environment.fog.color : environment.clearColor, 0.0F, 1.0F);
}

} // namespace ageview::exports
