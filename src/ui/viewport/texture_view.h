#pragma once

#include "render/preview.h"
#include "ui/workspace.h"

namespace ageview::ui {

/// One texture across the whole window.
class TextureView {
public:
    void draw(Workspace& workspace);

private:
    void load(const Picture& picture, scene::TextureId id);
    void updatePreview();
    void drawToolbar(Workspace& workspace);
    void drawCanvas();

    scene::TextureId loaded_;
    std::vector<format::Texels> faces_; ///< Empty if it cannot be read.
    std::string fault_;
    int face_ = 0;
    int level_ = 0;
    int channel_ = 0;
    bool checkerboard_ = true;
    Image image_;
    render::Preview preview_;
    std::optional<float> zoom_; ///< Screen pixels to a texel of the top level; nothing fits it to the window.
    vec2 offset_{0};
};

} // namespace ageview::ui
