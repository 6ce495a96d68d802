#pragma once

#include "ui/drawer/drawer.h"
#include "ui/panels/outliner.h"
#include "ui/panels/properties.h"

namespace ageview::ui {

/// The bars and panels of Inspect, placed by the window's width. It belongs to one age, and outlasts its reloads.
class InspectLayout {
public:
    /// Where each region lies. One that is not shown is empty.
    struct Places {
        Rect topBar;
        Rect statusBar;
        Rect outliner;
        Rect properties;
        Rect sheet;
        Rect drawer;
        Rect picture;
    };

    static Places place(Workspace& workspace);
    void draw(Workspace& workspace, const Places& places);

private:
    void drawColumns(Workspace& workspace, const Places& places);
    void drawSheet(Workspace& workspace, Rect area);

    Outliner outliner_;
    Properties properties_;
    Drawer drawer_;
};

} // namespace ageview::ui
