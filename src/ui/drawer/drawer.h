#pragma once

#include "ui/drawer/tabs.h"

namespace ageview::ui {

/// The tabs under the picture, with the timeline in their row.
class Drawer {
public:
    void draw(Workspace& workspace, Rect area);

private:
    TexturesTab textures_;
    SizesTab sizes_;
    StateTab state_;
    ProblemsTab problems_;
    ChangesTab changes_;
    std::set<DrawerTab> seen_;
};

} // namespace ageview::ui
