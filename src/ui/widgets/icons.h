#pragma once

#include <cstdint>

namespace ageview::ui {

enum class Icon : std::uint16_t {
    None = 0,
#define ICON(name, code) name = (code),
#include "ui/widgets/icons.def"
#undef ICON
};

} // namespace ageview::ui
