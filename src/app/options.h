#pragma once

#include "export/textures.h"
#include "scene/load.h"
#include "viewer/view_request.h"

namespace ageview::app {

/// What the command line asks for.
struct Options {
    enum class Command { Window, Render, State, Info, Dump, List, Find, Diff, Check, Export, Textures, Bench };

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
    exports::TextureFormat textureFormat = exports::TextureFormat::Png;
    scene::LoadOptions load;
    viewer::ViewRequest view;
    std::set<std::string> given; ///< The view options that were spelled out, such as "--fov".
};

/// The last two are those of `diff`, as in diff(1).
enum ExitStatus { Done = 0, Failed = 1, WrongUsage = 2, Different = 1, Trouble = 2 };

/// The options, or the status with which to leave at once, after help or a mistake has been printed.
std::variant<Options, ExitStatus> parseCommandLine(const std::vector<std::string>& arguments);

} // namespace ageview::app
