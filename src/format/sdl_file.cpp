#include "format/sdl_file.h"

#include "base/suggestion.h"
#include "base/text.h"
#include "format/text_lines.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

namespace ageview::format {
namespace {

/// Cuts the text into words, braces and semicolons. A word keeps whatever is in brackets or quotes with it.
class Tokens {
public:
    Tokens(std::string_view text, BadLines badLines) : rest_(text), badLines_(std::move(badLines)) { advance(); }

    [[nodiscard]] bool ended() const { return next_.empty(); }
    [[nodiscard]] bool at(std::string_view word) const { return equalsIgnoringCase(next_, word); }

    bool skip(std::string_view word) { return at(word) && !take().empty(); }

    /// Empty at the end of the text.
    std::string_view take() {
        const std::string_view word = next_;
        lineTaken_ = ended() ? lineTaken_ : line_;
        advance();
        return word;
    }

    /// Blames the line of the word that was taken last.
    void complain(std::string_view message) { badLines_.add(lineTaken_, message); }

private:
    void dropUpTo(std::size_t position) {
        for (std::size_t count = std::min(position, rest_.size()); count > 0; --count) {
            line_ += rest_.front() == '\n' || (rest_.front() == '\r' && !rest_.starts_with("\r\n")) ? 1 : 0;
            rest_.remove_prefix(1);
        }
    }

    void skipSpaceAndComments() {
        for (std::size_t before = 0; before != rest_.size();) {
            before = rest_.size();
            dropUpTo(rest_.find_first_not_of(" \t\r\n=,"));
            if (rest_.starts_with('#') || rest_.starts_with("//")) {
                dropUpTo(rest_.find_first_of("\r\n"));
            } else if (rest_.starts_with("/*")) {
                const std::size_t end = rest_.find("*/", 2);
                if (end == std::string_view::npos) {
                    badLines_.add(line_, "this comment is never closed, so the rest of the file is lost");
                }
                dropUpTo(end);
                dropUpTo(2);
            }
        }
    }

    [[nodiscard]] bool wordEndsAt(std::size_t position) const {
        const std::string_view text = rest_.substr(position);
        return text.empty() || std::string_view(" \t\r\n=,{};#").find(text.front()) != std::string_view::npos ||
               text.starts_with("//") || text.starts_with("/*");
    }

    void advance() {
        dropUpTo(next_.size());
        skipSpaceAndComments();
        std::size_t end = 0;
        for (; !wordEndsAt(end); ++end) {
            if (const std::size_t opener = std::string_view("([\"").find(rest_[end]);
                opener != std::string_view::npos) {
                end = std::min(rest_.find_first_of(std::array{")\r\n", "]\r\n", "\"\r\n"}[opener], end + 1),
                               rest_.size() - 1);
            }
        }
        next_ = rest_.substr(0, std::max<std::size_t>(end, 1));
    }

    std::string_view rest_; ///< From the next word on.
    std::string_view next_;
    int line_ = 1;
    int lineTaken_ = 1;
    BadLines badLines_;
};

StateVariable::Kind kindOf(std::string_view type) {
    const auto among = [&](std::string_view names) {
        return std::ranges::any_of(split(names, " "),
                                   [&](std::string_view name) { return equalsIgnoringCase(name, type); });
    };
    if (among("bool")) {
        return StateVariable::Kind::Boolean;
    }
    if (among("int uint short byte char")) {
        return StateVariable::Kind::Integer;
    }
    if (among("float double")) {
        return StateVariable::Kind::Real;
    }
    if (among("agetimeofday")) {
        return StateVariable::Kind::TimeOfDay;
    }
    const bool known = among("time string string32 plkey uoid creatable message vector3 point3 rgb rgba rgb8 rgba8 "
                             "quaternion matrix44 buffer agetimeelapsed gametimeelapsed");
    return known ? StateVariable::Kind::Other : StateVariable::Kind::Nested;
}

std::optional<double> numberFrom(std::string_view value) {
    const std::vector<std::string_view> parts = split(value, "(), \t");
    if (parts.empty()) {
        return std::nullopt;
    }
    const std::string word = lowercase(parts.front());
    if (word == "true" || word == "false") {
        return word == "true" ? 1 : 0;
    }
    // The engine reads as far as the number goes, so C's 1.0f does no harm.
    return parseNumber<double>(std::string_view(word).substr(0, word.size() - (word.ends_with('f') ? 1 : 0)));
}

/// Uru's variables start with VAR and always have a count; Myst V's end in a semicolon.
class SdlParser {
public:
    explicit SdlParser(Tokens tokens) : tokens_(std::move(tokens)) {}

