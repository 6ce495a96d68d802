#pragma once

#include "export/textures.h"
#include "viewer/command.h"
#include "viewer/tour/flight.h"

namespace ageview::app {

/// What the command line asks for.
struct Options {
    enum class Command {
        Window,
        Render,
        Tour,
        State,
        Info,
        Dump,
        List,
        Find,
        Diff,
        Check,
        Export,
        Textures,
        Bench,
        Doctor
    };

    Command command = Command::Window;
    fs::path path;               ///< Empty: the demo age.
    std::vector<fs::path> paths; ///< For the one command that takes several.
    fs::path otherPath;          ///< What `diff` compares with.
    std::string text;            ///< What to list or to find.
    fs::path output;
    bool json = false;
    bool csv = false;
    int frames = 10;
    bool watch = false;
    bool panorama = false;
    bool cube = false;
    bool relight = false;
    bool colliders = false;
    fs::path route;
    std::optional<double> tourSeconds;
    int framesPerSecond = viewer::kUsualFramesPerSecond;
    exports::TextureFormat textureFormat = exports::TextureFormat::Png;
    scene::LoadOptions load;
    viewer::ViewRequest view;
    std::set<std::string> given; ///< The view options that were spelled out, such as "--fov".
};

/// The last two are those of `diff`, as in diff(1).
enum ExitStatus { Done = 0, Failed = 1, WrongUsage = 2, Different = 1, Trouble = 2 };

/// The options, or the status with which to leave at once, after help or a mistake has been printed.
std::variant<Options, ExitStatus> parseCommandLine(const std::vector<std::string>& arguments);

/// What the `render` command in a photo shows. Throws Error.
viewer::command::Open viewOfCommand(const std::string& line);

} // namespace ageview::app
