// glTF has no environment maps. What is mostly a reflection becomes metal, and reflects its new surroundings.
#pragma once

#include "export/bake/part.h"

namespace ageview::exports {

/// Whether reflections give a good part of its look.
bool isMetal(const Stack& stack);

/// The stack without its reflections. If that leaves no texture, it is all of their colour.
Stack metalColorOf(Stack stack);

/// `glow` is the look that it should keep a share of in a scene with nothing to reflect.
void makeMetal(Finish& finish, const vec3& glow, const Stack& color);

} // namespace ageview::exports
