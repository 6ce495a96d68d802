#include "inspect/figures.h"
#include "ui/dialogs/dialogs.h"
#include "ui/popups.h"
#include "ui/setting_rows.h"
#include "ui/workspace.h"

#include <fmt/format.h>

#include <bit>

namespace ageview::ui {
namespace {

void settingsHeading(const char* title) {
    drawText(nextRow(34_px).inset(8_px, 0).cutBottom(26_px), title, kHeading);
}

bool sliderRow(const char* label, float& value, const Range& range, const std::string& text) {
    return slider(labelledRow(label), label, value, range, text);
}

std::string percent(float share) {
    return fmt::format("{:.0f} %", 100 * share);
}

/// "Auto", and then `steps` powers of two.
void powerOfTwoRow(const char* label, std::optional<int>& level, int steps) {
    std::vector<Button> choices{{.name = fmt::format("{}: automatic", label), .label = "Auto"}};
    for (int step = 0; step < steps; ++step) {
        const std::string name = step == 0 ? "Off" : fmt::format("{}×", 1 << step);
        choices.push_back({.name = fmt::format("{}: {}", label, name), .label = name});
    }
    int index = level ? std::clamp(static_cast<int>(std::bit_width(static_cast<unsigned>(*level))), 1, steps) : 0;
    if (segmented(labelledRow(label), choices, index)) {
        level = index == 0 ? std::nullopt : std::optional(1 << (index - 1));
    }
}

void drawQuality(Workspace& workspace) {
    settingsHeading("Quality");
    const plan::Settings before =
        workspace.viewer.hasDocument() ? workspace.document().settings : workspace.preferences.settings;
    plan::Settings settings = before;
    if (sliderRow("Resolution", settings.scale, {plan::kMinScale, plan::kMaxScale}, percent(settings.scale))) {
        settings.scale = std::round(settings.scale * 100) / 100;
    }
    switchRow(nextRow(32_px).inset(8_px, 2_px), "Lower it to move smoothly", workspace.preferences.adaptResolution,
              "Only while the camera moves and frames are slow");
    powerOfTwoRow("Smooth edges", settings.msaa, 4);
    // Mesa's software renderer would take minutes over a frame, and the setting would outlast a restart.
    powerOfTwoRow("Anisotropy", settings.anisotropy, workspace.device.software() ? 1 : 5);
    switchRow(nextRow(32_px).inset(8_px, 2_px), "Skip what cannot be seen", settings.cull,
              "It saves time, and changes no pixel");
    if (settings != before && workspace.viewer.hasDocument()) {
        workspace.run(command::ChangeSettings{settings, "Change the quality"});
    } else if (settings != before) {
        workspace.preferences.settings = settings;
    }
}

void drawCameraAndSound(Workspace& workspace) {
    Preferences& preferences = workspace.preferences;
    settingsHeading("Camera and sound");
    sliderRow("Flying speed", preferences.flySpeed, {kMinFlySpeed, kMaxFlySpeed, true},
              inspect::figure(preferences.flySpeed) + " ft/s");
    float degrees =
        workspace.viewer.hasDocument() ? workspace.document().vantageInAge().camera.fovDegrees : preferences.fovDegrees;
    if (sliderRow("Field of view", degrees, {10, 120}, inspect::figure(degrees) + "°")) {
        preferences.fovDegrees = degrees;
        if (workspace.viewer.hasDocument()) {
            workspace.run(command::SetLens{degrees, workspace.document().camera.orthographic});
        }
    }
    sliderRow("Volume", preferences.volume, {}, percent(preferences.volume));
}

void drawLayout(Preferences& preferences) {
    constexpr std::array kScales{1.0F, 1.25F, 1.5F, 2.0F};
    settingsHeading("Layout");
    std::vector<Button> choices{{.name = "The display's scale", .label = "Auto"}};
    int index = preferences.interfaceScale ? -1 : 0;
    for (const float scale : kScales) {
        index = preferences.interfaceScale == scale ? static_cast<int>(choices.size()) : index;
        choices.push_back({.name = fmt::format("Scale {:g}", scale), .label = fmt::format("{:g}×", scale)});
    }
    if (segmented(labelledRow("Scale"), choices, index)) {
        preferences.interfaceScale = index == 0 ? std::nullopt : std::optional(kScales.at(index - 1));
    }
    const auto pixels = [](float length) { return fmt::format("{:.0f} px", length); };
    sliderRow("Panel width", preferences.rightPanelWidth, {240, 640}, pixels(preferences.rightPanelWidth));
    sliderRow("Outliner height", preferences.outlinerShare, {0.15F, 0.8F}, percent(preferences.outlinerShare));
    sliderRow("Drawer height", preferences.drawerHeight, {140, 700}, pixels(preferences.drawerHeight));
}

class SettingsDialog : public Dialog {
public:
    [[nodiscard]] Rect place() const override { return centeredDialog(480, 518); }

    void draw(Workspace& workspace, Rect area) override {
        drawDialogTitle(workspace, area, "Settings");
        area.cutBottom(8_px);
        scrolling("settings", area, 8_px, [&] {
            drawQuality(workspace);
            drawCameraAndSound(workspace);
            drawLayout(workspace.preferences);
        });
    }
};

} // namespace

std::shared_ptr<Dialog> settingsDialog() {
    return std::make_shared<SettingsDialog>();
}

} // namespace ageview::ui
