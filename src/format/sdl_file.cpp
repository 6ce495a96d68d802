#include "format/sdl_file.h"

#include "base/error.h"
#include "base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace ageview::format {
namespace {

/// Cuts the text into words, braces and semicolons. A word keeps whatever is in brackets or quotes with it.
class Tokens {
public:
    explicit Tokens(std::string_view text) : whole_(text), rest_(text) { advance(); }

    [[nodiscard]] bool ended() const { return next_.empty(); }
    [[nodiscard]] bool at(std::string_view word) const { return equalsIgnoringCase(next_, word); }

    bool skip(std::string_view word) { return at(word) && !take().empty(); }

    std::string_view take() {
        if (ended()) {
            fail("the file ends in the middle of a description");
        }
        const std::string_view word = next_;
        advance();
        return word;
    }

    void expect(std::string_view word) {
        if (!skip(word)) {
            fail(fmt::format("expected {}, not \"{:.60}\"", word, next_));
        }
    }

    [[noreturn]] void fail(std::string_view message) const {
        const std::string_view before = whole_.substr(0, whole_.size() - rest_.size());
        throw Error(fmt::format(
            "line {}: {}", 1 + std::max(std::ranges::count(before, '\n'), std::ranges::count(before, '\r')), message));
    }

private:
    void dropUpTo(std::size_t position) { rest_.remove_prefix(std::min(position, rest_.size())); }

    void skipSpaceAndComments() {
        for (std::size_t before = 0; before != rest_.size();) {
            before = rest_.size();
            dropUpTo(rest_.find_first_not_of(" \t\r\n=,"));
            if (rest_.starts_with('#') || rest_.starts_with("//")) {
                dropUpTo(rest_.find_first_of("\r\n"));
            } else if (rest_.starts_with("/*")) {
                dropUpTo(rest_.find("*/", 2));
                dropUpTo(2);
            }
        }
    }

    void advance() {
        skipSpaceAndComments();
        std::size_t end = 0;
        for (; end < rest_.size() && std::string_view(" \t\r\n=,{};#").find(rest_[end]) == std::string_view::npos;
             ++end) {
            if (const std::size_t opener = std::string_view("([\"").find(rest_[end]);
                opener != std::string_view::npos) {
                end = std::min(rest_.find_first_of(std::array{")\r\n", "]\r\n", "\"\r\n"}[opener], end + 1),
                               rest_.size() - 1);
            }
        }
        next_ = rest_.substr(0, std::max<std::size_t>(end, 1));
        dropUpTo(next_.size());
    }

    std::string_view whole_;
    std::string_view rest_;
    std::string_view next_;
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

double numberFrom(std::string_view value) {
    const std::vector<std::string_view> parts = split(value, "(), \t");
    return parts.empty() ? 0 : parseNumber<double>(parts[0]).value_or(equalsIgnoringCase(parts[0], "true") ? 1 : 0);
}

/// The two syntaxes differ only in that Uru's variables start with VAR and Myst V's end in a semicolon.
StateVariable parseVariable(Tokens& tokens) {
    tokens.skip("VAR");
    const std::string_view type = tokens.take();
    const std::string_view name = tokens.take();
    StateVariable variable{std::string(name.substr(0, name.find('['))), kindOf(type)};
    if (variable.kind == StateVariable::Kind::Nested) {
        variable.nested = type.substr(type.starts_with('$') ? 1 : 0);
    }
    // In Uru's syntax options may follow a stray semicolon.
    const auto atOption = [&] {
        return tokens.at("DEFAULT") || tokens.at("DEFAULTOPTION") || tokens.at("DISPLAYOPTION") ||
               tokens.at("INTERNAL") || tokens.at("PHASED");
    };
    while (!tokens.at("VAR") && !tokens.at("}") && !tokens.at("VERSION") && (!tokens.skip(";") || atOption())) {
        if (!tokens.skip("DEFAULT")) {
            tokens.take();
        } else if (!tokens.at("VAR") && !tokens.at("}") && !tokens.at(";")) {
            variable.initial = numberFrom(tokens.take());
        }
    }
    return variable;
}

StateDescription parseDescription(Tokens& tokens) {
    if (!tokens.skip("struct")) {
        tokens.expect("STATEDESC");
    }
    StateDescription description{std::string(tokens.take())};
    tokens.expect("{");
    while (!tokens.skip("}")) {
        if (tokens.skip("VERSION")) {
            const std::optional<int> version = parseNumber<int>(tokens.take());
            if (!version) {
                tokens.fail("the version is not a whole number");
            }
            description.version = *version;
        } else if (!tokens.skip(";")) {
            description.variables.push_back(parseVariable(tokens));
        }
    }
    return description;
}

} // namespace

std::vector<StateDescription> parseSdlFile(std::string_view text) {
    std::vector<StateDescription> descriptions;
    for (Tokens tokens(text); !tokens.ended();) {
        if (!tokens.skip(";")) {
            descriptions.push_back(parseDescription(tokens));
        }
    }
    return descriptions;
}

} // namespace ageview::format
