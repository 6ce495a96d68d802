#include "inspect/wording.h"

#include "base/text.h"
#include "format/names.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace ageview::inspect {
namespace {

Names namesOfBits(std::uint32_t word, format::Names bitNames) {
    return format::namesOfBits({&word, 1}, bitNames);
}

template <class Enum>
std::string_view pick(Enum value, std::initializer_list<std::string_view> names) {
    return names.begin()[static_cast<std::size_t>(value)];
}

std::string switchReason(const world::Pose& pose, const scene::Span& span) {
    const scene::Scene& scene = pose.scene();
    const world::Appearance& appearance = pose.appearance();
    const auto cluster = appearance.hiddenClusters.find(scene.drawables[span.drawable].record);
    const world::Switch* drawing = appearance.findSwitch(span.object, scene::Facet::Drawing);
    const scene::RecordId by = cluster != appearance.hiddenClusters.end() ? cluster->second
                               : drawing                                  ? drawing->by
                                                                          : scene::RecordId();
    const scene::ScriptId id = scene.wiring.idAt<scene::Script>(by);
    if (!id) {
        return fmt::format("{} has switched it off.", by ? scene.originOf(by).name : "A message");
    }
    const scene::Script& script = scene.wiring.scripts[id];
    if (script.variables.size() != 1) {
        return fmt::format("The script {} hides it.", toUtf8(script.stored->name));
    }
    const scene::VariableId variable = script.variables.begin()->second;
    const std::optional<double> value = appearance.variables[variable];
    return fmt::format("The age variable {} is {}, so the script {} hides it.", scene.variables[variable].name,
                       value ? fmt::format("{:g}", *value) : "missing", toUtf8(script.stored->name));
}

std::string visRegionReason(const scene::Scene& scene, const scene::Span& span) {
    Names names;
    for (const scene::VisRegionId id : span.visRegions) {
        names.push_back(
            fmt::format("{} {}", scene.visRegions[id].isNot ? "outside" : "inside", scene.visRegions[id].origin.name));
    }
    return names.empty() ? "The camera is in a vis region that shows only its own members."
                         : fmt::format("Its vis regions want the camera {}.", fmt::join(names, ", "));
}

std::string shadowText(const scene::Scene& scene, const plan::Shadow& shadow) {
    return fmt::format("{} from {}", scene.nameOf(scene.shadowCasters[shadow.caster].spans.front()),
                       scene.lights[shadow.light].origin.name);
}

} // namespace

void addLayerFlags(Property& to, const format::LayerFlags& flags) {
    const auto add = [&](const char* label, std::uint32_t word, format::Names bitNames) {
        if (word != 0) {
            to.add(label, namesOfBits(word, bitNames));
        }
    };
    add("Blend flags", flags.blend, format::blend::kNames);
    add("Clamp flags", flags.clamp, format::clamp::kNames);
    add("Shade flags", flags.shade, format::shade::kNames);
    add("Z flags", flags.z, format::z::kNames);
    add("Misc flags", flags.misc, format::misc::kNames);
}

Names spanFlagNames(const scene::Span& span) {
    Names names = namesOfBits(span.props, format::span_prop::kNames);
    for (std::string& name : namesOfBits(span.drawableProps, format::drawable_prop::kNames)) {
        names.push_back(std::move(name));
    }
    return names;
}

Names lightFlagNames(const scene::Light& light) {
    return namesOfBits(light.properties, format::light_prop::kNames);
}

std::string blendText(const scene::Blend& blend) {
    if (blend.opaque()) {
        return "opaque";
    }
    const auto term = [](const char* what, scene::BlendFactor factor) {
        return fmt::format(
            "{}{}", what,
            pick(factor, {" × 0", "", " × alpha", " × (1 − alpha)", " × source", " × (1 − source)", " × behind"}));
    };
    const std::string source = term("source", blend.source);
    const std::string behind = term("behind", blend.destination);
    if (blend.equation == scene::BlendEquation::ReverseSubtract) {
        return behind + " − " + source;
    }
    return source + (blend.equation == scene::BlendEquation::Add ? " + " : " − ") + behind;
}

std::string blendName(const scene::Blend& blend) {
    using enum scene::BlendFactor;
    const auto is = [&](scene::BlendFactor source, scene::BlendFactor behind) {
        return blend == scene::Blend{source, behind};
    };
    return is(Alpha, InverseAlpha) ? "by alpha"
           : is(One, One)          ? "additive"
           : is(Alpha, One)        ? "additive, by alpha"
           : is(Zero, Source)      ? "multiplying"
                                   : blendText(blend);
}

std::string depthText(const scene::Pass& pass) {
    return fmt::format("{}, {}{}", pass.depthTest ? "tested" : "not tested",
                       pass.depthWrite ? "written" : "not written", pass.depthBias ? ", pulled forward" : "");
}

std::string coordinatesText(const scene::Layer& layer) {
    const std::uint32_t generated = layer.uvwSource >> 16 & 3;
    return generated == 0 ? fmt::format("UV channel {}", layer.uvwSource & 0xFFFF)
                          : std::string(pick(generated - 1, {"the normal", "the position", "the reflection"}));
}

