#include "app/commands.h"
#include "app/console.h"
#include "app/headless_context.h"
#include "render/renderer.h"

namespace ageview::app {

ExitStatus runRender(const Options& options) {
    const scene::Scene scene = openScene(options);
    if (scene.spans.empty()) {
        printWarning("there is no geometry in the loaded pages");
    }
    scene::Pose pose(scene);
    const render::Shot shot = composeShot(options.view, pose);

    HeadlessContext context;
    render::Renderer renderer(scene, context.device());
    const Image picture = renderer.render(pose, shot.camera, shot.settings, options.view.size);
    printWarnings(renderer.problems());
    writeFile(options.output, encodePng(picture));
    return Done;
}

} // namespace ageview::app
