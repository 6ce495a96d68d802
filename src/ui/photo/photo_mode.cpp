#include "ui/photo/photo_mode.h"

#include "inspect/figures.h"
#include "render/tiled_picture.h"
#include "ui/bar.h"
#include "ui/menus/menu_rows.h"
#include "ui/setting_rows.h"
#include "ui/widgets/focus.h"

#include <fmt/format.h>

namespace ageview::ui {
namespace {

struct NamedSize {
    const char* name;
    Extent size;
};

constexpr std::array kPhotoSizes{NamedSize{"1080p", {1920, 1080}}, NamedSize{"1440p", {2560, 1440}},
                                 NamedSize{"4K", {3840, 2160}}, NamedSize{"Ultrawide", {3440, 1440}},
                                 NamedSize{"Phone", {1290, 2796}}};

void chooseSize(Preferences& preferences, std::optional<Extent> size) {
    preferences.photoWidth = size ? std::optional(size->x) : std::nullopt;
    preferences.photoHeight = size ? std::optional(size->y) : std::nullopt;
}

std::string nameOfSize(const Workspace& workspace) {
    if (!workspace.preferences.photoWidth) {
        return "This screen";
    }
    for (const auto& [name, size] : kPhotoSizes) {
        if (size == photoSize(workspace)) {
            return name;
        }
    }
    return inspect::extentText(photoSize(workspace));
}

void drawCustomSize(Workspace& workspace) {
    Rect row = nextRow(32_px).inset(8_px, 2_px);
    drawText(row.cutLeft(84_px).cutRight(58_px), "Custom");
    Extent size = photoSize(workspace);
    const float width = (row.width() - 20_px) / 2;
    for (const int axis : {0, 1}) {
        double pixels = size[axis];
        if (wholeNumberField(row.cutLeft(width), axis == 0 ? "Width" : "Height", pixels, 4)) {
            size[axis] = static_cast<int>(std::clamp<double>(pixels, kMinPhotoSide, render::TiledPicture::kMaxSide));
            chooseSize(workspace.preferences, size);
        }
        drawText(row.cutLeft(20_px), axis == 0 ? "×" : "", {palette::kMuted, Font::Body, 0.5F});
    }
}

void drawSizeMenu(Workspace& workspace) {
    Preferences& preferences = workspace.preferences;
    if (menuItem(workspace, {"This screen", Icon::None, inspect::extentText(workspace.host.screenSize()),
                             !preferences.photoWidth})) {
        chooseSize(preferences, std::nullopt);
    }
    for (const auto& [name, size] : kPhotoSizes) {
        if (menuItem(workspace, {name, Icon::None, inspect::extentText(size),
                                 preferences.photoWidth && size == photoSize(workspace)})) {
            chooseSize(preferences, size);
        }
    }
    drawCustomSize(workspace);
    divider(4_px);
    switchRow(nextRow(32_px).inset(8_px, 2_px), "Supersample", preferences.supersample,
              "It is drawn twice as wide and high, and then reduced");
}

void addLensSliders(Workspace& workspace, Bar& bar) {
    const auto slideFov = [](Workspace& w, const Rect& rect) {
        const plan::Camera& camera = w.document().camera;
        if (float degrees = camera.fovDegrees; slider(rect, "Field of view", degrees, {5, 130}, "")) {
            w.run(command::SetLens{std::round(degrees), camera.orthographic});
        }
    };
    const auto slideRoll = [](Workspace& w, const Rect& rect) {
        constexpr float kSnapDegrees = 2;
        if (float degrees = glm::degrees(w.document().camera.rollRadians);
            slider(rect, "Roll", degrees, {-45, 45}, "")) {
            const bool snaps = std::abs(degrees) < kSnapDegrees && ImGui::IsAnyMouseDown();
            w.run(command::Roll{snaps ? 0 : glm::radians(std::round(2 * degrees) / 2)});
        }
    };
    const plan::Camera& camera = workspace.document().camera;
    if (!workspace.document().visibility.isolation) {
        bar.addSlider({"Field of view", Icon::Zoom, fmt::format("{:.0f}°", camera.fovDegrees)}, slideFov);
    }
    bar.addSlider({"Roll", Icon::Roll, fmt::format("{:.3g}°", glm::degrees(camera.rollRadians))}, slideRoll);
}

void slideTime(Workspace& workspace, const Rect& rect) {
    constexpr double kSecondsEachWay = 10;
    const double from = std::max(workspace.screen.photo.value_or(BeforePhoto()).seconds - kSecondsEachWay, 0.0);
    auto share = static_cast<float>((workspace.document().story.seconds - from) / (2 * kSecondsEachWay));
    if (slider(rect, "Time", share)) {
        workspace.run(command::Seek{from + 2 * kSecondsEachWay * share});
    }
}

} // namespace

void enterPhotoMode(Workspace& workspace) {
    if (workspace.screen.photo) {
        return;
    }
    const Document& document = workspace.document();
    workspace.screen.photo = {document.playback, document.movement, document.vantageInAge().camera.fovDegrees,
                              document.story.seconds, std::exchange(workspace.preferences.inspecting, false)};
    workspace.screen.draft.open = false;
    workspace.screen.draft.previewAt.reset();
    workspace.run(command::ViewTexture());
    workspace.run(command::SetPlayback{{.paused = true, .speed = document.playback.speed}});
    if (document.movement == Movement::Walk) {
        workspace.run(command::SetMovement{Movement::Fly, false});
    }
    workspace.picture->resume();
    giveKeysToPanels(false);
}

void leavePhotoMode(Workspace& workspace) {
    const std::optional<BeforePhoto> before = std::exchange(workspace.screen.photo, std::nullopt);
    if (!before) {
        return;
    }
    workspace.preferences.inspecting |= before->inspecting;
    workspace.run(command::Roll());
    workspace.run(command::SetLens{before->fovDegrees, workspace.document().camera.orthographic});
    workspace.run(command::SetPlayback{before->playback});
    if (before->movement == Movement::Walk && workspace.document().movement == Movement::Fly &&
        !workspace.document().hasClearView()) {
        workspace.run(command::SetMovement{Movement::Walk, false});
    }
    giveKeysToPanels(false);
}

Extent photoSize(const Workspace& workspace) {
    const Preferences& preferences = workspace.preferences;
    const Extent screen = workspace.host.screenSize();
    const int width = preferences.photoWidth.value_or(screen.x);
    const vec2 size(width, preferences.photoWidth && preferences.photoHeight ? *preferences.photoHeight
                                                                             : width * screen.y / screen.x);
    const float share = std::sqrt(static_cast<float>(render::TiledPicture::kMaxPixels) / (size.x * size.y));
    return glm::clamp(Extent(size * std::min(share, 1.0F)), 1, render::TiledPicture::kMaxSide);
}

Rect cropWithin(const Rect& area, Extent shape) {
    const vec2 room = area.inset(12_px, Workspace::narrow() ? 68_px : 80_px).size();
    return area.centered(glm::max(
        glm::round(vec2(shape) * std::min(room.x / static_cast<float>(shape.x), room.y / static_cast<float>(shape.y))),
        1.0F));
}

void drawMask(const Rect& area, const Rect& crop, bool thirds) {
    Rect outside = area;
    for (const Rect& band : {outside.cutTop(crop.min.y - area.min.y), outside.cutBottom(area.max.y - crop.max.y),
                             outside.cutLeft(crop.min.x - area.min.x), outside.cutRight(area.max.x - crop.max.x)}) {
        fill(band, palette::faint(palette::kWell, 0.78F));
    }
    stroke(crop.inset(-1_px, -1_px), palette::faint(palette::kText, 0.5F), 0, 1_px);
    report("Crop", crop, Sighting::Role::Text);
    for (const float share : thirds ? std::vector{1.0F / 3, 2.0F / 3} : std::vector<float>()) {
        const vec2 line = glm::round(crop.min + share * crop.size());
        fill({{line.x, crop.min.y}, {line.x + 1_px, crop.max.y}}, palette::faint(palette::kText, 0.45F));
        fill({{crop.min.x, line.y}, {crop.max.x, line.y + 1_px}}, palette::faint(palette::kText, 0.45F));
    }
}

void drawPhotoControls(Workspace& workspace, Rect& free) {
    Bar bar(workspace, 40_px, 0);
    bar.add({"Leave photo mode", Icon::Close, "", "Esc"}, [](Workspace& w, const Rect&) { leavePhotoMode(w); });
    bar.separate();
    bar.add({.name = "Size",
             .icon = Icon::Crop,
             .label = nameOfSize(workspace),
             .hint = inspect::extentText(photoSize(workspace))},
            [](Workspace& w, const Rect& at) {
                w.openMenu({at, 260_px, drawSizeMenu});
            });
    bar.separate();
    addLensSliders(workspace, bar);
    bar.add(ActionId::Thirds);
    bar.separate();
    bar.addSlider({"Time", Icon::Time, fmt::format("{:.1f} s", workspace.document().story.seconds)}, slideTime);
    bar.separate();
    bar.add(ActionId::Tour, "Fly-through");
    bar.add(ActionId::SavePhotoAs);
    Button& save = bar.add(ActionId::SavePhoto, "Save");
    save.look = Button::Look::Accent;
    save.font = Font::Heading;
    bar.drawFloating("Toolbar", free.cutBottom(52_px), {0.5F, 1}, 6_px, 14_px);
    free.cutBottom(8_px);
}

} // namespace ageview::ui
