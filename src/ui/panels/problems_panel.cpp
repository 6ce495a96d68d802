#include "base/text.h"
#include "inspect/report.h"
#include "ui/panels/side_panels.h"
#include "ui/widgets.h"

#include <fmt/format.h>

namespace ageview::ui {
namespace {

/// Wrapped text cannot be skipped without measuring it, so a list of thousands is cut short.
constexpr std::size_t kMostShown = 500;

Subject subjectOf(const scene::Scene& scene, const Problem& problem) {
    Subject subject = problem.object.empty() ? Subject() : inspect::findSubject(scene, problem.object, problem.file);
    for (const scene::PageId id : scene.pages.ids()) {
        const scene::Page& page = scene.pages[id];
        if (inspect::isNothing(subject) && (page.fileName() == problem.file || page.file.name == problem.object)) {
            subject = id;
        }
    }
    return subject;
}

} // namespace

void drawProblems(Workspace& workspace) {
    const Problems problems = workspace.problems();
    if (button("Copy report",
               "Copy the versions, classes and problems of the loaded pages. It holds no game content")) {
        const scene::Scene& scene = workspace.document().scene;
        const auto ages =
            nlohmann::ordered_json::array({inspect::reportOn(utf8(scene.path.filename()), scene, problems)});
        ImGui::SetClipboardText(inspect::jsonText(inspect::fullReport(ages)).c_str());
        workspace.notify("Copied the report.");
    }
    if (problems.empty()) {
        wrapped("Nothing is wrong with the loaded pages.", palette::kMuted);
    }
    ImGui::BeginChild("problems");
    for (int id = 0; const Problem& problem : std::span(problems).first(std::min(problems.size(), kMostShown))) {
        ImGui::PushID(id++);
        ImGui::Separator();
        text(nameOf(problem.severity), problem.severity == Severity::Error ? palette::kError : palette::kAccent);
        tooltip(problem.file);
        ImGui::SameLine();
        if (link(problem.object.empty() ? problem.file : problem.object)) {
            workspace.reveal(subjectOf(workspace.document().scene, problem));
        }
        wrapped(problem.message);
        ImGui::PopID();
    }
    if (problems.size() > kMostShown) {
        wrapped(fmt::format("The report has {} more.", problems.size() - kMostShown), palette::kMuted);
    }
    ImGui::EndChild();
}

} // namespace ageview::ui
