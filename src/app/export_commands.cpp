#include "app/commands.h"
#include "app/console.h"
#include "app/output.h"
#include "base/output_file.h"
#include "base/text.h"
#include "export/gltf.h"

#include <fmt/format.h>

namespace ageview::app {

ExitStatus runExport(const Options& options) {
    const Output output(options.output);
    const viewer::Viewer viewer = openViewer(options);
    const viewer::Document& document = viewer.document();
    const scene::Scene& scene = document.scene;
    const scene::ObjectId only =
        options.view.object.empty() ? scene::ObjectId() : scene.findObject(options.view.object);
    exports::Glb glb;
    withProgress("Exporting", [&](Progress& progress) { glb = exports::exportGlb(document.pose, only, progress); });
    requireUnchangedPages(scene);
    printWarnings(glb.problems);
    output.write(glb.bytes);
    output.report(fmt::format("Wrote {}{}\n", output.name(), glb.approximations.empty() ? "" : ". Approximated:"));
    for (const auto& [what, count] : glb.approximations) {
        output.report(fmt::format("{:>7}  {}\n", count, what));
    }
    return Done;
}

ExitStatus runTextures(const Options& options) {
    checkWritableFolder(options.output);
    Options everyPage = options;
    everyPage.load.allPages = true;
    const scene::Scene scene = openScene(everyPage);
    exports::SavedTextures saved;
    withProgress("Saving textures", [&](Progress& progress) {
        saved = saveTextures(scene, options.output, options.textureFormat, progress);
    });
    requireUnchangedPages(scene);
    printWarnings(saved.problems);
    print(fmt::format("Wrote {} to {}\n", counted(saved.files, "file"), printable(utf8(options.output))));
    const auto lostPage = [](const Problem& problem) {
        return problem.kind == ProblemKind::UnreadableFile &&
               format::hasExtension(pathFromUtf8(toUtf8(problem.file)), ".prp");
    };
    return saved.problems.empty() && std::ranges::none_of(scene.problems, lostPage) ? Done : Failed;
}

} // namespace ageview::app
