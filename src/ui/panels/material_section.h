#pragma once

#include "ui/workspace.h"

namespace ageview::ui {

/// A card for each layer, with the facts of the chosen one under it. `part` may be none.
void drawLayers(Workspace& workspace, scene::MaterialId material, scene::SpanId part);

/// The same for a layer by itself.
void drawLoneLayer(Workspace& workspace, scene::LayerId layer);

/// "256 × 256 · DXT1 · 9 levels".
std::string textureSummary(const scene::Texture& texture);

} // namespace ageview::ui
