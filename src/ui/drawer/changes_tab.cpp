#include "ui/drawer/tabs.h"
#include "ui/widgets/controls.h"

namespace ageview::ui {
namespace {

/// Nothing if it has been removed, or is the age's own files.
Subject subjectOfChange(const scene::Scene& scene, const inspect::RecordChange& change) {
    const scene::PageId page = scene.findPage(change.page);
    for (const format::RecordId id : scene.records->ids()) {
        if (scene.records->pageNumberOf(id) == page.index && nameOf((*scene.records)[id].key.type) == change.type &&
            scene.originOf(id).name == change.name) {
            return id;
        }
    }
    return page && change.type == "page" ? Subject(page) : Subject();
}

void drawFieldChanges(const inspect::RecordChange& change) {
    const auto line = [](Rect row, const std::string& name, const std::string& summary) {
        if (touch(name + ": " + summary, row, Sighting::Role::Area).lingers) {
            tooltip(name, summary);
        }
        takeText(row, name, {palette::kMuted}, 0.5F);
        drawText(row, summary, {.sentence = true});
    };
    if (change.kind != inspect::RecordChange::Kind::Changed) {
        paragraph(change.kind == inspect::RecordChange::Kind::Added ? "It is new." : "It has been removed.",
                  {palette::kMuted});
    }
    if (!change.problem.empty()) {
        paragraph(change.problem);
    }
    const std::size_t meshes = change.meshes.size();
    visibleRows(meshes + change.fields.size(), 22_px, [&](std::size_t i, Rect row) {
        i < meshes ? line(row, change.meshes[i].object, change.meshes[i].summary)
                   : line(row, change.fields[i - meshes].path, change.fields[i - meshes].summary);
    });
}

} // namespace

void ChangesTab::draw(Workspace& workspace, Rect area) {
    const viewer::Changes& changes = *workspace.viewer.changes();
    if (changes.empty()) {
        emptyState(area, Icon::Done, "The last reload found every record as it was.");
        return;
    }
    chosen_ = std::min(chosen_, changes.size() - 1);
    scrolling("records", area.cutLeft(std::floor(0.45F * area.width())).inset(0, 4_px), 8_px, [&] {
        visibleRows(changes.size(), 24_px, [&](std::size_t i, Rect row) {
            using enum inspect::RecordChange::Kind;
            const inspect::RecordChange& change = changes[i];
            if (const Touch state = listRow(change.name, row, i == chosen_); state || state.arrived) {
                chosen_ = i;
                workspace.run(command::Select{subjectOfChange(workspace.scene(), change)});
            }
            drawIcon(row.cutLeft(30_px),
                     change.kind == Added     ? Icon::Add
                     : change.kind == Removed ? Icon::Remove
                                              : Icon::Edit,
                     change.kind == Added     ? palette::kGood
                     : change.kind == Removed ? palette::kError
                                              : palette::kWarn);
            row.cutRight(8_px);
            takeText(row, change.page.empty() ? change.type : change.type + " · " + change.page, kRightCaption, 0.55F);
            drawText(row, change.name);
        });
    });
    fill(area.cutLeft(1_px), palette::kLine);
    scrolling("fields", area.inset(0, 4_px), 14_px, [&] { drawFieldChanges(changes[chosen_]); });
}

} // namespace ageview::ui
