#include "ui/opening.h"

#include "base/text.h"
#include "ui/dialogs/file_dialogs.h"
#include "ui/home/visits.h"
#include "ui/photo/photo_mode.h"
#include "ui/photo/tour_editing.h"
#include "viewer/photo.h"
#include "viewer/setting_options.h"
#include "viewer/tour/route_file.h"

#include <fmt/format.h>

namespace ageview::ui {
namespace {

/// For a file that names an age and no folder. Throws Error.
fs::path ageNamed(const Workspace& workspace, const std::string& name, std::string_view version, const fs::path& file) {
    const bool isOpen = workspace.viewer.hasDocument() &&
                        (name.empty() || equalsIgnoringCase(format::stemOf(workspace.scene().path), name));
    fs::path listed = workspace.library.findAgeNamed(name, version);
    if (isOpen && (listed.empty() || version.empty() || viewer::versionOf(workspace.scene()) == version)) {
        return workspace.scene().path;
    }
    if (name.empty()) {
        throw Error(fmt::format("{} names no age. Open its age first, and try again.", fileNameOf(file)));
    }
    if (listed.empty()) {
        throw Error(fmt::format("{} is of the age {}, which is in none of your games. Add its game, and try again.",
                                fileNameOf(file), name));
    }
    return listed;
}

Bookmark inNamesake(const Workspace& workspace, Bookmark bookmark) {
    const fs::path namesake = workspace.library.findAgeNamed(bookmark.age);
    bookmark.path = namesake.empty() ? bookmark.path : namesake;
    return bookmark;
}

void openInWindow(Workspace& workspace, command::Open command) {
    command.view.size = workspace.viewer.hasDocument() ? workspace.document().size : command.view.size;
    workspace.open(command);
}

void openPhoto(Workspace& workspace, const fs::path& file) {
    constexpr std::uint64_t kLargestFile = 1 << 30;
    std::optional<viewer::PhotoLabel> label;
    try {
        label = viewer::PhotoLabel::of(readFile(file, kLargestFile));
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", fileNameOf(file), error.what()));
    }
    if (!label) {
        throw Error(fmt::format("{} does not say what it shows. Only a PNG that photo mode has saved does, and many "
                                "programs and web sites remove that.",
                                fileNameOf(file)));
    }
    command::Open command = workspace.installation.viewOfCommand(label->command);
    command.path = ageNamed(workspace, format::stemOf(command.path), label->version, file);
    command.view.settings = viewer::withQualityOf(workspace.preferences.settings, command.view.settings);
    command.view.keepsSettingsOfAge = false;
    openInWindow(workspace, command);
    workspace.afterLoad([size = command.view.size](Workspace& w) {
        if (size != photoSize(w)) {
            w.preferences.photoWidth = size.x;
            w.preferences.photoHeight = size.y;
        }
        enterPhotoMode(w);
        w.screen.photo->fovDegrees = w.preferences.fovDegrees;
    });
}

void openRoute(Workspace& workspace, const fs::path& file) {
    viewer::Tour tour = viewer::readRoute(file);
    Bookmark first = tour.stops.front();
    first.path = ageNamed(workspace, first.age, "", file);
    workspace.open(command::GoToBookmark{first, workspace.preferences.settings});
    workspace.afterLoad([tour](Workspace& w) mutable {
        for (Bookmark& stop : tour.stops) {
            stop.age = w.scene().name;
        }
        w.screen.dialog.reset();
        w.screen.draft = {tour};
        openTourEditor(w);
    });
}

} // namespace

bool isPhotoOrRoute(const fs::path& path) {
    return format::hasExtension(path, ".png") || format::hasExtension(path, ".json");
}

void addGame(Workspace& workspace, const fs::path& folder) {
    const fs::path game = format::gameFolderOf(folder);
    if (workspace.installation.demo.empty() ||
        game != format::gameFolderOf(workspace.installation.demo.parent_path())) {
        remember(workspace.preferences.games, game, kMaxGames);
    }
    goHome(workspace);
    workspace.screen.homePage = {HomePage::Kind::Game, game};
}

void openAge(Workspace& workspace, const fs::path& path) {
    const Preferences& preferences = workspace.preferences;
    const viewer::ViewRequest preferred{.fovDegrees = preferences.fovDegrees, .settings = preferences.settings};
    command::Open command = std::exchange(workspace.pendingOptions, {}).value_or(command::Open{.view = preferred});
    command.path = path;
    command.view.studio = true;
    openInWindow(workspace, command);
}

void openPath(Workspace& workspace, const fs::path& path) {
    workspace.attempt([&] {
        const bool folder = isFolder(path);
        if (!folder && isPhotoOrRoute(path)) {
            return format::hasExtension(path, ".png") ? openPhoto(workspace, path) : openRoute(workspace, path);
        }
        if (!folder || !format::mainAgeIn(path).empty()) {
            return openAge(workspace, path);
        }
        format::findAges(path).empty() ? workspace.openDialog(openingDialog(absolutePath(path)))
                                       : addGame(workspace, path);
    });
}

Bookmark located(const Workspace& workspace, Bookmark bookmark) {
    const viewer::Library::Game* game = workspace.library.gameOf(bookmark.path);
    const viewer::ListedAge* listed = workspace.library.findAge(bookmark.path);
    const bool gone = game && game->listed && (!listed || !listed->trouble.empty());
    return gone || bookmark.path.empty() ? inNamesake(workspace, std::move(bookmark)) : bookmark;
}

void goToBookmark(Workspace& workspace, Bookmark bookmark) {
    if (workspace.hasDocument() && bookmark.age == workspace.scene().name) {
        bookmark.path.clear();
    } else if (bookmark = located(workspace, std::move(bookmark)); bookmark.path.empty()) {
        return workspace.reportError(fmt::format("None of your games has the age {}.", bookmark.age));
    } else if (std::error_code ignored;
               !workspace.library.gameOf(bookmark.path) && !fs::exists(bookmark.path, ignored)) {
        bookmark = inNamesake(workspace, std::move(bookmark));
    }
    workspace.open(command::GoToBookmark{bookmark, workspace.preferences.settings});
}

} // namespace ageview::ui
