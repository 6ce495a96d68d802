#include "inspect/figures.h"
#include "ui/bar.h"
#include "ui/drawer/tabs.h"

namespace ageview::ui {
namespace {

void drawProblem(Workspace& workspace, const Problem& problem, Rect row, bool tall) {
    const std::string& name = problem.object.empty() ? problem.file : problem.object;
    const Touch state = listRow(name, row, false);
    if (state.lingers || state.focused) {
        tooltip(problem.message, problem.file);
    }
    if (state) {
        workspace.reveal(inspect::subjectOf(workspace.scene(), problem));
    }
    row = row.inset(6_px, 0);
    Rect top = tall ? row.cutTop(24_px) : row;
    takeText(top, name, {palette::kLink}, tall ? 1 : 0.35F);
    tall ? drawParagraph(row, problem.message) : void(drawText(top, problem.message, {.sentence = true}));
}

void drawProblemGroup(Workspace& workspace, const inspect::ProblemGroup& group, Rect area) {
    constexpr std::size_t kMostInFull = 20;
    Rect top = area.cutTop(32_px).inset(8_px, 4_px);
    Button copy = buttonFor(workspace, ActionId::CopyReport, top.width() > 480_px ? "Copy report" : "");
    if (buttonAtRight(top, copy)) {
        perform(actionOf(ActionId::CopyReport), workspace);
    }
    top.cutLeft(6_px);
    if (drawText(top, group.advice, {.color = palette::kMuted, .sentence = true}) &&
        touch("Advice", top, Sighting::Role::Area, false).lingers) {
        tooltip(group.advice);
    }
    ImGui::PushID(static_cast<int>(group.kind));
    scrolling("problems", area, 8_px, [&] {
        if (group.problems.size() > kMostInFull) {
            return visibleRows(group.problems.size(), 24_px,
                               [&](std::size_t i, Rect row) { drawProblem(workspace, group.problems[i], row, false); });
        }
        for (int id = 0; const Problem& problem : group.problems) {
            ImGui::PushID(id++);
            drawProblem(workspace, problem,
                        nextRow(30_px + paragraphHeight(problem.message, nextRow(0).width() - 12_px)), true);
            ImGui::PopID();
        }
    });
    ImGui::PopID();
}

} // namespace

void ProblemsTab::draw(Workspace& workspace, Rect area) {
    const std::vector<inspect::ProblemGroup>& groups =
        groups_.get(workspace.viewer.documentCount(), workspace.problemCount(),
                    [&] { return inspect::groupedByCause(workspace.problems()); });
    if (groups.empty()) {
        if (emptyState(area, Icon::Done, "Nothing is wrong with the loaded pages.", "Copy report")) {
            perform(actionOf(ActionId::CopyReport), workspace);
        }
        return;
    }
    const auto found = std::ranges::find(groups, kind_, &inspect::ProblemGroup::kind);
    const inspect::ProblemGroup& chosen = found == groups.end() ? groups.front() : *found;
    scrolling("causes", area.cutLeft(std::min(300_px, 0.36F * area.width())).inset(0, 6_px), 8_px, [&] {
        visibleRows(groups.size(), 26_px, [&](std::size_t i, Rect row) {
            const inspect::ProblemGroup& group = groups[i];
            if (const Touch state = listRow(group.title, row, &group == &chosen); state || state.arrived) {
                kind_ = group.kind;
            }
            const bool error = group.severity == Severity::Error;
            drawIcon(row.cutLeft(30_px), error ? Icon::Error : Icon::Warning, error ? palette::kError : palette::kWarn);
            row.cutRight(8_px);
            takeText(row, inspect::figure(static_cast<double>(group.problems.size())), kRightCaption);
            drawText(row, group.title, {.sentence = true});
        });
    });
    fill(area.cutLeft(1_px), palette::kLine);
    drawProblemGroup(workspace, chosen, area);
}

} // namespace ageview::ui
