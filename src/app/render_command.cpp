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
    const viewer::Viewer viewer = openViewer(options);
    const viewer::Document& document = viewer.document();
    const scene::Scene& scene = document.scene;
    if (scene.spans.empty()) {
        printWarning("there is no geometry in the loaded pages");
    }

    HeadlessContext context;
    render::Renderer renderer(scene, context.device());
    render::TiledPicture picture(options.view.size);
    for (std::size_t tile = 1; !picture.done(); ++tile) {
        showProgress(picture.tileCount() > 1 ? fmt::format("Drawing tile {} of {}", tile, picture.tileCount()) : "");
        picture.drawNextTile(renderer, document.pose, document.camera, document.drawnWith());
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
