#include "inspect/problem_groups.h"

namespace ageview::inspect {
namespace {

std::pair<std::string_view, std::string_view> titleAndAdvice(ProblemKind kind) {
    using enum ProblemKind;
    switch (kind) {
    case UnreadableFile: return {"Files that cannot be read", "Copy or export them again."};
    case UnreadableObject:
        return {"Damaged records", "Export the page again. If the game shows it, send us the report."};
    case BadText: return {"Lines that make no sense", "Mend them in a text editor."};
    case BadValue:
        return {"Values out of range", "They are mended or left out here. Look at the object in your exporter."};
    case UnreadBytes: return {"Records that are not read to their end", "Usually harmless. Please send us the report."};
    case MissingPage:
        return {"Missing pages", "Put their files beside the .age file. In a shipped age this is normal."};
    case MissingObject:
        return {"References that lead nowhere", "Load the page that has them, or export all pages together."};
    case MissingTexture: return {"Missing textures", "Export the Textures page together with the others."};
    case StaleReference: return {"Pages from different exports", "Export all pages together."};
    case BadTexture: return {"Damaged textures", "Export them again."};
    case BadMaterial: return {"Unusable materials", "Give each part a material with at least one layer."};
    case MissingUvChannel:
        return {"Missing UV channels", "Add the channel to the mesh, or point the layer at another."};
    case BlendConflict: return {"Blend flags that conflict", "Keep one blend mode in each layer."};
    case UndeclaredVariable: return {"Undeclared variables", "Declare them in the age's .sdl file."};
    case StuckResponder: return {"Responders that would wait for ever", "Select one, and see what it waits for."};
    case NoSpawnPoint: return {"No link-in point", "Add one named LinkInPointDefault."};
    case MissingSound: return {"Missing sounds", "Put their files in the game's sfx folder."};
    case MissingText:
        return {"Missing texts", "Check that the age's .loc files are there, and have these names in them."};
    case BadMovie: return {"Movies that cannot be played", "Install ffmpeg, and check the game's avi folder."};
    case SharedLocation: return {"Pages that share a location", "Give each age a sequence prefix of its own."};
    case BorrowedPage:
        return {"Pages borrowed from another age", "Check that two ages do not share a sequence prefix."};
    case NoFog: return {"No fog is set", "Add fog lines to the .fni file, or the game keeps the last age's fog."};
    case MessageLoop: return {"Mechanisms in a loop", "Select one, and follow its logic."};
    case Unconfirmed: return {"Things that we may place wrongly", "If they differ in the game, please tell us."};
    case RejectedShader:
        return {"Shaders that the graphics driver rejects",
                "Update the driver, and send us what Help, Check the graphics says."};
    case LoweredQuality:
        return {"Too little video memory", "Lower MSAA or the resolution in Settings, or make the window smaller."};
    }
    return {};
}

} // namespace

std::vector<ProblemGroup> groupedByCause(const Problems& problems) {
    std::vector<ProblemGroup> groups;
    for (const Problem& problem : problems) {
        auto group = std::ranges::find(groups, problem.kind, &ProblemGroup::kind);
        if (group == groups.end()) {
            const auto [title, advice] = titleAndAdvice(problem.kind);
            group = groups.insert(group, {problem.kind, problem.severity, title, advice});
        }
        group->severity = std::max(group->severity, problem.severity);
        group->problems.push_back(problem);
    }
    std::ranges::stable_sort(groups, std::greater(), &ProblemGroup::severity);
    return groups;
}

Subject subjectOf(const scene::Scene& scene, const Problem& problem) {
    Subject subject = problem.object.empty() ? Subject() : findSubject(scene, problem.object, problem.file);
    for (const scene::PageId id : scene.pages.ids()) {
        const scene::Page& page = scene.pages[id];
        if (isNothing(subject) && (page.fileName() == problem.file || page.file.name == problem.object)) {
            subject = id;
        }
    }
    return subject;
}

} // namespace ageview::inspect
