#include "base/command_line.h"

#include "base/platform.h"

#include <utility>

namespace ageview {

std::string commandLineOf(const std::vector<std::string>& words) {
    std::string line;
    for (const std::string& word : words) {
        const std::size_t nameEnd = word.find_first_not_of("abcdefghijklmnopqrstuvwxyz-");
        const std::size_t value = word.starts_with("--") && nameEnd == word.find('=') ? nameEnd + 1 : 0;
        line += (line.empty() ? "" : " ") + word.substr(0, value) + platform::quoteForShell(word.substr(value));
    }
    return line;
}

std::vector<std::string> wordsOf(std::string_view line) {
    std::vector<std::string> words;
    bool between = true;
    char quote = 0;
    for (std::size_t i = 0; i < line.size(); ++i) {
        const char c = line[i];
        if (quote == 0 && c == ' ') {
            between = true;
            continue;
        }
        if (std::exchange(between, false)) {
            words.emplace_back();
        }
        const bool escapes = quote == 0 ? c == '\\' : quote == '"' && line.substr(i).starts_with("\"\"");
        if (escapes && i + 1 < line.size()) {
            words.back() += line[++i];
        } else if (quote == 0 ? c == '\'' || c == '"' : c == quote) {
            quote = quote == 0 ? c : '\0';
        } else {
            words.back() += c;
        }
    }
    return words;
}

} // namespace ageview
