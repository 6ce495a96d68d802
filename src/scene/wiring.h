// The mechanisms of an age, and what each is connected to. They address one another by record.
#pragma once

#include "format/records/behaviors.h"
#include "format/records/cameras.h"
#include "format/records/logic.h"
#include "format/records/physics_regions.h"
#include "format/records/sound_modifiers.h"
#include "scene/messages.h"
#include "scene/scripts/script.h"

#include <map>

namespace ageview::scene {

/// A plLogicModifier with its conditions.
struct Trigger {
    RecordId record;
    ObjectId object;
    const format::LogicModifier* settings = nullptr;
    Receivers receivers;
    bool toggles = false;     ///< Presses fire and unfire it in turn.
    bool needsRegion = false; ///< A click counts only from inside one of `regions`.
    std::vector<RegionId> regions;
    const format::Condition* facing = nullptr;
    const format::Condition* sensor = nullptr; ///< It fires when its region is entered or left.
};

struct Clickable {
    std::vector<TriggerId> pointed; ///< The object can be clicked while one of these could fire.
    std::vector<TriggerId> pressed; ///< A click goes to these.
};

/// A detector that watches for the visitor in its object's collider.
struct Region {
    enum class Kind { Plain, Panic, Water };

    RecordId record;
    ObjectId object;
    Kind kind = Kind::Plain;
    std::vector<TriggerId> triggers;
    std::optional<float> facingTolerance; ///< A cosine.
    bool needsWalking = false;
    std::uint8_t events = 0; ///< Of a plCollisionDetector.
    std::optional<EnterSubworld> onEntry;
    std::optional<EnterSubworld> onExit;
};

struct Responder {
    struct Command {
        Message message;
        int waitsFor = -1;
    };
    struct State {
        std::vector<Command> commands;
        int callbackCount = 0;
        int next = 0; ///< In range.
    };

    RecordId record;
    std::vector<State> states;
    int initialState = 0; ///< In range, unless there are none.
    bool enabled = true;
    std::uint8_t flags = 0; ///< See format::Responder.
};

struct Forwarder {
    Receivers receivers;
};

struct AnimationEvent {
    RecordId record;
    Receivers receivers;
    Message request;
};

struct ExcludeRegion {
    RecordId record;
    ObjectId object;
    std::vector<ObjectId> safePoints;
    bool startsSolid = false;
};

struct RandomSound {
    RecordId record;
    const format::RandomSound* settings = nullptr;
    std::vector<SoundId> choices;
};

struct Seat {
    ObjectId object;
    Receivers receivers;
};

struct Multistage {
    const format::Multistage* settings = nullptr;
};

/// An animation that the game lets players drag with the mouse.
struct Drag {
    Receivers animations;
    std::string animationName;
    RecordId trigger;
    Receivers receivers; ///< Told when it arrives at either end.
};

/// The flow beneath a swimming surface.
struct Current {
    const format::SwimRegion* settings = nullptr;
    bool circular = false;
    ObjectId center;
};

/// A camera that stands still, or moves only with its object.
struct FixedCamera {
    const format::CameraBrain* brain = nullptr;
    ObjectId subject;
    ObjectId targetPoint;
    float fovDegrees = 0; ///< Vertical.
};

/// A record that stands for one facet of an object, such as its audio interface.
struct ObjectFacet {
    ObjectId object;
    Facet facet = Facet::Drawing;
};

/// The plAGMasterMod of an object.
struct Master {
    ObjectId object;
};

/// What a message can be delivered to. A clock is a layer animation's.
using Receiver = std::variant<std::monostate, ObjectId, ObjectFacet, Master, ClockId, TriggerId, ResponderId, ScriptId,
                              Id<Forwarder>, Id<AnimationEvent>, ExcludeRegionId, RandomSoundId, Id<Seat>,
                              Id<Multistage>, Id<Drag>, LadderId>;

struct Wiring {
    Table<Trigger> triggers;
    std::map<ObjectId, Clickable> clickables;
    Table<Region> regions;
    Table<Responder> responders;
    Table<Script> scripts;
    Table<Forwarder> forwarders;
    Table<AnimationEvent> animationEvents;
    Table<ExcludeRegion> excludeRegions;
    Table<RandomSound> randomSounds;
    Table<Seat> seats;
    Table<Multistage> multistages;
    Table<Drag> drags;
    std::map<ObjectId, Current> currents;
    std::map<ObjectId, FixedCamera> cameras;

    std::map<RecordId, Receiver> receivers;  ///< Every record that something is addressed to, and all that react.
    std::map<ObjectId, Receivers> modifiers; ///< Those that react.
    std::multimap<VariableId, ScriptId> listeners;

    /// Nothing for a record that reacts to no message.
    [[nodiscard]] Receiver receiverAt(RecordId record) const {
        const auto found = receivers.find(record);
        return found == receivers.end() ? Receiver() : found->second;
    }

    /// None unless the record is a T.
    template <class T>
    [[nodiscard]] Id<T> idAt(RecordId record) const {
        const Receiver receiver = receiverAt(record);
        const auto* id = std::get_if<Id<T>>(&receiver);
        return id ? *id : Id<T>();
    }
};

} // namespace ageview::scene
