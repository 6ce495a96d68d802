#include "app/options.h"

#include "app/console.h"
#include "base/text.h"
#include "inspect/lists.h"
#include "render/tiled_picture.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <functional>

namespace ageview::app {
namespace {

using Command = Options::Command;

constexpr const char* kExamples = R"(Examples:
  ageview                                  Open the demo age
  ageview dat/Teledahn.age                 Fly through an age
  ageview render dat/Kadish.age -o k.png --mode baked
  ageview render dat/Kadish.age -o map.png --size 16384x16384 --ortho --eye 0,0,900 --look-at 0,0,0 --far 2000
  ageview dat/MyAge.age --watch            Follow your exports
  ageview check "C:\GOG Games\Myst V End Of Ages" --json > report.json
  ageview diff old/My.age dat/My.age       See what an export changed
  ageview find . lantern
  ageview list dat/Kadish.age textures --csv > textures.csv
  ageview export dat/Kadish.age -o kadish.glb
  ageview textures dat/Kadish.age -o textures --format dds

Coordinates are the age's own: feet, with Z up.
Exit status: 0 done; 1 nothing could be opened or written, or check found an error; 2 wrong usage.
For diff: 0 the same; 1 different; 2 trouble.)";

/// Thrown by a parser below. It says what was expected.
struct BadValue {
    std::string expected;
};

template <class Number>
Number numberIn(std::string_view text, Number least, Number most) {
    const std::optional<Number> value = parseNumber<Number>(trim(text));
    if (!value || *value < least || *value > most) {
        throw BadValue{
            fmt::format("a {}number from {} to {}", std::is_integral_v<Number> ? "whole " : "", least, most)};
    }
    return *value;
}

vec3 tripleIn(std::string_view text, float least, float most) {
    const std::vector<std::string_view> parts = split(text, ",");
    if (parts.size() != 3) {
        throw BadValue{"three numbers with commas between them"};
    }
    return {numberIn(parts[0], least, most), numberIn(parts[1], least, most), numberIn(parts[2], least, most)};
}

Extent sizeIn(std::string_view text) {
    constexpr int kMaxSide = render::TiledPicture::kMaxSide;
    const std::vector<std::string_view> parts = split(text, "xX");
    if (parts.size() != 2) {
        throw BadValue{"a size such as 1280x720"};
    }
    const Extent size{numberIn(parts[0], 1, kMaxSide), numberIn(parts[1], 1, kMaxSide)};
    if (areaOf(size) > render::TiledPicture::kMaxPixels) {
        throw BadValue{"no more pixels than 16384x16384 has"};
    }
    return size;
}

std::string modeNames() {
    std::string names;
    for (const render::ViewModeInfo& info : render::kViewModes) {
        names += fmt::format("{}{}", names.empty() ? "" : ", ", info.name);
    }
    return names;
}

std::string listKinds() {
    std::string names;
    for (const inspect::ListKind& kind : inspect::sceneLists()) {
        names += fmt::format("{}, ", kind.name);
    }
    return names + "pages, ages";
}

render::ViewMode modeIn(std::string_view text) {
    if (const auto mode = render::viewModeNamed(lowercase(text))) {
        return *mode;
    }
    throw BadValue{"one of " + modeNames()};
}

/// Declares the options of one command.
class Declarer {
public:
    Declarer(CLI::App& command, Options& options) : command_(command), options_(options) {}

    /// An option with a value. If it is repeated, `take` gets each in turn.
    CLI::Option* value(const std::string& name, const std::string& placeholder, const std::string& help,
                       const std::function<void(const std::string&)>& take) {
        const auto takeAll = [name, take, &options = options_](const CLI::results_t& values) {
            for (const std::string& text : values) {
                try {
                    take(text);
                } catch (const BadValue& bad) {
                    throw CLI::ValidationError(name, fmt::format("expected {}, not \"{}\"", bad.expected, text));
                }
            }
            options.given.insert(name);
            return true;
        };
        return command_.add_option(name, takeAll, help)->type_name(placeholder)->take_all();
    }

    CLI::Option* flag(const std::string& name, const std::string& help, bool& target, bool valueIfGiven = true) {
        return command_.add_flag_callback(
            name,
            [name, &target, valueIfGiven, &options = options_] {
                target = valueIfGiven;
                options.given.insert(name);
            },
            help);
    }

    CLI::Option* argument(const std::string& name, const std::string& help,
                          const std::function<void(const std::string&)>& take) {
        return command_.add_option_function<std::string>(name, take, help)->type_name("");
    }

    CLI::Option* path(const std::string& help, const std::string& name = "PATH") {
        return argument(name, help,
                        [&options = options_](const std::string& text) { options.path = pathFromUtf8(text); });
    }

