#pragma once

#include "ui/workspace.h"

namespace ageview::ui {

/// The picture of the age, and what the mouse does in it.
class Viewport {
public:
    /// Adds the mouse to the steering.
    void takeInput(Workspace& workspace, viewer::Steering& steering);
    /// Shows the document as it is after that.
    void draw(Workspace& workspace) const;

private:
    void dragAndScroll(Workspace& workspace, viewer::Steering& steering);
    void pointAndClick(Workspace& workspace, bool clicked) const;

    vec2 corner_{0};
    vec2 size_{1};
    bool dragged_ = false;
    bool captured_ = false;
};

} // namespace ageview::ui
