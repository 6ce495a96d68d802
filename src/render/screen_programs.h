// The shaders that run over a whole target.
#pragma once

#include "render/gl/program.h"

#include <fmt/format.h>

namespace ageview::render {

inline gl::ProgramSource screenSource(std::string_view fragmentFile, std::string defines = {}) {
    return {{"screen.vert"}, {fragmentFile}, std::move(defines)};
}

enum class Resampling { None, Up, Down };

/// `overdrawSteps` is 0 unless the picture counts passes.
inline gl::ProgramSource presentSource(Resampling resampling, bool depth, int overdrawSteps) {
    return screenSource(
        "present.frag",
        fmt::format("#define RESAMPLE {}\n#define DEPTH {:d}\n{}", static_cast<int>(resampling), depth,
                    overdrawSteps > 0 ? fmt::format("#define OVERDRAW_STEPS {}\n", overdrawSteps) : ""));
}

} // namespace ageview::render
