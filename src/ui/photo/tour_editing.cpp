#include "ui/photo/tour_editing.h"

#include "export/output.h"
#include "inspect/figures.h"
#include "scene/exits.h"
#include "ui/bar.h"
#include "ui/dialogs/file_dialogs.h"
#include "ui/menus/menu_rows.h"
#include "ui/opening.h"
#include "ui/photo/photo_mode.h"
#include "ui/photo/taking.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/timing.h"
#include "viewer/tour/route_file.h"
#include "viewer/tour/route_finder.h"

#include <fmt/format.h>

namespace ageview::ui {
namespace {

/// Those of the map cannot be flown through.
viewer::Bookmarks bookmarksToFlyThrough(const Workspace& workspace) {
    viewer::Bookmarks bookmarks = workspace.document().bookmarks;
    std::erase_if(bookmarks,
                  [&](const Bookmark& each) { return each.age != workspace.scene().name || each.camera.orthographic; });
    return bookmarks;
}

std::string routeNameOf(const scene::Scene& scene) {
    return scene.name + "-route";
}

/// That of an age that comes with a tour.
void takeRouteBesideAge(Workspace& workspace) {
    const scene::Scene& scene = workspace.scene();
    const fs::path file = Folder(absolutePath(scene.path).parent_path()).find(routeNameOf(scene) + ".json");
    if (!file.empty()) {
        workspace.attempt([&] { workspace.screen.draft.tour = viewer::readRoute(file); });
    }
    for (Bookmark& stop : workspace.screen.draft.tour.stops) {
        stop.age = scene.name;
    }
}

void stopPreview(TourDraft& draft) {
    draft.previewAt.reset();
    draft.playing = false;
}

/// The toast can bring the earlier ones back.
void replaceStops(Workspace& workspace, viewer::Bookmarks stops, std::string what) {
    TourDraft& draft = workspace.screen.draft;
    stopPreview(draft);
    const auto restore = [before = std::exchange(draft.tour.stops, std::move(stops)),
                          age = workspace.viewer.ageCount()](Workspace& w) {
        w.screen.draft.tour.stops = age == w.viewer.ageCount() ? before : w.screen.draft.tour.stops;
    };
    workspace.notify({std::move(what), Toast::Kind::Remark, "stops", "Undo", restore});
}

void addThisView(Workspace& workspace) {
    TourDraft& draft = workspace.screen.draft;
    stopPreview(draft);
    Bookmark& stop =
        draft.tour.stops.emplace_back(bookmarkOf(workspace.document(), visitOf(workspace.document()).camera));
    stop.name = fmt::format("Stop {}", draft.tour.stops.size());
}

void findRoute(Workspace& workspace) {
    const Document& document = workspace.document();
    Bookmark start = bookmarkOf(document, visitOf(document).camera);
    if (const scene::ObjectId point = arrivalSpawnPoint(document.scene)) {
        start.camera.standAt(document.pose.objects[point]);
    }
    const auto find = [start, scene = document.sharedScene, pose = document.pose,
                       seconds = workspace.screen.draft.tour.seconds,
                       age = workspace.viewer.ageCount()](Progress& progress) {
        const viewer::Tour tour = viewer::findRoute(pose, start, seconds, progress);
        return Job::Result{.then = [tour, age](Workspace& w) {
            if (age == w.viewer.ageCount()) {
                replaceStops(w, tour.stops, "Found a route from the link-in point.");
            }
        }};
    };
    workspace.job = std::make_unique<Job>("Finding a route", nullptr, find);
}

void drawAddMenu(Workspace& workspace) {
    if (menuItem(workspace, {"This view", Icon::Photo})) {
        addThisView(workspace);
    }
    for (int id = 0; const Bookmark& bookmark : bookmarksToFlyThrough(workspace)) {
        ImGui::PushID(id++);
        if (menuItem(workspace, {bookmark.name, Icon::Bookmark})) {
            workspace.screen.draft.tour.stops.push_back(bookmark);
        }
        ImGui::PopID();
    }
}

void saveRouteAs(Workspace& workspace) {
    const auto save = [](Workspace& w, const fs::path& path) {
        exports::writeOutput(path, asBytes(routeText(w.screen.draft.tour)));
        w.announceFile("Saved " + fileNameOf(path) + ". Drop it on the window to go on with it.", path);
    };
    askWhereToSave(workspace, {"Save the route", routeNameOf(workspace.scene()), {".json"}, save});
}

void drawFilmMenu(Workspace& workspace) {
    for (const auto& [name, height] : {std::pair("720p", 720), {"1080p", 1080}, {"1440p", 1440}, {"4K", 2160}}) {
        if (menuItem(workspace, {name, Icon::None, inspect::extentText(filmSize({.filmHeight = height})),
                                 workspace.preferences.filmHeight == height})) {
            workspace.preferences.filmHeight = height;
        }
    }
}

void togglePreview(Workspace& workspace, const Rect& /*button*/) {
    TourDraft& draft = workspace.screen.draft;
    draft.playing = !draft.playing;
    draft.previewAt = draft.previewAt.value_or(draft.tour.seconds) >= draft.tour.seconds ? 0 : draft.previewAt;
}

void slidePreview(Workspace& workspace, const Rect& rect) {
    TourDraft& draft = workspace.screen.draft;
    auto share = static_cast<float>(draft.previewAt.value_or(0) / draft.tour.seconds);
    if (slider(rect, "Time in the film", share) && !draft.tour.stops.empty()) {
        draft.previewAt = share * draft.tour.seconds;
        draft.playing = false;
        wakeIn(0);
    }
}

void slideLength(Workspace& workspace, const Rect& rect) {
    if (auto seconds = static_cast<float>(workspace.screen.draft.tour.seconds);
        slider(rect, "Length", seconds, {3, 300, true}, "")) {
        workspace.screen.draft.tour.seconds = std::round(seconds);
    }
}

void drawTourToolbar(Workspace& workspace, const Rect& row) {
    const TourDraft& draft = workspace.screen.draft;
    const bool flies = !draft.tour.stops.empty();
    Bar bar(workspace, 40_px, 0);
    bar.add({draft.previewAt ? "Back to the stops" : "Close the fly-through",
             draft.previewAt ? Icon::Back : Icon::Close, "", "Esc"},
            [](Workspace& w, const Rect&) { stepOutOfTour(w); });
    bar.separate();
    bar.add({.name = draft.playing ? "Pause the preview" : "Preview",
             .icon = draft.playing ? Icon::Pause : Icon::Play,
             .on = draft.previewAt.has_value(),
             .enabled = flies},
            togglePreview);
    bar.addSlider({"Time in the film", Icon::Film, fmt::format("{:.1f} s", draft.previewAt.value_or(0))}, slidePreview,
                  200);
    bar.separate();
    bar.addSlider({"Length", Icon::Time, fmt::format("{:g} s", draft.tour.seconds)}, slideLength);
    bar.add({"Size of the film", Icon::Crop, fmt::format("{}p", workspace.preferences.filmHeight)},
            [](Workspace& w, const Rect& at) {
                w.openMenu({at, 200_px, drawFilmMenu});
            });
    bar.separate();
    bar.add({.name = "Save the route…", .icon = Icon::SaveAs, .enabled = flies},
            [](Workspace& w, const Rect&) { saveRouteAs(w); });
    bar.add({.name = "Record…",
             .icon = Icon::Film,
             .label = "Record…",
             .look = Button::Look::Accent,
             .enabled = flies && !workspace.job,
             .font = Font::Heading},
            [](Workspace& w, const Rect&) { recordTourAs(w); });
    bar.drawFloating("Toolbar", row, {0.5F, 1}, 6_px, 14_px);
}

/// Returns what was asked for, which must wait until the list has been drawn.
std::function<void()> drawStop(Workspace& workspace, Rect row, std::size_t index, const std::string& detail) {
    viewer::Bookmarks& stops = workspace.screen.draft.tour.stops;
    const Bookmark& stop = stops[index];
    std::function<void()> asked;
    Rect buttons = row.cutRight(72_px).withHeight(24_px);
    const auto offerSwap = [&](const char* name, Icon icon, std::size_t other) {
        if (buttonAtLeft(buttons,
                         {.name = fmt::format("{} {}", name, stop.name), .icon = icon, .enabled = other < stops.size()},
                         0)) {
            asked = [&stops, index, other] { std::swap(stops[index], stops[other]); };
        }
    };
    offerSwap("Earlier:", Icon::Up, index - 1);
    offerSwap("Later:", Icon::Down, index + 1);
    if (buttonAtLeft(buttons, {"Leave out " + stop.name, Icon::Close}, 0)) {
        asked = [&workspace, rest = stops, index]() mutable {
            const std::string name = rest[index].name;
            rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(index));
            replaceStops(workspace, rest, "Left out " + name + ".");
        };
    }
    const Touch state = touch(stop.name, row, Sighting::Role::Area);
    if (state) {
        asked = [&workspace, stop] {
            stopPreview(workspace.screen.draft);
            goToBookmark(workspace, stop);
        };
    }
    fill(row, state.hovered ? palette::kLine : 0, 6_px);
    row = row.inset(4_px, 4_px);
    workspace.thumbnails->drawPlace(row.cutLeft(64_px), *workspace.picture, workspace.document(), stop.camera);
    row.cutLeft(8_px);
    drawText(row.cutTop(19_px), stop.name);
    drawText(row, detail, kCaption);
    return asked;
}

} // namespace

