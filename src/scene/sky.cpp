#include "scene/sky.h"

#include "base/text.h"
#include "scene/avatar.h"

#include <algorithm>

namespace ageview::scene {
namespace {

constexpr float kLeastRadius = 60;
constexpr float kTimesTypicalSize = 4;

// A cave's shell faces inwards and holds everything, which makes 3. A sky needs one sign more.
constexpr float kStrong = 2;
constexpr float kMedium = 1;
constexpr float kWeak = 0.5F;
constexpr float kEnough = 3.5F;

bool holdsInPlan(const Box& box, const vec3& point) {
    return point.x >= box.min.x && point.x <= box.max.x && point.y >= box.min.y && point.y <= box.max.y;
}

class SkyFinder {
public:
    SkyFinder(const Scene& scene, const Table<mat4, Object>& places)
        : scene_(scene), places_(places), bounds_(scene.objects.size()) {
        for (const SpanId id : scene.spans.ids()) {
            if (const Span& span = scene.spans[id]; span.object && span.material) {
                bounds_[span.object].add(span.localBounds.transformed(span.placeAmong(places_)));
            }
        }
        for (const ObjectId spawn : scene.spawnPoints) {
            eyes_.push_back(translationOf(places[spawn]) + kEyeHeight * kUp);
        }
        if (eyes_.empty()) {
            eyes_.push_back(smallestObjectCenter());
        }
        measureScenery();
    }

    [[nodiscard]] bool isSky(ObjectId id) const {
        const Box& bounds = bounds_[id];
        if (bounds.empty() || bounds.radius() < kLeastRadius) {
            return false;
        }
        if (followsViewer(id)) {
            return true;
        }
        const vec3* eye = eyeUnder(bounds);
        return eye && bounds.radius() >= kTimesTypicalSize * typicalRadius_ && evidence(id, *eye) >= kEnough;
    }

private:
    [[nodiscard]] vec3 smallestObjectCenter() const {
        const auto smallest = std::ranges::min_element(
            bounds_, {}, [](const Box& box) { return box.empty() ? kInfinity : box.radius(); });
        return smallest == bounds_.end() || smallest->empty() ? vec3(0) : smallest->center();
    }

    /// An eye that the bounds surround and rise well above; that rules out the ground and the sea.
    [[nodiscard]] const vec3* eyeUnder(const Box& bounds) const {
        const auto found = std::ranges::find_if(eyes_, [&](const vec3& eye) {
            return holdsInPlan(bounds, eye) && bounds.max.z > eye.z + 0.01F * bounds.radius();
        });
        return found == eyes_.end() ? nullptr : &*found;
    }

    /// Only what could not be sky counts, since an age may be mostly shells.
    void measureScenery() {
        std::vector<float> radii;
        for (const Box& bounds : bounds_) {
            if (!bounds.empty() && (bounds.radius() < kLeastRadius || !eyeUnder(bounds))) {
                radii.push_back(bounds.radius());
                centers_.push_back(bounds.center());
            }
        }
        if (!radii.empty()) {
            const auto middle = radii.begin() + static_cast<std::ptrdiff_t>((radii.size() - 1) / 2);
            std::ranges::nth_element(radii, middle);
            typicalRadius_ = *middle;
        }
    }

    [[nodiscard]] bool followsViewer(ObjectId id) const {
        for (; id; id = scene_.objects[id].parent) {
            const auto& follower = scene_.objects[id].follower;
            if (follower && !follower->leader && (follower->settings->parts & 0x3) == 0x3) {
                return true;
            }
        }
        return false;
    }

    [[nodiscard]] float shareFacing(const Object& object, const vec3& eye) const {
        float facing = 0;
        float total = 0;
        for (const SpanId id : object.spans) {
            const Span& span = scene_.spans[id];
            const vec3 localEye = transformPoint(inverseOrIdentity(span.placeAmong(places_)), eye);
            const bool twoSided = span.material && scene_.materials[span.material].passes.front().twoSided;
            for (std::size_t i = 0; i < span.mesh.triangleCount(); ++i) {
                const auto [a, b, c] = span.mesh.triangle(i);
                const vec3 normal = glm::cross(b - a, c - a);
                total += glm::length(normal);
                facing += twoSided || glm::dot(normal, localEye - a) > 0 ? glm::length(normal) : 0;
            }
        }
        return total > 0 ? facing / total : 0;
    }

    [[nodiscard]] float evidenceOfMaterial(const Span& span) const {
        const Material& material = scene_.materials[span.material];
        const Layer& base = scene_.layers[material.layers.front()];
        const bool glows = (base.flags.shade & (format::shade::kEmissive | format::shade::kWhite)) != 0 ||
                           maxComponent(base.values.ambient) > 0.5F;
        const bool selfLit = glows && material.piggybacks.empty() && span.permaLights.empty();
        const Pass& pass = material.passes.front();
        return (pass.fog == FogColor::None ? kStrong : 0) + (selfLit ? kMedium : 0) +
               (pass.depthTest && pass.depthWrite ? 0 : kWeak);
    }

    [[nodiscard]] float evidence(ObjectId id, const vec3& eye) const {
        const Object& object = scene_.objects[id];
        const Box& bounds = bounds_[id];
        float fromMaterials = 0;
        for (const SpanId span : object.spans) {
            if (scene_.spans[span].material) {
                fromMaterials = std::max(fromMaterials, evidenceOfMaterial(scene_.spans[span]));
            }
        }
        const auto held =
            std::ranges::count_if(centers_, [&](const vec3& point) { return holdsInPlan(bounds, point); });
        const bool holdsScenery = static_cast<std::size_t>(held) * 10 >= centers_.size() * 9;
        const bool named =
            std::ranges::any_of(std::array{"sky", "dome", "cloud", "star", "horizon"},
                                [&](const char* word) { return containsIgnoringCase(object.origin.name, word); });
        return fromMaterials + (shareFacing(object, eye) > 0.9F ? kStrong : 0) + (holdsScenery ? kMedium : 0) +
               (named ? kWeak : 0);
    }

    const Scene& scene_;
    const Table<mat4, Object>& places_;
    Table<Box, Object> bounds_;
    std::vector<vec3> eyes_;
    std::vector<vec3> centers_;
    float typicalRadius_ = 0;
};

} // namespace

void labelSky(Scene& scene, const Table<mat4, Object>& places) {
    const SkyFinder finder(scene, places);
    for (const ObjectId id : scene.objects.ids()) {
        if (finder.isSky(id)) {
            for (const SpanId span : scene.objects[id].spans) {
                scene.spans[span].sky = true;
            }
        }
    }
}

} // namespace ageview::scene
