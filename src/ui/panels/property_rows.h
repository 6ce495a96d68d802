// Descriptions as rows of a part that scrolls.
#pragma once

#include "inspect/property.h"
#include "ui/workspace.h"

namespace ageview::ui {

/// The children of a property, each with all its text and without children of its own.
void drawFacts(Workspace& workspace, const inspect::Property& facts);

/// A link with its icon and, to tell namesakes apart, its class and page.
void drawThingRow(Workspace& workspace, Rect row, const Subject& subject, const std::string& detail = {});

/// A tree of any size that folds, drawn only where it is in view.
class FieldTree {
public:
    explicit FieldTree(inspect::Property root) : root_(std::make_unique<inspect::Property>(std::move(root))) {}

    /// `toggled` has the paths that are folded otherwise than at first.
    void draw(Workspace& workspace, std::set<std::string>& toggled);

private:
    struct Row {
        const inspect::Property* property;
        int depth;
        std::string path; ///< Only of one that folds.
        bool open;
    };

    void list(const inspect::Property& parent, const std::string& path, int depth,
              const std::set<std::string>& toggled);

    std::unique_ptr<inspect::Property> root_;
    std::vector<Row> rows_;
};

} // namespace ageview::ui
