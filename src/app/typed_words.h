// Keeps CLI11 to what was typed, and explains the words that it does not know.
#pragma once

#include <string>
#include <vector>

namespace CLI {
class App;
}

namespace ageview::app {

/// The arguments in CLI11's order, shielded from its own syntax: "[a,b]" for a list, "++" for the end of a command, and
/// "--name=" for an option whose value comes next.
std::vector<std::string> forParser(const std::vector<std::string>& arguments);

/// A word of `forParser` without its shield.
std::string asTyped(const std::string& word);

/// Throws CLI::Error for a mistake that would parse: "rendr" as a PATH, or "-ortho" as `-o rtho`.
void refuseLookalikes(const CLI::App& program, const std::vector<std::string>& arguments);

/// After a failed parse, the word that was not understood, which is the likely cause of any other complaint. Empty if
/// there is none.
std::string describeStrayWord(const CLI::App& program, const std::vector<std::string>& arguments);

} // namespace ageview::app
