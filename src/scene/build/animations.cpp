#include "base/text.h"
#include "format/records/characters.h"
#include "scene/animation/curves.h"
#include "scene/build/builder.h"
#include "scene/build/curves.h"

namespace ageview::scene {
namespace {

/// The objects that tracks can name, in depth-first order, in which each object's descendants follow it.
class Targets {
public:
    explicit Targets(Builder& builder) : firsts_(builder.scene.objects.size()), counts_(builder.scene.objects.size()) {
        const Scene& scene = builder.scene;
        std::for_each(scene.parentsFirst.rbegin(), scene.parentsFirst.rend(), [&](ObjectId id) {
            ++counts_[id];
            if (const ObjectId parent = scene.objects[id].parent) {
                counts_[parent] += counts_[id];
            }
        });
        std::size_t nextRoot = 0;
        for (const ObjectId id : scene.parentsFirst) {
            if (!scene.objects[id].parent) {
                firsts_[id] = std::exchange(nextRoot, nextRoot + counts_[id]);
            }
            for (std::size_t next = firsts_[id] + 1; const ObjectId child : scene.objects[id].children) {
                firsts_[child] = std::exchange(next, next + counts_[child]);
            }
        }
        builder.forEachModifier<format::AnimationTarget>([&](ObjectId id, const RecordEntry&, const auto& target) {
            byName_.emplace(std::pair(lowercase(target.name), firsts_[id]), id);
        });
    }

    /// The first of that name among a master and its descendants, or none.
    [[nodiscard]] ObjectId find(ObjectId master, std::string_view name) const {
        const std::string lower = lowercase(name);
        const auto found = byName_.lower_bound({lower, firsts_[master]});
        return found == byName_.lower_bound({lower, firsts_[master] + counts_[master]}) ? ObjectId() : found->second;
    }

private:
    Table<std::size_t, Object> firsts_; ///< Its own position.
    Table<std::size_t, Object> counts_; ///< Itself and its descendants.
    std::map<std::pair<std::string, std::size_t>, ObjectId> byName_;
};

std::uint64_t bindingBytes(const RecordEntry& item) {
    return sizeof(Animation) + sizeof(Clock) + item.key().name.size() +
           item.as<format::Animation>()->tracks.size() * (sizeof(BoundTrack) + sizeof(Driver));
}

Animation bind(Builder& builder, RecordEntry& item, ObjectId master, const Targets& targets) {
    const auto& record = *item.as<format::Animation>();
    Clock clock = clockOf(record);
    clock.variable = variableFor(builder, record.variable, Variable::Kind::Real);
    Animation animation{item.origin(), master, &record, builder.scene.clocks.add(clock)};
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
        const ObjectId target = targets.find(master, applicator.target);
        if (applicator.enabled && channel.hasValue(item.game()) && target) {
            animation.tracks.push_back({target, i});
            builder.scene.objects[target].moves |= movesItsTarget((*animation.allTracks)[i]);
        }
    }
    return animation;
}

/// The last that starts by itself, or else the last with an initial time, or else the one that begins first.
void markDominant(const Scene& scene, std::vector<Animation>& animations) {
    const auto rank = [&](const Animation& animation) {
        const format::Animation& record = *animation.record;
        const auto position = static_cast<float>(&animation - animations.data());
        const bool running = scene.clocks[animation.clock].running;
        if (running || record.playback.initial != format::Playback::kFromStart) {
            return std::pair(running ? 3 : 2, position);
        }
        return std::pair(record.variable.empty() ? 1 : 0, record.variable.empty() ? -record.begin : 0);
    };
    if (!animations.empty()) {
        std::ranges::max_element(animations, {}, rank)->dominant = true;
    }
}

void listDrivers(Scene& scene) {
    for (const bool dominant : {true, false}) {
        for (const Animation& animation : scene.animations) {
            for (const BoundTrack& bound : animation.tracks) {
                if (animation.dominant == dominant) {
                    scene.objects[bound.target].drivers.push_back(
                        {&(*animation.allTracks)[bound.index], animation.clock});
                }
            }
        }
    }
    for (Object& object : scene.objects) {
        std::ranges::stable_sort(object.drivers, {}, &Driver::property);
    }
}

mat4 localToParentAtLoad(const Scene& scene, const Object& object) {
    mat4 matrix = object.localToParent;
    for (const Driver* previous = nullptr; const Driver& driver : object.drivers) {
        if (const Clock& clock = scene.clocks[driver.clock]; !previous || previous->property() != driver.property()) {
            const double value = clock.variable ? scene.variables[clock.variable].initial.value_or(0) : 0;
            matrix = moved(matrix, *driver.track,
                           clock.variable ? static_cast<float>(value) * clock.variableSeconds : clock.initial);
        }
        previous = &driver;
    }
    return matrix;
}

void addPathFollowers(Builder& builder) {
    using Settings = format::LineFollowModifier;
    builder.forEachModifier<Settings>([&](ObjectId id, RecordEntry& item, const Settings& settings) {
        if (item.key().type != format::Class::plLineFollowMod || settings.path.type == format::Class::None) {
            return; // A camera's rail moves nothing that is seen.
        }
        constexpr int kSteps = 256;
        if (!builder.afford(kSteps * sizeof(vec3), item, "this path")) {
            return;
        }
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
    const Targets targets(builder);
    const auto addMaster = [&](ObjectId id, const RecordEntry& item, const format::AnimationMaster& master) {
        scene.wiring.receivers[item.record] = Master{id};
        std::vector<Animation> animations;
        for (const format::Key& key : master.animations) {
            RecordEntry* found = builder.resolve(key, item);
            if (found && found->as<format::Animation>() &&
                builder.afford(bindingBytes(*found), *found, "this animation")) {
                animations.push_back(bind(builder, *found, id, targets));
            }
        }
        markDominant(scene, animations);
        for (Animation& animation : animations) {
            scene.objects[id].animations.push_back(scene.animations.add(std::move(animation)));
        }
    };
    builder.forEachModifier<format::AnimationMaster>(addMaster);
    builder.forEachModifier<format::Armature>(
        [&](ObjectId id, const RecordEntry& item, const auto& armature) { addMaster(id, item, armature.master); });
    listDrivers(scene);
    addPathFollowers(builder);
    builder.places = Table<mat4, Object>(scene.objects.size(), mat4(1));

    for (const ObjectId id : scene.parentsFirst) {
        Object& object = scene.objects[id];
        object.moves = object.moves || (object.parent && scene.objects[object.parent].moves);
        if (object.hasTransform) {
            const mat4 local = localToParentAtLoad(scene, object);
            builder.places[id] = object.parent ? builder.places[object.parent] * local : local;
        }
    }
}

} // namespace ageview::scene
