#pragma once

#include "ui/workspace.h"

namespace ageview::ui {

/// What the mouse does in the picture.
class Pointer {
public:
    /// Carries out its clicks, and adds its drags to the steering.
    void take(Workspace& workspace, const Rect& picture, viewer::Steering& steering);

private:
    void dragAndScroll(Workspace& workspace, const Rect& picture, viewer::Steering& steering);

    bool dragged_ = false;
    bool captured_ = false;
};

// The same from the keyboard, for what is in the middle of the picture.
void operateAhead(Workspace& workspace);
void selectAhead(Workspace& workspace);

} // namespace ageview::ui
