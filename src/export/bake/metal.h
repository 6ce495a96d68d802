// glTF has no environment maps. What is mostly a reflection becomes metal, and reflects its new surroundings.
#pragma once

#include "export/bake/part.h"
#include "export/bake/texture_cache.h"

namespace ageview::exports {

/// Whether reflections give a good part of its look.
bool isMetal(const Stack& stack, const scene::Scene& scene);

/// The stack without its reflections. If that leaves no texture, it is all of their colour.
Stack metalColorOf(Stack stack);

/// With `asItLooks` it also glows with a share of that look, so that it is not black where there is little to reflect.
void makeMetal(Part& part, const Stack* asItLooks, const scene::Scene& scene, TextureCache& textures);

} // namespace ageview::exports
