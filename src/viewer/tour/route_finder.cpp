#include "viewer/tour/route_finder.h"

#include "viewer/tour/camera_path.h"
#include "viewer/tour/outlook.h"
#include "viewer/tour/ways.h"

#include <fmt/format.h>

namespace ageview::viewer {
namespace {

constexpr float kStrollingSpeed = 6;
constexpr float kLongestLegFeet = 180;
constexpr float kShortestLegFeet = 8;

float yawAlong(const vec3& direction) {
    return std::atan2(-direction.x, direction.y);
}

class RouteFinder {
public:
    RouteFinder(const world::Pose& pose, const plan::Camera& start, float feet, Progress& progress)
        : obstacles_(pose, Box{start.eye, start.eye}.grown(std::min(feet, 1200.0F) + 300), feet / kStrollingSpeed),
          start_(start), feetLeft_(feet), progress_(progress), way_{start.eye} {
        for (const scene::ObjectId point : pose.scene().spawnPoints) {
            linkInPoints_.push_back(translationOf(pose.objects[point]) + scene::kEyeHeight * kUp);
        }
    }

    std::vector<plan::Camera> find() && {
        constexpr int kMostLegs = 40;
        progress_.expect(static_cast<std::uint64_t>(feetLeft_));
        // Going a little more slowly is better than a short way tacked on at the end.
        const float spareFeet = std::min(feetLeft_, kLongestLegFeet) / 3;
        for (int leg = 0; leg < kMostLegs && feetLeft_ > spareFeet && addLeg();) {
            ++leg;
        }
        smooth(way_, obstacles_);
        return way_.size() > 1 ? viewsAlongWay() : lookRound();
    }

private:
    bool addLeg() {
        // It may hurry a little for a link-in point.
        const float feet = std::min(feetLeft_, kLongestLegFeet);
        const Ways ways(obstacles_, way_.back(), 1.4F * feet, progress_);
        std::optional<std::size_t> goal = nextLinkInPoint(ways);
        goal = goal ? goal : bestSight(ways, feet);
        if (goal) {
            const std::vector<vec3> leg = ways.wayTo(*goal);
            way_.insert(way_.end(), leg.begin() + 1, leg.end());
            feetLeft_ -= ways[*goal].feet;
            progress_.advance(static_cast<std::uint64_t>(std::min(ways[*goal].feet, feet)));
        }
        return goal.has_value();
    }

    [[nodiscard]] float feetFromWay(const vec3& point) const {
        return glm::distance(point,
                             std::ranges::min(way_, {}, [&](const vec3& each) { return glm::distance(each, point); }));
    }

    /// The nearest that the way has not passed.
    [[nodiscard]] std::optional<std::size_t> nextLinkInPoint(const Ways& ways) const {
        std::optional<std::size_t> nearest;
        for (const vec3& point : linkInPoints_) {
            const auto spot = feetFromWay(point) > 2 * kShortestLegFeet ? ways.spotAt(point) : std::nullopt;
            nearest = spot && (!nearest || ways[*spot].cost < ways[*nearest].cost) ? spot : nearest;
        }
        return nearest;
    }

    /// A long way is better than a short one, new ground than old, and going on than turning back.
    [[nodiscard]] float worthOfWay(const Ways& ways, std::size_t goal, float wantedFeet) const {
        const std::vector<vec3> way = ways.wayTo(goal);
        float worth = 0;
        for (const std::size_t third : {1, 2, 3}) {
            const vec3& point = way[(way.size() - 1) * third / 3];
            worth += Outlook(obstacles_, point).bestWorth() + 0.3F * saturate(feetFromWay(point) / 30);
        }
        const vec3 heading = way_.size() > 1 ? way_.back() - way_[way_.size() - std::min<std::size_t>(way_.size(), 6)]
                                             : start_.forward();
        const vec3 outset = way[std::min<std::size_t>(way.size() - 1, 10)] - way.front();
        return worth + 0.3F * glm::dot(unitOr(heading, kUp), unitOr(outset, kUp)) +
               0.6F * ways[goal].feet / wantedFeet - 0.3F * ways[goal].cost / ways[goal].feet;
    }

    [[nodiscard]] std::optional<std::size_t> bestSight(const Ways& ways, float feet) const {
        constexpr std::size_t kTrials = 150;
        std::vector<std::size_t> goals = ways.reached();
        std::erase_if(goals, [&](std::size_t spot) { return ways[spot].feet > feet; });
        const float farthest =
            ways[std::ranges::max(goals, {}, [&](std::size_t spot) { return ways[spot].feet; })].feet;
        std::erase_if(goals, [&](std::size_t spot) {
            return ways[spot].feet < std::max(farthest / 3, std::min(kShortestLegFeet, feet / 2));
        });
        std::optional<std::size_t> best;
        float bestWorth = -kInfinity;
        for (std::size_t i = 0; i < goals.size(); i += goals.size() / kTrials + 1) {
            progress_.throwIfCancelled();
            if (const float worth = worthOfWay(ways, goals[i], feet); worth > bestWorth) {
                best = goals[i];
                bestWorth = worth;
            }
        }
        return best;
    }

