#include "base/text.h"
#include "scene/animation/curves.h"
#include "scene/build/builder.h"
#include "scene/build/curves.h"

namespace ageview::scene {
namespace {

/// The first object with each name, searching depth first from a master.
std::map<std::string, ObjectId> namesBeneath(const Scene& scene, ObjectId master,
                                             const std::multimap<ObjectId, std::string>& names) {
    std::map<std::string, ObjectId> found;
    for (std::vector<ObjectId> stack{master}; !stack.empty();) {
        const ObjectId id = stack.back();
        stack.pop_back();
        for (auto [name, end] = names.equal_range(id); name != end; ++name) {
            found.try_emplace(name->second, id);
        }
        stack.insert(stack.end(), scene.objects[id].children.rbegin(), scene.objects[id].children.rend());
    }
    return found;
}

Animation bind(Builder& builder, RecordEntry& item, ObjectId master, const std::map<std::string, ObjectId>& targets) {
    const auto& record = *item.as<format::Animation>();
    Animation animation{.origin = item.origin(), .master = master, .record = &record, .clock = clockOf(record)};
    animation.allTracks = item.share([&] {
        std::vector<Track> tracks;
        tracks.reserve(record.tracks.size());
        for (const format::Track& track : record.tracks) {
            tracks.push_back(trackOf(track, item.game()));
        }
        return tracks;
    });
    for (std::size_t i = 0; i < record.tracks.size(); ++i) {
        const auto& [applicator, channel] = record.tracks[i];
        const auto target = targets.find(lowercase(applicator.target));
        if (applicator.enabled && channel.hasValue(item.game()) && target != targets.end()) {
            animation.tracks.push_back({target->second, i});
            builder.scene.objects[target->second].moves |= movesItsTarget((*animation.allTracks)[i]);
        }
    }
    animation.variable = variableFor(builder, animation.record->variable, Variable::Kind::Real);
    return animation;
}

/// The last that starts by itself, or else the last with an initial time, or else the one that begins first.
void markDominant(std::vector<Animation>& animations) {
    const auto rank = [&](const Animation& animation) {
        const format::Animation& record = *animation.record;
        const auto position = static_cast<float>(&animation - animations.data());
        if (animation.clock.running || record.playback.initial != format::Playback::kFromStart) {
            return std::pair(animation.clock.running ? 3 : 2, position);
        }
        return std::pair(record.variable.empty() ? 1 : 0, record.variable.empty() ? -record.begin : 0);
    };
    if (!animations.empty()) {
        std::ranges::max_element(animations, {}, rank)->dominant = true;
    }
}

void addPathFollowers(Builder& builder) {
    using Settings = format::LineFollowModifier;
    builder.forEachModifier<Settings>([&](ObjectId id, RecordEntry& item, const Settings& settings) {
        if (item.key().type != format::Class::plLineFollowMod || settings.path.type == format::Class::None) {
            return; // A camera's rail moves nothing that is seen.
        }
        constexpr int kSteps = 256;
        PathFollower follower{&settings, item.share([&] { return curveOf(settings.path.controller, item.game()); })};
        for (int step = 0; step <= kSteps; ++step) {
            const float seconds = settings.path.seconds * static_cast<float>(step) / kSteps;
            follower.points.push_back(translationOf(transformAt(*follower.path, seconds, settings.path.rest)));
        }
        follower.pathParent = builder.id<Object>(settings.pathParent, item);
        if (settings.mode == Settings::Mode::Object) {
            follower.followed = builder.id<Object>(settings.followed, item);
        }
        builder.scene.objects[id].pathFollower = std::make_shared<PathFollower>(std::move(follower));
        builder.scene.objects[id].moves = true;
    });
}

} // namespace

void buildAnimations(Builder& builder) {
    Scene& scene = builder.scene;
    std::multimap<ObjectId, std::string> names;
    builder.forEachModifier<format::AnimationTarget>(
        [&](ObjectId id, const RecordEntry&, const auto& target) { names.emplace(id, lowercase(target.name)); });
    builder.forEachModifier<format::AnimationMaster>([&](ObjectId id, const RecordEntry& item, const auto& master) {
        const std::map<std::string, ObjectId> targets = namesBeneath(scene, id, names);
        std::vector<Animation> animations;
        for (const format::Key& key : master.animations) {
            if (RecordEntry* found = builder.resolve(key, item); found && found->as<format::Animation>()) {
                animations.push_back(bind(builder, *found, id, targets));
            }
        }
        markDominant(animations);
        for (Animation& animation : animations) {
            scene.objects[id].animations.push_back(scene.animations.add(std::move(animation)));
        }
    });
    addPathFollowers(builder);

    for (const ObjectId id : scene.parentsFirst) {
        Object& object = scene.objects[id];
        object.moves = object.moves || (object.parent && scene.objects[object.parent].moves);
    }
}

} // namespace ageview::scene
