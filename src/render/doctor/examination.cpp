#include "render/doctor/examination.h"

#include "base/platform.h"
#include "base/text.h"
#include "render/renderer.h"
#include "render/screen_programs.h"

#include <fmt/format.h>

namespace ageview::render {
namespace {

using scene::Pass;

std::string driverText(GLenum name) {
    const auto* text = reinterpret_cast<const char*>(glGetString(name));
    return printable(text ? text : "");
}

std::string driverLimit(GLenum name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return std::to_string(value);
}

/// A pass with as many stages as there can be, and every way of finding a texel.
Pass busiestPass() {
    Pass pass{.closingMultiply = true, .invertVertexAlpha = true, .specular = true, .alphaThreshold = 0.5F};
    for (std::uint8_t i = 0; i < scene::kMaxStages; ++i) {
        pass.stages.push_back({.program = {static_cast<scene::ColorOp>(static_cast<int>(scene::ColorOp::AddShare) - i),
                                           static_cast<scene::AlphaOp>(i % 7), i == 1, i == 2,
                                           static_cast<scene::CoordinateSource>(i % 4), i, i == 2, i == 3}});
    }
    return pass;
}

std::vector<std::pair<std::string, gl::ProgramSource>> kindsOfShader() {
    const scene::Stage flat{.program = {scene::ColorOp::Texel, scene::AlphaOp::Multiply}};
    Pass reflecting = scene::compileWaterPass({}, {});
    reflecting.stages.push_back(flat);
    reflecting.motion = Pass::Motion::Reflecting;

    std::vector<std::pair<std::string, gl::ProgramSource>> kinds;
    for (const auto& [name, pass] : {std::pair("eight layers", busiestPass()),
                                     {"water", scene::compileWaterPass({}, {})},
                                     {"foam", scene::compileShorePass({}, {})},
                                     {"ripples", reflecting},
                                     {"floating decals", {.stages = {flat}, .motion = Pass::Motion::Afloat}},
                                     {"grass", {.stages = {flat}, .motion = Pass::Motion::Grass}},
                                     {"shadows", {.kind = Pass::Kind::Shadow, .stages = {flat}}},
                                     {"shadow casters", {.kind = Pass::Kind::Caster}}}) {
        kinds.emplace_back(name, surfaceSource(pass, {.curvedFog = true}));
    }
    kinds.emplace_back("panoramas", surfaceSource({.stages = {flat}}, {.allRound = true}));
    for (const plan::ViewModeInfo& info : plan::kViewModes) {
        kinds.emplace_back(fmt::format("the mode {}", info.name), surfaceSource({.stages = {flat}}, {info.mode}));
    }
    kinds.insert(kinds.end(), {{"the grid", screenSource("grid.frag")},
                               {"outlines", screenSource("outline.frag")},
                               {"soft shadows", screenSource("shadow_blur.frag")},
                               {"supersampling", presentSource(Resampling::Down, false, 0)},
                               {"counting passes", presentSource(Resampling::Up, false, kOverdrawSteps)},
                               {"the depth buffer", presentSource(Resampling::None, true, 0)}});
    return kinds;
}

std::string faultIn(const Exhibit& exhibit, const plan::Settings& settings, Device& device) {
    const world::Pose pose(exhibit.scene, {});
    const Image picture = Renderer(exhibit.scene, device).render(pose, exhibit.camera, settings, Extent(kExhibitSide));
    if (const GLenum error = glGetError(); error != GL_NO_ERROR) {
        return fmt::format("GL error 0x{:X}", error);
    }
    for (const auto& [place, color, tolerance] : exhibit.probes) {
        const Extent pixel = place * static_cast<float>(kExhibitSide);
        if (const glm::ivec3 seen = picture.at(pixel.x, pixel.y);
            maxComponent(glm::abs(seen - color)) > static_cast<float>(tolerance)) {
            return fmt::format("pixel {},{} is {},{},{} and should be {},{},{}", pixel.x, pixel.y, seen.r, seen.g,
                               seen.b, color.r, color.g, color.b);
        }
    }
    return {};
}

} // namespace

Examination::Examination(Device& device)
    : driver{{"ageview", AGEVIEW_VERSION},
             {"system", platform::systemName()},
             {"vendor", driverText(GL_VENDOR)},
             {"renderer", driverText(GL_RENDERER)},
             {"opengl", driverText(GL_VERSION)},
             {"glsl", driverText(GL_SHADING_LANGUAGE_VERSION)},
             {"texture_side", driverLimit(GL_MAX_TEXTURE_SIZE)},
             {"texture_units", driverLimit(GL_MAX_TEXTURE_IMAGE_UNITS)},
             {"texture_buffer", driverLimit(GL_MAX_TEXTURE_BUFFER_SIZE)},
             {"vertex_outputs", driverLimit(GL_MAX_VERTEX_OUTPUT_COMPONENTS)},
             {"msaa", std::to_string(device.samplesFor({.msaa = plan::kMaxMsaa}))},
             {"anisotropy", std::to_string(device.anisotropyFor({.anisotropy = plan::kMaxAnisotropy}))},
             {"dxt", GLAD_GL_EXT_texture_compression_s3tc ? "yes" : "no"}} {
    addShaders(device);
    addExhibits(device);
}

void Examination::addShaders(Device& device) {
    for (const auto& kind : kindsOfShader()) {
        steps_.emplace_back("shader for " + kind.first, [source = kind.second, &device] {
            device.program(source);
            return std::string();
        });
    }
}

void Examination::addExhibits(Device& device) {
    const auto all = std::make_shared<const std::vector<Exhibit>>(exhibits());
    for (const bool asOnCard : {false, true}) {
        const plan::Settings settings{.msaa = asOnCard ? Device::kSamplesOnCard : 1,
                                      .anisotropy = asOnCard ? Device::kAnisotropyOnCard : 1};
        const int samples = device.samplesFor(settings);
        const int anisotropy = device.anisotropyFor(settings);
        for (const Exhibit& exhibit : *all) {
            if ((!exhibit.needsMsaa || samples > 1) &&
                (!exhibit.needsAnisotropy || anisotropy >= Device::kAnisotropyOnCard)) {
                steps_.emplace_back(
                    fmt::format("{} (MSAA {}, anisotropy {})", exhibit.name, samples, anisotropy),
                    [all, shown = &exhibit, settings, &device] { return faultIn(*shown, settings, device); });
            }
        }
    }
}

void Examination::step() {
    const auto& [name, run] = steps_[checks.size()];
    try {
        checks.push_back({name, run()});
    } catch (const Error& error) {
        checks.push_back({name, printable(error.what())});
    }
}

std::string Examination::progress() const {
    return fmt::format("Check {} of {}", checks.size() + 1, steps_.size());
}

std::size_t Examination::faultCount() const {
    return std::ranges::count_if(checks, [](const Check& check) { return !check.fault.empty(); });
}

std::string Examination::report() const {
    std::string text;
    for (const auto& [name, value] : driver) {
        text += fmt::format("{:<16}{}\n", name, value);
    }
    for (const auto& [name, fault] : checks) {
        text += fault.empty() ? "" : fmt::format("WRONG  {}: {}\n", name, fault);
    }
    return text + fmt::format("{} of {} checks are right.\n", checks.size() - faultCount(), checks.size());
}

} // namespace ageview::render
