#include "base/suggestion.h"

#include "base/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

namespace ageview {
namespace {

constexpr std::size_t kMostSuggestions = 3;

/// The letters to add, drop, change or swap with a neighbour, to make one text of the other.
std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<std::size_t> above = row;
    std::vector<std::size_t> twoAbove = row;
    for (std::size_t i = 1; i <= a.size(); ++i) {
        twoAbove.swap(above);
        above.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = std::min(row[j], twoAbove[j - 2] + 1);
            }
        }
    }
    return row.back();
}

/// Nothing if there are too many for a name of that length.
std::optional<std::size_t> slipsBetween(std::string_view typed, std::string_view name) {
    const auto [shorter, longer] = std::minmax({typed.size(), name.size()});
    const std::size_t allowed = std::min(longer / 3, kMostSlips);
    if (longer - shorter > allowed) {
        return std::nullopt;
    }
    const std::size_t slips = editDistance(lowercase(typed), lowercase(name));
    return slips <= allowed ? std::optional(slips) : std::nullopt;
}

} // namespace

bool isMisspellingOf(std::string_view typed, std::string_view name, std::size_t mostSlips) {
    const std::optional<std::size_t> slips = slipsBetween(typed, name);
    return slips && *slips <= mostSlips;
}

std::string didYouMean(std::string_view typed, std::span<const Alternative> alternatives) {
    std::map<std::size_t, std::set<std::string_view>> bySlips;
    for (const auto& [name, offered] : alternatives) {
        if (const std::optional<std::size_t> slips = slipsBetween(typed, name)) {
            bySlips[*slips].insert(offered);
        } else if (!typed.empty() && containsIgnoringCase(name, typed)) {
            bySlips[kMostSlips + 1].insert(offered);
        }
    }
    if (bySlips.empty()) {
        return {};
    }
    std::vector<std::string_view> best(bySlips.begin()->second.begin(), bySlips.begin()->second.end());
    best.resize(std::min(best.size(), kMostSuggestions));
    return fmt::format(". Did you mean {}?", fmt::join(best, " or "));
}

std::string didYouMean(std::string_view typed, std::span<const std::string_view> names) {
    std::vector<Alternative> alternatives;
    alternatives.reserve(names.size());
    for (const std::string_view name : names) {
        alternatives.push_back({std::string(name), std::string(name)});
    }
    return didYouMean(typed, alternatives);
}

std::string didYouMean(std::string_view typed, std::span<const std::string> names) {
    return didYouMean(typed, std::vector<std::string_view>(names.begin(), names.end()));
}

} // namespace ageview
