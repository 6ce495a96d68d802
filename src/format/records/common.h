// What many records start with, or hold.
#pragma once

#include "format/archive.h"

namespace ageview::format {

/// A class that adds nothing to its key.
struct KeyedObject {};

void layout(auto& /*ar*/, KeyedObject& /*object*/) {}

/// plSynchedObject: how an object's state is shared over the network.
struct Synched {
    std::uint32_t flags = 0;
    std::vector<std::string> excludedStates;
    std::vector<std::string> volatileStates;
};

void layout(auto& ar, Synched& synched) {
    const auto stateName = [&](std::string& name) { ar.text16(nullptr, name); };
    ar.flags("synch_flags", synched.flags,
             ar.newEngine() ? "DontDirty NoNetMessages ExcludeAllState"
                            : "DontDirty SendReliably HasConstantNetGroup DontSynchGameMessages ExcludeState "
                              "ExcludeAllState HasVolatileState AllStateIsVolatile");
    if (ar.newEngine() ? (synched.flags & 0x6) == 0 : (synched.flags & 0x10) != 0) {
        ar.list16("excluded_states", synched.excludedStates, stateName);
    }
    if (!ar.newEngine() && (synched.flags & 0x40) != 0) {
        ar.list16("volatile_states", synched.volatileStates, stateName);
    }
}

/// plSingleModifier, plMultiModifier. A modifier does not name its objects: they list it.
struct Modifier {
    Bits flags;
    Synched synched;
};

/// Each class names the flags in its own way.
void layout(auto& ar, Modifier& modifier, Names flagNames = "") {
    layout(ar, modifier.synched);
    ar.flags("modifier_flags", modifier.flags, flagNames);
}

/// plObjInterface: what all of a scene object's interfaces start with.
struct Interface {
    Key owner;
    Bits properties;
    Synched synched;

    [[nodiscard]] bool disabled() const { return properties.has(1); }
};

void layout(auto& ar, Interface& base, Names propertyNames = "Disabled") {
    layout(ar, base.synched);
    ar.field("owner", base.owner);
    ar.flags("properties", base.properties, propertyNames);
}

/// A class of which only the start is known.
template <class Start>
struct Opaque {
    Start start;
};

template <class Start>
void layout(auto& ar, Opaque<Start>& record) {
    layout(ar, record.start);
    ar.unknownRest();
}

/// hsBounds3Ext: a box along the axes, and perhaps a tighter one that is turned.
struct Bounds {
    static constexpr std::uint32_t kAxisAligned = 0x1;
    enum class Kind : std::uint32_t { Normal, Everything, Empty, Unset };
    struct Axis {
        vec3 edge{0};
        vec2 range{0};
    };

    std::uint32_t flags = kAxisAligned;
    Kind kind = Kind::Empty;
    vec3 min{0};
    vec3 max{0};
    vec3 corner{0};
    std::vector<Axis> axes; ///< Three if the box is turned.

    Bounds() = default;
    Bounds(const Box& box) {
        if (!box.empty()) {
            kind = Kind::Normal;
            min = box.min;
            max = box.max;
        }
    }

    [[nodiscard]] Box box() const { return kind == Kind::Normal && isFinite(max - min) ? Box{min, max} : Box{}; }
};

void layout(auto& ar, Bounds& bounds) {
    ar.flags("flags", bounds.flags, "AxisAligned SphereSet DistsSet 20=AxisZeroZero AxisOneZero AxisTwoZero");
    ar.choice("kind", bounds.kind, "Normal Everything Empty Unset");
    ar.cached([&] {
        ar.field("min", bounds.min);
        ar.field("max", bounds.max);
        if ((bounds.flags & Bounds::kAxisAligned) == 0) {
            ar.field("corner", bounds.corner);
            ar.listOf("axes", bounds.axes, 3, [&](Bounds::Axis& axis) {
                ar.field("edge", axis.edge);
                ar.field("range", axis.range);
            });
        }
    });
}

/// A transform taken apart, so that its parts can be animated one by one.
struct AffineParts {
    vec3 translation{0};
    glm::quat rotation = kNoRotation;
    glm::quat scaleAxes = kNoRotation;
    vec3 scale{1};
    float sign = 1; ///< Negative if it mirrors.
    std::uint32_t unused = 0;
};

void layout(auto& ar, AffineParts& parts) {
    if (!ar.moul()) {
        ar.field("unused", parts.unused);
    }
    ar.field("translation", parts.translation);
    ar.field("rotation", parts.rotation);
    ar.field("scale_axes", parts.scaleAxes);
    ar.field("scale", parts.scale);
    ar.field("sign", parts.sign);
}

} // namespace ageview::format
