#pragma once

#include "scene/scripts/script_call.h"
#include "world/appearance.h"
#include "world/collision/walker.h"
#include "world/history.h"
#include "world/log.h"

#include <bitset>
#include <deque>
#include <set>

namespace ageview::world {

struct Envelope {
    RecordId sender; ///< None: the visitor.
    RecordId receiver;
    Body body;

    bool operator==(const Envelope&) const = default;
};

struct TriggerState {
    bool disabled = false;
    bool triggered = false;
    RecordId disabledBy;

    bool operator==(const TriggerState&) const = default;
};

struct ResponderState {
    int state = 0;
    bool enabled = true;
    RecordId disabledBy;
    std::optional<std::size_t> nextCommand; ///< Nothing while it is idle.
    std::bitset<128> replies;
    RecordId triggerer;

    bool operator==(const ResponderState&) const = default;
};

struct SoundState {
    bool started = false; ///< It may have ended by itself since.
    bool loops = false;
    double since = 0;  ///< When it was started,
    double offset = 0; ///< and how far into the sound.
    std::optional<double> stoppedAt;
    float volume = 1;

    bool operator==(const SoundState&) const = default;
};

/// A callback that a clock or a sound has been asked for.
struct Watch {
    std::variant<ClockId, SoundId> source;
    Callback callback;
    Step due = kNever;

    bool operator==(const Watch&) const = default;
};

/// A callback that a forwarder holds back until all its receivers have sent it.
struct Join {
    RecordId forwarder;
    Callback callback;
    std::size_t replies = 0;

    bool operator==(const Join&) const = default;
};

/// Where the visitor is in a multistage behaviour.
struct Performance {
    RecordId starter;
    std::size_t stage = 0;

    bool operator==(const Performance&) const = default;
};

struct Visitor {
    enum class Presence {
        Away,
        Still, ///< At the link-in point, where regions notice the visitor and gravity does not.
        Walking,
    };

    Presence presence = Presence::Away;
    Walker walker;
    action::Steer steer;
    std::optional<vec2> goal;
    int stalledSteps = 0; ///< On the way to that.
    bool restless = true; ///< The next step may find it somewhere else, or in another region.
    std::set<RegionId> regions;
    ObjectId seat;
    ObjectId camera;        ///< That a responder has cut to.
    Receivers awaitingMove; ///< They are told when it next moves.
    mat4 home{1};           ///< The link-in point last used.
    int returns = 0;        ///< How often it has been sent back there.

    bool operator==(const Visitor&) const = default;
};

/// A click has reached a script that we do not imitate.
struct Puzzle {
    ScriptId script;
    RecordId activator;
    Step step = 0;

    bool operator==(const Puzzle&) const = default;
};

struct Departure {
    Link link;
    Step step = 0;

    bool operator==(const Departure&) const = default;
};

enum class Fault { MessageLoop, StuckResponder };

/// Everything that has come of a history, up to one step. A plain value.
struct State {
    Step step = 0;
    Appearance appearance;
    Visitor visitor;
    action::Liberties liberties;

    Table<TriggerState, Trigger> triggers;
    Table<ResponderState, Responder> responders;
    Table<SoundState, Sound> sounds;
    Table<std::optional<double>, RandomSound> randomSounds; ///< Since when each has been playing.
    Table<bool, ExcludeRegion> solid;
    Table<bool, Ladder> ladders; ///< Whether each is enabled.
    std::set<Id<AnimationEvent>> disabledEvents;
    std::map<ScriptId, std::vector<int>> memories;
    std::map<ObjectId, std::set<RecordId>> hiders; ///< The scripts that want each object hidden.
    std::map<Id<Multistage>, Performance> performances;

    std::multimap<Step, Envelope> timers;
    std::vector<Watch> watches;
    std::map<int, Join> joins; ///< By the number of the replies that they wait for.
    std::uint64_t turns = 0;   ///< See ClockState.

    std::optional<Book> book;
    ScriptId journal; ///< The script whose journal is open.
    std::optional<Puzzle> puzzle;
    std::optional<Departure> departure; ///< The latest. The age goes on, since the other may not be installed.

    std::deque<LogEntry> log; ///< The latest entries.
    std::map<RecordId, Fault> faults;
    std::int64_t effort = 0; ///< Spent since the last event.

    /// Whether a linking book, a journal or a dialog is open.
    [[nodiscard]] bool hasOpenBook() const { return book || journal || !appearance.dialog.empty(); }
    void closeBooks() {
        book.reset();
        journal = {};
        appearance.dialog.clear();
    }

    /// Whether so much has happened with nobody acting that logic waits for the next event.
    [[nodiscard]] bool exhausted() const { return effort > 3'000'000; }

    bool operator==(const State&) const = default;
};

} // namespace ageview::world
