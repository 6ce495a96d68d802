#pragma once

#include "base/problem.h"

namespace ageview::format {

struct StateVariable {
    enum class Kind { Boolean, Integer, Real, TimeOfDay, Nested, Other };

    std::string name;
    Kind kind = Kind::Other;
    double initial = 0;
    std::string nested; ///< The name of the description that a nested variable is made of.
};

/// One version of the saved state of an age, or of something in it.
struct StateDescription {
    std::string name;
    int version = 0;
    std::vector<StateVariable> variables;
    bool omitsZeros = false; ///< It is no file's, and lists only the variables that do not start at 0.
};

/// Reads an .sdl file in the syntax of Uru or of Myst V. A mistake costs only the variable or the description that it
/// is in, and is listed among the problems of `fileName`.
std::vector<StateDescription> parseSdlFile(std::string_view text, const std::string& fileName, Problems& problems);

} // namespace ageview::format