    /// The headings at these points of the way that show most for the least turning: Viterbi's search.
    [[nodiscard]] std::vector<plan::Camera> aimedViews(const std::vector<std::size_t>& points) const {
        constexpr int kHeadings = Outlook::kHeadings;
        const auto costOfTurn = [](float from, float to) {
            return 0.5F * std::pow(std::remainder(to - from, 2 * kPi), 2.0F);
        };
        std::vector<Outlook> outlooks;
        std::vector<std::array<int, kHeadings>> cameFrom;
        std::array<float, kHeadings> totals{};
        for (const std::size_t point : std::span(points).subspan(1)) {
            const Outlook& outlook = outlooks.emplace_back(obstacles_, way_[point]);
            const float ahead = yawAlong(way_[std::min(point + 5, way_.size() - 1)] - way_[point - 1]);
            const std::array<float, kHeadings> before = totals;
            cameFrom.emplace_back();
            for (int to = 0; to < kHeadings; ++to) {
                const float yaw = Outlook::yawOf(to);
                std::array<float, kHeadings> ways{};
                for (int from = 0; from < kHeadings; ++from) {
                    ways.at(from) = before.at(from) -
                                    costOfTurn(cameFrom.size() == 1 ? start_.yawRadians : Outlook::yawOf(from), yaw);
                }
                cameFrom.back().at(to) = static_cast<int>(std::ranges::max_element(ways) - ways.begin());
                totals.at(to) = std::ranges::max(ways) + outlook.worth(to) + 0.12F * std::cos(yaw - ahead);
            }
        }
        std::vector<plan::Camera> views(points.size(), start_);
        auto heading = static_cast<int>(std::ranges::max_element(totals) - totals.begin());
        for (std::size_t i = points.size() - 1; i > 0; heading = cameFrom[--i].at(heading)) {
            views[i].eye = way_[points[i]];
            views[i].yawRadians = Outlook::yawOf(heading);
            views[i].pitchRadians = outlooks[i - 1].pitchRadians(heading);
        }
        return views;
    }

    [[nodiscard]] bool grazes(std::span<const vec3> leg) const {
        constexpr float kLeastGap = 0.7F;
        const auto blocked = [&](const vec3& from, const vec3& to) {
            return obstacles_.block(from, to) || obstacles_.clearanceAt(to, kLeastGap) < kLeastGap;
        };
        return std::ranges::adjacent_find(leg, blocked) != leg.end();
    }

    /// A view every few yards, and more where a curve through those would cut a corner.
    [[nodiscard]] std::vector<plan::Camera> viewsAlongWay() const {
        constexpr std::size_t kPointsInLeg = 8;
        const std::size_t legs = std::max<std::size_t>((way_.size() - 1) / kPointsInLeg, 1);
        std::vector<std::size_t> points(legs + 1);
        for (std::size_t i = 0; i <= legs; ++i) {
            points[i] = i * (way_.size() - 1) / legs;
        }
        std::vector<plan::Camera> views = aimedViews(points);
        for (std::size_t count = 0; std::exchange(count, points.size()) != points.size();) {
            std::vector<vec3> eyes(views.size());
            std::ranges::transform(views, eyes.begin(), &plan::Camera::eye);
            const Curve curve(eyes);
            for (std::size_t i = points.size() - 1; i-- > 0;) {
                if (points[i + 1] - points[i] > 1 && grazes(curve.leg(i))) {
                    const std::size_t middle = (points[i] + points[i + 1]) / 2;
                    plan::Camera view = CameraPath(std::span(views).subspan(i, 2), 1).at(0.5);
                    view.eye = way_[middle];
                    points.insert(points.begin() + static_cast<std::ptrdiff_t>(i) + 1, middle);
                    views.insert(views.begin() + static_cast<std::ptrdiff_t>(i) + 1, view);
                }
            }
        }
        return views;
    }

    [[nodiscard]] std::vector<plan::Camera> lookRound() const {
        std::vector<plan::Camera> views(5, start_);
        for (float quarters = 0; plan::Camera & view : views) {
            view.yawRadians -= quarters++ * kPi / 2;
        }
        return views;
    }

    Obstacles obstacles_;
    plan::Camera start_;
    float feetLeft_;
    Progress& progress_;
    std::vector<vec3> way_;
    std::vector<vec3> linkInPoints_;
};

} // namespace

Tour findRoute(const world::Pose& pose, const Bookmark& start, double seconds, Progress& progress) {
    Tour tour{.seconds = seconds};
    for (const plan::Camera& view :
         RouteFinder(pose, start.camera, kStrollingSpeed * static_cast<float>(seconds), progress).find()) {
        Bookmark& stop = tour.stops.emplace_back(start);
        stop.name = fmt::format("Stop {}", tour.stops.size());
        stop.camera = view;
    }
    return tour;
}

} // namespace ageview::viewer
