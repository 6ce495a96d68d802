#include "ui/action_controls.h"
#include "ui/panels/side_panels.h"
#include "ui/widgets.h"

#include <fmt/format.h>

#include <bit>

namespace ageview::ui {
namespace {

using plan::Settings;

bool slider(const char* label, float& value, float least, float most, const char* format, bool logarithmic = false) {
    const bool changed =
        ImGui::SliderFloat(fmt::format("##{}", label).c_str(), &value, least, most, format,
                           ImGuiSliderFlags_AlwaysClamp | (logarithmic ? ImGuiSliderFlags_Logarithmic : 0));
    nameControl(label);
    return changed;
}

/// A setting that is either left alone or overruled: a checkbox, then the editor, greyed out until it is ticked.
template <class Value>
bool overridable(const char* label, const char* hint, std::optional<Value>& setting, const Value& otherwise,
                 const std::function<bool(Value&)>& edit) {
    caption(label, hint);
    bool overruled = setting.has_value();
    bool changed = checkbox(fmt::format("##Set {}", label).c_str(), overruled, hint);
    Value value = setting.value_or(otherwise);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-1);
    ImGui::BeginDisabled(!overruled);
    changed |= edit(value);
    ImGui::EndDisabled();
    setting = overruled ? std::optional(value) : std::nullopt;
    return changed;
}

/// Edits a copy of the picture's settings, and passes on each field that the user changes.
class SettingsEditor {
public:
    explicit SettingsEditor(Workspace& workspace) : workspace_(workspace), edited_(workspace.document().settings) {}

    void drawPicture() {
        const format::Environment& age = workspace_.document().scene.environment;
        std::vector<std::string> labels;
        labels.reserve(plan::kViewModes.size());
        for (const plan::ViewModeInfo& info : plan::kViewModes) {
            labels.emplace_back(info.label);
        }
        auto mode = static_cast<int>(edited_.mode);
        caption("Mode");
        const bool chosen = choice("##Mode", mode, labels);
        edited_.mode = static_cast<plan::ViewMode>(mode);
        commit(chosen, &Settings::mode);
        wrapped(infoOf(edited_.mode).description, palette::kMuted);

        commit(overridable<float>("Far plane", "Overrule the age's far plane", edited_.farPlane, age.yon,
                                  [](float& feet) { return slider("Far plane", feet, 10, 1e6F, "%.0f ft", true); }),
               &Settings::farPlane);
        commit(overridable<vec3>(
                   "Background", "Overrule the age's clear colour", edited_.background, age.clearColor,
                   [](vec3& color) { return ImGui::ColorEdit3("##color", &color.r, ImGuiColorEditFlags_DisplayHex); }),
               &Settings::background);
        commit(checkbox("Fog", edited_.fog, "The age's fog, and that of single objects"), &Settings::fog);
        commit(checkbox("Shadows", edited_.shadows, "Those that the game casts as it runs. Baked ones stay."),
               &Settings::shadows);
    }

    void drawQuality() {
        caption("Resolution", "The picture is drawn at this share of the window's size");
        float percent = 100 * edited_.scale;
        const bool changed = slider("Resolution", percent, 100 * plan::kMinScale, 100 * plan::kMaxScale, "%.0f %%");
        edited_.scale = percent / 100;
        commit(changed, &Settings::scale);
        drawPowerOfTwo("MSAA", "Smooths the edges of triangles", &Settings::msaa, workspace_.device.samplesFor({}), 4);
        // Mesa's software renderer would take minutes over a frame, and the setting would outlast a restart.
        const bool software = workspace_.device.software();
        drawPowerOfTwo("Anisotropy",
                       software ? "Too slow without a graphics card" : "Sharpens textures seen at a slant",
                       &Settings::anisotropy, workspace_.device.anisotropyFor({}), software ? 1 : 5);
        commit(checkbox("Culling", edited_.cull, "Leave out what cannot be seen. It saves time and changes no pixel"),
               &Settings::cull);
        ImGui::BeginDisabled(!edited_.cull);
        commit(overridable<float>("Cull beyond",
                                  "Also leave out whatever is wholly farther than this, apart from the sky",
                                  edited_.distanceLimit, 1000,
                                  [](float& feet) { return slider("Cull beyond", feet, 10, 1e5F, "%.0f ft", true); }),
               &Settings::distanceLimit);
        ImGui::EndDisabled();
    }

private:
    template <class Field>
    void commit(bool changed, Field Settings::*field) {
        if (changed) {
            Settings settings = workspace_.document().settings;
            settings.*field = edited_.*field;
            workspace_.changeSettings(settings);
        }
    }

