#include "export/file_names.h"

#include "base/text.h"

#include <fmt/format.h>

namespace ageview::exports {
namespace {

/// Windows keeps these for devices, whatever extension follows.
bool isDeviceName(std::string_view name) {
    const std::string stem = lowercase(name.substr(0, name.find('.')));
    const bool numbered =
        stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) && stem[3] >= '0' && stem[3] <= '9';
    return numbered || stem == "con" || stem == "prn" || stem == "aux" || stem == "nul";
}

template <class IsTaken>
std::string firstFree(const std::string& stem, IsTaken isTaken) {
    std::string name = stem;
    for (int number = 2; isTaken(name); ++number) {
        name = fmt::format("{}-{}", stem, number);
    }
    return name;
}

} // namespace

std::string safeFileName(std::string_view name) {
    constexpr std::size_t kLongest = 100;
    std::string safe(name.substr(0, kLongest));
    for (char& c : safe) {
        const bool plain = (lowercase(c) >= 'a' && lowercase(c) <= 'z') || (c >= '0' && c <= '9');
        const bool inside = &c != &safe.front() && &c != &safe.back();
        c = plain || (inside && (c == '.' || c == '-')) ? c : '_';
    }
    return safe.empty() || isDeviceName(safe) ? "_" + safe : safe;
}

std::string FileNames::take(std::string_view name) {
    return firstFree(safeFileName(name),
                     [&](const std::string& candidate) { return !taken_.insert(lowercase(candidate)).second; });
}

fs::path unusedPath(const fs::path& folder, std::string_view name, std::string_view extension) {
    const auto pathOf = [&](const std::string& stem) { return folder / (stem + std::string(extension)); };
    return pathOf(
        firstFree(safeFileName(name), [&](const std::string& candidate) { return fs::exists(pathOf(candidate)); }));
}

} // namespace ageview::exports
