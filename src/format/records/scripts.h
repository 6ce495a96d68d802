#pragma once

#include "format/records/common.h"

namespace ageview::format {

/// What the artist has set for one attribute of a script.
struct ScriptParameter {
    enum class Kind { Nothing, Integer, Real, Boolean, Text, Key };

    std::uint32_t id = 0;
    std::uint32_t type = 0;    ///< From 20 up, the numbers differ by version.
    Kind kind = Kind::Nothing; ///< Follows from the type, and says which of the next four is stored.
    std::int32_t integer = 0;  ///< A boolean too.
    float real = 0;
    std::string text; ///< With its final NUL.
    Key key;
};

/// The types' names in the version whose last type, the one with no value, has this number.
inline Names parameterTypeNames(std::uint32_t none) {
    static const std::string kCommon =
        "1=Integer Float Boolean String SceneObject SceneObjectList ActivatorList ResponderList DynamicText GUIDialog "
        "ExcludeRegion Animation AnimationName Behavior Material GUIPopUpMenu GUISkin Water SwimCurrent ";
    static const std::string kUru = kCommon + "Cluster MaterialAnimation GrassShader None";
    static const std::string kOnline = kCommon + "Cluster MaterialAnimation GrassShader Layer None";
    static const std::string kNew =
        kCommon + "GlobalVariable MaterialAnimation Cluster Subtitle Blower GrassShader None";
    return (none == 23 ? kUru : none == 24 ? kOnline : kNew).c_str();
}

/// With `withoutLayers`, type 23 of Myst Online has no value, as before H-uru gave that number to layers.
void layout(auto& ar, ScriptParameter& parameter, bool withoutLayers) {
    using Kind = ScriptParameter::Kind;
    const std::uint32_t none = ar.newEngine() ? 26 : ar.classic() || withoutLayers ? 23 : 24;
    ar.field("id", parameter.id);
    ar.choice("type", parameter.type, parameterTypeNames(none));
    const std::uint32_t type = parameter.type;
    ar.require(type >= 1 && type <= none, "a parameter is of an unknown type");
    const bool text = type == 4 || type == 13 || (ar.newEngine() && (type == 20 || type == 23));
    ar.derive(parameter.kind, text ? Kind::Text : type <= 3 ? Kind(type) : type == none ? Kind::Nothing : Kind::Key);
    switch (parameter.kind) {
    case Kind::Nothing: return;
    case Kind::Integer: return ar.field("value", parameter.integer);
    case Kind::Real: return ar.field("value", parameter.real);
    case Kind::Boolean: return ar.choice("value", parameter.integer, "False True");
    case Kind::Text: return ar.text32("value", parameter.text);
    case Kind::Key: return ar.field("value", parameter.key);
    }
}

/// plPythonFileMod: the name of a script, and what the artist has set for it.
struct Script {
    String name;
    std::vector<ScriptParameter> parameters; ///< An id may be repeated, to form a list.
    Keys receivers;
    bool withoutLayers = false;
    Modifier modifier;

    /// The first parameter with this id and kind, or null.
    [[nodiscard]] const ScriptParameter* find(std::uint32_t id, ScriptParameter::Kind kind) const {
        for (const ScriptParameter& parameter : parameters) {
            if (parameter.id == id && parameter.kind == kind) {
                return &parameter;
            }
        }
        return nullptr;
    }
};

void layout(auto& ar, Script& script) {
    layout(ar, script.modifier);
    ar.field("script", script.name);
    ar.list("receivers", script.receivers);
    ar.eitherIf(ar.moul(), "predates_layer_parameters", script, script.withoutLayers, [&] {
        ar.list("parameters", script.parameters,
                [&](ScriptParameter& parameter) { layout(ar, parameter, script.withoutLayers); });
    });
}

} // namespace ageview::format