void openTourEditor(Workspace& workspace) {
    leavePhotoMode(workspace);
    TourDraft& draft = workspace.screen.draft;
    draft.tour.stops = draft.tour.stops.empty() ? bookmarksToFlyThrough(workspace) : draft.tour.stops;
    if (draft.tour.stops.empty()) {
        takeRouteBesideAge(workspace);
    }
    draft.open = true;
    workspace.preferences.inspecting = false;
    workspace.run(command::ViewTexture());
}

void closeTourEditor(Workspace& workspace) {
    workspace.screen.draft.open = false;
    stopPreview(workspace.screen.draft);
    giveKeysToPanels(false);
}

void stepOutOfTour(Workspace& workspace) {
    workspace.screen.draft.previewAt ? stopPreview(workspace.screen.draft) : closeTourEditor(workspace);
}

const Document& TourEditor::advance(Workspace& workspace) {
    TourDraft& draft = workspace.screen.draft;
    const Document& document = workspace.document();
    if (!draft.open || draft.tour.stops.empty()) {
        stopPreview(draft);
        flight_.reset();
        return document;
    }
    if (!flight_ || flown_ != draft.tour || documentCount_ != workspace.viewer.documentCount()) {
        flight_ = std::make_unique<viewer::Flight>(draft.tour, document);
        flown_ = draft.tour;
        documentCount_ = workspace.viewer.documentCount();
    }
    if (!draft.previewAt) {
        return document;
    }
    draft.previewAt =
        std::min(*draft.previewAt + (draft.playing ? workspace.input.elapsedSeconds : 0), draft.tour.seconds);
    const double seconds = *draft.previewAt;
    if (draft.playing) {
        wakeIn(0);
    }
    if (draft.playing && seconds >= draft.tour.seconds) {
        stopPreview(draft);
    }
    flight_->lookLike(document);
    return flight_->at(seconds);
}

