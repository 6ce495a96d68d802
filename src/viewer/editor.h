#pragma once

#include "viewer/command.h"

namespace ageview::viewer {

/// One of the things that undo restores, as it was at some time.
using Snapshot = std::variant<Story, Visibility, plan::Settings>;

/// Carries out the commands that stay within one document, and undoes them.
class Editor {
public:
    /// Throws Error, and changes nothing, if the command names something that the scene lacks.
    void run(Document& document, const Command& command);

    /// While this is on, commands that change the same thing are one step.
    void setDragging(bool dragging);

    [[nodiscard]] bool canUndo() const { return !done_.empty(); }
    [[nodiscard]] bool canRedo() const { return !undone_.empty(); }
    void undo(Document& document) { move(document, done_, undone_); }
    void redo(Document& document) { move(document, undone_, done_); }

    /// For a new load of the same age, in which ids are others.
    void convert(const std::function<Visibility(const Visibility&)>& converted);

private:
    class Handler;

    void keep(Snapshot snapshot);
    static void move(Document& document, std::vector<Snapshot>& from, std::vector<Snapshot>& to);

    std::vector<Snapshot> done_;
    std::vector<Snapshot> undone_;
    bool dragging_ = false;
    bool keptInDrag_ = false;
};

} // namespace ageview::viewer
