#pragma once

#include "ui/widgets/timing.h"
#include "ui/workspace.h"

namespace ageview::ui {

/// The toolbar and the age's name, which fade while the pointer rests.
class ExploreControls {
public:
    /// It cuts what it takes off `free`, and returns the room for toasts.
    Rect draw(Workspace& workspace, Rect& free, bool cameraMoves);

private:
    bool wanted(const Workspace& workspace, bool cameraMoves);

    Fade fade_;
    std::optional<double> stirredAt_;
    int frame_ = -2;
    bool hovered_ = false;
};

} // namespace ageview::ui
