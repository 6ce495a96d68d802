#include "app/commands.h"
#include "app/console.h"
#include "base/suggestion.h"
#include "inspect/describe.h"
#include "inspect/records.h"
#include "plan/planner.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace ageview::app {
namespace {

std::vector<std::string> recordNames(const scene::Scene& scene) {
    std::vector<std::string> names;
    for (const format::RecordId id : scene.records->ids()) {
        names.push_back(scene.originOf(id).name);
    }
    return names;
}

} // namespace

ExitStatus runDump(const Options& options) {
    // Lights and reasons are those of the view asked for, with the object in its place among the others.
    viewer::ViewRequest request = options.view;
    request.object.clear();
    request.settings.cull = false;
    const viewer::Viewer viewer = viewerOf(openScene(options), options.load, request);
    const viewer::Document& document = viewer.document();
    const scene::Scene& scene = document.scene;

    const std::string& name = options.view.object;
    const inspect::Subject subject = inspect::findSubject(scene, name);
    if (inspect::isNothing(subject)) {
        throw Error(fmt::format("the loaded pages of {} have no object or other record named \"{}\"{}", scene.name,
                                name, didYouMean(name, recordNames(scene))));
    }

    plan::Planner planner(scene);
    const plan::ViewPlan plan = planner.plan(
        document.pose, mainView(document.pose, document.camera, document.drawnWith(), 1), document.drawnWith());
    Json json = toJson(inspect::describe(subject, document.pose, plan));
    json["records"] = inspect::recordsAround(scene, subject, name);
    printJson(json);
    return Done;
}

} // namespace ageview::app
