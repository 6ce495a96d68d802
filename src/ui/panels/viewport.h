#pragma once

#include "ui/workspace.h"

namespace ageview::ui {

/// The picture of the age, and what the mouse and the movement keys do in it.
class Viewport {
public:
    void draw(Workspace& workspace, const Input& input);

private:
    void steer(Workspace& workspace, const Input& input, float height);

    bool dragged_ = false;
    bool captured_ = false;
};

} // namespace ageview::ui
