#pragma once

#include "base/folder.h"
#include "format/state_descriptions.h"

#include <set>

namespace ageview::format {

/// All the .sdl files of a game. Ages share them, so each of their problems is handed out only once.
class SdlFolder {
public:
    SdlFolder(const Folder& sdl, const Folder& dat);

    [[nodiscard]] const StateDescriptions& descriptions() const { return descriptions_; }

    /// The problems of the files that are named after the age or describe its state. For an age that no file
    /// describes, those of the files that might have.
    Problems takeProblemsOf(std::string_view age);

    Problems takeRemainingProblems();

private:
    void read(const fs::path& path, const Folder& dat);
    /// Of the age, and of the descriptions that are nested in its own, in lower case.
    [[nodiscard]] std::set<std::string> namesWithin(std::string_view age) const;
    Problems take(const std::set<std::string>& files);

    StateDescriptions descriptions_;
    Problems ofFolder_;
    std::map<std::string, Problems> byFile_;
    /// Files with problems, under their own names and those of their descriptions, in lower case.
    std::map<std::string, std::set<std::string>> faultyByName_;
    std::set<std::string> faultyOfNoAge_;
};

} // namespace ageview::format
