#include "format/sdl_folder.h"

#include "base/error.h"
#include "base/text.h"
#include "format/game_files.h"
#include "format/text_file.h"

#include <fmt/format.h>

#include <utility>

namespace ageview::format {
namespace {

constexpr std::string_view kLossOfVariables = "so objects that depend on its variables may be shown or hidden wrongly";

/// A key that we lack, for one, makes every file unreadable in the same way.
Problems withoutRepeats(const Problems& problems) {
    std::map<std::string, std::size_t> counts;
    for (const Problem& problem : problems) {
        ++counts[problem.message];
    }
    Problems merged;
    for (const Problem& problem : problems) {
        if (const std::size_t count = std::exchange(counts[problem.message], 0); count > 0) {
            merged.push_back(problem);
            merged.back().message += count > 1 ? fmt::format(" (and {})", counted(count - 1, "more .sdl file")) : "";
        }
    }
    return merged;
}

} // namespace

SdlFolder::SdlFolder(const Folder& sdl, const Folder& dat) {
    for (const fs::path& path : filesIn(sdl, ".sdl")) {
        read(path, dat);
    }
    try {
        sdl.requireReadable();
    } catch (const Error& error) {
        ofFolder_ = {{Severity::Error, ProblemKind::UnreadableFile, fileNameOf(sdl.path()), "",
                      fmt::format("{}, {}", error.what(), kLossOfVariables)}};
    }
}

void SdlFolder::read(const fs::path& path, const Folder& dat) {
    const std::string file = fileNameOf(path);
    Problems problems;
    std::vector<StateDescription> descriptions;
    try {
        descriptions = parseSdlFile(readTextFile(path), file, problems);
        if (descriptions.empty() && problems.empty()) {
            throw Error("the file is empty, or holds only comments");
        }
    } catch (const Error& error) {
        problems.push_back(
            {Severity::Warning, ProblemKind::BadText, file, "", fmt::format("{}, {}", error.what(), kLossOfVariables)});
    }
    if (!problems.empty()) {
        byFile_[file] = std::move(problems);
        faultyByName_[lowercase(stemOf(path))].insert(file);
        for (const StateDescription& description : descriptions) {
            faultyByName_[lowercase(description.name)].insert(file);
        }
        if (findPlainOrGz(dat, stemOf(path) + ".age").empty()) {
            faultyOfNoAge_.insert(file);
        }
    }
    descriptions_.add(std::move(descriptions));
}

Problems SdlFolder::takeProblemsOf(std::string_view age) {
    std::set<std::string> files;
    for (const std::string& name : namesWithin(age)) {
        if (const auto found = faultyByName_.find(name); found != faultyByName_.end()) {
            files.insert(found->second.begin(), found->second.end());
        }
    }
    return take(files.empty() && !descriptions_.find(age) ? std::exchange(faultyOfNoAge_, {}) : files);
}

Problems SdlFolder::takeRemainingProblems() {
    std::set<std::string> files;
    for (const auto& [file, problems] : byFile_) {
        files.insert(file);
    }
    return take(files);
}

std::set<std::string> SdlFolder::namesWithin(std::string_view age) const {
    std::set<std::string> names;
    for (std::vector<std::string> waiting{lowercase(age)}; !waiting.empty();) {
        const auto [name, isFirstMet] = names.insert(waiting.back());
        waiting.pop_back();
        if (const StateDescription* description = descriptions_.find(*name); description && isFirstMet) {
            for (const StateVariable& variable : description->variables) {
                if (variable.kind == StateVariable::Kind::Nested) {
                    waiting.push_back(lowercase(variable.nested));
                }
            }
        }
    }
    return names;
}

Problems SdlFolder::take(const std::set<std::string>& files) {
    Problems problems = std::exchange(ofFolder_, {});
    for (const std::string& file : files) {
        if (const auto taken = byFile_.extract(file)) {
            problems.insert(problems.end(), taken.mapped().begin(), taken.mapped().end());
        }
    }
    return withoutRepeats(problems);
}

} // namespace ageview::format
