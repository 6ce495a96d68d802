#include "app/typed_words.h"

#include "base/files.h"
#include "base/suggestion.h"
#include "base/text.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

namespace ageview::app {
namespace {

/// Marks an argument that CLI11 is to pass on as it is. No argument can hold it.
constexpr char kLiteralMark = '\0';

std::vector<std::string> commandNames(const CLI::App& program) {
    std::vector<std::string> names;
    for (const CLI::App* command : program.get_subcommands({})) {
        names.push_back(command->get_name());
    }
    return names;
}

bool isUnknownWord(const CLI::App& program, const std::string& word) {
    std::error_code ignored;
    return std::ranges::count(commandNames(program), lowercase(word)) == 0 && !word.starts_with('-') &&
           !fs::exists(pathFromUtf8(word), ignored);
}

std::string describeUnknownWord(const CLI::App& program, const std::string& word) {
    return fmt::format("there is no command or file named \"{}\"{}", word, didYouMean(word, commandNames(program)));
}

std::string describeUnknownOption(const CLI::App& command, const std::string& word) {
    std::vector<Alternative> known;
    for (const CLI::Option* option : command.get_options()) {
        for (const std::string& name : option->get_lnames()) {
            known.push_back({name, "--" + name});
        }
    }
    const std::string typed = word.substr(0, word.find('='));
    const std::string name = typed.substr(std::min(typed.find_first_not_of('-'), typed.size()));
    return fmt::format("{} has no option {}{}",
                       command.get_parent() ? command.get_name() : "without a command, ageview", typed,
                       name.size() > 1 ? didYouMean(name, known) : "");
}

} // namespace

std::vector<std::string> forParser(const std::vector<std::string>& arguments) {
    std::vector<std::string> words;
    bool optionsEnded = false;
    for (const std::string& word : arguments) {
        const std::size_t equals = word.find('=');
        if (optionsEnded || word.starts_with('[') || word == "++") {
            words.push_back(kLiteralMark + word);
        } else if (word.starts_with("-o=") || (word.starts_with("--") && equals == word.size() - 1)) {
            words.insert(words.end(), {word.substr(0, equals), kLiteralMark + word.substr(equals + 1)});
        } else if (word == "--") {
            optionsEnded = true;
        } else {
            words.push_back(word);
        }
    }
    std::ranges::reverse(words);
    return words;
}

std::string asTyped(const std::string& word) {
    return word.substr(word.starts_with(kLiteralMark) ? 1 : 0);
}

void refuseLookalikes(const CLI::App& program, const std::vector<std::string>& arguments) {
    if (arguments.empty()) {
        return;
    }
    const std::string& first = arguments.front();
    for (const CLI::App* command : program.get_subcommands({})) {
        if (isMisspellingOf(first, command->get_name()) && isUnknownWord(program, first)) {
            throw CLI::ValidationError(describeUnknownWord(program, first));
        }
        for (auto word = arguments.begin(); command->check_name(first) && word != arguments.end() && *word != "--";
             ++word) {
            if (word->starts_with("-o") && command->get_option_no_throw("-" + word->substr(0, word->find('=')))) {
                throw CLI::ValidationError(describeUnknownOption(*command, *word));
            }
        }
    }
}

std::string describeStrayWord(const CLI::App& program, const std::vector<std::string>& arguments) {
    const std::vector<std::string> strays = program.remaining(true);
    const std::vector<CLI::App*> chosen = program.get_subcommands();
    if (strays.empty()) {
        return {};
    }
    if (isUnknownWord(program, arguments.front()) && !pathFromUtf8(arguments.front()).has_extension()) {
        return describeUnknownWord(program, arguments.front());
    }
    const auto option = std::ranges::find_if(strays, [](const std::string& word) { return word.starts_with('-'); });
    if (option == strays.end() || (!chosen.empty() && !program.remaining().empty())) {
        return fmt::format("\"{}\" was not expected there", asTyped(strays.front()));
    }
    return describeUnknownOption(chosen.empty() ? program : *chosen.front(), *option);
}

} // namespace ageview::app
