#include "viewer/journey.h"

#include "base/text.h"
#include "format/game_files.h"

namespace ageview::viewer {

fs::path spelledAlike(const fs::path& path) {
    return path.empty() ? path : normalPath(path);
}

Visit visitOf(const Document& document) {
    return {document.scene.name,  spelledAlike(document.scene.path),
            document.loadOptions, document.arrival,
            document.story,       document.cameraBeforeCut.value_or(document.vantageInAge().camera)};
}

void Journey::leave(const Document& document) {
    trail_.push_back(spelledAlike(document.scene.path));
    visits_[trail_.back()] = visitOf(document);
}

void Journey::turnBack(const Document& document) {
    visits_[spelledAlike(document.scene.path)] = visitOf(document);
    trail_.pop_back();
}

const Visit* Journey::visitTo(const fs::path& path) const {
    const auto found = visits_.find(spelledAlike(path));
    return found == visits_.end() ? nullptr : &found->second;
}

fs::path findLinkedAge(const scene::Scene& scene, std::string_view name) {
    // The name comes from a file, so it is only compared, and never made into a path.
    const std::vector<fs::path> files = listFolder(spelledAlike(scene.path).parent_path());
    // An age that was converted from another game is often renamed.
    for (const char* ending : {".age", "MystV.age", "MOUL.age"}) {
        for (const fs::path& file : files) {
            if (!name.empty() && equalsIgnoringCase(fileNameOf(file), std::string(name) + ending)) {
                return file;
            }
        }
    }
    return {};
}

} // namespace ageview::viewer
