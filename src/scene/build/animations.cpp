#include "base/text.h"
#include "format/records/characters.h"
#include "scene/animation/curves.h"
#include "scene/build/builder.h"
#include "scene/build/curves.h"
#include "scene/moves.h"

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

/// A character's root has a track that says how far a move takes it. Without that it plays on the spot.
bool carriesCharacter(const format::Applicator& applicator) {
    return equalsIgnoringCase(applicator.target, "Handle") ||
           applicator.type == format::Class::plRelativeMatrixChannelApplicator;
}

Animation bind(Builder& builder, RecordEntry& item, ObjectId master, const Targets& targets, bool character) {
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
        if (applicator.enabled && channel.hasValue(item.game()) && target &&
            (!character || target != master || !carriesCharacter(applicator))) {
            animation.tracks.push_back({target, i});
            builder.scene.objects[target].moves |= movesItsTarget((*animation.allTracks)[i]);
        }
    }
    return animation;
}

/// No key joins a character to its animations. It gets each loose one that has its prefix, or of which most tracks
/// bind.
void addMoves(Builder& builder, ObjectId master, const std::string& prefix, std::span<RecordEntry* const> loose,
              const Targets& targets, std::vector<Animation>& animations) {
    bool idles = std::ranges::any_of(animations,
                                     [&](const Animation& each) { return builder.scene.clocks[each.clock].running; });
    for (RecordEntry* item : loose) {
        const auto& record = *item->as<format::Animation>();
        if (!builder.afford(bindingBytes(*item), *item, "this animation")) {
            continue;
        }
        const auto bound = std::ranges::count_if(record.tracks, [&](const format::Track& track) {
            return bool(targets.find(master, track.applicator.target));
        });
        const bool own = !prefix.empty() && startsWithIgnoringCase(record.name, prefix);
        if (own || (2 * bound > std::ssize(record.tracks) &&
                    builder.scene.pages[item->page].file.role != format::PageFile::Role::Foreign)) {
            Clock& clock =
                builder.scene.clocks[animations.emplace_back(bind(builder, *item, master, targets, true)).clock];
            clock.running = !idles && (prefix.empty() ? endsWithIgnoringCase(record.name, "Idle")
                                                      : equalsIgnoringCase(record.name, prefix + "Idle"));
            if (clock.running) {
                idles = clock.loops = true;
                clock.loopBegin = clock.begin;
                clock.loopEnd = clock.end;
            }
        }
    }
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
    const auto listedBy = [&](ObjectId id, const RecordEntry& item, const format::AnimationMaster& master) {
        scene.wiring.receivers[item.record] = Master{id};
        std::vector<Animation> animations;
        for (const format::Key& key : master.animations) {
            RecordEntry* found = builder.resolve(key, item);
            if (found && found->as<format::Animation>() &&
                builder.afford(bindingBytes(*found), *found, "this animation")) {
                animations.push_back(bind(builder, *found, id, targets, item.as<format::Armature>() != nullptr));
            }
        }
        return animations;
    };
    const auto add = [&](ObjectId id, std::vector<Animation> animations) {
        markDominant(scene, animations);
        for (Animation& animation : animations) {
            scene.objects[id].animations.push_back(scene.animations.add(std::move(animation)));
        }
    };
    builder.forEachModifier<format::AnimationMaster>(
        [&](ObjectId id, const RecordEntry& item, const auto& master) { add(id, listedBy(id, item, master)); });

    std::vector<RecordEntry*> loose = builder.catalog.all<format::Animation>();
    std::erase_if(loose, [](const RecordEntry* item) { return item->shared != nullptr; });
    builder.forEachModifier<format::Armature>([&](ObjectId, const RecordEntry& item, const format::Armature& armature) {
        for (const format::Key& key : armature.master.animations) {
            std::erase(loose, builder.catalog.find(key, item));
        }
    });
    builder.forEachModifier<format::Armature>(
        [&](ObjectId id, const RecordEntry& item, const format::Armature& armature) {
            std::vector<Animation> animations = listedBy(id, item, armature.master);
            addMoves(builder, id, movePrefixOf(armature, item.game()), loose, targets, animations);
            add(id, std::move(animations));
        });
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
