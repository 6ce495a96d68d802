#include "world/effects/rings.h"

#include "base/random.h"
#include "world/effects/water.h"

namespace ageview::world {
namespace {

constexpr float kFeetBetweenRings = 2;
/// The engine draws lots in each frame from 1.5 s on, which at 60 frames a second comes to about this.
constexpr double kSecondsBetweenRings = 1.7;
constexpr float kLongestRingLife = 30;

float lifeOf(const Rings& rings) {
    return std::clamp(rings.settings->lifeSeconds, 1e-3F, kLongestRingLife);
}

/// The engine puts each a little aside, and farther for something that lies still.
Ring ringAt(double seconds, const vec3& place, vec2 size, bool moved) {
    const float angle = 2 * kPi * Random(static_cast<std::uint64_t>(std::fmod(seconds, 1e6) * 60)).unit();
    return {seconds, place + (moved ? 0.15F : 0.5F) * vec3(std::cos(angle), std::sin(angle), 0), size};
}

/// Follows the object from the start of a fixed round of time, so that the rings depend on the time alone.
void addRingsOf(const Rings::Source& source, const Pose& pose, double since, std::vector<Ring>& found) {
    constexpr std::int64_t kTicksInSecond = 10;
    constexpr std::int64_t kTicksInRound = 170;
    const vec2 size(std::max(source.size.x, source.size.y), source.size.z);
    const auto lastTick = static_cast<std::int64_t>(pose.seconds() * kTicksInSecond);
    Ring last;
    for (auto tick = static_cast<std::int64_t>(since * kTicksInSecond) / kTicksInRound * kTicksInRound;
         tick <= lastTick; ++tick) {
        const double seconds = static_cast<double>(tick) / kTicksInSecond;
        const vec3 place = translationOf(pose.animator().localToWorld(source.object, seconds));
        const bool moved = tick % kTicksInRound != 0 && glm::distance(place, last.center) > kFeetBetweenRings;
        if (moved || tick % kTicksInRound == 0 || seconds - last.seconds > kSecondsBetweenRings - 0.01) {
            last = {seconds, place};
            found.push_back(ringAt(seconds, place, size, moved));
        }
    }
}

void addVisitorsRings(const Pose& pose, double since, std::vector<Ring>& found) {
    constexpr vec2 kSize(2 * kAvatarRadius, kAvatarHeight);
    const std::vector<Wake::Print>& prints = pose.appearance().wake.prints;
    for (std::size_t i = 0; i < prints.size(); ++i) {
        const Wake::Print& print = prints[i];
        const double until =
            std::min(i + 1 < prints.size() ? prints[i + 1].seconds - 1e-3 : pose.seconds(), pose.seconds());
        const double skipped = std::max(std::floor((since - print.seconds) / kSecondsBetweenRings), 0.0);
        for (auto count = static_cast<std::int64_t>(skipped); print.inWater; ++count) {
            const double seconds = print.seconds + static_cast<double>(count) * kSecondsBetweenRings;
            if (seconds > until) {
                break;
            }
            // A ring is cut from a box that lies a quarter of its height above it, and this one must reach the feet.
            found.push_back(ringAt(seconds, print.center - kAvatarHeight / 4 * kUp, kSize, count == 0));
        }
    }
}

struct RingCorner {
    vec3 position;
    vec4 color;
};
using RingPolygon = std::vector<RingCorner>;

/// Keeps the part where `side` times the coordinate is at most `side` times the limit.
RingPolygon cutOff(const RingPolygon& polygon, int axis, float limit, float side) {
    RingPolygon kept;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const RingCorner& from = polygon[i];
        const RingCorner& to = polygon[(i + 1) % polygon.size()];
        const float before = side * (from.position[axis] - limit);
        const float after = side * (to.position[axis] - limit);
        if (before <= 0) {
            kept.push_back(from);
        }
        if (before * after < 0) {
            const float share = before / (before - after);
            kept.push_back({glm::mix(from.position, to.position, share), glm::mix(from.color, to.color, share)});
        }
    }
    return kept;
}

class RingMesher {
public:
    RingMesher(const Rings& rings, const Pose& pose)
        : rings_(rings), settings_(*rings.settings), pose_(pose), water_(pose.scene().spans[rings.span].water) {
        vertices_.uvChannels = 1;
    }

    /// What the ring is cut from; empty if it does not touch a wave set's water.
    [[nodiscard]] Box cutterOf(const Ring& ring) const {
        const vec3 size = glm::abs(vec3(ring.size.x, ring.size.x, ring.size.y) * settings_.scale);
        if (!water_) {
            const vec3 center = ring.center + 0.25F * size.z * kUp;
            return {center - size / 2.0F, center + size / 2.0F};
        }
        const vec3 half(vec2(size) / 2.0F, 500);
        return std::abs(ring.center.z - waterHeight(pose_.scene().waters[water_], pose_)) < size.z
                   ? Box{ring.center - half, ring.center + half}
                   : Box();
    }

