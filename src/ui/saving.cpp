#include "ui/saving.h"

#include "base/platform.h"
#include "base/text.h"
#include "export/file_names.h"
#include "export/gltf.h"
#include "export/output.h"
#include "render/tiled_picture.h"

#include <fmt/format.h>

namespace ageview::ui {
namespace {

fs::path userFolder(const char* preferred) {
    const fs::path folder = platform::homeFolder() / preferred;
    return isFolder(folder) ? folder : platform::homeFolder();
}

/// The name is chosen last, and under a lock, so that two windows cannot choose the same.
fs::path saveNew(const fs::path& folder, std::string_view name, std::string_view extension, ByteView bytes) {
    fs::path path;
    platform::whileLocked(folder, [&] {
        path = exports::unusedPath(folder, name, extension);
        exports::writeOutput(path, bytes);
    });
    return path;
}

Extent screenshotSize(const Workspace& workspace) {
    const vec2 shown = workspace.document().size;
    const float wanted =
        static_cast<float>(workspace.preferences.screenshotWidth.value_or(workspace.document().size.x)) / shown.x;
    const float most = std::sqrt(static_cast<float>(render::TiledPicture::kMaxPixels) / (shown.x * shown.y));
    return glm::max(Extent(glm::round(shown * std::min(wanted, most))), 1);
}

} // namespace

void saveScreenshot(Workspace& workspace) {
    const Document& document = workspace.document();
    const auto picture = std::make_shared<render::TiledPicture>(screenshotSize(workspace));
    // The pose and the camera are copied, so that all tiles show one moment.
    const auto drawTile = [picture, shown = workspace.picture, pose = document.pose, camera = document.camera,
                           settings = document.settings](Progress& progress) {
        picture->drawNextTile(shown->renderer, pose, camera, settings);
        shown->invalidate();
        progress.advance(1);
        return picture->done();
    };
    workspace.job = std::make_unique<Job>(
        "Saving a screenshot", drawTile, [picture, name = document.scene.name](Progress& progress) {
            const Bytes file = encodePng(picture->image());
            progress.advance(picture->tileCount());
            return "Saved " + utf8(saveNew(userFolder("Pictures"), name, ".png", file));
        });
    workspace.job->progress.expect(2 * picture->tileCount());
}

void saveGlb(Workspace& workspace, scene::ObjectId only) {
    const Document& document = workspace.document();
    const std::string name = only ? document.scene.objects[only].origin.name : document.scene.name;
    workspace.job = std::make_unique<Job>(
        "Exporting", nullptr, [scene = document.sharedScene, pose = document.pose, only, name](Progress& progress) {
            const exports::Glb glb = exports::exportGlb(pose, only, progress);
            progress.advance(0); // What was cancelled is not written.
            const fs::path path = saveNew(userFolder("Documents"), name, ".glb", glb.bytes);
            std::string notice = fmt::format("Saved {}.", utf8(path));
            for (const char* lead = " Approximated: "; const auto& [what, count] : glb.approximations) {
                notice += std::exchange(lead, "; ") + what;
            }
            return glb.problems.empty()
                       ? notice
                       : fmt::format("{} ({} could not be read)", notice, counted(glb.problems.size(), "texture"));
        });
}

void saveTexture(Workspace& workspace, scene::TextureId id, exports::TextureFormat format) {
    const Document& document = workspace.document();
    try {
        workspace.notify("Saved " +
                         utf8(saveTexture(workspace.picture->renderer.facesOf(id),
                                          document.scene.textures[id].origin.name, userFolder("Pictures"), format)));
    } catch (const std::runtime_error& error) {
        workspace.notify(error.what(), true);
    }
}

} // namespace ageview::ui
