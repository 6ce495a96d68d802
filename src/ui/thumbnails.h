#pragma once

#include "render/preview.h"
#include "ui/picture.h"
#include "ui/widgets/rect.h"

namespace ageview::ui {

/// Small pictures of one scene's textures and places, made a few in each frame as they come into view.
class Thumbnails {
public:
    /// Each fills the rectangle, and is cropped to it.
    void drawTexture(const Rect& rect, Picture& picture, scene::TextureId id);
    void drawPlace(const Rect& rect, Picture& picture, const viewer::Document& document, const plan::Camera& camera);

private:
    void draw(const Rect& rect, render::Preview& preview, const std::function<Image()>& make);

    std::map<scene::TextureId, render::Preview> textures_;
    std::vector<std::pair<plan::Camera, render::Preview>> places_;
    int frame_ = 0;
    double millisecondsInFrame_ = 0;
};

} // namespace ageview::ui
