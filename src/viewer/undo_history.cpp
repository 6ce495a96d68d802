#include "viewer/undo_history.h"

#include "base/overloaded.h"
#include "viewer/isolation.h"

namespace ageview::viewer {
namespace {

Visibility exchangeVisibility(Document& document, const Visibility& wanted) {
    Visibility before = document.visibility;
    document.visibility.overrides = wanted.overrides;
    setIsolation(document, wanted.isolation);
    return before;
}

} // namespace

void UndoHistory::setDragging(bool dragging) {
    dragging_ = dragging;
    keptInDrag_ = keptInDrag_ && dragging;
}

void UndoHistory::keep(std::string name, Snapshot snapshot) {
    constexpr std::size_t kMostSteps = 200;
    undone_.clear();
    if (std::exchange(keptInDrag_, dragging_) && !done_.empty() && done_.back().snapshot.index() == snapshot.index()) {
        return;
    }
    done_.push_back({std::move(name), std::move(snapshot)});
    if (done_.size() > kMostSteps) {
        done_.erase(done_.begin());
    }
}

std::string UndoHistory::move(Document& document, std::vector<Step>& from, std::vector<Step>& to) {
    Step step = std::move(from.back());
    from.pop_back();
    std::visit(Overloaded{[&](Story& story) { std::swap(document.story, story); },
                          [&](plan::Settings& settings) { std::swap(document.settings, settings); },
                          [&](PageChoices& pages) { std::swap(document.pageChoices, pages); },
                          [&](Bookmarks& bookmarks) { std::swap(document.bookmarks, bookmarks); },
                          [&](Visibility& visibility) { visibility = exchangeVisibility(document, visibility); }},
               step.snapshot);
    return to.emplace_back(std::move(step)).name;
}

void UndoHistory::convert(const std::function<Visibility(const Visibility&)>& converted) {
    for (std::vector<Step>* steps : {&done_, &undone_}) {
        for (Step& step : *steps) {
            if (auto* visibility = std::get_if<Visibility>(&step.snapshot)) {
                *visibility = converted(*visibility);
            }
        }
    }
}

} // namespace ageview::viewer
