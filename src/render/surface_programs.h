#pragma once

#include "plan/view_plan.h"
#include "render/device.h"
#include "scene/pass.h"

namespace ageview::render {

/// Where a surface's colour comes from. The values are those of SHADING in shaders/common.glsl.
enum class Shading { Engine, VertexColor, Headlight, Normals, Uv, Depth, Flat, Shadow, Caster, Clay };

Shading shadingFor(const scene::Pass& pass, plan::ViewMode mode);

/// What a shader is specialised for, besides its pass.
struct Variant {
    plan::ViewMode mode = plan::ViewMode::Shaded;
    bool allRound = false;
    bool curvedFog = false; ///< Some fog of the view is not linear.
    bool nudged = false;    ///< See shaders/stages.glsl.

    auto operator<=>(const Variant&) const = default;
};

gl::ProgramSource surfaceSource(const scene::Pass& pass, const Variant& variant);

/// Texture units beyond those of the stages.
constexpr int kSpanTableUnit = scene::kMaxStages;
constexpr int kLightTableUnit = kSpanTableUnit + 1;
constexpr int kShadowMapUnit = kLightTableUnit + 1;

/// Finds the shader variant for a pass. Passes that differ only in values share one.
class SurfacePrograms {
public:
    explicit SurfacePrograms(Device& device) : device_(device) {}

    /// May change the program in use. Where the driver rejects a shader, a surface gets a plain one, and a pass over a
    /// surface none.
    gl::Program* programFor(const scene::Pass& pass, const Variant& variant);
    [[nodiscard]] bool compiled(const scene::Pass& pass, const Variant& variant) const;

    [[nodiscard]] Variant variantFor(const plan::ViewPlan& plan) const;

private:
    Device& device_;
    std::map<std::pair<const scene::Pass*, Variant>, gl::Program*> programs_;
};

} // namespace ageview::render