    void paths(const std::string& help) {
        const auto take = [&options = options_](const std::vector<std::string>& texts) {
            std::ranges::transform(texts, std::back_inserter(options.paths), pathFromUtf8);
        };
        command_.add_option_function<std::vector<std::string>>("PATH", take, help)->type_name("")->required();
    }

    void output(const std::string& placeholder, const std::string& help) {
        value("-o,--output", placeholder, help, [&options = options_](const std::string& text) {
            options.output = pathFromUtf8(text);
        })->required();
    }

    void pages() {
        scene::LoadOptions& load = options_.load;
        flag("--all-pages", "Load every page, not only those of a first visit", load.allPages);
        value("--page", "NAME", "Load this page too", [&load](const std::string& name) { load.pages[name] = true; });
        value("--no-page", "NAME", "Leave this page out",
              [&load](const std::string& name) { load.pages[name] = false; });
    }

    void view() {
        camera();
        picture();
        state();
    }

    /// What the age shows, wherever it is seen from.
    void state() {
        render::ViewRequest& view = options_.view;
        using Text = const std::string&;
        value("--object", "NAME", "This object and its children alone", [&view](Text text) { view.object = text; });
        value("--set", "VARIABLE=VALUE", "Change an age variable", [&view](Text text) {
            const std::size_t equals = text.find('=');
            if (equals == std::string::npos) {
                throw BadValue{"a name, = and a value"};
            }
            const std::string word = lowercase(trim(std::string_view(text).substr(equals + 1)));
            view.variables[std::string(trim(text.substr(0, equals)))] = word == "true"    ? 1
                                                                        : word == "false" ? 0
                                                                                          : numberIn(word, -1e9, 1e9);
        });
        value("--time", "SECONDS", "Time since the age was loaded [0]",
              [&view](Text text) { view.seconds = numberIn(text, 0.0, 1e9); });

        pages();
    }

private:
    void camera() {
        constexpr float kFar = 1e7F;
        render::ViewRequest& view = options_.view;
        using Text = const std::string&;
        value("--size", "WxH", "Size in pixels [1280x720]", [&view](Text text) { view.size = sizeIn(text); });
        CLI::Option* spawn =
            value("--spawn", "NAME", "Stand at this link-in point [LinkInPointDefault, else any, else frame the age]",
                  [&view](Text text) { view.spawn = text; });
        value("--eye", "X,Y,Z", "Put the camera here", [&view](Text text) {
            view.eye = tripleIn(text, -kFar, kFar);
        })->excludes(spawn);
        value("--look-at", "X,Y,Z", "Turn it towards this point",
              [&view](Text text) { view.lookAt = tripleIn(text, -kFar, kFar); });
        value("--fov", "DEGREES", "Vertical field of view [66.7]",
              [&view](Text text) { view.fovDegrees = numberIn(text, render::kMinFovDegrees, render::kMaxFovDegrees); });
        value("--far", "FEET", "Far plane [the age's]",
              [&view](Text text) { view.settings.farPlane = numberIn(text, 1.0F, render::kMaxFeet); });
        flag("--ortho", "Orthographic, as high as the field of view is at the point looked at", view.orthographic);
    }

    void picture() {
        render::ViewRequest& view = options_.view;
        render::Settings& settings = view.settings;
        using Text = const std::string&;
        value("--mode", "MODE", modeNames() + " [shaded]", [&settings](Text text) { settings.mode = modeIn(text); });
        value("--msaa", "N", "Samples in a pixel [4 on a GPU, 1 in software]",
              [&settings](Text text) { settings.msaa = numberIn(text, 0, render::kMaxMsaa); });
        value("--anisotropy", "N", "Anisotropic filtering [8 on a GPU, 1 in software]",
              [&settings](Text text) { settings.anisotropy = numberIn(text, 0, render::kMaxAnisotropy); });
        value("--scale", "FACTOR", "Internal resolution, 0.1 to 2 [1]",
              [&settings](Text text) { settings.scale = numberIn(text, render::kMinScale, render::kMaxScale); });
        value("--background", "R,G,B", "Clear colour, 0 to 1 [the age's]",
              [&settings](Text text) { settings.background = tripleIn(text, 0, 1); });
        flag("--no-fog", "Switch fog off", settings.fog, false);
        flag("--no-cull", "Draw what cannot be seen too; the age's LOD and vis rules still apply", settings.cull,
             false);
        value("--sky", "NAME", "Treat this object as sky", [&view](Text name) { view.sky[name] = true; });
        value("--no-sky", "NAME", "Do not treat this object as sky", [&view](Text name) { view.sky[name] = false; });
    }

