#include "export/gltf/animations.h"

#include "base/text.h"
#include "scene/animation/curves.h"

#include <fmt/format.h>

#include <functional>

namespace ageview::exports {
namespace {

/// Sampling makes Bezier keys and Euler angles into something that glTF has.
std::vector<float> sampleTimes(const scene::Clock& clock) {
    constexpr float kMostSteps = 3000;
    const float length = std::clamp(clock.end - clock.begin, 0.0F, 1e6F);
    const float steps = std::min(std::floor(length * format::kFramesPerSecond + 0.5F), kMostSteps);
    std::vector<float> times{0};
    for (int step = 1; step <= static_cast<int>(steps); ++step) {
        times.push_back(length * static_cast<float>(step) / steps);
    }
    return times;
}

void addChannel(tinygltf::Animation& animation, int node, const char* path, int times, int values) {
    tinygltf::AnimationSampler sampler;
    sampler.input = times;
    sampler.output = values;
    tinygltf::AnimationChannel& channel = animation.channels.emplace_back();
    channel.sampler = GltfDocument::append(animation.samplers, std::move(sampler));
    channel.target_node = node;
    channel.target_path = path;
}

void addMotion(GltfDocument& document, tinygltf::Animation& animation, int node, const std::vector<float>& times,
               const std::function<mat4(float)>& transformAt) {
    std::vector<vec3> translations;
    std::vector<vec4> rotations;
    std::vector<vec3> scales;
    for (const float time : times) {
        const Trs trs = nearestTrs(transformToGltf(transformAt(time)));
        const vec4 rotation(trs.rotation.x, trs.rotation.y, trs.rotation.z, trs.rotation.w);
        translations.push_back(trs.translation);
        rotations.push_back(!rotations.empty() && glm::dot(rotations.back(), rotation) < 0 ? -rotation : rotation);
        scales.push_back(trs.scale);
    }
    const int input = document.addValues(times, TINYGLTF_TYPE_SCALAR);
    document.model.accessors.back().minValues = {times.front()};
    document.model.accessors.back().maxValues = {times.back()};
    addChannel(animation, node, "translation", input, document.addValues(translations, TINYGLTF_TYPE_VEC3));
    addChannel(animation, node, "rotation", input, document.addValues(rotations, TINYGLTF_TYPE_VEC4));
    addChannel(animation, node, "scale", input, document.addValues(scales, TINYGLTF_TYPE_VEC3));
}

bool isSamePlace(const mat4& a, const mat4& b) {
    const mat4 difference = a - b;
    return glm::length(matrixCompMult(difference, difference) * vec4(1)) < 1e-8F;
}

} // namespace

void addAnimations(GltfDocument& document, const world::Pose& pose, const std::map<scene::ObjectId, int>& nodes) {
    const scene::Scene& scene = pose.scene();
    std::vector<tinygltf::Animation>& animations = document.model.animations;
    std::optional<std::size_t> startsAsPosed;
    scene::ObjectId any;
    for (const scene::Animation& source : scene.animations) {
        const scene::Clock& clock = scene.clocks[source.clock];
        tinygltf::Animation animation;
        animation.name = fmt::format("{} {}", scene.objects[source.master].origin.name, toUtf8(source.record->name));
        std::set<scene::ObjectId> moved;
        bool asPosed = true;
        for (const scene::BoundTrack& bound : source.tracks) {
            const scene::Track& track = (*source.allTracks)[bound.index];
            const auto node = nodes.find(bound.target);
            if (node != nodes.end() && !scene::movesItsTarget(track)) {
                document.approximate("tracks that animate lights, particles or sounds are left out");
            } else if (node != nodes.end() && moved.insert(bound.target).second) {
                const auto transformAt = [&](float time) {
                    return scene::moved(scene.objects[bound.target].localToParent, track, clock.begin + time);
                };
                addMotion(document, animation, node->second, sampleTimes(clock), transformAt);
                asPosed = asPosed && isSamePlace(transformAt(0), localToParentOf(pose, bound.target));
            }
        }
        if (!moved.empty()) {
            startsAsPosed = startsAsPosed || !asPosed ? startsAsPosed : animations.size();
            any = *moved.begin();
            animations.push_back(std::move(animation));
        }
    }
    if (animations.empty()) {
        return;
    }
    if (!startsAsPosed) {
        startsAsPosed = animations.size();
        animations.emplace_back().name = "As exported";
        addMotion(document, animations.back(), nodes.at(any), {0}, [&](float) { return localToParentOf(pose, any); });
    }
    std::rotate(animations.begin(), animations.begin() + *startsAsPosed, animations.begin() + *startsAsPosed + 1);
}

mat4 localToParentOf(const world::Pose& pose, scene::ObjectId id) {
    const scene::Object& object = pose.scene().objects[id];
    const mat4 parentToWorld = object.parent ? pose.objects[object.parent] : mat4(1);
    const bool placedInWorld =
        object.billboard || object.follower || object.pathFollower || object.filter || object.windBone || object.buoyOn;
    return placedInWorld && std::abs(glm::determinant(parentToWorld)) > 1e-9F
               ? glm::inverse(parentToWorld) * pose.objects[id]
               : pose.animator().localToParent(id, pose.seconds());
}

} // namespace ageview::exports
