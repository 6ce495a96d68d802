// Putting a fly-through together, and watching it.
#pragma once

#include "ui/workspace.h"
#include "viewer/tour/flight.h"

namespace ageview::ui {

/// With no stops yet, it starts with the age's bookmarks.
void openTourEditor(Workspace& workspace);
void closeTourEditor(Workspace& workspace);
/// Ends the preview, or else closes it.
void stepOutOfTour(Workspace& workspace);

class TourEditor {
public:
    /// What the picture is to show: the film, if that is being previewed, and otherwise the document. Call it once in a
    /// frame, just before the picture is drawn.
    const Document& advance(Workspace& workspace);

    /// Cuts its panel and its toolbar off `free`.
    void draw(Workspace& workspace, Rect& free) const;

private:
    void drawStops(Workspace& workspace, Rect area) const;

    std::unique_ptr<viewer::Flight> flight_; ///< The picture's last frame may point into it.
    viewer::Tour flown_;
    std::uint64_t documentCount_ = 0;
};

} // namespace ageview::ui
