#include "app/commands.h"
#include "app/console.h"
#include "app/headless_context.h"
#include "base/platform.h"
#include "base/stopwatch.h"
#include "render/renderer.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace ageview::app {
namespace {

double rounded(double value) {
    return std::round(value * 100) / 100;
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return rounded(values[values.size() / 2]);
}

} // namespace

ExitStatus runBench(const Options& options) {
    const Stopwatch loading;
    scene::Scene scene = openScene(options);
    const double loadMs = loading.milliseconds();
    HeadlessContext context;
    const viewer::Viewer viewer = viewerOf(std::move(scene), options.load, options.view);
    const viewer::Document& document = viewer.document();
    world::Pose pose = document.pose;
    render::Renderer renderer(document.scene, context.device());
    plan::Frame plan;
    double firstFrameMs = 0;
    std::vector<double> planTimes;
    std::vector<double> frameTimes;
    // Nothing is kept from one frame's plan for the next, so a still camera is as much work as a moving one.
    for (int frame = 0; frame <= options.frames; ++frame) {
        const Stopwatch watch;
        pose.update(document.state().appearance, document.visibility.overrides, document.story.seconds + frame / 60.0,
                    document.camera.viewpoint());
        plan = renderer.plan(pose, {document.camera, document.drawnWith(), options.view.size});
        const double planMs = watch.milliseconds();
        renderer.draw(plan, options.view.size);
        render::Device::finish();
        if (frame == 0) {
            firstFrameMs = platform::millisecondsSinceStart();
        } else {
            planTimes.push_back(planMs);
            frameTimes.push_back(watch.milliseconds());
        }
    }

    const Json figures{{"renderer", context.device().rendererName()},
                       {"load_ms", rounded(loadMs)},

                       {"first_frame_ms", rounded(firstFrameMs)},
                       {"frame_ms", median(frameTimes)},
                       {"plan_ms", median(planTimes)},
                       {"draw_calls", plan.total(&plan::ViewPlan::drawCalls)},
                       {"triangles", plan.total(&plan::ViewPlan::triangles)},
                       {"spans", plan.main().items.size()},
                       {"textures", plan.main().textures.size()},
                       {"views", plan.views.size()},
                       {"shaders", context.device().programCount()},
                       {"peak_rss_mb", rounded(static_cast<double>(platform::peakResidentBytes()) / 1e6)}};
    if (options.json) {
        printJson(figures);
        return Done;
    }
    for (const auto& [name, value] : figures.items()) {
        print(fmt::format("{:<15} {}\n", name, value.is_string() ? value.get<std::string>() : value.dump()));
    }
    return Done;
}

} // namespace ageview::app
