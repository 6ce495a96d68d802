#pragma once

#include "ui/workspace.h"

namespace ageview::ui {

/// Lists what an age holds. Rows are worked out only when the list changes, and drawn only where they are in view.
class Outliner {
public:
    void draw(Workspace& workspace, Rect area);

private:
    using Rows = std::vector<inspect::OutlineRow>;

    const Rows& rows(Workspace& workspace);
    std::vector<Subject> listed(Workspace& workspace);
    [[nodiscard]] bool isTree(const Workspace& workspace) const {
        return workspace.screen.filter.empty() && kind_ == 0;
    }
    void setOpen(const scene::Scene& scene, const Subject& subject, bool open);
    void openFilterMenu(Workspace& workspace, const Rect& anchor);
    void follow(Workspace& workspace);
    void answerKeys(Workspace& workspace, const inspect::OutlineRow& entry);
    void drawRow(Workspace& workspace, const inspect::OutlineRow& entry, Rect row);

    std::size_t kind_ = 0;
    /// By page and name, which outlast a reload. Pages start open and objects closed; these are the other way.
    std::set<std::string> toggled_;
    std::uint64_t toggles_ = 0;
    Memo<Rows, std::uint64_t, std::string, std::size_t, std::uint64_t> rows_;
    std::optional<std::string> followed_;
    std::optional<std::string> scrolledFor_; ///< The filter.
    bool focusesSelection_ = false;
};

/// For a list that the filter has emptied.
void drawNoMatches(Workspace& workspace, const Rect& area);

} // namespace ageview::ui
