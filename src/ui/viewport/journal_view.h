#pragma once

#include "render/preview.h"
#include "ui/workspace.h"

namespace ageview::ui {

/// The open journal, as one sheet of its text and pictures.
class JournalView {
public:
    /// In the middle of that area, if one is open.
    void draw(Workspace& workspace, const Rect& area);

private:
    void drawSheet(const Workspace& workspace, const scene::Journal& journal);
    void drawPicture(const Workspace& workspace, const scene::Journal::Part& part);

    Memo<std::map<scene::TextureId, render::Preview>, std::uint64_t, scene::ScriptId> pictures_;
};

} // namespace ageview::ui
