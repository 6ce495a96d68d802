// What sort of thing a subject is to someone who looks at a list of them.
#pragma once

#include "inspect/subject.h"

namespace ageview::inspect {

/// A scene object goes by the most telling thing that it carries.
enum class Kind { Page, Mesh, Light, Place, Sound, Collider, Empty, Material, Layer, Texture, Record };

Kind kindOf(const scene::Scene& scene, const Subject& subject);

/// "Scene object", "Texture" and so on; for a plain record, its class.
std::string kindText(const scene::Scene& scene, const Subject& subject);

} // namespace ageview::inspect
