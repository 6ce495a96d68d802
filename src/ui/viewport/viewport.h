#pragma once

#include "ui/photo/tour_editing.h"
#include "ui/viewport/chips.h"
#include "ui/viewport/explore_controls.h"
#include "ui/viewport/journal_view.h"
#include "ui/viewport/pointer.h"
#include "ui/viewport/texture_view.h"

namespace ageview::ui {

/// The picture of the age, or a texture in its place, and all that floats over it. It lets the viewer's time pass.
class Viewport {
public:
    void draw(Workspace& workspace, const Rect& area);

private:
    /// Returns whether the keys or the gamepad are moving the camera.
    bool steer(Workspace& workspace, const Rect& area);
    /// It cuts what it takes off `free`, and returns the room for toasts.
    Rect drawAge(Workspace& workspace, const Rect& area, Rect& free, float brightness);

    Pointer pointer_;
    ExploreControls exploreControls_;
    TextureView textureView_;
    JournalView journalView_;
    TourEditor tourEditor_;
    ProgressDelay progress_;
};

} // namespace ageview::ui
