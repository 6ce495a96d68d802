#pragma once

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

    Pointer pointer_;
    ExploreControls exploreControls_;
    TextureView textureView_;
    JournalView journalView_;
    std::optional<double> busySince_;
};

} // namespace ageview::ui