    std::vector<StateDescription> readAll() {
        std::vector<StateDescription> descriptions;
        while (!tokens_.ended()) {
            if (atDescription()) {
                descriptions.push_back(readDescription());
            } else if (!tokens_.skip(";")) {
                tokens_.complain(fmt::format("expected STATEDESC, not \"{:.60}\"", tokens_.take()));
                while (!tokens_.ended() && !atDescription()) {
                    tokens_.take();
                }
            }
        }
        return descriptions;
    }

private:
    using Kind = StateVariable::Kind;

    [[nodiscard]] bool atDescription() const { return tokens_.at("STATEDESC") || tokens_.at("struct"); }

    [[nodiscard]] bool atEndOfVariable() const {
        return tokens_.ended() || tokens_.at("VAR") || tokens_.at("}") || tokens_.at("VERSION") || atDescription();
    }

    [[nodiscard]] bool atOption() const {
        return std::ranges::any_of(std::array{"DEFAULT", "DEFAULTOPTION", "DISPLAYOPTION", "INTERNAL", "PHASED"},
                                   [&](const char* option) { return tokens_.at(option); });
    }

    /// Empty if the variable stops short of it.
    std::string_view takeValue() { return atEndOfVariable() || atOption() || tokens_.at(";") ? "" : tokens_.take(); }

    StateDescription readDescription() {
        isUru_ = equalsIgnoringCase(tokens_.take(), "STATEDESC");
        StateDescription description{std::string(tokens_.take())};
        if (!tokens_.skip("{")) {
            tokens_.complain("expected the name of the description and then {");
        }
        while (!tokens_.skip("}")) {
            if (tokens_.ended() || atDescription()) {
                tokens_.complain(fmt::format("{:.60} ends without its }}, and may be cut short", description.name));
                break;
            }
            if (tokens_.skip("VERSION")) {
                const std::optional<int> version = parseNumber<int>(takeValue());
                if (!version) {
                    tokens_.complain("the version is not a whole number");
                }
                description.version = version.value_or(0);
            } else if (!tokens_.skip(";")) {
                readVariable(description);
            }
        }
        return description;
    }

    void readVariable(StateDescription& description) {
        tokens_.skip("VAR");
        const std::string_view type = tokens_.take();
        const std::string_view name = isUru_ || tokens_.at(";") ? takeValue() : tokens_.take();
        StateVariable variable{std::string(name.substr(0, name.find('['))), kindOf(type)};
        const bool hasType = !name.empty() && (variable.kind != Kind::Nested || !isUru_ || type.starts_with('$'));
        if (!hasType) {
            tokens_.complain(fmt::format(
                "expected a type such as BOOL and then a name, not \"{:.60}\", so a variable is lost", type));
        } else if (revealInvisible(name) != name || (!name.ends_with(']') && (isUru_ || name != variable.name))) {
            tokens_.complain(fmt::format("expected a name and a count, as in doorOpen[1], not \"{:.60}\"", name));
        }
        if (variable.kind == Kind::Nested) {
            variable.nested = type.substr(type.starts_with('$') ? 1 : 0);
        }
        // In Uru's syntax options may follow a stray semicolon.
        while (!atEndOfVariable() && (!tokens_.skip(";") || atOption())) {
            readOption(variable);
        }
        if (hasType) {
            description.variables.push_back(std::move(variable));
        }
    }

    void readOption(StateVariable& variable) {
        const bool isNumber = variable.kind != Kind::Nested && variable.kind != Kind::Other;
        if (tokens_.skip("DEFAULT")) {
            const std::string_view value = takeValue();
            const std::optional<double> number = numberFrom(value);
            if (isNumber && !number) {
                tokens_.complain(fmt::format("the default of {:.60}, '{:.60}', is not a number, true or false, so it "
                                             "starts as 0",
                                             variable.name, value));
            }
            variable.initial = number.value_or(0);
        } else if (tokens_.skip("DEFAULTOPTION") || tokens_.skip("DISPLAYOPTION")) {
            takeValue();
        } else if (atOption()) {
            tokens_.take();
        } else if (const std::string_view word = tokens_.take();
                   // Not all of Myst V's options are known, and a vector or a string may run to several words.
                   (isUru_ && isNumber) || isMisspellingOf(word, "DEFAULT") || kindOf(word) != Kind::Nested) {
            tokens_.complain(fmt::format("after {:.60} expected DEFAULT, another option or {}, not \"{:.60}\"",
                                         variable.name, isUru_ ? "VAR" : "a semicolon", word));
        }
    }

    Tokens tokens_;
    bool isUru_ = true;
};

} // namespace

std::vector<StateDescription> parseSdlFile(std::string_view text, const std::string& fileName, Problems& problems) {
    return SdlParser(Tokens(text, {fileName, problems})).readAll();
}

} // namespace ageview::format
