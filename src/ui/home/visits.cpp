#include "ui/home/visits.h"

#include "ui/opening.h"
#include "ui/photo/photo_mode.h"
#include "ui/widgets/focus.h"

#include <chrono>

namespace ageview::ui {
namespace {

/// If the picture on screen is whole and is the age's own, that saves drawing one.
void keepPictureOnScreen(Workspace& workspace, const viewer::Thumbnail& thumbnail) {
    const Document& document = workspace.document();
    const Picture& picture = *workspace.picture;
    if (!workspace.preferences.inspecting && !document.hasClearView() && !workspace.screen.draft.previewAt &&
        !document.cameraBeforeCut && picture.shows(document)) {
        workspace.cardPictures.keep(thumbnail, picture.target().read());
    }
}

} // namespace

std::int64_t secondsSince1970() {
    return std::chrono::duration_cast<std::chrono::seconds>(std::chrono::system_clock::now().time_since_epoch())
        .count();
}

void noteVisit(Workspace& workspace) {
    if (!workspace.hasDocument()) {
        return;
    }
    std::vector<LastView>& visits = workspace.preferences.visits;
    Bookmark view = bookmarkOf(workspace.document(), visitOf(workspace.document()).camera);
    if (const std::optional<BeforePhoto>& before = workspace.screen.photo) {
        view.camera.fovDegrees = before->fovDegrees;
        view.camera.rollRadians = 0;
        view.moment->movement = before->movement == Movement::Walk ? Movement::Walk : view.moment->movement;
    }
    // Each is later than the last, whatever the clock says, since they are ordered and named by it.
    const std::int64_t time = std::max(secondsSince1970(), visits.empty() ? 0 : visits.front().leftAt + 1);
    std::erase_if(visits, [&](const LastView& each) { return each.view.path == view.path; });
    for (LastView& earlier : visits) {
        earlier.view.moment.reset();
    }
    visits.insert(visits.begin(), {std::move(view), time});
    visits.resize(std::min(visits.size(), kMaxVisits));
}

void noteDeparture(Workspace& workspace) {
    noteVisit(workspace);
    if (workspace.hasDocument()) {
        keepPictureOnScreen(workspace, *thumbnailOfVisit(workspace, workspace.preferences.visits.front()));
    }
}

void addBookmark(Workspace& workspace) {
    workspace.run(command::AddBookmark());
    keepPictureOnScreen(workspace, viewer::Thumbnail::of(workspace.document().bookmarks.back()));
}

void removeBookmark(Workspace& workspace, std::size_t index) {
    viewer::Bookmarks rest = workspace.viewer.bookmarks();
    const std::string step = "Remove the bookmark " + rest.at(index).name;
    rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(index));
    workspace.run(command::ChangeBookmarks{rest, step});
}

void goHome(Workspace& workspace) {
    leavePhotoMode(workspace);
    noteDeparture(workspace);
    Screen& screen = workspace.screen;
    screen.home = true;
    screen.homePage = {};
    screen.homeCursor.reset();
    screen.menu.reset();
    screen.dialog.reset();
    screen.buttons.clear();
    screen.draft.playing = false;
    giveKeysToPanels(false);
    workspace.viewer.cancelLoading();
    workspace.host.capturePointer(false);
    workspace.library.refresh();
    workspace.cardPictures.thumbnailer().retry();
}

std::optional<LastView> visitToContinue(const Workspace& workspace) {
    const Preferences& preferences = workspace.preferences;
    if (!preferences.visits.empty()) {
        return preferences.visits.front();
    }
    const fs::path path =
        preferences.recentFiles.empty() ? workspace.installation.demo : pathFromUtf8(preferences.recentFiles.front());
    return path.empty() ? std::nullopt : std::optional(LastView{{.path = viewer::spelledAlike(path)}});
}

void continueVisit(Workspace& workspace) {
    const std::optional<LastView> visit = visitToContinue(workspace);
    if (visit ? workspace.holds(visit->view.path) : workspace.viewer.hasDocument()) {
        workspace.viewer.cancelLoading();
        workspace.screen.home = false;
    } else if (visit && visit->leftAt == 0) {
        openAge(workspace, visit->view.path);
    } else if (visit) {
        // Not in a namesake from another game, which would take the place of this visit.
        workspace.open(command::GoToBookmark{visit->view, workspace.preferences.settings});
    }
}

std::optional<viewer::Thumbnail> thumbnailOfVisit(const Workspace& workspace, const LastView& visit) {
    if (visit.leftAt != 0) {
        return viewer::Thumbnail::ofVisit(visit.view, visit.leftAt);
    }
    const viewer::ListedAge* age = workspace.library.findAge(visit.view.path);
    return age ? std::optional(viewer::Thumbnail::bannerOf(*age)) : std::nullopt;
}

} // namespace ageview::ui
