#pragma once

#include "scene/scripts/script.h"
#include "scene/variables.h"

namespace ageview::scene {

struct Scene;

/// An open linking book, which waits for the visitor to touch its panel.
struct Book {
    RecordId script;
    Link destination;
    Receivers responders; ///< These do the linking. With none, the script does.

    bool operator==(const Book&) const = default;
};

/// What a stock script can have done.
namespace effect {

struct Send {
    RecordId receiver;
    Body body;
};
struct SetVariable {
    VariableId variable;
    double value = 0;
    std::string hint;
};
/// Of an object's drawing and light. Where several scripts speak of one object, any of them can hide it.
struct Show {
    ObjectId object;
    bool shown = true;
    bool withCollider = true;
};
struct ShowClusters {
    RecordId group;
    bool shown = true;
};
/// Whether the script's `fog` handler applies from now on.
struct ShapeFog {
    bool shapes = true;
};
/// Holds an animation at `seconds` times a variable.
struct FollowVariable {
    RecordId receiver;
    std::string animation;
    VariableId variable;
    float seconds = 1;
};
/// The script's journal or dialog.
struct OpenText {};

} // namespace effect

using Effect = std::variant<effect::Send, effect::SetVariable, effect::Show, effect::ShowClusters, effect::ShapeFog,
                            effect::FollowVariable, effect::OpenText>;

/// One call of a stock script's handler: what it may know, and what it asks for. It changes nothing but `memory`.
/// Numbers are the ids of the script's parameters.
struct ScriptCall {
    const Scene& scene;
    const Script& script;
    const VariableValues& values;
    std::vector<int>& memory;     ///< The script's own, from one call to the next.
    std::uint32_t randomBits = 0; ///< Follow from the script and the moment.
    bool loading = false;
    RecordId sender; ///< Of a notify.
    Notify notify;
    VariableChanged change;
    std::vector<Effect> effects;

    [[nodiscard]] bool from(ParameterId activator) const;
    /// Whether it is a trigger from that activator or responder.
    [[nodiscard]] bool on(ParameterId activator) const { return notify.on && from(activator); }
    [[nodiscard]] bool changed(ParameterId variable) const;
    /// Nothing for a variable that no description declares and nothing has set.
    [[nodiscard]] std::optional<double> find(ParameterId variable) const;
    [[nodiscard]] double value(ParameterId variable) const { return find(variable).value_or(0); }
    [[nodiscard]] bool isTrue(ParameterId variable, bool otherwise = false) const {
        return find(variable).value_or(otherwise) != 0;
    }
    /// The values of a parameter that names several.
    [[nodiscard]] std::vector<double> valuesOf(ParameterId variables) const;
    [[nodiscard]] bool lists(ParameterId list, double number) const;

    void set(ParameterId variable, double to, std::string hint = {});
    void run(ParameterId responders, bool fastForward = false, std::optional<int> state = {});
    void enable(ParameterId activators, bool enabled);
    void makeSolid(ParameterId excludeRegions, bool solid);
    void showOwnObjects(bool shown);
    void show(ParameterId objects, bool shown, bool withCollider = true);
    void send(ParameterId receivers, const Body& body);
};

Notify responderNotify(bool fastForward, std::optional<int> state = {});

} // namespace ageview::scene
