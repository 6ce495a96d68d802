#include "ui/saving.h"

#include "base/text.h"
#include "export/gltf.h"
#include "export/output.h"
#include "export/textures.h"
#include "ui/dialogs/file_dialogs.h"
#include "viewer/counterparts.h"

#include <fmt/format.h>

namespace ageview::ui {
namespace {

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
