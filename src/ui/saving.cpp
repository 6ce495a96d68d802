#include "ui/saving.h"

#include "base/text.h"
#include "export/gltf.h"
#include "export/output.h"
#include "export/textures.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/file_dialogs.h"
#include "ui/widgets/controls.h"
#include "viewer/counterparts.h"

#include <fmt/format.h>

namespace ageview::ui {
namespace {

/// Offers the list of what the file lacks, if it lacks anything.
std::function<void(Workspace&)> lossNotice(const exports::Glb& glb) {
    std::vector<std::pair<std::string, std::string>> rows;
    for (const Problem& problem : glb.problems) {
        rows.emplace_back(problem.object, problem.message);
    }
    for (const auto& [material, losses] : glb.losses) {
        rows.emplace_back(printable(material), describe(losses));
    }
    for (const auto& [what, count] : glb.approximations) {
        rows.emplace_back(fmt::format("{} in all", count), what);
    }
    if (rows.empty()) {
        return nullptr;
    }
    const std::string text = glb.problems.empty() ? "Not everything fits into glTF."
                                                  : counted(glb.problems.size(), "texture") + " could not be read.";
    const auto list = [rows](Workspace& w) { w.openDialog(reportDialog("What the export approximates", rows)); };
    return [=](Workspace& w) { w.notify({text, Toast::Kind::Remark, "export", "See what", list}); };
}

void saveGlb(Workspace& workspace, const exports::GlbRequest& request, const fs::path& path) {
    const Document& document = workspace.document();
    workspace.job = std::make_unique<Job>(
        "Exporting", nullptr, [scene = document.sharedScene, pose = document.pose, request, path](Progress& progress) {
            const exports::Glb glb = exports::exportGlb(pose, request, progress);
            progress.advance(0); // What was cancelled is not written.
            exports::writeOutput(path, glb.bytes);
            return Job::Result{"Saved " + utf8(path.filename()), path, lossNotice(glb)};
        });
}

void drawGlbOptions(Rect row, exports::GlbRequest& request) {
    const std::vector<Button> flavours{
        {.name = "As it looks", .label = "As it looks", .hint = "All light is baked in"},
        {.name = "For relighting", .label = "For relighting", .hint = "Plain colours and real lights"}};
    if (auto flavour = static_cast<int>(request.flavour);
        segmented(row.cutLeft(segmentedWidth(flavours, 28_px)), flavours, flavour)) {
        request.flavour = static_cast<exports::Flavour>(flavour);
    }
    switchRow(row.cutRight(120_px), "Colliders", request.colliders, "And regions, as see-through meshes");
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

/// What a part of an object belongs to goes out whole.
std::vector<Subject> objectsAmong(Workspace& workspace, const std::vector<Subject>& subjects) {
    std::vector<Subject> objects;
    for (const Subject& subject : subjects) {
        const auto* span = std::get_if<scene::SpanId>(&subject);
        const Subject owner = span ? inspect::ownerOf(workspace.scene(), *span) : subject;
        if (std::holds_alternative<scene::ObjectId>(owner)) {
            objects.push_back(owner);
        }
    }
    return objects;
}

/// The files may have been reloaded while the dialog was open.
template <class Id>
Id findAgain(const scene::Scene& before, const Workspace& workspace, const Subject& subject) {
    const Subject now = viewer::Counterparts(before, workspace.scene()).of(subject);
    if (inspect::isNothing(now)) {
        throw Error(inspect::originOf(before, subject).name + " is no longer in the age.");
    }
    return std::get<Id>(now);
}

void exportTexture(Workspace& workspace, const Subject& texture) {
    const std::string name = inspect::originOf(workspace.scene(), texture).name;
    const auto save = [=, scene = workspace.document().sharedScene](Workspace& w, const fs::path& path) {
        saveTexture(w, findAgain<scene::TextureId>(*scene, w, texture), path);
    };
    askWhereToSave(workspace, {"Export " + name, withoutImageExtension(name), {".png", ".dds"}, save});
}

void exportObjects(Workspace& workspace, const std::vector<Subject>& objects) {
    const std::string name =
        objects.size() == 1 ? inspect::originOf(workspace.scene(), objects.front()).name : workspace.scene().name;
    const auto options = std::make_shared<exports::GlbRequest>();
    const auto save = [=, scene = workspace.document().sharedScene](Workspace& w, const fs::path& path) {
        exports::GlbRequest request = *options;
        for (const Subject& object : objects) {
            request.only.push_back(findAgain<scene::ObjectId>(*scene, w, object));
        }
        saveGlb(w, request, path);
    };
    askWhereToSave(workspace, {.title = "Export " + (objects.size() > 1 ? counted(objects.size(), "object") : name),
                               .name = name,
                               .extensions = {".glb"},
                               .save = save,
                               .drawOptions = [options](Rect row) { drawGlbOptions(row, *options); }});
}

} // namespace

bool canExport(Workspace& workspace, const std::vector<Subject>& subjects) {
    const std::vector<Subject> objects = objectsAmong(workspace, subjects);
    return objects.empty() ? !subjects.empty() && std::holds_alternative<scene::TextureId>(subjects.back())
                           : std::ranges::any_of(objects, [&](const Subject& object) {
                                 return !workspace.catalog->spansOf(object).empty();
                             });
}

void exportAs(Workspace& workspace, const std::vector<Subject>& subjects) {
    const std::vector<Subject> objects = objectsAmong(workspace, subjects);
    objects.empty() && !subjects.empty() ? exportTexture(workspace, subjects.back())
                                         : exportObjects(workspace, objects);
}

} // namespace ageview::ui
