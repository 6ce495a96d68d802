#include "scene/pass.h"

#include "scene/scene.h"

#include <bit>

namespace ageview::scene {
namespace {

namespace blend = format::blend;
namespace misc = format::misc;
using format::LayerFlags;

constexpr std::size_t kMaxPiggybacks = 4;
constexpr std::size_t kBumpGroupLayers = 4;
constexpr float kDefaultLodBias = -0.25F;

/// A layer as a pass sees it. The flags may differ from the stored ones.
struct Input {
    LayerId id;
    const Layer* layer;
    LayerFlags flags;

    Input(const Scene& scene, LayerId layerId) : id(layerId), layer(&scene.layers[layerId]), flags(layer->flags) {}

    [[nodiscard]] bool blends(std::uint32_t bits) const { return (flags.blend & bits) != 0; }
    [[nodiscard]] bool has(std::uint32_t miscBits) const { return (flags.misc & miscBits) != 0; }
    [[nodiscard]] std::uint32_t mode() const { return flags.blend & blend::kModeMask; }
    void setMode(std::uint32_t mode) { flags.blend = (flags.blend & ~blend::kModeMask) | mode; }
};

using Inputs = std::vector<Input>;

Inputs inputsOf(const Scene& scene, std::span<const LayerId> layers) {
    Inputs inputs;
    for (const LayerId id : layers) {
        inputs.emplace_back(scene, id);
    }
    return inputs;
}

bool joins(const Input& candidate, const Input& previous, bool lastThatFits) {
    if ((candidate.has(misc::kBindNext) && lastThatFits) || candidate.has(misc::kRestartPassHere)) {
        return false;
    }
    if (previous.has(misc::kBindNext)) {
        return true;
    }
    const bool needsOwnPass = !candidate.layer->texture || candidate.has(misc::kTroubledLoner) ||
                              candidate.blends(blend::kNoColor | blend::kAddColorTimesAlpha) ||
                              (candidate.blends(blend::kAlpha) && candidate.layer->values.ambient.a < 1);
    return !needsOwnPass && (candidate.flags.z & format::z::kNoZWrite) != 0;
}

/// How many layers go into the pass that starts with the first of `rest`.
std::size_t layersAtOnce(std::span<const Input> rest, std::size_t piggybackCount) {
    if (rest.front().has(misc::kBumpRamps)) {
        return std::min(kBumpGroupLayers, rest.size());
    }
    if (rest.front().blends(blend::kNoColor) || rest.front().has(misc::kTroubledLoner)) {
        return 1;
    }
    const std::size_t limit = std::min(kMaxStages - piggybackCount, rest.size());
    std::size_t count = 1;
    while (count < limit && joins(rest[count], rest[count - 1], count + 1 >= limit)) {
        ++count;
    }
    return count;
}

Mapping mappingOf(const Input& input) {
    if (input.has(misc::kUseReflectionXform)) {
        return Mapping::Reflection;
    }
    if (input.has(misc::kUseRefractionXform)) {
        return Mapping::Refraction;
    }
    if (input.has(misc::kCam2Screen)) {
        return Mapping::Screen;
    }
    if (input.has(misc::kPerspProjection | misc::kOrthoProjection)) {
        return input.layer->uvwSource & format::uvw_source::kPosition ? Mapping::WorldPoint : Mapping::WorldDirection;
    }
    if (input.has(misc::kBumpRamps)) {
        return input.has(misc::kBumpDu) ? Mapping::BumpU : input.has(misc::kBumpDv) ? Mapping::BumpV : Mapping::BumpW;
    }
    return Mapping::Layer;
}

Stage makeStage(const Scene& scene, const Input& input, ColorOp color, AlphaOp alpha) {
    const Layer& layer = *input.layer;
    const auto source = static_cast<CoordinateSource>(layer.uvwSource >> 16 & 3);
    const std::uint32_t channel = source == CoordinateSource::Channel ? layer.uvwSource & 0xFFFF : 0;
    const bool cube = scene.textures[layer.texture].isCube();
    return {.layer = input.id,
            .texture = layer.texture,
            .program = {.color = color,
                        .alpha = alpha,
                        .invertColor = input.blends(blend::kInvertColor),
                        .invertAlpha = input.blends(blend::kInvertAlpha),
                        .source = source,
                        .channel = static_cast<std::uint8_t>(std::min(channel, format::kMaxUvChannels)),
                        .projective = !cube && input.has(misc::kPerspProjection),
                        .cube = cube},
            .mapping = mappingOf(input),
            .clampU = (input.flags.clamp & format::clamp::kU) != 0,
            .clampV = (input.flags.clamp & format::clamp::kV) != 0,
            .lodBias = input.flags.z & format::z::kLodBias ? layer.lodBias : kDefaultLodBias,
            .lightmap = input.has(misc::kLightMap)};
}

/// `pairedBase` is the base if the pass has exactly two of the material's layers, where the engine has special rules.
ColorOp alphaModeColor(const Input& upper, const Input* pairedBase) {
    const bool noColor = upper.blends(blend::kNoTexColor);
    if (pairedBase && pairedBase->blends(blend::kNoTexColor)) {
        return noColor ? ColorOp::Lit : ColorOp::TexelTimesLit;
    }
    if (noColor) {
        return pairedBase ? ColorOp::TimesLit : ColorOp::Keep;
    }
    if (upper.blends(blend::kInvertAlpha)) {
        return upper.blends(blend::kInvertColor) ? ColorOp::AddShare : ColorOp::AddRemainder;
    }
    return ColorOp::Mix;
}

AlphaOp alphaModeAlpha(const Input& upper, const Input* pairedBase) {
    if (upper.blends(blend::kAlphaAdd) != upper.blends(blend::kAlphaMult)) {
        return upper.blends(blend::kAlphaAdd) ? AlphaOp::Add : AlphaOp::Multiply;
    }
    const bool noAlpha = upper.blends(blend::kNoTexAlpha);
    if (pairedBase && pairedBase->blends(blend::kNoTexAlpha)) {
        return noAlpha ? AlphaOp::Lit : AlphaOp::TexelTimesLit;
    }
    return pairedBase && noAlpha ? AlphaOp::TimesLit : AlphaOp::Keep;
}

Stage upperStage(const Scene& scene, const Input& upper, const Input* pairedBase) {
    const auto colorOnly = [&](ColorOp op) { return makeStage(scene, upper, op, AlphaOp::Keep); };
    switch (upper.mode()) {
    case 0: return colorOnly(ColorOp::Texel);
    case blend::kAdd: return colorOnly(ColorOp::Add);
    case blend::kMult: return colorOnly(ColorOp::Multiply);
    case blend::kAddSigned: return colorOnly(ColorOp::AddSigned);
    case blend::kAddSigned2X: return colorOnly(ColorOp::AddSigned2X);
    case blend::kDot3: return colorOnly(ColorOp::Dot3);
    default:
        if (upper.blends(blend::kAlpha | blend::kDetail)) {
            return makeStage(scene, upper, alphaModeColor(upper, pairedBase), alphaModeAlpha(upper, pairedBase));
        }
        return colorOnly(ColorOp::Keep);
    }
}

/// `stages` are the pass's own layers and then the piggybacks that apply. `alone` says that the material has no
/// piggybacks at all and the pass one layer.
void addStages(const Scene& scene, Pass& pass, Inputs stages, bool alone) {
    Input& base = stages.front();
    if (base.layer->texture) {
        const AlphaOp alpha = base.blends(blend::kNoVtxAlpha)   ? AlphaOp::Texel
                              : base.blends(blend::kNoTexAlpha) ? AlphaOp::Keep
                                                                : AlphaOp::Multiply;
        const bool litOnly = alone && base.blends(blend::kNoTexColor);
        pass.stages.push_back(makeStage(scene, base, litOnly ? ColorOp::Keep : ColorOp::Texel, alpha));
        pass.closingMultiply = alone && !litOnly;
    } else {
        base.flags.blend |= blend::kNoTexColor | blend::kNoTexAlpha;
    }
    pass.invertVertexAlpha = base.blends(blend::kInvertVtxAlpha) && (alone || base.layer->texture);

    for (std::size_t i = 1; i < stages.size(); ++i) {
        if (stages[i].layer->texture) {
            pass.stages.push_back(upperStage(scene, stages[i], pass.layers.size() == 2 ? &base : nullptr));
        }
    }
    if (stages.size() > 1) {
        pass.closingMultiply =
            stages.size() > 2 || !(base.blends(blend::kNoTexColor) || stages[1].blends(blend::kNoTexColor));
    }
}

Blend blendOf(const Input& base) {
    using enum BlendFactor;
    if (base.blends(blend::kNoColor)) {
        return {Zero, One};
    }
    const bool inverse = base.blends(blend::kInvertFinalAlpha);
    const BlendFactor weight = inverse ? InverseAlpha : Alpha;
    Blend result;
    switch (base.mode()) {
    case blend::kAlpha:
    case blend::kDetail:
        result = {base.blends(blend::kAlphaPremultiplied) ? One : weight, inverse ? Alpha : InverseAlpha};
        break;
    case blend::kMult: result = {Zero, base.blends(blend::kInvertFinalColor) ? InverseSource : Source}; break;
    case blend::kAdd: result = {One, One}; break;
    case blend::kAddColorTimesAlpha: result = {weight, One}; break;
    case blend::kMadd: result = {Destination, One}; break;
    default: break;
    }
    if (base.blends(blend::kSubtract | blend::kRevSubtract)) {
        result.equation = base.blends(blend::kSubtract) ? BlendEquation::Subtract : BlendEquation::ReverseSubtract;
    }
    return result;
}

FogColor fogOf(const Input& base) {
    if (base.flags.shade & format::shade::kReallyNoFog) {
        return FogColor::None;
    }
    if (base.blends(blend::kAdd | blend::kAddColorTimesAlpha | blend::kMadd)) {
        return FogColor::Black;
    }
    return base.blends(blend::kMult) ? FogColor::White : FogColor::Environment;
}

void setState(Pass& pass, Input base) {
    // The framebuffer has no such blends, and the engine rewrites them.
    if (std::popcount(base.mode()) > 1 || base.blends(blend::kDot3 | blend::kAddSigned | blend::kAddSigned2X)) {
        base.setMode(base.blends(blend::kAlpha) ? blend::kAlpha : blend::kAdd);
    }
    if (base.blends(blend::kAlpha | blend::kTest | blend::kAddColorTimesAlpha) && !base.blends(blend::kAlphaAlways)) {
        pass.alphaThreshold = (base.blends(blend::kAlphaTestHigh) ? 64.5F : 1.5F) / 255;
    }
    pass.skipWhenClear = base.blends(blend::kAlpha);
    pass.specular = (base.flags.shade & format::shade::kSpecular) != 0;
    pass.blend = blendOf(base);
    pass.fog = fogOf(base);
    pass.depthTest = (base.flags.z & (format::z::kNoZRead | format::z::kClearZ)) == 0;
    pass.depthWrite = (base.flags.z & format::z::kNoZWrite) == 0;
    pass.depthBias = (base.flags.z & format::z::kIncLayer) != 0;
    pass.twoSided = base.has(misc::kTwoSided);
    pass.wireframe = base.has(misc::kWireFrame);
}

bool takesPiggybacks(const Input& base) {
    return (base.flags.shade & format::shade::kEmissive) == 0 && !base.has(misc::kBumpRamps);
}

Pass compilePass(const Scene& scene, std::span<const Input> layers, const Inputs& piggybacks) {
    const Input& base = layers.front();
    Pass pass{.kind = base.has(misc::kBumpRamps) ? Pass::Kind::Bump : Pass::Kind::Surface};
    for (const Input& input : layers) {
        pass.layers.push_back(input.id);
    }
    Inputs stages(layers.begin(), layers.end());
    if (takesPiggybacks(base)) {
        stages.insert(stages.end(), piggybacks.rbegin(), piggybacks.rend());
    }
    addStages(scene, pass, stages, layers.size() + piggybacks.size() == 1);
    setState(pass, base);
    return pass;
}

} // namespace

std::vector<Pass> compilePasses(const Scene& scene, std::span<const LayerId> layers,
                                std::span<const LayerId> piggybacks) {
    const Inputs inputs = inputsOf(scene, layers);
    const Inputs riders = inputsOf(scene, piggybacks.last(std::min(piggybacks.size(), kMaxPiggybacks)));
    std::vector<Pass> passes;
    for (std::span<const Input> rest = inputs; !rest.empty();) {
        const std::size_t count = layersAtOnce(rest, riders.size());
        passes.push_back(compilePass(scene, rest.first(count), riders));
        passes.back().fades =
            passes.size() == 1 || passes.back().depthWrite || rest.front().has(misc::kRestartPassHere);
        // The engine takes the piggyback for the layer that a lone BindNext base was bound to, and loses that layer.
        const bool dropsNext =
            count == 1 && rest.front().has(misc::kBindNext) && !riders.empty() && takesPiggybacks(rest.front());
        rest = rest.subspan(std::min(rest.size(), count + (dropsNext ? 1 : 0)));
    }
    return passes;
}

Pass compileProjectorPass(const Scene& scene, const Pass& surface, LayerId projection) {
    Inputs layers = inputsOf(scene, std::span(surface.layers).first(std::min(surface.layers.size(), kMaxStages - 1)));
    Input& base = layers.front();
    base.setMode(base.flags.blend == blend::kAlpha ? blend::kAddColorTimesAlpha : blend::kAdd);
    Input projected(scene, projection);
    projected.setMode(blend::kMult);

    Pass pass = compilePass(scene, layers, {projected});
    pass.kind = Pass::Kind::Projector;
    pass.fades = surface.fades;
    pass.depthWrite = false;
    if (!pass.stages.empty() && pass.stages.back().layer == projection) {
        pass.stages.back().mapping = Mapping::Projector;
    }
    return pass;
}

Pass compileOverAllPass(const Scene& scene, LayerId projection) {
    Input projected(scene, projection);
    projected.flags.z = (projected.flags.z & format::z::kLodBias) | format::z::kNoZWrite;
    Pass pass = compilePass(scene, {&projected, 1}, {});
    pass.kind = Pass::Kind::OverAll;
    pass.specular = false;
    for (Stage& stage : pass.stages) {
        stage.mapping = Mapping::Projector;
        if (projected.blends(blend::kInvertFinalColor)) {
            stage.program.color = ColorOp::TexelTimesUnlit;
            pass.closingMultiply = false;
        }
    }
    return pass;
}

Pass compileShadowPass(const Scene& scene, MaterialId id) {
    const Material& material = scene.materials[id];
    const Pass& surface = material.passes.front();
    Pass pass{.kind = Pass::Kind::Shadow,
              .layers = {material.layers.front()},
              .blend = {BlendFactor::Zero, BlendFactor::InverseSource},
              .fog = surface.fog == FogColor::None ? FogColor::None : FogColor::Black,
              .depthWrite = false,
              .depthBias = surface.depthBias,
              .twoSided = surface.twoSided,
              .motion = surface.motion,
              .grass = surface.grass};
    const Inputs layers = inputsOf(scene, material.layers);
    if (layers[0].layer->texture && layers[0].blends(blend::kAlpha)) {
        const bool second = layers.size() > 1 && layers[0].has(misc::kBindNext) && layers[1].layer->texture &&
                            !layers[1].has(misc::kNoShadowAlpha) && !layers[1].blends(blend::kNoTexAlpha);
        pass.stages = {makeStage(scene, layers[second ? 1 : 0], ColorOp::Keep, AlphaOp::Texel)};
    }
    return pass;
}

Pass compileGrassPass(const Scene& scene, LayerId layer, Id<format::GrassShader> grass) {
    const Input input(scene, layer);
    Pass pass{.layers = {layer}};
    setState(pass, input);
    if (input.layer->texture) {
        pass.stages = {makeStage(scene, input, ColorOp::Multiply, AlphaOp::Multiply)};
        pass.stages[0].program = {
            .color = ColorOp::Multiply, .alpha = AlphaOp::Multiply, .cube = pass.stages[0].program.cube};
        pass.stages[0].mapping = Mapping::None;
    }
    pass.specular = false;
    pass.fog = FogColor::None;
    pass.motion = Pass::Motion::Grass;
    pass.grass = grass;
    return pass;
}

Pass compileWaterPass(LayerId layer, TextureId environment) {
    return {.layers = {layer},
            .stages = {{.layer = layer, .texture = environment, .program = {.cube = true}}},
            .blend = {BlendFactor::Alpha, BlendFactor::InverseAlpha},
            .twoSided = true,
            .motion = Pass::Motion::Water};
}

Pass compileShorePass(LayerId layer, TextureId bubbles) {
    return {.layers = {layer},
            .stages = {{.layer = layer, .texture = bubbles}},
            .blend = {BlendFactor::Alpha, BlendFactor::InverseAlpha},
            .depthWrite = false,
            .depthBias = true,
            .twoSided = true,
            .motion = Pass::Motion::Shore};
}

std::vector<Pass> compileDecalPasses(const Scene& scene, std::span<const LayerId> layers, TextureId environment) {
    const Inputs inputs = inputsOf(scene, layers);
    const auto isFlat = [&](const Input& input) {
        return input.layer->texture && !scene.textures[input.layer->texture].isCube();
    };
    std::vector<Pass> passes;
    if (inputs.front().flags.shade & format::shade::kEnvironMap) {
        for (const Input& input : inputs) {
            if (isFlat(input)) {
                Pass& pass = passes.emplace_back(compileWaterPass(input.id, environment));
                pass.stages.push_back({.layer = input.id, .texture = input.layer->texture});
                pass.blend = {BlendFactor::One, BlendFactor::One};
                pass.fog = FogColor::Black;
                pass.motion = Pass::Motion::Reflecting;
            }
        }
    }
    if (passes.empty()) {
        Pass& pass = passes.emplace_back(compilePass(scene, std::span(inputs).first(1), {}));
        pass.motion = Pass::Motion::Afloat;
        if (inputs.size() > 1 && isFlat(inputs[1])) {
            const Input& upper = inputs[1];
            const ColorOp color = upper.blends(blend::kAdd)    ? ColorOp::Add
                                  : upper.blends(blend::kMult) ? ColorOp::Multiply
                                                               : ColorOp::Mix;
            pass.layers.push_back(upper.id);
            pass.stages.push_back(makeStage(scene, upper, color, alphaModeAlpha(upper, nullptr)));
        }
    }
    for (Pass& pass : passes) {
        pass.depthWrite = false;
        pass.depthBias = true;
    }
    return passes;
}

Pass compileLoneLayer(const Scene& scene, LayerId layer, bool lit) {
    Input alone(scene, layer);
    const bool usesAlpha = alone.blends(blend::kAlpha | blend::kTest | blend::kAddColorTimesAlpha);
    alone.flags.blend = (alone.flags.blend & (blend::kInvertAlpha | blend::kInvertColor)) |
                        (usesAlpha ? blend::kAlpha : 0) | (lit ? 0 : blend::kNoVtxAlpha);
    alone.flags.z &= format::z::kLodBias;
    alone.flags.misc &= ~misc::kBumpRamps;
    Pass pass = compilePass(scene, {&alone, 1}, {});
    pass.closingMultiply = pass.closingMultiply && lit;
    pass.skipWhenClear = false;
    return pass;
}

} // namespace ageview::scene
