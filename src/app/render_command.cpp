#include "app/commands.h"
#include "app/console.h"
#include "app/headless_context.h"
#include "app/output.h"
#include "export/output.h"
#include "render/renderer.h"
#include "render/tiled_picture.h"

#include <fmt/format.h>

namespace ageview::app {

ExitStatus runRender(const Options& options) {
    const Output output(options.output);
    const scene::Scene scene = openScene(options);
    if (scene.spans.empty()) {
        printWarning("there is no geometry in the loaded pages");
    }
    scene::Pose pose(scene);
    const render::Shot shot = composeShot(options.view, pose);

    HeadlessContext context;
    render::Renderer renderer(scene, context.device());
    render::TiledPicture picture(options.view.size);
    for (std::size_t tile = 1; !picture.done(); ++tile) {
        showProgress(picture.tileCount() > 1 ? fmt::format("Drawing tile {} of {}", tile, picture.tileCount()) : "");
        picture.drawNextTile(renderer, pose, shot.camera, shot.settings);
    }
    requireUnchangedPages(scene);
    printWarnings(renderer.problems());
    showProgress(picture.tileCount() > 1 ? "Compressing" : "");
    const std::string extension = exports::extensionOf(options.output);
    output.write(extension == "jpg" || extension == "jpeg" ? encodeJpeg(picture.image()) : encodePng(picture.image()));
    showProgress("");
    return Done;
}

} // namespace ageview::app
