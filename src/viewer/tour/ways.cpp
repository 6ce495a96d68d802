#include "viewer/tour/ways.h"

#include <queue>

namespace ageview::viewer {
namespace {

constexpr float kCellFeet = 1.5F;
constexpr float kHighestStep = 2.5F;
constexpr float kLeastClearance = 0.8F;
constexpr float kAmpleClearance = 4;

float costOfStep(const Ways::Spot& from, const Ways::Spot& to) {
    const float tightness = 1 - to.clearance / kAmpleClearance;
    return glm::distance(from.eye, to.eye) * (1 + 8 * tightness * tightness + (to.overWater ? 0.7F : 0)) +
           2 * std::pow(std::abs(to.eye.z - from.eye.z), 2.0F);
}

} // namespace

Ways::Ways(const Obstacles& obstacles, const vec3& start, float mostFeet, const Progress& progress)
    : obstacles_(obstacles) {
    constexpr std::size_t kMostSpots = 60'000;
    constexpr std::array<vec2, 8> kSteps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
    spots_.push_back({.eye = start, .grounded = probe(start).grounded, .cost = 0});

    // Dijkstra's search, over spots that are made as it comes to them.
    using Entry = std::pair<float, std::size_t>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    for (queue.emplace(0, 0); !queue.empty() && reached_.size() < kMostSpots;) {
        const auto [cost, index] = queue.top();
        queue.pop();
        const Spot from = spots_[index];
        if (cost > from.cost || from.feet > mostFeet) {
            continue;
        }
        progress.throwIfCancelled();
        reached_.push_back(index);
        for (const vec2& step : kSteps) {
            const std::optional<std::size_t> next = neighbour(index, step);
            if (!next) {
                continue;
            }
            Spot& to = spots_[*next];
            const float feet = glm::distance(from.eye, to.eye);
            if (const float total = cost + costOfStep(from, to);
                total < to.cost && (feet < from.clearance + to.clearance || !obstacles.block(from.eye, to.eye))) {
                to.cost = total;
                to.feet = from.feet + feet;
                to.previous = index;
                queue.emplace(total, *next);
            }
        }
    }
}

Ways::Spot Ways::probe(const vec3& eye) const {
    const std::optional<Obstacles::Sight> ground = obstacles_.look(eye, -kUp, scene::kEyeHeight + kHighestStep);
    return {.eye = ground ? eye + (scene::kEyeHeight - ground->feet) * kUp : eye,
            .grounded = ground.has_value(),
            .overWater = ground && ground->water};
}

std::optional<std::size_t> Ways::neighbour(std::size_t spot, vec2 step) {
    const Spot from = spots_[spot];
    const vec2 origin = spots_.front().eye;
    const vec2 cell = glm::round((vec2(from.eye) - origin) / kCellFeet) + step;
    Spot next = probe({origin + kCellFeet * cell, from.eye.z});
    if ((from.grounded && !next.grounded) || next.eye.z > from.eye.z + kHighestStep) {
        return std::nullopt;
    }
    const auto [entry, added] = byCell_.try_emplace(
        {static_cast<int>(cell.x), static_cast<int>(cell.y), static_cast<int>(std::floor(next.eye.z))}, spots_.size());
    if (added) {
        next.clearance = obstacles_.clearanceAt(next.eye, kAmpleClearance);
        spots_.push_back(next);
    }
    return spots_[entry->second].clearance < kLeastClearance ? std::nullopt : std::optional(entry->second);
}

std::optional<std::size_t> Ways::spotAt(const vec3& eye) const {
    const std::size_t nearest =
        std::ranges::min(reached_, {}, [&](std::size_t spot) { return glm::distance(spots_[spot].eye, eye); });
    return glm::distance(spots_[nearest].eye, eye) < 2 * kCellFeet && !obstacles_.block(spots_[nearest].eye, eye)
               ? std::optional(nearest)
               : std::nullopt;
}

std::vector<vec3> Ways::wayTo(std::size_t spot) const {
    std::vector<vec3> way{spots_[spot].eye};
    for (; spot != 0; spot = spots_[spot].previous) {
        way.push_back(spots_[spots_[spot].previous].eye);
    }
    std::ranges::reverse(way);
    return way;
}

void smooth(std::vector<vec3>& way, const Obstacles& obstacles) {
    constexpr int kRounds = 25;
    constexpr float kKeptClearance = 2.5F;
    for (int round = 0; round < kRounds; ++round) {
        for (std::size_t i = 1; i + 1 < way.size(); ++i) {
            const vec3 moved = glm::mix(way[i], (way[i - 1] + way[i + 1]) / 2.0F, 0.5F);
            if (obstacles.clearanceAt(moved, kKeptClearance) >= obstacles.clearanceAt(way[i], kKeptClearance) &&
                !obstacles.block(way[i - 1], moved) && !obstacles.block(moved, way[i + 1])) {
                way[i] = moved;
            }
        }
    }
}

} // namespace ageview::viewer
