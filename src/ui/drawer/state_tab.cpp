#include "base/text.h"
#include "inspect/log.h"
#include "ui/drawer/tabs.h"
#include "ui/panels/mechanism_controls.h"
#include "ui/panels/outliner.h"
#include "ui/things.h"

#include <fmt/format.h>

namespace ageview::ui {
namespace {

void drawLogEntry(Workspace& workspace, const world::LogEntry& entry, Rect row) {
    const scene::Scene& scene = workspace.scene();
    const std::string sentence = inspect::sentenceOf(scene, entry);
    const Rect whole = row;
    drawText(row.cutLeft(38_px), fmt::format("{:.1f}", world::secondsAt(entry.step)), kRightCaption);
    drawIcon(row.cutLeft(26_px), inspect::isRefusal(entry) ? Icon::Warning : Icon::None, palette::kWarn);
    // Names give way, so that the words between them can still be read.
    const std::vector<inspect::Phrase> phrases = inspect::phrasesOf(scene, entry);
    float words = 0;
    float names = 0;
    for (const inspect::Phrase& phrase : phrases) {
        (phrase.record ? names : words) += textWidth(phrase.text);
    }
    const float share = std::clamp((row.width() - words) / std::max(names, 1.0F), 0.35F, 1.0F);
    for (int id = 0; const inspect::Phrase& phrase : phrases) {
        Rect place = row.cutLeft(std::floor(textWidth(phrase.text) * (phrase.record ? share : 1)));
        ImGui::PushID(id++);
        phrase.record ? thingLink(workspace, place, phrase.record, phrase.text)
                      : void(drawText(place, phrase.text, {.sentence = true}));
        ImGui::PopID();
    }
    if (touch(sentence, whole, Sighting::Role::Area, false).lingers && share < 1) {
        tooltip(sentence);
    }
}

void drawLog(Workspace& workspace, const Rect& area) {
    const std::deque<world::LogEntry>& log = workspace.document().state().log;
    if (log.empty()) {
        emptyState(area, Icon::Trigger, "Nothing has happened yet. What fires, and what does not, is listed here.");
        return;
    }
    scrolling("log", area.inset(0, 4_px), 8_px, [&] {
        // It follows new entries, unless the user has scrolled up to read.
        const bool follows = ImGui::GetScrollY() >= ImGui::GetScrollMaxY();
        visibleRows(log.size(), 22_px,
                    [&](std::size_t i, Rect row) { drawLogEntry(workspace, world::LogEntry(log[i]), row); });
        if (follows) {
            ImGui::SetScrollHereY(1);
        }
    });
}

std::vector<inspect::Offer> mechanismsOf(const scene::Scene& scene, const inspect::Query& query) {
    std::vector<inspect::Offer> offers;
    const auto add = [&](const std::string& name, inspect::Offer offer) {
        if (query.finds(name)) {
            offers.push_back(std::move(offer));
        }
    };
    for (const scene::VariableId id : scene.variables.ids()) {
        add(scene.variables[id].name, id);
    }
    for (const scene::AnimationId id : scene.animations.ids()) {
        const inspect::Playable playable = inspect::playableOf(scene, id);
        add(playable.title, playable);
    }
    for (const scene::ResponderId id : scene.wiring.responders.ids()) {
        add(scene.originOf(scene.wiring.responders[id].record).name, id);
    }
    for (const scene::ExcludeRegionId id : scene.wiring.excludeRegions.ids()) {
        add(scene.originOf(scene.wiring.excludeRegions[id].record).name, id);
    }
    return offers;
}

} // namespace

void StateTab::draw(Workspace& workspace, Rect area) {
    const scene::Scene& scene = workspace.scene();
    const std::string& filter = workspace.screen.filter;
    const std::vector<inspect::Offer>& offers = offers_.get(
        workspace.viewer.documentCount(), filter, [&] { return mechanismsOf(scene, inspect::Query(filter)); });
    const bool wired = !scene.wiring.triggers.empty() || !scene.wiring.responders.empty();
    const Rect left = area.cutLeft(wired ? std::floor(0.42F * area.width()) : area.width());
    if (offers.empty() && !filter.empty()) {
        drawNoMatches(workspace, left);
    } else if (offers.empty() && !wired) {
        emptyState(left, Icon::Variable, "The loaded pages have no variables, animations or responders.");
    } else {
        scrolling("mechanisms", left.inset(0, 4_px), 14_px, [&] {
            drawOffers(workspace, offers);
            if (wired) {
                drawLiberties(workspace);
            }
        });
    }
    if (wired) {
        fill(area.cutLeft(1_px), palette::kLine);
        drawLog(workspace, area);
    }
}

} // namespace ageview::ui