    CLI::App& command_;
    Options& options_;
};

void declareCommands(CLI::App& program, Options& options) {
    const auto command = [&](Command which, const std::string& name, const std::string& help) {
        CLI::App* subcommand = program.add_subcommand(name, help);
        subcommand->callback([&options, which] { options.command = which; });
        return Declarer(*subcommand, options);
    };
    const std::string anyPath = "An .age file, a .prp page or a game folder";

    Declarer render = command(Command::Render, "render", "Draw one frame to a PNG file, with no display needed");
    render.path(anyPath + " [the demo age]");
    render.output("FILE.png", "Where to write the picture");
    render.view();

    Declarer info = command(Command::Info, "info", "Say what an age or a page holds");
    info.path(anyPath)->required();
    info.flag("--json", "Print JSON", options.json);

    Declarer dump = command(Command::Dump, "dump", "Print every field of a record, and of those it leads to, as JSON");
    dump.path(anyPath)->required();
    dump.view();
    program.get_subcommand("dump")
        ->get_option("--object")
        ->required()
        ->description("The name of an object, or of any other record");

    Declarer list = command(Command::List, "list", "List the things of one kind in an age or a game");
    list.path(anyPath)->required();
    list.argument("KIND", listKinds(),
                  [&options](const std::string& text) {
                      options.text = lowercase(text);
                      if (std::ranges::count(split(listKinds(), ", "), options.text) == 0) {
                          throw CLI::ValidationError("KIND",
                                                     fmt::format("expected one of {}, not \"{}\"", listKinds(), text));
                      }
                  })
        ->required();
    list.flag("--csv", "Print CSV, for a spreadsheet", options.csv)
        ->excludes(list.flag("--json", "Print JSON", options.json));

    Declarer find = command(Command::Find, "find", "Find records by name, in a whole game or a part of it");
    find.path(anyPath)->required();
    find.argument("TEXT", "A part of the name, in any case",
                  [&options](const std::string& text) { options.text = text; })
        ->required();
    find.flag("--json", "Print JSON", options.json);

    Declarer diff = command(Command::Diff, "diff", "Compare two pages, ages or games, record by record");
    diff.path(anyPath, "A")->required();
    diff.argument("B", "Another, or the same after a change",
                  [&options](const std::string& text) { options.otherPath = pathFromUtf8(text); })
        ->required();
    diff.flag("--json", "Print JSON", options.json);

    Declarer check =
        command(Command::Check, "check", "Read everything, whole game folders included, and list the problems");
    check.paths("Pages, ages or game folders");
    check.flag("--json", "Print a report to send to us; it holds no game content", options.json);

    Declarer gltf = command(Command::Export, "export", "Write the age, or one object, as glTF 2.0");
    gltf.path(anyPath)->required();
    gltf.output("FILE.glb", "Where to write it");
    gltf.state();

    Declarer textures = command(Command::Textures, "textures", "Write every texture to a folder");
    textures.path(anyPath)->required();
    textures.output("FOLDER", "Where to write them");
    textures.value("--format", "png|dds", "DDS keeps the stored blocks and mip levels [png]",
                   [&options](const std::string& text) {
                       if (lowercase(text) != "png" && lowercase(text) != "dds") {
                           throw BadValue{"png or dds"};
                       }
                       options.textureFormat =
                           lowercase(text) == "png" ? exports::TextureFormat::Png : exports::TextureFormat::Dds;
                   });

    Declarer bench = command(Command::Bench, "bench", "Time loading and drawing, with no display needed");
    bench.path(anyPath)->required();
    bench.value("--frames", "N", "Frames to time after the first [10]",
                [&options](const std::string& text) { options.frames = numberIn(text, 1, 100000); });
    bench.flag("--json", "Print JSON", options.json);
    bench.view();

    Declarer window(program, options);
    window.path(anyPath + " [the demo age]");
    window.flag("--watch", "Reload when the age's files change", options.watch);
    window.view();
    program.require_subcommand(0, 1);
    program.set_version_flag("--version", "ageview " AGEVIEW_VERSION);
    program.footer(kExamples);
}

} // namespace

std::variant<Options, ExitStatus> parseCommandLine(std::vector<std::string> arguments) {
    Options options;
    CLI::App program("A viewer for the ages of Uru, Myst Online and Myst V. With no command it opens a window.",
                     "ageview");
    program.ignore_case();
    program.allow_windows_style_options(false); // Or on Windows a path that starts with a slash is an option.
    declareCommands(program, options);
    try {
        std::ranges::reverse(arguments);
        program.parse(arguments);
        for (const CLI::Option* option : program.get_options()) {
            if (option->count() > 0 && options.command != Command::Window) {
                throw CLI::ValidationError(option->get_name(), "it must come after the command, not before");
            }
        }
        if (options.view.eye && options.view.eye == options.view.lookAt) {
            throw CLI::ValidationError("--look-at", "it must differ from --eye");
        }
    } catch (const CLI::Success& request) {
        program.exit(request);
        return Done;
    } catch (const CLI::Error& error) {
        printError(fmt::format("{} (see ageview --help)", error.what()));
        return WrongUsage;
    }
    return options;
}

} // namespace ageview::app
