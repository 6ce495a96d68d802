#pragma once

#include "base/geometry.h"
#include "base/problem.h"

namespace ageview::format {

/// Fog as an .fni file or a plFogEnvironment gives it.
struct Fog {
    enum class Kind : std::uint8_t { Linear, Exp, Exp2, None };

    Kind kind = Kind::None;
    float start = 0; ///< Linear fog only.
    float end = 0;
    float density = 0;
    vec3 color{0};

    [[nodiscard]] bool active() const {
        return kind != Kind::None && density > 0 && (kind == Kind::Linear ? start != end : end > 0);
    }
    bool operator==(const Fog&) const = default;
};

/// What an .fni file sets, with the engine's defaults.
struct Environment {
    float yon = 500; ///< The far plane, in feet.
    vec3 clearColor{0};
    Fog fog;

    bool operator==(const Environment&) const = default;
};

/// Commands for other parts of the engine are ignored. Bad arguments, misspellings of the commands that we follow, and
/// lines that are no command at all are listed among the problems of `fileName`.
Environment parseFniFile(std::string_view text, const std::string& fileName, Problems& problems);

} // namespace ageview::format
