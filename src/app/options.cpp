#include "app/options.h"

#include "app/console.h"
#include "app/option_values.h"
#include "app/typed_words.h"
#include "base/command_line.h"
#include "base/platform.h"
#include "base/text.h"
#include "inspect/lists.h"
#include "viewer/event_text.h"
#include "viewer/setting_options.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <functional>
#include <sstream>

namespace ageview::app {
namespace {

using Command = Options::Command;

constexpr const char* kExamples = R"(Examples:
  ageview                                  Open the demo age at first, and later your library
  ageview dat/Teledahn.age                 Fly through an age
  ageview render dat/Kadish.age -o k.png --mode baked
  ageview render dat/Kadish.age -o map.png --size 16384x16384 --ortho --eye 0,0,900 --look-at 0,0,0 --far 2000
  ageview render dat/Kadish.age -o sphere.jpg --panorama
  ageview tour dat/Kadish.age -o kadish.mp4 --seconds 30
  ageview dat/MyAge.age --watch            Follow your exports
  ageview check "C:\GOG Games\Myst V End Of Ages" --json > report.json
  ageview state dat/MyAge.age --do 1:operate=Lever --time 5
  ageview diff old/My.age dat/My.age       See what an export changed
  ageview find . lantern
  ageview list dat/Kadish.age textures --csv > textures.csv
  ageview export dat/Kadish.age -o kadish.glb
  ageview textures dat/Kadish.age -o textures --format dds

Coordinates are the age's own: feet, with Z up.
Exit status: 0 done; 1 nothing could be opened or written, or check or doctor found an error; 2 wrong usage.
For diff: 0 the same; 1 different; 2 trouble.)";

std::vector<std::string_view> modeNames() {
    std::vector<std::string_view> names(plan::kViewModes.size());
    std::ranges::transform(plan::kViewModes, names.begin(), &plan::ViewModeInfo::name);
    return names;
}

std::vector<std::string_view> listKinds() {
    std::vector<std::string_view> names;
    std::ranges::transform(inspect::sceneLists(), std::back_inserter(names), &inspect::ListKind::name);
    names.insert(names.end(), {"pages", "ages"});
    return names;
}

/// Declares the options of one command.
class Declarer {
public:
    using Text = const std::string&;
    using Take = std::function<void(Text)>;

    Declarer(CLI::App& command, Options& options) : command_(command), options_(options) {}

    /// An argument that goes by its position. `take` may throw BadValue.
    CLI::Option* argument(const std::string& name, const std::string& help, const Take& take) {
        const auto takeAll = [name, take, &command = command_, &options = options_](const CLI::results_t& words) {
            for (const std::string& word : words) {
                try {
                    if (word.starts_with("--") && command.get_option_no_throw(word) != nullptr) {
                        throw BadValue{"a value"};
                    }
                    take(asTyped(word));
                } catch (const BadValue& bad) {
                    throw CLI::ValidationError(name, bad.messageFor(asTyped(word)));
                }
            }
            options.given.insert(name);
            return true;
        };
        return command_.add_option(name, takeAll, help)->type_name("");
    }

