#include "viewer/tour/flight.h"

#include "inspect/bounds.h"
#include "world/abridgement.h"
#include "world/targets.h"

namespace ageview::viewer {
namespace {

std::vector<plan::Camera> camerasOf(const Tour& tour) {
    std::vector<plan::Camera> cameras(tour.stops.size());
    std::ranges::transform(tour.stops, cameras.begin(), &Bookmark::camera);
    return cameras;
}

std::optional<vec3> placeOfAction(const world::Pose& pose, const world::Action& action) {
    if (const auto* stand = std::get_if<world::action::Stand>(&action)) {
        return stand->feet + scene::kEyeHeight * kUp;
    }
    const auto* click = std::get_if<world::action::Click>(&action);
    const scene::ObjectId object = click ? world::findObject(pose.scene(), click->object) : scene::ObjectId();
    const Box bounds = object ? inspect::boundsOf(pose, object) : Box();
    return bounds.empty() ? std::nullopt : std::optional(bounds.center());
}

} // namespace

Flight::Flight(const Tour& tour, const Document& shown)
    : path_(camerasOf(tour), tour.seconds), seconds_(tour.seconds), startSeconds_(tour.start().seconds),
      document_(shown.sharedScene, shown.loadOptions, world::Arrival{.variables = tour.start().variables}) {
    document_.story = {tour.start().history, startSeconds_};
    lookLike(shown);
    document_.update();
    std::vector<world::Event> events = tour.start().history.eventsUpTo();
    std::ranges::move(eventsOnTheWay(tour), std::back_inserter(events));
    document_.story.history = world::History(std::move(events));
}

void Flight::lookLike(const Document& shown) {
    document_.settings = shown.settings;
    document_.size = shown.size;
    document_.visibility = shown.visibility;
}

double Flight::secondsNearest(const vec3& point, std::size_t stop) const {
    constexpr int kSamples = 100;
    const double from = path_.secondsAtView(stop - 1);
    const double to = path_.secondsAtView(stop);
    std::array<double, kSamples + 1> times{};
    for (int i = 0; i <= kSamples; ++i) {
        times.at(i) = from + (to - from) * i / kSamples;
    }
    return std::ranges::min(times, {}, [&](double time) { return glm::distance(path_.at(time).eye, point); });
}

std::vector<world::Event> Flight::eventsOnTheWay(const Tour& tour) const {
    using namespace world::action;
    constexpr double kSecondsToOpen = 4;
    constexpr double kSecondsBetweenDeeds = 0.5;
    const std::vector<std::vector<world::Event>> added = tour.newEvents();
    std::vector<world::Event> events;
    // The visitor's moves keep their order, and so does what is operated, but a door must open ahead of the camera.
    double lastMove = 0;
    double lastDeed = 0;
    for (std::size_t stop = 1; stop < added.size(); ++stop) {
        for (const world::Event& event : added[stop]) {
            const std::optional<vec3> place = placeOfAction(document_.pose, event.action);
            const double there = place ? secondsNearest(*place, stop) : path_.secondsAtView(stop - 1);
            if (world::isAnyOf<Stand, Arrive, Leave>(event)) {
                lastMove = std::max(there, lastMove + world::kStepSeconds);
                events.push_back({startSeconds_ + lastMove, event.action});
            } else if (!world::isAnyOf<Steer, Walk, Show>(event)) {
                lastDeed = std::max(there - (place ? kSecondsToOpen : 0), lastDeed + kSecondsBetweenDeeds);
                events.push_back({startSeconds_ + lastDeed, event.action});
                if (auto* click = std::get_if<Click>(&events.back().action)) {
                    click->anywhere = true;
                }
            }
        }
    }
    return events;
}

const Document& Flight::at(double seconds) {
    document_.story.seconds = startSeconds_ + seconds;
    document_.camera = path_.at(seconds);
    document_.update();
    return document_;
}

std::size_t Flight::frameCount(int framesPerSecond) const {
    return static_cast<std::size_t>(std::max(std::lround(seconds_ * framesPerSecond), 1L));
}

} // namespace ageview::viewer
