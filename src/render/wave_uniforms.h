#pragma once

#include "render/gl/program.h"
#include "world/pose.h"

namespace ageview::render {

/// Sets what shaders/waves.glsl and shaders/ripples.glsl need for a pass that moves the vertices of this span.
void setWaveUniforms(gl::Program& program, const world::Pose& pose, const scene::Pass& pass, scene::SpanId span);

} // namespace ageview::render
