#include "render/surface_programs.h"

#include <fmt/format.h>

namespace ageview::render {
namespace {

// The functions of shaders/stages.glsl, in the order of scene::ColorOp and scene::AlphaOp.
constexpr std::array<const char*, 14> kColorOps{"Keep",     "Texel", "Lit",          "TexelTimesLit", "TexelTimesUnlit",
                                                "TimesLit", "Add",   "Multiply",     "AddSigned",     "AddSigned2X",
                                                "Dot3",     "Mix",   "AddRemainder", "AddShare"};
constexpr std::array<const char*, 7> kAlphaOps{"Keep", "Texel", "Lit", "TexelTimesLit", "TimesLit", "Add", "Multiply"};
constexpr std::array<const char*, scene::kMaxStages> kSamplers{"stage0", "stage1", "stage2", "stage3",
                                                               "stage4", "stage5", "stage6", "stage7"};

std::string sourceOf(const scene::StageProgram& stage) {
    switch (stage.source) {
    case scene::CoordinateSource::Normal: return "cameraNormal";
    case scene::CoordinateSource::Position: return "cameraPosition";
    case scene::CoordinateSource::Reflection: return "cameraReflection";
    default: return fmt::format("uvw{}", stage.channel);
    }
}

std::string stageMacro(std::size_t number, const scene::StageProgram& stage) {
    return fmt::format(" STAGE({}, {}, {}, {}, {}, color{}, alpha{}, bvec2({}, {}))", number,
                       stage.cube || stage.projective ? "spatial" : "layered", sourceOf(stage),
                       stage.cube ? "samplerCube" : "sampler2DArray",
                       stage.cube         ? "fetchCube"
                       : stage.projective ? "fetchProjected"
                                          : "fetchPlain",
                       kColorOps[static_cast<std::size_t>(stage.color)],
                       kAlphaOps[static_cast<std::size_t>(stage.alpha)], stage.invertColor, stage.invertAlpha);
}

std::string definesFor(const scene::Pass& pass, Shading shading) {
    std::string defines = fmt::format("#define SHADING {}\n#define SPECULAR {:d}\n"
                                      "#define CLOSING_MULTIPLY {:d}\n#define INVERT_VERTEX_ALPHA {:d}\n"
                                      "#define ALPHA_TEST {:d}\n#define FOR_EACH_STAGE",
                                      static_cast<int>(shading), pass.specular, pass.closingMultiply,
                                      pass.invertVertexAlpha, pass.alphaThreshold > 0);
    for (std::size_t i = 0; i < pass.stages.size(); ++i) {
        defines += stageMacro(i, pass.stages[i].program);
    }
    const bool shadesWater =
        pass.motion == scene::Pass::Motion::Water && (shading == Shading::Engine || shading == Shading::Headlight);
    return defines +
           fmt::format("\n#define MOTION {}\n#define SHADES_WATER {:d}", static_cast<int>(pass.motion), shadesWater);
}

} // namespace

Shading shadingFor(const scene::Pass& pass, plan::ViewMode mode) {
    if (pass.kind == scene::Pass::Kind::Shadow || pass.kind == scene::Pass::Kind::Caster) {
        return pass.kind == scene::Pass::Kind::Shadow ? Shading::Shadow : Shading::Caster;
    }
    if (pass.kind == scene::Pass::Kind::Edges) {
        return Shading::Flat;
    }
    switch (mode) {
    case plan::ViewMode::Shaded:
    case plan::ViewMode::NoLights: break;
    case plan::ViewMode::Baked: return Shading::VertexColor;
    case plan::ViewMode::WhiteLight: return Shading::Headlight;
    case plan::ViewMode::HiddenLine: return Shading::Clay;
    case plan::ViewMode::Normals: return Shading::Normals;
    case plan::ViewMode::Uv: return Shading::Uv;
    case plan::ViewMode::Depth: return Shading::Depth;
    case plan::ViewMode::Wireframe:
    case plan::ViewMode::Overdraw: return Shading::Flat;
    }
    return Shading::Engine;
}

gl::ProgramSource surfaceSource(const scene::Pass& pass, const Variant& variant) {
    return {{"lighting.glsl", "waves.glsl", "surface.vert"},
            {"stages.glsl", "ripples.glsl", "foam.glsl", "surface.frag"},
            fmt::format("#define ALL_ROUND {:d}\n#define CURVED_FOG {:d}\n#define NUDGED {:d}\n{}", variant.allRound,
                        variant.curvedFog, variant.nudged, definesFor(pass, shadingFor(pass, variant.mode)))};
}

Variant SurfacePrograms::variantFor(const plan::ViewPlan& plan) const {
    const auto isCurved = [](const format::Fog& fog) { return fog.active() && fog.kind != format::Fog::Kind::Linear; };
    return {.mode = plan.settings.mode,
            .allRound = plan.view.allRound,
            .curvedFog = isCurved(plan.pose->environment.fog) ||
                         std::ranges::any_of(plan.pose->scene().fogs, isCurved, &scene::FogEnvironment::fog),
            .nudged = device_.software() && device_.anisotropyFor(plan.settings) > 1};
}

bool SurfacePrograms::compiled(const scene::Pass& pass, const Variant& variant) const {
    return programs_.contains({&pass, variant}) || device_.hasProgram(surfaceSource(pass, variant));
}

gl::Program* SurfacePrograms::programFor(const scene::Pass& pass, const Variant& variant) {
    const auto [entry, added] = programs_.try_emplace({&pass, variant});
    gl::Program*& program = entry->second;
    if (!added) {
        return program;
    }
    program = device_.findProgram(surfaceSource(pass, variant));
    if (!program && pass.kind == scene::Pass::Kind::Surface && pass.depthWrite) {
        program = device_.findProgram({{"plain.vert"}, {"plain.frag"}, ""});
    }
    if (program) {
        program->use();
        program->set("spans", kSpanTableUnit);
        program->set("lights", kLightTableUnit);
        program->set("shadowMap", kShadowMapUnit);
        for (std::size_t i = 0; i < pass.stages.size(); ++i) {
            program->set(kSamplers[i], static_cast<int>(i));
        }
    }
    return program;
}

} // namespace ageview::render
