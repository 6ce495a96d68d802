#include "app/commands.h"
#include "app/console.h"
#include "app/headless_context.h"
#include "base/stopwatch.h"
#include "base/text.h"
#include "export/film.h"
#include "render/tiled_picture.h"
#include "viewer/tour/route_file.h"
#include "viewer/tour/route_finder.h"

#include <fmt/format.h>

namespace ageview::app {
namespace {

/// What the command line says of the age and the camera goes on top of what the route says.
viewer::Tour routeOf(const Options& options) {
    viewer::Tour tour = viewer::readRoute(options.route);
    tour.seconds = options.tourSeconds.value_or(tour.seconds);
    const viewer::ViewRequest& view = options.view;
    viewer::Moment& start = *tour.stops.front().moment;
    start.seconds = options.given.contains("--time") ? view.seconds : start.seconds;
    start.allPages |= options.load.allPages;
    for (const auto& [page, loaded] : options.load.pages) {
        start.pages[page] = loaded;
    }
    for (const auto& [variable, value] : view.variables) {
        start.variables[variable] = value;
    }
    for (viewer::Bookmark& stop : tour.stops) {
        std::vector<world::Event> events = stop.moment->history.eventsUpTo();
        events.insert(events.end(), view.events.begin(), view.events.end());
        stop.moment->history = world::History(std::move(events));
        stop.camera.fovDegrees = options.given.contains("--fov") ? view.fovDegrees : stop.camera.fovDegrees;
        stop.camera.rollRadians =
            options.given.contains("--roll") ? glm::radians(view.rollDegrees) : stop.camera.rollRadians;
    }
    return tour;
}

/// Also checks that all which the route names is in the age.
viewer::Viewer viewerAtStart(Options options, const viewer::Tour& tour) {
    options.load = tour.start().loadOptions();
    options.view.variables = tour.start().variables;
    options.view.events = tour.stops.back().moment->history.eventsUpTo();
    options.view.seconds = tour.start().seconds;
    viewer::Viewer viewer = openViewer(options);
    const std::string& age = tour.stops.front().age;
    if (!age.empty() && !equalsIgnoringCase(age, viewer.document().scene.name)) {
        printWarning(fmt::format("the route was made in {}, not in {}", age, viewer.document().scene.name));
    }
    return viewer;
}

viewer::Tour foundRoute(const Options& options, const viewer::Document& document) {
    viewer::Bookmark start = bookmarkOf(document, document.camera);
    for (const world::Event& event : document.story.history.eventsUpTo()) {
        if (event.step() > document.state().step) {
            start.moment->history.add(event);
        }
    }
    viewer::Tour tour;
    withProgress("Finding a route", [&](Progress& progress) {
        tour = viewer::findRoute(document.pose, start, options.tourSeconds.value_or(tour.seconds), progress);
    });
    return tour;
}

void showFrameProgress(std::size_t done, std::size_t count, const Stopwatch& sinceFirst) {
    const double secondsLeft =
        sinceFirst.milliseconds() / 1000 * static_cast<double>(count - done) / static_cast<double>(done - 1);
    showProgress(fmt::format("Frame {} of {}{}", done, count,
                             done < 3 ? "" : fmt::format(", {:.0f} s left. Ctrl+C cancels.", secondsLeft)));
}

} // namespace

ExitStatus runTour(const Options& options) {
    exports::checkFilm(options.output);
    viewer::Tour tour = options.route.empty() ? viewer::Tour() : routeOf(options);
    const viewer::Viewer viewer = tour.stops.empty() ? openViewer(options) : viewerAtStart(options, tour);
    const viewer::Document& document = viewer.document();
    HeadlessContext context;
    tour = tour.stops.empty() ? foundRoute(options, document) : tour;

    render::Renderer renderer(document.scene, context.device());
    viewer::Flight flight(tour, document);
    const std::unique_ptr<exports::Film> film =
        exports::startFilm(options.output, document.size, options.framesPerSecond);
    const std::size_t count = flight.frameCount(options.framesPerSecond);
    Stopwatch sinceFirst;
    for (std::size_t frame = 0; frame < count; ++frame) {
        const viewer::Document& now = flight.at(static_cast<double>(frame) / options.framesPerSecond);
        film->add(drawInTiles(renderer, now.pose, now.camera, now.drawnWith(), now.size));
        sinceFirst = frame == 0 ? Stopwatch() : sinceFirst;
        showFrameProgress(frame + 1, count, sinceFirst);
    }
    requireUnchangedPages(document.scene);
    film->finish(Progress());
    printWarnings(renderer.problems());
    if (std::error_code ignored; fs::exists(exports::framePath(options.output, count + 1), ignored)) {
        printWarning(fmt::format("the frames after number {} in that folder are those of an earlier film", count));
    }
    print(fmt::format("Wrote {}: {}, {:.0f} ft in {} s\n", printable(utf8(options.output)), counted(count, "frame"),
                      flight.path().feet(), tour.seconds));
    return Done;
}

} // namespace ageview::app
