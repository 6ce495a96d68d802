#include "app/commands.h"
#include "app/console.h"
#include "app/output.h"
#include "base/output_file.h"
#include "base/text.h"
#include "export/gltf.h"

#include <fmt/format.h>

namespace ageview::app {
namespace {

std::string listOfLosses(const exports::Glb& glb) {
    constexpr std::size_t kMostMaterials = 30;
    std::string text;
    for (const auto& [what, count] : glb.approximations) {
        text += fmt::format("{:>7}  {}\n", count, what);
    }
    for (std::size_t listed = 0; const auto& [material, losses] : glb.losses) {
        if (listed++ == kMostMaterials) {
            return text + fmt::format("  and {}, which each say it in extras.plasma.lost\n",
                                      counted(glb.losses.size() - kMostMaterials, "more material"));
        }
        text += fmt::format("  {}: {}\n", printable(material), describe(losses));
    }
    return text;
}

} // namespace

ExitStatus runExport(const Options& options) {
    const Output output(options.output);
    const viewer::Viewer viewer = openViewer(options);
    const viewer::Document& document = viewer.document();
    const scene::Scene& scene = document.scene;
    exports::GlbRequest request{.flavour = options.relight ? exports::Flavour::Relighting : exports::Flavour::AsItLooks,
                                .colliders = options.colliders};
    if (!options.view.object.empty()) {
        request.only = {scene.findObject(options.view.object)};
    }
    exports::Glb glb;
    withProgress("Exporting", [&](Progress& progress) { glb = exports::exportGlb(document.pose, request, progress); });
    requireUnchangedPages(scene);
    printWarnings(glb.problems);
    output.write(glb.bytes);
    const bool exact = glb.approximations.empty() && glb.losses.empty();
    output.report(fmt::format("Wrote {}{}\n{}", output.name(), exact ? "" : ". Approximated:", listOfLosses(glb)));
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
