#pragma once

#include "ui/panels/thumbnails.h"

namespace ageview::ui {

class TextureGrid {
public:
    void draw(Workspace& workspace);
    Thumbnails& thumbnails() { return thumbnails_; }

private:
    std::string filter_;
    Thumbnails thumbnails_;
};

} // namespace ageview::ui
