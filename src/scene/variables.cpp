#include "scene/variables.h"

#include "base/error.h"
#include "base/text.h"
#include "format/age_folder.h"
#include "format/text_file.h"

#include <fmt/format.h>

namespace ageview::scene {

std::optional<bool> ShowHideRule::shows(std::optional<double> value) const {
    if (!value && !ifMissing) {
        return std::nullopt;
    }
    const double number = value ? *value : *ifMissing;
    return std::ranges::any_of(values, [&](int listed) { return listed == number; }) == showsIfListed;
}

StateDescriptions StateDescriptions::read(const fs::path& datFolder, std::string_view age, Problems& problems) {
    StateDescriptions all;
    const fs::path folder = format::folderBeside(datFolder, "SDL");
    for (const fs::path& path : folder.empty() ? std::vector<fs::path>() : listFolder(folder)) {
        try {
            if (format::hasExtension(path, ".sdl")) {
                all.add(format::parseSdlFile(format::readTextFile(path)));
            }
        } catch (const Error& error) {
            if (equalsIgnoringCase(format::stemOf(path), age)) {
                problems.push_back({Severity::Warning, ProblemKind::BadText, utf8(path.filename()), "",
                                    fmt::format("the age's variables cannot be read: {}", error.what())});
            }
        }
    }
    return all;
}

void StateDescriptions::add(std::vector<format::StateDescription> descriptions) {
    for (format::StateDescription& description : descriptions) {
        if (format::StateDescription& kept = byName_[lowercase(description.name)];
            description.version >= kept.version) {
            kept = std::move(description);
        }
    }
}

const format::StateDescription* StateDescriptions::find(std::string_view name) const {
    const auto found = byName_.find(lowercase(name));
    return found == byName_.end() ? nullptr : &found->second;
}

const format::StateVariable* StateDescriptions::follow(std::string_view description,
                                                       std::span<const std::string_view> path) const {
    const format::StateVariable* variable = nullptr;
    for (const std::string_view part : path) {
        const format::StateDescription* within = find(variable ? variable->nested : description);
        if (!within) {
            return nullptr;
        }
        const auto found = std::ranges::find_if(within->variables,
                                                [&](const auto& each) { return equalsIgnoringCase(each.name, part); });
        if (found == within->variables.end()) {
            return nullptr;
        }
        variable = &*found;
    }
    return variable;
}

const format::StateVariable* StateDescriptions::variable(std::string_view age, std::string_view path) const {
    const std::vector<std::string_view> list = split(path, ".");
    const std::span<const std::string_view> parts(list);
    // Any part of a path may name a description, and the longer the rest that fits the better.
    for (std::size_t first = 0; first < parts.size(); ++first) {
        const format::StateVariable* found = follow(age, parts.subspan(first));
        if (found = found ? found : follow(parts[first], parts.subspan(first + 1)); found) {
            return found;
        }
    }
    return nullptr;
}

} // namespace ageview::scene
