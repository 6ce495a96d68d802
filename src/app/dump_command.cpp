#include "app/commands.h"
#include "app/console.h"
#include "inspect/describe.h"
#include "inspect/records.h"
#include "render/plan/planner.h"

#include <nlohmann/json.hpp>

namespace ageview::app {

ExitStatus runDump(const Options& options) {
    const scene::Scene scene = openScene(options);
    const std::string& name = options.view.object;
    inspect::Subject subject = inspect::findSubject(scene, name);
    if (inspect::isNothing(subject)) {
        subject = render::objectNamed(scene, name);
    }

    // Lights and reasons are those of the view asked for, with the object in its place among the others.
    render::ViewRequest request = options.view;
    request.object.clear();
    request.settings.cull = false;
    scene::Pose pose(scene);
    const render::Shot shot = composeShot(request, pose);
    render::Planner planner(scene);
    const render::FramePlan plan = planner.plan(pose, mainView(pose, shot.camera, shot.settings, 1), shot.settings);
    Json json = toJson(inspect::describe(subject, pose, plan));
    json["records"] = inspect::recordsAround(scene, subject, name);
    printJson(json);
    return Done;
}

} // namespace ageview::app