    void drawPowerOfTwo(const char* label, const char* hint, std::optional<int> Settings::*field, int automatic,
                        int steps) {
        const auto nameOfLevel = [](int level) { return level > 1 ? fmt::format("{}×", level) : "off"; };
        std::vector<std::string> names{fmt::format("automatic ({})", nameOfLevel(automatic))};
        for (int step = 0; step < steps; ++step) {
            names.push_back(nameOfLevel(1 << step));
        }
        std::optional<int>& level = edited_.*field;
        int index = level ? std::clamp(static_cast<int>(std::bit_width(static_cast<unsigned>(*level))), 1, steps) : 0;
        caption(label, hint);
        const bool changed = choice(fmt::format("##{}", label).c_str(), index, names);
        level = index == 0 ? std::nullopt : std::optional(1 << (index - 1));
        commit(changed, field);
    }

    Workspace& workspace_;
    Settings edited_;
};

void drawCamera(Workspace& workspace) {
    caption("Speed", "The wheel changes it too");
    slider("Speed", workspace.preferences.flySpeed, kMinFlySpeed, kMaxFlySpeed, "%.1f ft/s", true);
    caption("Field of view", "From the top of the picture to the bottom");
    if (float degrees = workspace.document().camera.fovDegrees; slider("Field of view", degrees, 10, 120, "%.1f°")) {
        workspace.preferences.fovDegrees = degrees;
        workspace.run(command::SetLens{degrees, workspace.document().camera.orthographic});
    }
    actionCheckbox(workspace, ActionId::Walk);
    ImGui::SameLine();
    actionCheckbox(workspace, ActionId::Orbit);
    ImGui::SameLine();
    actionCheckbox(workspace, ActionId::Orthographic);
}

} // namespace

void drawSettings(Workspace& workspace) {
    SettingsEditor editor(workspace);
    heading("Picture");
    editor.drawPicture();
    heading("Camera");
    drawCamera(workspace);
    heading("Quality");
    editor.drawQuality();
    overridable<int>("Screenshots", "Make screenshots this wide, instead of as wide as the picture on screen",
                     workspace.preferences.screenshotWidth, 3840, [](int& width) {
                         return ImGui::SliderInt("##width", &width, 640, 16384, "%d pixels wide",
                                                 ImGuiSliderFlags_AlwaysClamp);
                     });
    heading("Interface");
    for (int column = 0; const ActionId action : {ActionId::LightMarkers, ActionId::SpawnMarkers, ActionId::Bounds,
                                                  ActionId::Colliders, ActionId::Statistics}) {
        if (column++ % 2 == 1) {
            ImGui::SameLine(scaled(134));
        }
        actionCheckbox(workspace, action);
    }
    overridable<float>("Scale", "Overrule the display's scale", workspace.preferences.interfaceScale, scaled(100) / 100,
                       [](float& factor) { return slider("Scale", factor, 0.75F, 3, "%.2f×"); });
    heading("Sound");
    actionCheckbox(workspace, ActionId::Mute);
    ImGui::SameLine(scaled(104));
    ImGui::SetNextItemWidth(-1);
    slider("Volume", workspace.preferences.volume, 0, 1, "volume %.2f");
}

} // namespace ageview::ui