    void add(const Ring& ring, const Box& cutter, RingPolygon polygon) {
        constexpr std::size_t kMostVertices = 60'000;
        for (int axis = 0; axis < 3; ++axis) {
            polygon = cutOff(cutOff(polygon, axis, cutter.min[axis], -1), axis, cutter.max[axis], 1);
        }
        if (polygon.size() < 3 || vertices_.size() > kMostVertices) {
            return;
        }
        const auto age = static_cast<float>(pose_.seconds() - ring.seconds);
        const float life = lifeOf(rings_);
        const float strength = saturate(age / std::max(settings_.fadeInEnd, 1e-6F)) *
                               saturate((life - age) / std::max(life - settings_.fadeOutStart, 1e-6F));
        // The ring's radius grows evenly, so the scale of its texture falls as one over that.
        const vec2 scale =
            1.0F / glm::mix(1.0F / vec2(settings_.initialUvw), 1.0F / vec2(settings_.finalUvw), age / life);
        const std::size_t first = vertices_.size();
        for (const RingCorner& corner : polygon) {
            const vec3 uvw(vec2(corner.position - cutter.center()) / vec2(cutter.size()) * scale + 0.5F, 0);
            vertices_.positions.push_back(corner.position);
            vertices_.normals.push_back(kUp);
            vertices_.colors.push_back(toRgba(colorOf(corner, strength)));
            vertices_.uvws.push_back(isFinite(uvw) ? uvw : vec3(0));
        }
        for (std::size_t i = 2; i < polygon.size(); ++i) {
            for (const std::size_t corner : {std::size_t{0}, i - 1, i}) {
                indices_.push_back(static_cast<std::uint16_t>(first + corner));
            }
        }
    }

    Mesh finish() && { return Mesh::whole(std::move(vertices_), std::move(indices_)); }

private:
    [[nodiscard]] vec4 colorOf(const RingCorner& corner, float strength) const {
        if (water_) {
            // As on any decal of a wave set, red is the opacity, green the brightness, and alpha the mesh's fineness.
            const float level =
                saturate(settings_.intensity * reflectionAt(pose_.scene().waters[water_], pose_, corner.position.z));
            return {level, level * strength, 0, corner.color.a};
        }
        const float level = saturate(settings_.intensity * strength);
        return rings_.fadeByColor ? vec4(vec3(level), 1) : vec4(vec3(corner.color), level);
    }

    const Rings& rings_;
    const format::DecalManager& settings_;
    const Pose& pose_;
    WaterId water_;
    Vertices vertices_;
    Indices indices_;
};

RingPolygon polygonOf(const Mesh& mesh, std::size_t triangle, const mat4& localToWorld) {
    RingPolygon polygon;
    for (const std::uint16_t index : mesh.indices().subspan(3 * triangle, 3)) {
        polygon.push_back({transformPoint(localToWorld, mesh.vertices->positions[index]),
                           vec4(mesh.vertices->colors[index]) / 255.0F});
    }
    return polygon;
}

} // namespace

void noteWading(const Scene& scene, const Box& visitor, double seconds, Wake& wake) {
    constexpr std::size_t kMostPrints = 32;
    const bool inWater = std::ranges::any_of(scene.rings, [&](const Rings& rings) {
        // A wave set's mesh lies on its bed, at any depth.
        const float below = scene.spans[rings.span].water ? 500 : 0;
        return rings.reach.overlaps({visitor.min - below * kUp, visitor.max});
    });
    const bool wasInWater = !wake.prints.empty() && wake.prints.back().inWater;
    if (inWater != wasInWater ||
        (inWater && glm::distance(visitor.center(), wake.prints.back().center) > kFeetBetweenRings)) {
        wake.prints.push_back({seconds, visitor.center(), inWater});
    }
    if (wake.prints.size() > kMostPrints) {
        wake.prints.erase(wake.prints.begin());
    }
}

std::vector<Ring> ringsOf(const Rings& rings, const Pose& pose) {
    const double since = pose.seconds() - lifeOf(rings);
    std::vector<Ring> found;
    for (const Rings::Source& source : rings.sources) {
        addRingsOf(source, pose, std::max(since, 0.0), found);
    }
    addVisitorsRings(pose, since, found);
    std::erase_if(found, [&](const Ring& ring) { return ring.seconds <= since || ring.seconds >= pose.seconds(); });
    return found;
}

Mesh ringMesh(const Rings& rings, const Pose& pose) {
    RingMesher mesher(rings, pose);
    std::vector<std::pair<Ring, Box>> cutters;
    Box all;
    for (const Ring& ring : ringsOf(rings, pose)) {
        if (const Box cutter = mesher.cutterOf(ring); !cutter.empty() && isFinite(cutter.size())) {
            cutters.emplace_back(ring, cutter);
            all.add(cutter);
        }
    }
    for (const SpanId id : rings.targets) {
        const SpanPose& target = pose.spans[id];
        if (target.absence != Absence::None || !all.overlaps(target.bounds)) {
            continue;
        }
        const Mesh& mesh = pose.meshOf(id);
        for (std::size_t triangle = 0; triangle < mesh.triangleCount(); ++triangle) {
            Box bounds;
            for (const vec3& corner : mesh.triangle(triangle)) {
                bounds.add(transformPoint(target.localToWorld, corner));
            }
            for (std::size_t i = 0; i < cutters.size() && all.overlaps(bounds); ++i) {
                if (cutters[i].second.overlaps(bounds)) {
                    mesher.add(cutters[i].first, cutters[i].second, polygonOf(mesh, triangle, target.localToWorld));
                }
            }
        }
    }
    return std::move(mesher).finish();
}

} // namespace ageview::world
