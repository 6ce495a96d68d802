#include "format/fni_file.h"

#include "base/error.h"
#include "base/text.h"
#include "format/text_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace ageview::format {
namespace {

constexpr std::string_view kArgumentSeparators = " \t,=";

struct Command {
    std::string_view name;
    std::size_t argumentCount;
    void (*apply)(Environment&, const vec3& arguments);
};

void setYon(Environment& environment, const vec3& arguments) {
    if (arguments.x <= 0) {
        throw Error("the far plane must be at a positive distance");
    }
    environment.yon = arguments.x;
}

constexpr std::array<Command, 6> kCommands{{
    {"Graphics.Renderer.SetYon", 1, setYon},
    {"Graphics.Renderer.SetClearColor", 3, [](Environment& e, const vec3& a) { e.clearColor = a; }},
    {"Graphics.Renderer.Fog.SetDefColor", 3, [](Environment& e, const vec3& a) { e.fog.color = a; }},
    {"Graphics.Renderer.Fog.SetDefLinear", 3,
     [](Environment& e, const vec3& a) {
         e.fog = {Fog::Kind::Linear, a.x, a.y, a.z, e.fog.color};
     }},
    {"Graphics.Renderer.Fog.SetDefExp", 2,
     [](Environment& e, const vec3& a) {
         e.fog = {Fog::Kind::Exp, 0, a.x, a.y, e.fog.color};
     }},
    {"Graphics.Renderer.Fog.SetDefExp2", 2,
     [](Environment& e, const vec3& a) {
         e.fog = {Fog::Kind::Exp2, 0, a.x, a.y, e.fog.color};
     }},
}};

/// What follows the command's name, if the line starts with it. Its parts may be joined by dots, underscores or spaces.
std::optional<std::string_view> argumentsOf(std::string_view line, const Command& command) {
    for (const std::string_view part : split(command.name, ".")) {
        line.remove_prefix(std::min(line.find_first_not_of("._ \t"), line.size()));
        if (!startsWithIgnoringCase(line, part)) {
            return std::nullopt;
        }
        line.remove_prefix(part.size());
    }
    const bool nameEndsHere = line.empty() || kArgumentSeparators.find(line.front()) != std::string_view::npos;
    return nameEndsHere ? std::optional(line.substr(0, line.find('#'))) : std::nullopt;
}

void run(const Command& command, std::string_view argumentText, Environment& environment) {
    const std::vector<std::string_view> words = split(argumentText, kArgumentSeparators);
    if (words.size() < command.argumentCount) {
        throw Error(fmt::format("{} needs {}", command.name, counted(command.argumentCount, "number")));
    }
    vec3 arguments(0);
    for (std::size_t i = 0; i < command.argumentCount; ++i) {
        const std::optional<float> value = parseNumber<float>(words[i]);
        if (!value) {
            throw Error(fmt::format("\"{:.60}\" is not a number", words[i]));
        }
        arguments[static_cast<int>(i)] = *value;
    }
    command.apply(environment, arguments);

    if (words.size() > command.argumentCount && split(argumentText, " \t=").size() == command.argumentCount) {
        throw Error(fmt::format("\"{:.60}\" seems to use decimal commas, which the game reads as separators; write "
                                "decimal points",
                                trim(argumentText)));
    }
}

} // namespace

Environment parseFniFile(std::string_view text, const std::string& fileName, Problems& problems) {
    Environment environment;
    for (const Line& line : meaningfulLines(text)) {
        for (const Command& command : kCommands) {
            try {
                if (const auto arguments = argumentsOf(line.text, command)) {
                    run(command, *arguments, environment);
                }
            } catch (const Error& error) {
                problems.push_back({Severity::Warning, ProblemKind::BadText, fileName, "",
                                    fmt::format("line {}: {}", line.number, error.what())});
            }
        }
    }
    return environment;
}

} // namespace ageview::format
