#pragma once

#include "render/preview.h"
#include "ui/workspace.h"

namespace ageview::ui {

/// Small pictures of textures, made a few in each frame as they come into view.
class Thumbnails {
public:
    /// A square button with the texture in it. Clicking it opens the texture view.
    void draw(Workspace& workspace, scene::TextureId id, float side);

private:
    std::map<scene::TextureId, render::Preview> previews_;
    int frame_ = 0;
    double millisecondsInFrame_ = 0;
};

/// Draws the grey squares that stand for transparency.
void drawCheckerboard(vec2 min, vec2 max, float square);

} // namespace ageview::ui
