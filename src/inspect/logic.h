// What sets off what, as it is wired.
#pragma once

#include "inspect/subject.h"

namespace ageview::inspect {

/// One node of a tree, which is listed with each node after its parent.
struct LogicStep {
    enum class Kind {
        Click,
        Region,
        Condition,
        Trigger,
        Responder,
        State,
        Script,
        Variable,
        Animation,
        Sound,
        Switch,
        Link,
        Other
    };

    Kind kind = Kind::Other;
    int depth = 0;
    std::string role; ///< What it does, or what is done to it.
    std::string name;
    Subject subject; ///< Nothing if it has no record.
};

/// All that follows from clicking an object or entering it, or from a mechanism. Each mechanism is followed once.
std::vector<LogicStep> logicOf(const scene::Scene& scene, const Subject& subject);

/// A clickable or a region whose logic reaches something else.
struct Cause {
    scene::ObjectId object;
    bool needsIt = false; ///< It does not set that off, but works only from inside it.

    bool operator==(const Cause&) const = default;
};

using Causes = std::map<Subject, std::vector<Cause>>;

/// For all that has any.
Causes causesIn(const scene::Scene& scene);

} // namespace ageview::inspect
