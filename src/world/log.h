#pragma once

#include "world/names.h"
#include "world/steps.h"

namespace ageview::world {

/// One thing that happened, or failed to. `inspect` puts it into words.
struct LogEntry {
    enum class Kind {
        // About an object.
        Clicked,
        NotClickable,
        Entered,
        Left,
        SwitchedOn,
        SwitchedOff,
        // About a logic modifier.
        Fired,
        OutsideRegion, ///< `other` is the region's object.
        NotFacing,
        StillTriggered,
        // About that or a responder.
        Disabled,
        // About a responder.
        Started, ///< `number` is the state, here and in the next two.
        FastForwarded,
        Finished,
        Busy,
        Stuck, ///< `number` is the callback.
        // About the receiver of a command.
        Animated,
        NoSuchAnimation,
        Sounded,
        Cleared,
        Released,
        // About a script.
        NotImitated,
        BookOpened,
        // About whoever did it.
        Set, ///< `variable` has become `number`.
        Linked,
        Looped,
        SentBack,
    };

    Kind kind = Kind::Fired;
    RecordId subject;
    RecordId other; ///< Unless said above, what caused it. None: the visitor, or the way it was exported.
    double number = 0;
    VariableId variable;
    Step step = 0;

    bool operator==(const LogEntry&) const = default;
};

} // namespace ageview::world
