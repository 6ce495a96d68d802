#include "scene/variables.h"

#include <algorithm>

namespace ageview::scene {

std::optional<bool> ShowHideRule::shows(std::optional<double> value) const {
    if (!value && !ifMissing) {
        return std::nullopt;
    }
    const double number = value ? *value : *ifMissing;
    return std::ranges::any_of(values, [&](int listed) { return listed == number; }) == showsIfListed;
}

} // namespace ageview::scene
