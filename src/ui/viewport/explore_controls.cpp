#include "ui/viewport/explore_controls.h"

#include "ui/bar.h"
#include "ui/menus/menus.h"
#include "ui/viewport/inspect_controls.h"
#include "ui/widgets/focus.h"

namespace ageview::ui {
namespace {

std::string gameNameOf(const Workspace& workspace) {
    const viewer::Library::Game* game = workspace.library.gameOf(viewer::spelledAlike(workspace.scene().path));
    return game ? game->name
                : fileNameOf(format::gameFolderOf(viewer::spelledAlike(workspace.scene().path).parent_path()));
}

Rect drawAgeName(Workspace& workspace, Rect row) {
    const std::string name = workspace.titleOf(workspace.scene().path);
    const std::string game = gameNameOf(workspace);
    const Rect plate =
        row.cutLeft(std::min(textWidth(name, Font::Heading) + textWidth(game) + 56_px, 0.45F * row.width()));
    floating("Name of the age", plate, 10_px, [&] {
        if (touch("Other ages", plate)) {
            openAgesMenu(workspace, plate);
        }
        Rect rest = plate.inset(10_px, 0);
        drawIcon(rest.cutLeft(18_px), Icon::Age, palette::kAccent, Font::BarIcons);
        rest.cutLeft(7_px);
        takeText(rest, name, kHeading);
        drawText(rest, rest.width() < 32_px ? "" : game, {palette::kMuted});
    });
    return plate;
}

void drawToolbar(Workspace& workspace, const Rect& row) {
    Bar bar(workspace, 40_px, 0);
    bar.add(ActionId::Home);
    bar.add({"Menu", Icon::Menu, "", "F10"}, openMainMenu);
    bar.separate();
    for (const ActionId id : {ActionId::Walk, ActionId::Fly, ActionId::Orbit}) {
        Button& each = bar.add(id);
        each.label = each.on ? each.name : "";
    }
    bar.separate();
    bar.add(buttonFor(workspace, ActionId::Places), openPlacesMenu);
    bar.add(ActionId::Map);
    bar.separate();
    Button& pause = bar.add(ActionId::Pause);
    pause.icon = pause.on ? Icon::Play : Icon::Pause;
    pause.name = pause.on ? "Play" : "Pause";
    Button& sound = bar.add(ActionId::Mute);
    sound.icon = sound.on ? Icon::Muted : Icon::Sound;
    bar.separate();
    bar.add(ActionId::Photo, "Photo");
    bar.separate();
    bar.add(ActionId::Search);
    bar.add(ActionId::SwitchPlace, "Inspect").name = "Inspect";
    bar.drawFloating("Toolbar", row, {0.5F, 1}, 6_px, 14_px);
}

void drawHint(Workspace& workspace, Rect& free) {
    const std::string text =
        "Drag to look around, and move with " + workspace.host.movementKeys().level + ". F1 lists all keys.";
    const Button open{.name = "Open your own game…",
                      .label = "Open your own game…",
                      .hint = "Or drop its folder on this window",
                      .look = Button::Look::Accent,
                      .font = Font::Heading};
    const Button dismiss = labelled("Got it");
    const bool invites = workspace.preferences.games.empty();
    const float buttons = dismiss.width(28_px) + (invites ? open.width(28_px) + 8_px : 0);
    const bool stacked = textWidth(text) + buttons + 40_px > free.width();
    const float width = std::min(stacked ? textWidth(text) + 26_px : textWidth(text) + buttons + 40_px, free.width());
    const float lines = paragraphHeight(text, width - 24_px);
    const Rect plate = free.cutBottom(stacked ? lines + 52_px : 44_px).centered({width, free.max.y});
    free.cutBottom(8_px);
    floating("Hint", plate, 10_px, [&] {
        Rect rest = plate.inset(12_px, 8_px);
        Rect row = rest.cutBottom(28_px);
        if (buttonAtRight(row, dismiss, 8)) {
            workspace.preferences.showHint = false;
        }
        if (invites && buttonAtRight(row, open)) {
            perform(actionOf(ActionId::AddGame), workspace);
        }
        drawParagraph(stacked ? rest : row.withHeight(lines), text);
    });
}

} // namespace

bool ExploreControls::wanted(const Workspace& workspace, bool cameraMoves) {
    constexpr double kRestSeconds = 2.5;
    const ImGuiIO& io = ImGui::GetIO();
    const double now = ImGui::GetTime();
    const bool arrived = std::exchange(frame_, ImGui::GetFrameCount()) + 1 != ImGui::GetFrameCount();
    const bool looking = ImGui::IsAnyMouseDown() && !hovered_;
    const bool needed = hovered_ || panelsHaveKeys() || workspace.picture->backlog().any;
    if (arrived || needed || (fromIm(io.MouseDelta) != vec2(0) && !looking)) {
        stirredAt_ = now;
    } else if (cameraMoves || (looking && fromIm(io.MouseDelta) != vec2(0)) ||
               now - stirredAt_.value_or(now) >= kRestSeconds) {
        stirredAt_.reset();
    }
    if (stirredAt_ && !needed) {
        wakeIn(*stirredAt_ + kRestSeconds - now);
    }
    return stirredAt_ || workspace.preferences.showHint;
}

Rect ExploreControls::draw(Workspace& workspace, Rect& free, bool cameraMoves) {
    Rect corner = free;
    const Rect top = free.cutTop(36_px);
    const Rect bottom = free.cutBottom(52_px);
    free = free.inset(0, 8_px);
    corner.cutLeft(0.45F * corner.width() + 8_px);
    const float opacity = fade_.follow(wanted(workspace, cameraMoves));
    if (opacity > 0) {
        ImGui::PushStyleVar(ImGuiStyleVar_Alpha, opacity);
        drawToolbar(workspace, bottom);
        drawAgeName(workspace, top);
        ImGui::PopStyleVar();
    }
    hovered_ =
        ImGui::IsWindowHovered(ImGuiHoveredFlags_ChildWindows | ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
        !ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
    if (workspace.document().visibility.isolation) {
        drawBreadcrumb(workspace, free);
        corner.min.y = free.min.y;
    }
    if (workspace.preferences.showHint) {
        drawHint(workspace, free);
    }
    return corner;
}

} // namespace ageview::ui
