// Between a program's arguments and the line that a person types.
#pragma once

#include <string>
#include <vector>

namespace ageview {

/// Quoted for this system's shell. Of `--name=value` only the value is.
std::string commandLineOf(const std::vector<std::string>& words);

/// Undoes that, whichever system the line is from. Nothing in it is expanded.
std::vector<std::string> wordsOf(std::string_view line);

} // namespace ageview