void TourEditor::drawStops(Workspace& workspace, Rect area) const {
    const viewer::Tour& tour = workspace.screen.draft.tour;
    const bool timed = flight_ && flown_ == tour;
    Rect heading = area.cutTop(40_px).inset(12_px, 0);
    if (timed) {
        takeText(heading, inspect::figure(std::round(flight_->path().feet() / tour.seconds * 10) / 10) + " ft/s",
                 kRightCaption);
    }
    drawText(heading, "Fly-through", kHeading);
    Rect buttons = area.cutBottom(48_px).inset(10_px, 10_px);
    if (const Rect place = buttons; buttonAtLeft(buttons, labelled("Add a stop", Icon::Add), 6)) {
        workspace.openMenu({place, 220_px, drawAddMenu});
    }
    Button find = labelled("Find a route", Icon::Route, "From the link-in point, past what there is to see");
    find.enabled = !workspace.job;
    if (buttonAtLeft(buttons, find)) {
        findRoute(workspace);
    }
    if (tour.stops.empty()) {
        emptyState(area, Icon::Route,
                   "Go to a view and add it as a stop. What you operate on the way is operated in the film.");
    }
    std::function<void()> asked;
    scrolling("stops", area, 6_px, [&] {
        visibleRows(tour.stops.size(), 44_px, [&](std::size_t i, Rect row) {
            const std::function<void()> wish =
                drawStop(workspace, row, i, timed ? fmt::format("at {:.1f} s", flight_->path().secondsAtView(i)) : "");
            asked = wish ? wish : asked;
        });
    });
    if (asked) {
        workspace.attempt(asked);
    }
}

void TourEditor::draw(Workspace& workspace, Rect& free) const {
    drawTourToolbar(workspace, free.cutBottom(52_px));
    free.cutBottom(8_px);
    const TourDraft& draft = workspace.screen.draft;
    if (!draft.open || draft.previewAt) {
        return;
    }
    const float rows = draft.tour.stops.empty() ? 2.6F : static_cast<float>(draft.tour.stops.size());
    const Rect plate = free.cutLeft(288_px).cutTop(88_px + rows * 44_px);
    free.cutLeft(8_px);
    floating("Stops", plate, 10_px, [&] { drawStops(workspace, plate); });
}

} // namespace ageview::ui
