#pragma once

#include "viewer/document.h"

namespace ageview::viewer {

/// One of the things that undo restores, as it was at some time.
using Snapshot = std::variant<Story, Visibility, plan::Settings, PageChoices, Bookmarks>;

class UndoHistory {
public:
    /// Call it before the change. `name` says what that is, such as "Hide Dome".
    void keep(std::string name, Snapshot snapshot);
    /// While this is on, changes to the same thing are one step.
    void setDragging(bool dragging);

    [[nodiscard]] bool canUndo() const { return !done_.empty(); }
    [[nodiscard]] bool canRedo() const { return !undone_.empty(); }
    /// These return the step's name. There must be one.
    std::string undo(Document& document) { return move(document, done_, undone_); }
    std::string redo(Document& document) { return move(document, undone_, done_); }

    /// For a new load of the same age, in which ids are others.
    void convert(const std::function<Visibility(const Visibility&)>& converted);

private:
    struct Step {
        std::string name;
        Snapshot snapshot;
    };

    static std::string move(Document& document, std::vector<Step>& from, std::vector<Step>& to);

    std::vector<Step> done_;
    std::vector<Step> undone_;
    bool dragging_ = false;
    bool keptInDrag_ = false;
};

} // namespace ageview::viewer
