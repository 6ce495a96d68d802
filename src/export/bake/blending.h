// The engine's blends, and the nearest that glTF has.
#pragma once

#include "base/geometry.h"
#include "scene/pass.h"

namespace ageview::exports {

/// What the framebuffer holds once a fragment has been drawn over `beneath`.
vec3 afterBlend(const scene::Blend& blend, const vec4& fragment, const vec3& beneath);

/// Whether it puts a share of its own colour in place of what is beneath, which is all that glTF can do.
bool covers(const scene::Blend& blend);
/// Whether it scales what is beneath, and so leaves black black.
bool multiplies(const scene::Blend& blend);

/// The colour and alpha that come nearest to the fragment when glTF blends them. It must not be opaque. For a blend
/// that does not cover, they are exact over a grey of `backdrop`, and as clear as that allows.
vec4 nearestLook(const scene::Blend& blend, const vec4& fragment, float backdrop);

/// Plasma computes with colours as they are stored, in sRGB. glTF computes with light.
vec3 toLinear(const vec3& srgb);
vec3 toSrgb(const vec3& linear);

} // namespace ageview::exports
