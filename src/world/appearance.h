#pragma once

#include "world/animation/clock.h"

namespace ageview::world {

struct Switch {
    bool on = true;
    RecordId by; ///< The script or the responder.

    bool operator==(const Switch&) const = default;
};

/// Where the visitor has lately been in water that shows rings.
struct Wake {
    struct Print {
        double seconds = 0;
        vec3 center{0};
        bool inWater = true; ///< Otherwise it is where the visitor left it.

        bool operator==(const Print&) const = default;
    };

    std::vector<Print> prints;

    bool operator==(const Wake&) const = default;
};

/// The part of a state that a picture depends on.
struct Appearance {
    VariableValues variables; ///< A time of day is kept as what it was, or would have been, at load.
    Table<ClockState, Clock> clocks;
    std::map<std::pair<ObjectId, Facet>, Switch> switches; ///< What is not here is as it was exported.
    std::map<RecordId, RecordId> hiddenClusters;           ///< Each group, with the script that hides it.
    std::vector<ScriptId> fogScripts;                      ///< They apply in turn.
    Wake wake;
    std::string dialog; ///< The page that is shown over the world, whether or not it is loaded yet.

    [[nodiscard]] const Switch* findSwitch(ObjectId object, Facet facet) const {
        const auto found = switches.find({object, facet});
        return found == switches.end() ? nullptr : &found->second;
    }

    [[nodiscard]] bool isOn(ObjectId object, Facet facet, bool asExported) const {
        const Switch* found = findSwitch(object, facet);
        return found ? found->on : asExported;
    }

    /// Why the age does not show a span, if it does not.
    [[nodiscard]] Absence absenceOf(const Scene& scene, const Span& span) const {
        const bool switchable = span.stored == Absence::None || span.stored == Absence::InterfaceDisabled ||
                                span.stored == Absence::SpanHidden;
        if (switchable && hiddenClusters.contains(scene.drawables[span.drawable].record)) {
            return Absence::Switched;
        }
        const Switch* drawing = switchable ? findSwitch(span.object, Facet::Drawing) : nullptr;
        return !drawing ? span.stored : drawing->on ? Absence::None : Absence::Switched;
    }

    bool operator==(const Appearance&) const = default;
};

} // namespace ageview::world
