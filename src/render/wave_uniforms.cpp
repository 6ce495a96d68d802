#include "render/wave_uniforms.h"

#include "world/effects/water.h"

namespace ageview::render {
namespace {

void setGrass(gl::Program& program, const format::GrassShader& grass, double seconds) {
    std::array<vec4, 4> displacements{};
    std::array<vec4, 4> phases{};
    for (std::size_t i = 0; i < grass.waves.size(); ++i) {
        const vec3& rates = grass.waves[i].phaseRates;
        displacements[i] = {grass.waves[i].displacement, 0};
        phases[i] = {rates.x, rates.y, glm::fract(rates.z * seconds), 0};
    }
    program.set("grassDisplacements", displacements);
    program.set("grassPhases", phases);
}

void setSwell(gl::Program& program, const format::WaveSet& set, const world::WaterSurface& surface) {
    std::array<vec4, 4> swells{};
    vec4 amplitudes(0);
    for (int i = 0; const world::WaterSurface::Swell& swell : surface.swells) {
        swells[i] = {swell.direction, swell.length, swell.phaseRadians};
        amplitudes[i++] = swell.amplitude;
    }
    const vec3 slope = (set.deep - set.shallow) / glm::max(set.depthFalloff, 1e-3F);
    program.set("swells", swells);
    program.set("swellAmplitudes", amplitudes);
    program.set("waterHeight", surface.height);
    program.set("sharpness", surface.sharpness);
    program.set("depthBase", set.shallow + set.depthOffset * slope);
    program.set("depthSlope", slope);
}

void setRipples(gl::Program& program, const format::WaveSet& set, const world::WaterSurface& surface, double seconds) {
    std::array<vec4, 16> ripples{};
    for (std::size_t i = 0; const world::WaterSurface::Ripple& ripple : surface.ripples) {
        ripples[i++] = {ripple.turnsInTile, ripple.phaseTurns, 1 / std::max(glm::length(ripple.turnsInTile), 1.0F)};
    }
    const float stretch = 1 + 3 * set.ripples.spreadRadians / kPi;
    const vec2 w = surface.upwind;
    program.set("ripples", ripples);
    program.set("noiseAxes", glm::round(vec4(stretch * w.y, stretch * w.x, -4 * w.x, 4 * w.y)));
    program.set("rippleDetail", vec3(set.ripples.chop, set.noise, glm::fract(0.1 * seconds)));
    program.set("rippleShape", vec4(set.rippleFadeStart, std::max(set.rippleFadeEnd, set.rippleFadeStart + 1),
                                    0.2F * kPi * set.ripples.amplitudeOverLength * (1 + set.ripples.chop),
                                    1 / std::max(set.rippleScale, 1e-3F)));
    program.set("environmentSphere", vec4(set.environmentCenter, set.environmentRadius));
}

void setFoam(gl::Program& program, const format::Foam& foam, double seconds) {
    std::array<mat4, 3> breakers{};
    for (std::size_t i = 0; const world::Breaker& breaker : world::breakersOf(foam, seconds)) {
        const float height = 1 + 2 * foam.fingerLength * (1 - breaker.swell);
        breakers[i++] = {breaker.turns, breaker.amplitudes, breaker.phasesRadians,
                         vec4(breaker.swell, breaker.offset, height, 0)};
    }
    program.set("breakers", breakers);
    program.set("foamEdge", vec2(foam.edgeOpacity, 1 / std::max(0.025F * foam.edgeRadius, 1e-6F)));
}

} // namespace

void setWaveUniforms(gl::Program& program, const world::Pose& pose, const scene::Pass& pass, scene::SpanId span) {
    const scene::Scene& scene = pose.scene();
    if (pass.motion == scene::Pass::Motion::Grass) {
        setGrass(program, *scene.grasses[pass.grass], pose.seconds());
        return;
    }
    const scene::Water& water = scene.waters[scene.spans[span].water];
    const world::WaterSurface surface = surfaceOf(water, pose);
    const format::LayerValues& layer = pose.layers[pass.base()];
    const bool shiny = (scene.layers[pass.base()].flags.shade & format::shade::kSpecular) != 0;
    setSwell(program, *water.settings, surface);
    if (pass.motion == scene::Pass::Motion::Shore) {
        setFoam(program, water.settings->foam, pose.seconds());
        return;
    }
    setRipples(program, *water.settings, surface, pose.seconds());
    program.set("waterTint", layer.runtime);
    program.set("waterSpecular", water.settings->specularTint * vec4(shiny ? layer.specular : vec3(1), layer.opacity));
}

} // namespace ageview::render