std::string renderLevelText(std::uint32_t level) {
    const std::uint32_t major = level >> 28;
    return fmt::format("0x{:08X} ({})", level,
                       major >= 8   ? "late"
                       : major >= 4 ? "blended"
                       : major >= 2 ? "default"
                       : major == 1 ? "framebuffer"
                                    : "opaque");
}

std::string effectText(const scene::VisRegion& region) {
    if (region.disabled) {
        return "none: it is disabled";
    }
    if (region.isNot) {
        return "hides its members from a camera inside it";
    }
    return fmt::format("shows its members {}to a camera inside it{}", region.replacesNormal ? "only " : "",
                       region.disablesNormal ? ", and hides the rest" : "");
}

std::string_view nameOf(format::Fog::Kind kind) {
    return pick(kind, {"linear", "exponential", "exponential, squared", "none"});
}

std::string_view nameOf(scene::Lighting lighting) {
    return pick(lighting, {"material (vertex colour is baked light)", "vertex, not preshaded", "vertex, preshaded"});
}

std::string_view nameOf(scene::Light::Kind kind) {
    return pick(kind, {"directional", "limited directional", "omni", "spot"});
}

std::string_view nameOf(scene::FogColor fog) {
    return pick(fog, {"none", "the fog's colour", "to black", "to white"});
}

std::string whyAbsent(const world::Pose& pose, scene::SpanId id, scene::Absence absence) {
    using enum scene::Absence;
    const scene::Span& span = pose.scene().spans[id];
    switch (absence) {
    case None: break;
    case LoadMask: return "Its load mask keeps it for a lower quality setting.";
    case NoMaterial: return "Its material is missing, or has no layer that could be found.";
    case NoGeometry:
        return span.deforms ? "It has no particles or rings just now." : "It has no triangles that can be drawn.";
    case InDialog: return "It is part of a dialog, which is drawn over the world while it is open.";
    case BehindOccluder: return "It is behind one of the age's occluders, which count while you walk.";
    case CoarseBody: return "It is one of a character's coarser bodies, which the game shows from afar.";
    case DrawableHidden: return "Its drawable has the NoDraw flag.";
    case InterfaceDisabled: return "Its draw interface is disabled; in the game a script may switch it on.";
    case SpanHidden: return "Its span has the NoDraw flag; in the game a script may switch it on.";
    case Switched: return switchReason(pose, span);
    case User: return "You have hidden it.";
    case NotIsolated: return "Something else is shown alone.";
    case SubType: return "Only mirrors and environment maps show it.";
    case Lod:
        return fmt::format("It is a level of detail, drawn from {:g} to {:g} ft away.",
                           std::max(span.minDistance, 0.0F), span.maxDistance);
    case VisRegion: return visRegionReason(pose.scene(), span);
    case Faded: return "It has faded out: its opacity is 0.";
    case OutOfView: return "It is outside the view.";
    case TooFar: return "It is beyond the far plane or your distance limit.";
    case Occluded: return "It is behind other objects.";
    }
    return {};
}

std::string viewText(const plan::ViewPlan& plan) {
    constexpr std::array kFaces{"left", "right", "front", "back", "top", "bottom"};
    const scene::Scene& scene = plan.pose->scene();
    const plan::View& view = plan.view;
    const auto target = [&] { return scene.textures[view.target].origin.name; };
    switch (view.kind) {
    case plan::View::Kind::Main: break;
    case plan::View::Kind::Shadow: return "Shadow of " + shadowText(scene, *view.shadow);
    case plan::View::Kind::CubeFace: return fmt::format("Environment map {}, {}", target(), kFaces[view.face]);
    case plan::View::Kind::Mirror: return "Mirror " + target();
    case plan::View::Kind::Camera: return "Camera map " + target();
    case plan::View::Kind::Dialog: return "Dialog " + scene.dialogs[view.dialog].origin.name;
    case plan::View::Kind::Outline: return "Outline of the selection";
    case plan::View::Kind::DepthSurvey: return "Survey of depths";
    }
    return "Picture";
}

std::string drawText(const plan::ViewPlan& plan, const plan::Draw& draw) {
    const scene::Scene& scene = plan.pose->scene();
    const std::string& name = scene.nameOf(plan.spanOf(draw));
    if (draw.shadow) {
        return fmt::format("{} (shadow of {})", name, shadowText(scene, *draw.shadow));
    }
    if (draw.projector.light) {
        return fmt::format("{} (projector {})", name, scene.lights[draw.projector.light].origin.name);
    }
    using Kind = scene::Pass::Kind;
    return name + (draw.pass->kind == Kind::Bump ? " (bump)" : draw.pass->kind == Kind::Edges ? " (edges)" : "");
}

std::string placeText(std::string_view name) {
    constexpr std::string_view kUsualStart = "LinkInPoint";
    return std::string(name.starts_with(kUsualStart) && name != kUsualStart ? name.substr(kUsualStart.size()) : name);
}

} // namespace ageview::inspect
