#pragma once

#include "ui/home/cards.h"
#include "ui/viewport/chips.h"

namespace ageview::ui {

/// The library: where one was, and the ages, bookmarks and photos that one has.
class Home {
public:
    void draw(Workspace& workspace);

private:
    void drawPage(Workspace& workspace, Rect area);

    Memo<std::vector<Shelf>, std::uint64_t, bool, HomePage, Preferences> shelves_;
    HomePage shownPage_;
    ProgressDelay progress_;
};

} // namespace ageview::ui
