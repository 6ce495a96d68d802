#include "format/fni_file.h"

#include "base/suggestion.h"
#include "base/text.h"
#include "format/text_lines.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

namespace ageview::format {
namespace {

constexpr std::string_view kArgumentSeparators = " \t,=";
constexpr std::string_view kSetYon = "Graphics.Renderer.SetYon";

/// What a command of Myst Online's console can start with. The other games have more, which a dot gives away.
constexpr std::string_view kFirstWords =
    "Access Age Animation App Audio Avatar Camera Clothing Console Demo Dispatch Game Graphics Journal KI Keyboard "
    "Listener Logic Mouse Movie Nav Net ParticleSystem Physics Python Quality Registry SceneObject Stats Vault Wave "
    "DisableLogging DumpLogs EnableLogging FadeIn FadeOut NextStatusLog PrevStatusLog SampleCmd1 SampleCmd2 SampleCmd3 "
    "ShowStatusLog TestBaseCmd";

struct Command {
    std::string_view name;
    std::size_t argumentCount;
    void (*apply)(Environment&, const vec3& arguments);
};

constexpr std::array<Command, 6> kCommands{{
    {kSetYon, 1, [](Environment& e, const vec3& a) { e.yon = a.x; }},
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
    return nameEndsHere ? std::optional(line) : std::nullopt;
}

/// The game ignores surplus arguments, and shipped files have them, but some show that a line was misunderstood.
LineFault examineSurplus(const Command& command, std::string_view argumentText, std::string_view firstSurplus) {
    if (split(argumentText, " \t=").size() == command.argumentCount) {
        return fmt::format("\"{:.60}\" seems to use decimal commas or to group its digits, and the game reads a comma "
                           "as a separator; write plain numbers with decimal points",
                           trim(argumentText));
    }
    if (firstSurplus.starts_with("000")) {
        return fmt::format("\"{:.60}\" seems to group its digits, and the game reads a space as a separator",
                           trim(argumentText));
    }
    if (containsIgnoringCase(argumentText, "Graphics")) {
        return "each command needs a line of its own";
    }
    return std::nullopt;
}

LineFault run(const Command& command, std::string_view argumentText, Environment& environment) {
    const std::vector<std::string_view> words = split(argumentText, kArgumentSeparators);
    vec3 arguments(0);
    for (std::size_t i = 0; i < command.argumentCount; ++i) {
        if (i == words.size()) {
            return fmt::format("{} needs {}", command.name, counted(command.argumentCount, "number"));
        }
        const std::optional<float> value = parseNumber<float>(words[i]);
        if (!value) {
            return fmt::format("\"{:.60}\" is not a number", words[i]);
        }
        arguments[static_cast<int>(i)] = *value;
    }
    if (command.name == kSetYon && arguments.x <= 0) {
        return "the far plane must be at a positive distance";
    }
    command.apply(environment, arguments);
    return words.size() > command.argumentCount ? examineSurplus(command, argumentText, words[command.argumentCount])
                                                : std::nullopt;
}

bool isLetter(char c) {
    return lowercase(c) >= 'a' && lowercase(c) <= 'z';
}

/// The command of ours that a name is a slip away from, or is but for its groups or for what is stuck to its end.
const Command* commandMeantBy(const std::string& name) {
    const auto endsAlike = [&](const Command& command) {
        return endsWithIgnoringCase(name, command.name.substr(command.name.rfind('.') + 1));
    };
    const auto startsAlike = [&](const Command& command) {
        return startsWithIgnoringCase(name, command.name) || isMisspellingOf(name, command.name, 2);
    };
    auto found = std::ranges::find_if(kCommands, endsAlike);
    found = found == kCommands.end() ? std::ranges::find_if(kCommands, startsAlike) : found;
    return found == kCommands.end() ? nullptr : &*found;
}

/// Each game has commands of its own, so only what cannot be one is a fault.
LineFault examineOtherLine(std::string_view line) {
    const std::string_view firstWord = line.substr(0, line.find_first_of(kArgumentSeparators));
    const auto fitsName = [](char c) { return isLetter(c) || (c >= '0' && c <= '9') || c == '.' || c == '_'; };
    std::vector<std::string_view> parts = split(line.substr(0, 200), "._ \t,=");
    parts.erase(std::ranges::find_if_not(parts, [](std::string_view part) { return isLetter(part[0]); }), parts.end());
    const std::string name = fmt::format("{}", fmt::join(parts, "."));
    const auto fault = [&](std::string_view advice) {
        return fmt::format("\"{:.60}\" is no command, and the game will stop reading the file there; {}", line, advice);
    };
    if (const Command* meant = commandMeantBy(name)) {
        return fault(fmt::format("write {} and then its numbers", meant->name));
    }
    if (startsWithIgnoringCase(name, "Graphics.Renderer.Fog.Set")) {
        return fault("fog has SetDefColor, SetDefLinear, SetDefExp and SetDefExp2");
    }
    static const std::vector<std::string_view> known = split(kFirstWords, " ");
    const auto startsLine = [&](std::string_view word) { return equalsIgnoringCase(word, parts.front()); };
    const bool couldBeCommand = !parts.empty() && std::ranges::all_of(firstWord, fitsName) &&
                                revealInvisible(name) == name &&
                                (split(firstWord, "._").size() > 1 || std::ranges::any_of(known, startsLine));
    return couldBeCommand ? LineFault() : fault("remove it, or put # before it");
}

LineFault readCommand(Environment& environment, std::string_view line) {
    for (const Command& command : kCommands) {
        if (const auto arguments = argumentsOf(line, command)) {
            return run(command, *arguments, environment);
        }
    }
    return examineOtherLine(line);
}

} // namespace

Environment parseFniFile(std::string_view text, const std::string& fileName, Problems& problems) {
    Environment environment;
    Problems badLines;
    bool anyCommand = containsIgnoringCase(text, "Renderer");
    readLines(text, {fileName, badLines}, [&](std::string_view line) {
        LineFault fault = readCommand(environment, line);
        anyCommand = anyCommand || !fault;
        return fault;
    });
    if (!anyCommand && badLines.size() > 1) {
        badLines.resize(1);
        badLines.front().message.insert(0, "this is not an .fni file: ");
    }
    std::ranges::move(badLines, std::back_inserter(problems));
    return environment;
}

} // namespace ageview::format
