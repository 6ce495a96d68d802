#include "ui/saving.h"

#include "base/platform.h"
#include "base/text.h"
#include "export/file_names.h"
#include "export/gltf.h"
#include "export/output.h"
#include "export/textures.h"
#include "inspect/figures.h"
#include "render/tiled_picture.h"
#include "ui/dialogs/file_dialogs.h"
#include "viewer/counterparts.h"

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

void saveGlb(Workspace& workspace, scene::ObjectId only, const fs::path& path) {
    const Document& document = workspace.document();
    workspace.job = std::make_unique<Job>(
        "Exporting", nullptr, [scene = document.sharedScene, pose = document.pose, only, path](Progress& progress) {
            const exports::Glb glb = exports::exportGlb(pose, only, progress);
            progress.advance(0); // What was cancelled is not written.
            exports::writeOutput(path, glb.bytes);
            std::string text = fmt::format("Saved {}.", utf8(path.filename()));
            for (const char* lead = " Approximated: "; const auto& [what, count] : glb.approximations) {
                text += std::exchange(lead, "; ") + what;
            }
            text += glb.problems.empty()
                        ? ""
                        : fmt::format(" ({} could not be read)", counted(glb.problems.size(), "texture"));
            return Job::Result{text, path};
        });
}

void saveTexture(Workspace& workspace, scene::TextureId id, const fs::path& path) {
    const auto format = exports::extensionOf(path) == "dds" ? exports::TextureFormat::Dds : exports::TextureFormat::Png;
    workspace.job =
        std::make_unique<Job>("Exporting", nullptr, [=, faces = workspace.picture->renderer.facesOf(id)](Progress&) {
            const fs::path first = exports::saveTexture(faces, path, format);
            return Job::Result{"Saved " + utf8(first.filename()), first};
        });
}

/// Exporters keep that of the picture that a texture was made from.
std::string withoutImageExtension(const std::string& name) {
    const std::size_t dot = name.rfind('.');
    return dot != std::string::npos && dot > 0 && name.size() - dot == 4 ? name.substr(0, dot) : name;
}

} // namespace

void saveScreenshot(Workspace& workspace) {
    const Document& document = workspace.document();
    const auto picture = std::make_shared<render::TiledPicture>(screenshotSize(workspace));
    // The pose and the camera are copied, so that all tiles show one moment.
    const auto drawTile = [picture, shown = workspace.picture, pose = document.pose, camera = document.camera,
                           settings = document.drawnWith()](Progress& progress) {
        picture->drawNextTile(shown->renderer, pose, camera, settings);

        progress.advance(1);
        return picture->done();
    };
    workspace.job = std::make_unique<Job>(
        "Saving a screenshot", drawTile, [picture, name = document.scene.name](Progress& progress) {
            const Bytes file = encodePng(picture->image());
            progress.advance(picture->tileCount());
            const fs::path path = saveNew(userFolder("Pictures"), name, ".png", file);
            return Job::Result{
                fmt::format("Saved {}, {}", utf8(path.filename()), inspect::extentText(picture->image().size)), path};
        });
    workspace.job->progress.expect(2 * picture->tileCount());
}

bool canExport(Workspace& workspace, const Subject& subject) {
    return std::holds_alternative<scene::TextureId>(subject) ||
           (std::holds_alternative<scene::ObjectId>(subject) && !workspace.catalog->spansOf(subject).empty());
}

void exportAs(Workspace& workspace, const Subject& subject) {
    const bool whole = inspect::isNothing(subject);
    const std::string name = whole ? workspace.scene().name : inspect::originOf(workspace.scene(), subject).name;
    const bool isTexture = std::holds_alternative<scene::TextureId>(subject);
    const auto save = [=, scene = workspace.document().sharedScene](Workspace& w, const fs::path& path) {
        // The files may have been reloaded while the dialog was open.
        const Subject now = viewer::Counterparts(*scene, w.scene()).of(subject);
        if (!whole && inspect::isNothing(now)) {
            throw Error(name + " is no longer in the age.");
        }
        isTexture ? saveTexture(w, std::get<scene::TextureId>(now), path)
                  : saveGlb(w, whole ? scene::ObjectId() : std::get<scene::ObjectId>(now), path);
    };
    workspace.openDialog(saveDialog(
        workspace, {"Export " + name, isTexture ? withoutImageExtension(name) : name,
                    isTexture ? std::vector<std::string>{".png", ".dds"} : std::vector<std::string>{".glb"}, save}));
}

} // namespace ageview::ui
