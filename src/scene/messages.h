// What the parts of an age say to each other, alike for all versions and with keys resolved.
#pragma once

#include "format/records/notify.h"
#include "scene/ids.h"

#include <optional>
#include <variant>

namespace ageview::scene {

using Receivers = std::vector<RecordId>;

/// Asks for a Reply at some moment.
struct Callback {
    Receivers receivers;
    int number = 0;
    format::CallbackEvent event = format::CallbackEvent::Stop;
    float seconds = 0; ///< Of a time event, or of a delay.
    int repeats = 0;   ///< Negative: without end.

    bool operator==(const Callback&) const = default;
};

/// A callback has come.
struct Reply {
    int number = 0;

    bool operator==(const Reply&) const = default;
};

/// Callbacks that come by themselves: a timer's, and those for which the game would wait on an avatar or a fade.
struct Delays {
    std::vector<Callback> callbacks;

    bool operator==(const Delays&) const = default;
};

struct Notify {
    using Kind = format::NotifyMessage::Kind;
    enum class Cause { Other, Click, Entering, Leaving };

    bool on = true; ///< A trigger, or else an untrigger.
    Cause cause = Cause::Other;
    Kind kind = Kind::Activator;
    std::optional<int> responderState;

    bool operator==(const Notify&) const = default;
};

/// See format::AnimationMessage.
struct AnimationCommand {
    std::uint32_t commands = 0;
    std::string animation;
    std::vector<Callback> callbacks;
    float time = 0;
    float begin = 0;
    float end = 0;
    float loopBegin = 0;
    float loopEnd = 0;
    float speed = 0;
    float speedChangeRate = 0;

    [[nodiscard]] bool has(std::uint32_t mask) const { return (commands & mask) != 0; }
    bool operator==(const AnimationCommand&) const = default;
};

/// See format::SoundMessage.
struct SoundCommand {
    std::uint32_t commands = 0;
    int sound = -1;
    std::vector<Callback> callbacks;
    double time = 0;
    float volume = 0;
    bool startsOnlyLoops = false; ///< As in a fast-forward.

    [[nodiscard]] bool has(std::uint32_t mask) const { return (commands & mask) != 0; }
    bool operator==(const SoundCommand&) const = default;
};

/// What can be switched on and off in an object.
enum class Facet : std::uint8_t { Drawing, Light, Collider, Sound, VisRegion };

struct Enable {
    bool on = true;
    std::vector<Facet> facets; ///< Only an object heeds them.

    bool operator==(const Enable&) const = default;
};

struct ExcludeCommand {
    bool solid = true; ///< The engine calls that clearing, and the opposite releasing.

    bool operator==(const ExcludeCommand&) const = default;
};

struct Link {
    std::string age;   ///< The name of its file, without `.age`.
    std::string spawn; ///< May be empty.

    auto operator<=>(const Link&) const = default;
};

struct EnterSubworld {
    ObjectId object; ///< None: the main world.

    bool operator==(const EnterSubworld&) const = default;
};

struct CameraCommand {
    ObjectId camera;
    bool pushes = true;

    bool operator==(const CameraCommand&) const = default;
};

struct VariableChanged {
    VariableId variable;
    std::string hint;

    bool operator==(const VariableChanged&) const = default;
};

/// What the visitor has done, to whatever was waiting for that.
enum class Gesture { Released, Moved };

/// Nothing stands for a message that means nothing without an avatar, such as one about footsteps.
using Body = std::variant<std::monostate, Reply, Delays, Notify, AnimationCommand, SoundCommand, Enable, ExcludeCommand,
                          Link, EnterSubworld, CameraCommand, VariableChanged, Gesture>;

struct Message {
    Body body;
    Receivers receivers;
    bool toChildren = false; ///< These two go on from a receiver that is an object.
    bool toModifiers = false;
};

} // namespace ageview::scene
