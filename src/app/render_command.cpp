#include "app/commands.h"
#include "app/console.h"
#include "app/headless_context.h"
#include "app/output.h"
#include "export/metadata.h"
#include "export/output.h"
#include "render/surroundings.h"
#include "render/tiled_picture.h"

#include <fmt/format.h>

namespace ageview::app {
namespace {

using render::Surroundings;

std::vector<Output> outputsOf(const Options& options) {
    if (!options.cube) {
        return {Output(options.output)};
    }
    if (isFolder(options.output) || !options.output.has_filename()) {
        throw Error(
            fmt::format("cannot write {}: that is a folder; name a file in it, such as sky.png", utf8(options.output)));
    }
    std::vector<Output> faces;
    for (const char* suffix : exports::kFaceSuffixes) {
        fs::path path = options.output.parent_path() / options.output.stem();
        path += suffix;
        faces.emplace_back(path += options.output.has_extension() ? options.output.extension() : ".png");
    }
    return faces;
}

Image drawView(render::Renderer& renderer, const viewer::Document& document) {
    render::TiledPicture picture(document.size, document.drawnWith());
    for (std::size_t tile = 1; !picture.done(); ++tile) {
        showProgress(picture.tileCount() > 1 ? fmt::format("Drawing tile {} of {}", tile, picture.tileCount()) : "");
        picture.drawNextTile(renderer, document.pose, document.camera, document.drawnWith());
    }
    return std::move(picture).image();
}

std::vector<Image> drawSurroundings(render::Renderer& renderer, const viewer::Document& document, bool cube) {
    const Surroundings surroundings(renderer, document.pose, document.camera, document.drawnWith());
    std::vector<Image> pictures(cube ? Surroundings::kFaces : 1, Image(document.size));
    for (int face = 0; face < Surroundings::kFaces; ++face) {
        showProgress(fmt::format("Drawing side {} of {}", face + 1, Surroundings::kFaces));
        if (cube) {
            pictures[face] = surroundings.cubeFace(face, document.size.x);
        } else {
            surroundings.addToPanorama(face, pictures.front());
        }
    }
    return pictures;
}

} // namespace

ExitStatus runRender(const Options& options) {
    const std::vector<Output> outputs = outputsOf(options);
    const viewer::Viewer viewer = openViewer(options);
    const viewer::Document& document = viewer.document();
    const scene::Scene& scene = document.scene;
    if (scene.spans.empty()) {
        printWarning("there is no geometry in the loaded pages");
    }

    HeadlessContext context;
    render::Renderer renderer(scene, context.device());
    std::vector<Image> pictures;
    if (options.panorama || options.cube) {
        pictures = drawSurroundings(renderer, document, options.cube);
    } else {
        pictures.push_back(drawView(renderer, document));
    }
    requireUnchangedPages(scene);
    printWarnings(renderer.problems());

    constexpr std::size_t kSlowPixels = 8'000'000;
    showProgress(areaOf(document.size) > kSlowPixels ? "Compressing" : "");
    const std::string extension = exports::extensionOf(options.output);
    for (std::size_t i = 0; i < outputs.size(); ++i) {
        Bytes file = extension == "jpg" || extension == "jpeg" ? encodeJpeg(pictures[i]) : encodePng(pictures[i]);
        if (options.panorama) {
            exports::markAsSphere(file, document.size);
        }
        outputs[i].write(file);
    }
    showProgress("");
    return Done;
}

} // namespace ageview::app
