#include "base/text.h"
#include "ui/panels/log_view.h"
#include "ui/panels/mechanism_controls.h"
#include "ui/panels/side_panels.h"
#include "ui/widgets.h"

namespace ageview::ui {
namespace {

/// A folding list of those of a table whose names match. An empty table has none.
template <class T>
void drawMatches(const char* title, const Table<T>& table, const std::string& filter,
                 const std::function<std::string(Id<T>)>& nameOf, const std::function<void(Id<T>)>& draw) {
    if (table.empty()) {
        return;
    }
    section(title, [&] {
        std::vector<Id<T>> shown;
        for (const Id<T> id : table.ids()) {
            if (filter.empty() || containsIgnoringCase(nameOf(id), filter)) {
                shown.push_back(id);
            }
        }
        if (shown.empty()) {
            wrapped("Nothing matches.", palette::kMuted);
        }
        visibleRows(shown.size(), [&](std::size_t i) { draw(shown[i]); });
    });
}

} // namespace

void drawStatePanel(Workspace& workspace, std::string& filter) {
    const scene::Scene& scene = workspace.document().scene;
    const scene::Wiring& wiring = scene.wiring;
    const auto draw = [&](auto id) { drawControls(workspace, id); };
    if (!wiring.triggers.empty() || !wiring.responders.empty()) {
        section("What happened", [&] { drawLog(workspace, scaled(200)); });
        drawLiberties(workspace);
    }
    textField("##Search state", filter, "Search by name");
    ImGui::BeginChild("state");
    if (scene.variables.empty() && scene.animations.empty() && wiring.responders.empty()) {
        wrapped("The loaded pages have no variables, animations or responders.", palette::kMuted);
    }
    drawMatches<scene::Variable>(
        "Age variables", scene.variables, filter, [&](auto id) { return scene.variables[id].name; }, draw);
    drawMatches<scene::Animation>(
        "Animations", scene.animations, filter, [&](auto id) { return inspect::playableOf(scene, id).title; },
        [&](auto id) { draw(inspect::playableOf(scene, id)); });
    drawMatches<scene::Responder>(
        "Responders", wiring.responders, filter,
        [&](auto id) { return scene.originOf(wiring.responders[id].record).name; }, draw);
    drawMatches<scene::ExcludeRegion>(
        "Exclude regions", wiring.excludeRegions, filter,
        [&](auto id) { return scene.originOf(wiring.excludeRegions[id].record).name; }, draw);
    ImGui::EndChild();
}

} // namespace ageview::ui
