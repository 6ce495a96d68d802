#pragma once

#include "inspect/logic.h"
#include "inspect/offers.h"
#include "ui/workspace.h"

namespace ageview::ui {

/// What a subject sets off, what sets it off, and what of it can be worked by hand.
class LogicSection {
public:
    LogicSection(const scene::Scene& scene, const Subject& subject, std::vector<inspect::Cause> causes);

    [[nodiscard]] bool empty() const { return steps_.empty() && causes_.empty() && offers_.empty() && !character_; }
    [[nodiscard]] bool clickable() const {
        return !steps_.empty() && steps_.front().kind == inspect::LogicStep::Kind::Click;
    }
    [[nodiscard]] std::string summary() const;
    void draw(Workspace& workspace) const;

private:
    [[nodiscard]] bool onlyNeeded() const { return std::ranges::all_of(causes_, &inspect::Cause::needsIt); }
    void drawStep(Workspace& workspace, std::size_t index, Rect row) const;

    std::vector<inspect::LogicStep> steps_;
    std::vector<std::uint32_t> branches_; ///< For each step, a bit for each depth at which a line goes on below it.
    std::vector<inspect::Cause> causes_;
    std::vector<inspect::Offer> offers_;
    scene::ObjectId character_;
};

} // namespace ageview::ui