    /// An option with a value. If it is repeated, `take` gets each in turn.
    CLI::Option* value(const std::string& name, const std::string& placeholder, const std::string& help,
                       const Take& take) {
        return argument(name, help, take)->type_name(placeholder)->take_all();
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

    CLI::Option* path(const std::string& help, const std::string& name = "PATH") {
        return argument(name, help, [&options = options_](Text text) { options.path = pathIn(text); });
    }

    void paths(const std::string& help) {
        argument("PATH", help, [&options = options_](Text text) { options.paths.push_back(pathIn(text)); })
            ->expected(1, -1)
            ->allow_extra_args()
            ->required();
    }

    void outputFile(const std::vector<std::string_view>& extensions) {
        value("-o,--output", fmt::format("FILE.{}", extensions.front()),
              fmt::format("The .{} file to write, or - for standard output", fmt::join(extensions, " or .")),
              [extensions, &options = options_](Text text) { options.output = outputFileIn(text, extensions); })
            ->required();
    }

    void outputFolder() {
        value("-o,--output", "FOLDER", "Where to write them", [&options = options_](Text text) {
            if (text == "-") {
                throw BadValue{"a folder"};
            }
            options.output = pathIn(text);
        })->required();
    }

    void pages() {
        flag("--all-pages", "Load every page, not only those of a first visit", options_.load.allPages);
        opposites("page", "Load this page too", "Leave this page out", options_.load.pages);
    }

    void view() {
        camera();
        picture();
        object();
        state();
    }

    void object() {
        value("--object", "NAME", "This object and its children alone",
              [&view = options_.view](Text text) { view.object = nameIn(text); });
    }

    CLI::Option* spawn() {
        return value("--spawn", "NAME",
                     "Stand at this link-in point [LinkInPointDefault, else any, else frame the age]",
                     [&view = options_.view](Text text) { view.spawn = nameIn(text); });
    }

    /// Billboards face it, and skies follow it.
    void standpoint() {
        viewer::ViewRequest& view = options_.view;
        CLI::Option* spawnOption = spawn();
        value("--eye", "X,Y,Z", "Put the camera here", [&view](Text text) {
            view.eye = tripleIn(text);
        })->excludes(spawnOption);
        value("--look-at", "X,Y,Z", "Turn it towards this point", [&view](Text text) { view.lookAt = tripleIn(text); });
    }

    /// What the age shows, wherever it is seen from.
    void state() {
        viewer::ViewRequest& view = options_.view;
        value("--set", "VARIABLE=VALUE", "Give an age variable this value at load",
              [&view, &load = options_.load](Text text) {
                  const std::pair<std::string, double> set = viewer::assignmentIn(text);
                  std::erase_if(view.variables,
                                [&](const auto& earlier) { return equalsIgnoringCase(earlier.first, set.first); });
                  view.variables.insert(set);
                  load.variables = view.variables;
              });
        value("--do", "SECONDS:VERB=WHAT", fmt::format("Do something at that time: {}", viewer::kEventForms),
              [&view](Text text) { view.events.push_back(viewer::eventIn(text)); });
        value("--time", "SECONDS", "Time since the age was loaded [0]",
              [&view](Text text) { view.seconds = numberIn(text, 0.0, viewer::kLatestSeconds); });

        pages();
    }

private:
    /// --word NAME and --no-word NAME, which must not name the same thing.
    void opposites(const std::string& word, const std::string& help, const std::string& noHelp,
                   std::map<std::string, bool>& choices) {
        for (const bool wanted : {true, false}) {
            const auto choose = [word, wanted, &choices](Text name) {
                if (std::ranges::any_of(choices, [&](const auto& other) {
                        return other.second != wanted && equalsIgnoringCase(other.first, name);
                    })) {
                    throw CLI::ValidationError(fmt::format("--{0} and --no-{0} both name \"{1}\"", word, name));
                }
                choices[nameIn(name)] = wanted;
            };
            value((wanted ? "--" : "--no-") + word, "NAME", wanted ? help : noHelp, choose);
        }
    }

    void camera() {
        viewer::ViewRequest& view = options_.view;
        value("--size", "WxH", "Size in pixels [1280x720]", [&view](Text text) { view.size = sizeIn(text); });
        standpoint();
        value("--fov", "DEGREES", "Vertical field of view [66.7]",
              [&view](Text text) { view.fovDegrees = numberIn(text, plan::kMinFovDegrees, plan::kMaxFovDegrees); });
        value("--roll", "DEGREES", "Tilt the camera clockwise [0]",
              [&view](Text text) { view.rollDegrees = numberIn(text, -180.0F, 180.0F); });
        flag("--ortho", "Orthographic, as high as the field of view is at the point looked at", view.orthographic);
    }

    void setting(const viewer::SettingOption& option, bool& on) { flag(option.option, option.help, on, !on); }

    void setting(const viewer::SettingOption& option, plan::ViewMode& mode) {
        value(option.option, option.placeholder, fmt::format("{} {}", fmt::join(modeNames(), ", "), option.help),
              [&mode](Text text) { mode = *plan::viewModeNamed(choiceIn(text, modeNames())); });
    }

    template <class Value>
    void setting(const viewer::SettingOption& option, Value& target) {
        value(option.option, option.placeholder, option.help, [option, &target](Text text) {
            if constexpr (std::is_same_v<Value, std::optional<vec3>>) {
                target = tripleIn(text, option.least, option.most);
            } else if constexpr (std::is_same_v<Value, std::optional<int>>) {
                target = numberIn(text, static_cast<int>(option.least), static_cast<int>(option.most));
            } else {
                target = numberIn(text, option.least, option.most);
            }
        });
    }

    void picture() {
        viewer::ViewRequest& view = options_.view;
        viewer::forEachSetting(
            [&](const viewer::SettingOption& option, auto member) { setting(option, view.settings.*member); });
        value("--hide", "NAME", "Leave out this object and its children",
              [&view](Text text) { view.hidden.push_back(nameIn(text)); });
        opposites("sky", "Treat this object as sky", "Do not treat this object as sky", view.sky);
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

    Declarer render =
        command(Command::Render, "render", "Draw one frame to a PNG or JPEG file, with no display needed");
    render.path(anyPath + " [the demo age]");
    render.outputFile({"png", "jpg", "jpeg"});
    render.view();
    render
        .flag("--panorama", "All round the eye, as a sphere that is twice as wide as high [4096x2048]",
              options.panorama)
        ->excludes(render.flag(
            "--cube", "All round the eye, as six files: FILE_left, _right, _front, _back, _top, _bottom [1024x1024]",
            options.cube));

    Declarer tour = command(Command::Tour, "tour", "Film a flight through an age, with no display needed");
    tour.path(anyPath + " [the demo age]");
    tour.value("-o,--output", "FILE.mp4",
               "The .mp4 or .webm file to write with ffmpeg, or a folder for numbered pictures",
               [&options](const std::string& text) { options.output = filmIn(text); })
        ->required();
    tour.value("--route", "FILE.json", "A route saved by the window [one from the link-in point]",
               [&options](const std::string& text) { options.route = pathIn(text); });
    tour.value("--seconds", "S", "Length of the film [the route's, or 20]", [&options](const std::string& text) {
        options.tourSeconds = numberIn(text, viewer::kLeastTourSeconds, viewer::kMostTourSeconds);
    });
    tour.value("--fps", "N", "Frames in a second [30]",
               [&options](const std::string& text) { options.framesPerSecond = numberIn(text, 1, 240); });
    tour.view();

    Declarer state = command(Command::State, "state", "Say how an age stands at a time, and what has fired what");
    state.path(anyPath)->required();
    state.flag("--json", "Print JSON", options.json);
    state.spawn();
    state.state();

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
    list.argument("KIND", fmt::format("{}", fmt::join(listKinds(), ", ")),
                  [&options](const std::string& text) { options.text = choiceIn(text, listKinds()); })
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
                  [&options](const std::string& text) { options.otherPath = pathIn(text); })
        ->required();
    diff.flag("--json", "Print JSON", options.json);

    Declarer check =
        command(Command::Check, "check", "Read everything, whole game folders included, and list the problems");
    check.paths("Pages, ages or game folders");
    check.flag("--json", "Print a report to send to us; it holds no game content", options.json);

    Declarer gltf = command(Command::Export, "export", "Write the age, or one object, as glTF 2.0");
    gltf.path(anyPath)->required();
    gltf.outputFile({"glb"});
    gltf.flag("--relight", "Plain colours and real lights, to light it anew [as it looks: all light baked in]",
              options.relight);
    gltf.flag("--colliders", "With colliders and regions, as see-through meshes", options.colliders);
    gltf.standpoint();
    gltf.object();
    gltf.state();

    Declarer textures = command(Command::Textures, "textures", "Write every texture to a folder");
    textures.path(anyPath)->required();
    textures.outputFolder();
    textures.value("--format", "png|dds", "DDS keeps the stored blocks and mip levels [png]",
                   [&options](const std::string& text) {
                       options.textureFormat = choiceIn(text, {"png", "dds"}) == "png" ? exports::TextureFormat::Png
                                                                                       : exports::TextureFormat::Dds;
                   });

    Declarer bench = command(Command::Bench, "bench", "Time loading and drawing, with no display needed");
    bench.path(anyPath)->required();
    bench.value("--frames", "N", "Frames to time after the first [10]",
                [&options](const std::string& text) { options.frames = numberIn(text, 1, 100000); });
    bench.flag("--json", "Print JSON", options.json);
    bench.view();

    command(Command::Doctor, "doctor", "Try the graphics driver on built-in scenes, and say what it draws wrongly")
        .flag("--json", "Print JSON", options.json);

    Declarer window(program, options);
    window.path(anyPath + " [the demo age at first, and later Home]");
    window.flag("--watch", "Reload when the age's files change", options.watch);
    window.view();
    program.require_subcommand(0, 1);
    program.set_version_flag("--version", "ageview " AGEVIEW_VERSION);
    program.footer(kExamples);
}

void refuseWith(const Options& options, const char* option, std::initializer_list<const char*> others) {
    for (const char* other : others) {
        if (options.given.contains(option) && options.given.contains(other)) {
            throw CLI::ValidationError(other, fmt::format("it does not go with {}", option));
        }
    }
}

void fitToSurroundings(Options& options) {
    const char* option = options.cube ? "--cube" : "--panorama";
    refuseWith(options, option, {"--fov", "--roll", "--ortho"});
    Extent& size = options.view.size;
    if (!options.given.contains("--size")) {
        size = options.cube ? Extent(1024) : Extent(4096, 2048);
    } else if (size.x != size.y * (options.cube ? 1 : 2)) {
        throw CLI::ValidationError("--size", options.cube ? "a cube's faces are square, such as 1024x1024"
                                                          : "a panorama is twice as wide as high, such as 4096x2048");
    }
    if (options.cube && platform::isStandardOutput(options.output)) {
        throw CLI::ValidationError("--cube", "six pictures cannot go to standard output");
    }
}

/// Throws CLI::Error.
void parse(CLI::App& program, const std::vector<std::string>& arguments, Options& options) {
    program.ignore_case();
    program.allow_windows_style_options(false); // Or on Windows a path that starts with a slash is an option.
    declareCommands(program, options);
    refuseLookalikes(program, arguments);
    std::vector<std::string> words = forParser(arguments);
    program.parse(words);
    for (const CLI::Option* option : program.get_options()) {
        if (option->count() > 0 && options.command != Command::Window) {
            throw CLI::ValidationError(option->get_name(), "it must come after the command, not before");
        }
    }
    if (options.view.eye && options.view.eye == options.view.lookAt) {
        throw CLI::ValidationError("--look-at", "it must differ from --eye");
    }
    refuseWith(options, "--route", {"--spawn", "--eye", "--look-at"});
    if (options.command == Command::Tour && options.view.orthographic) {
        throw CLI::ValidationError("--ortho", "a tour is seen in perspective");
    }
    if (options.panorama || options.cube) {
        fitToSurroundings(options);
    }
}

} // namespace

viewer::command::Open viewOfCommand(const std::string& line) {
    Options options;
    try {
        CLI::App program;
        const std::vector<std::string> words = wordsOf(line);
        parse(program, {words.begin() + (words.empty() ? 0 : 1), words.end()}, options);
    } catch (const CLI::Error& error) {
        throw Error(fmt::format("The command in this photo is not understood: {}", error.what()));
    }
    return {options.path, options.load, options.view};
}

std::variant<Options, ExitStatus> parseCommandLine(const std::vector<std::string>& arguments) {
    Options options;
    CLI::App program("A viewer for the ages of Uru, Myst Online and Myst V. With no command it opens a window.",
                     "ageview");
    try {
        parse(program, arguments, options);
    } catch (const CLI::Success& request) {
        std::ostringstream text;
        program.exit(request, text);
        print(text.str());
        return Done;
    } catch (const CLI::Error& error) {
        const std::string stray = describeStrayWord(program, arguments);
        printError(fmt::format("{} (see ageview --help)", stray.empty() ? error.what() : stray));
        return WrongUsage;
    }
    return options;
}

} // namespace ageview::app
