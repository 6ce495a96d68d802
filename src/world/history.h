// What someone does in an age. Things are named, so that a history still holds after the age is loaded again.
#pragma once

#include "world/names.h"
#include "world/steps.h"

namespace ageview::world {

/// A record by its name, in any case.
struct Target {
    std::string name;
    std::string page; ///< Tells namesakes apart. Empty: any.

    bool operator==(const Target&) const = default;
};

namespace action {

struct Click {
    Target object;
    bool anywhere = false;      ///< The visitor need not be in its region, nor face it.
    std::optional<vec2> facing; ///< Otherwise the visitor turns to it.
    bool agrees = true;         ///< If it opens a linking book, the visitor goes on to touch the panel.
    float heldSeconds = 0;

    bool operator==(const Click&) const = default;
};
/// Touches the panel of the open book, or else closes it, or a journal or a dialog.
struct Answer {
    bool agrees = true;

    bool operator==(const Answer&) const = default;
};
/// Opens the dialog that a page holds.
struct Show {
    std::string page;

    bool operator==(const Show&) const = default;
};
struct Stand {
    vec3 feet{0};

    bool operator==(const Stand&) const = default;
};
/// Links in.
struct Arrive {
    std::string spawn;

    bool operator==(const Arrive&) const = default;
};
/// Takes the visitor out of the age, as for flying.
struct Leave {
    bool operator==(const Leave&) const = default;
};
/// Sets off towards a point.
struct Walk {
    vec3 goal{0};

    bool operator==(const Walk&) const = default;
};
/// Holds until the next.
struct Steer {
    vec2 velocity{0};
    vec2 facing{0, 1};
    bool jumps = false;

    bool operator==(const Steer&) const = default;
};
struct Set {
    std::string variable;
    double value = 0;

    bool operator==(const Set&) const = default;
};
struct Run {
    Target responder;
    std::optional<int> state;
    bool fastForward = false;

    bool operator==(const Run&) const = default;
};
/// Makes a responder idle, wherever it was waiting.
struct Reset {
    Target responder;

    bool operator==(const Reset&) const = default;
};
/// Runs an animation from where it is, or from its other end if it has arrived.
struct Play {
    Target animation;   ///< Its record, its title or its object.
    std::string master; ///< Tells apart the objects that share one record. Empty: all.
    bool backwards = false;
    std::optional<float> heldAt; ///< Stops it at this time of its own instead.

    bool operator==(const Play&) const = default;
};
struct Exclude {
    Target region;
    bool solid = true;

    bool operator==(const Exclude&) const = default;
};
/// Ways out, where a script that we do not imitate would have opened the way.
struct Liberties {
    bool everythingEnabled = false;
    bool passesExcludeRegions = false;

    bool operator==(const Liberties&) const = default;
};

} // namespace action

using Action = std::variant<action::Click, action::Answer, action::Show, action::Stand, action::Arrive, action::Leave,
                            action::Walk, action::Steer, action::Set, action::Run, action::Reset, action::Play,
                            action::Exclude, action::Liberties>;

struct Event {
    double seconds = 0;
    Action action;

    [[nodiscard]] Step step() const { return stepFrom(seconds); }
    bool operator==(const Event&) const = default;
};

/// Events in order of time. Copies share their memory, since an hour's walk is many thousands.
class History {
public:
    History() = default;
    /// In any order. Those of one time keep theirs.
    explicit History(std::vector<Event> events);

    [[nodiscard]] std::size_t size() const;
    const Event& operator[](std::size_t index) const { return (*chunks_[index / kChunk])[index % kChunk]; }
    /// How many happen in this step or before.
    [[nodiscard]] std::size_t countUpTo(Step step) const;
    /// How many at the start of both are the same.
    [[nodiscard]] std::size_t countShared(const History& other) const;

    [[nodiscard]] std::vector<Event> eventsUpTo(Step step = kNever) const;
    bool operator==(const History& other) const { return size() == other.size() && countShared(other) == size(); }

    /// It must not be earlier than the last.
    void add(Event event);
    void dropAfter(Step step);

private:
    static constexpr std::size_t kChunk = 64;

    std::vector<std::shared_ptr<const std::vector<Event>>> chunks_; ///< All but the last are full.
};

} // namespace ageview::world
