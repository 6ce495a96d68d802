#pragma once

#include "render/preview.h"
#include "ui/widgets/drawing.h"
#include "viewer/library/thumbnailer.h"

namespace ageview::ui {

/// The thumbnails of ages, bookmarks and photos that are on screen.
class CardPictures {
public:
    CardPictures(fs::path program, viewer::ThumbnailCache cache) : thumbnailer_(std::move(program), std::move(cache)) {}

    /// Fills the rectangle. Returns false, and draws nothing, until the picture is there.
    bool draw(const Rect& rect, const viewer::Thumbnail& thumbnail, float rounding, ImDrawFlags corners = 0);
    /// For one that is out of sight, and can be made when those on screen are done.
    void prepare(const viewer::Thumbnail& thumbnail) { later_.push_back(thumbnail); }
    /// For a picture that the window has at hand.
    void keep(const viewer::Thumbnail& thumbnail, const Image& picture);

    /// Call it at the end of each frame.
    void poll();

    viewer::Thumbnailer& thumbnailer() { return thumbnailer_; }
    [[nodiscard]] const viewer::Thumbnailer& thumbnailer() const { return thumbnailer_; }

private:
    struct Entry {
        render::Preview preview;
        int frame = 0; ///< In which it was last drawn. Its texture must outlast that.
        bool outdated = false;
    };

    viewer::Thumbnailer thumbnailer_;
    std::map<std::pair<std::string, int>, Entry> entries_; ///< By key and width.
    std::vector<std::pair<viewer::Thumbnail, int>> wanted_;
    std::vector<viewer::Thumbnail> later_;
};

} // namespace ageview::ui
