#pragma once

#include <span>
#include <string>
#include <string_view>

namespace ageview {

constexpr std::size_t kMostSlips = 3;

/// Whether one is the other but for case and a few slips of the fingers: one in three letters at most.
bool isMisspellingOf(std::string_view typed, std::string_view name, std::size_t mostSlips = kMostSlips);

/// The end of a message about an unknown name: ". Did you mean Lever?". It offers the closest misspellings, or else
/// names that contain what was typed. Empty if none comes close.
std::string didYouMean(std::string_view typed, std::span<const std::string_view> names);
std::string didYouMean(std::string_view typed, std::span<const std::string> names);

/// Something that is offered in other words than it is compared by.
struct Alternative {
    std::string name;
    std::string offered;
};
std::string didYouMean(std::string_view typed, std::span<const Alternative> alternatives);

} // namespace ageview
