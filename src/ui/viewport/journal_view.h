#pragma once

#include "render/preview.h"
#include "ui/workspace.h"

namespace ageview::ui {

/// The open journal, as one sheet of its text and pictures.
class JournalView {
public:
    /// In the middle of that area, if one is open.
    void draw(Workspace& workspace, vec2 corner, vec2 size);

private:
    void drawPicture(const Workspace& workspace, const scene::Journal::Part& part);

    std::map<scene::TextureId, render::Preview> pictures_;
};

} // namespace ageview::ui
