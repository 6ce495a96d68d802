#pragma once

#include "render/shot.h"
#include "scene/load.h"

namespace ageview::ui {

/// The path and options that make `ageview` or `ageview render` show a shot, quoted for a shell.
std::string viewOptions(const scene::Scene& scene, const scene::LoadOptions& load, const render::Shot& shot,
                        scene::ObjectId isolated, Extent size);

} // namespace ageview::ui
