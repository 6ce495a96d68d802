#pragma once

#include "inspect/uv_layout.h"
#include "render/preview.h"
#include "ui/workspace.h"

namespace ageview::ui {

/// One texture in the picture's place, with the selection's UV layout over it.
class TextureView {
public:
    /// Its bars are cut off `free`.
    void draw(Workspace& workspace, const Rect& area, Rect& free);

private:
    struct Loaded {
        std::vector<format::Texels> faces; ///< Empty if it cannot be read.
        std::string fault;
    };

    struct Shown {
        Image image;
        render::Preview preview;
    };

    bool& showsLayout(const Workspace& workspace);
    const Loaded& load(Workspace& workspace);
    void drawNameBar(Workspace& workspace, Rect& row);
    void drawTools(Workspace& workspace, const Loaded& loaded, const Rect& row);
    /// Returns where the texture lies.
    Rect moveAndZoom(const Workspace& workspace, const Rect& area, const Rect& room, vec2 texels);
    void drawReadout(const Workspace& workspace, const Rect& row, const Rect& placed, const Image& image,
                     const inspect::UvLayout& layout);

    Memo<Loaded, std::uint64_t, scene::TextureId> loaded_;
    Memo<Shown, std::uint64_t, scene::TextureId, std::size_t, std::size_t, int> shown_;
    Memo<inspect::UvLayout, std::uint64_t, scene::TextureId, viewer::Selected> layout_;
    std::string name_; ///< Of the texture that the rest applies to.
    std::size_t face_ = 0;
    std::size_t level_ = 0;
    int channel_ = 0;
    bool checkerboard_ = true;
    bool showsLayout_ = true;
    bool showsLayoutOfUsers_ = false; ///< While the texture itself is selected. All of theirs would hide it.
    bool hovered_ = false;
    std::optional<float> zoom_; ///< Screen pixels to a texel of the top level; nothing fits it to the room.
    vec2 offset_{0};
};

/// Opens the one after the open one in the drawer's order, or the one before.
void stepTexture(Workspace& workspace, int direction);

} // namespace ageview::ui
