#include "ui/panels/mechanism_controls.h"

#include "inspect/figures.h"
#include "ui/menus/menu_rows.h"
#include "ui/things.h"
#include "ui/widgets/fields.h"
#include "world/targets.h"

#include <fmt/format.h>

namespace ageview::ui {
namespace {

void takeIcon(Rect& row, Icon icon) {
    drawIcon(row.cutLeft(14_px), icon, palette::kMuted);
    row.cutLeft(7_px);
}

/// Only the switch, at the row's right end.
bool takeSwitch(Rect& row, const std::string& name, bool& on, const char* hint = "") {
    const bool changed = switchRow(row.cutRight(28_px), name, on, hint);
    row.cutRight(8_px);
    return changed;
}

void drawControls(Workspace& workspace, Rect row, const inspect::Playable& playable) {
    const Document& document = workspace.document();
    const std::string& name = playable.title;
    const scene::Clock& clock = document.scene.clocks[playable.clock];
    world::action::Play play = playable.play;
    takeIcon(row, Icon::Animation);
    for (const bool backwards : {false, true}) {
        if (buttonAtRight(row, {(backwards ? "Reverse " : "Play ") + name, backwards ? Icon::Rewind : Icon::Play}, 0)) {
            play.backwards = backwards;
            workspace.act(play);
        }
    }
    const float begin = std::max(clock.begin, -1e9F);
    const float length = std::max(std::min(clock.end, 1e9F) - begin, 1e-6F);
    const float time = document.pose.animator().timeOf(playable.clock, document.story.seconds);
    if (float share = (time - begin) / length;
        slider(row.cutRight(std::floor(0.4F * row.width())), "Time of " + name, share)) {
        play.heldAt = begin + share * length;
        workspace.act(play);
    }
    if (ImGui::IsItemHovered()) {
        tooltip(name,
                fmt::format("at {:.2f} s of {} to {}", time, inspect::figure(clock.begin), inspect::figure(clock.end)));
    }
    drawText(row, name);
}

void openResponderMenu(Workspace& workspace, const Rect& anchor, scene::ResponderId id) {
    workspace.openMenu(
        {anchor, 220_px, [id](Workspace& w) {
             const scene::Responder& responder = w.scene().wiring.responders[id];
             const world::ResponderState state = w.document().state().responders[id];
             const world::Target target = world::targetOf(w.scene(), responder.record);
             for (const bool fastForward : {false, true}) {
                 for (int number = 0; number < std::ssize(responder.states); ++number) {
                     if (menuItem(w, {.label = fmt::format("{} state {}", fastForward ? "Fast-forward" : "Run", number),
                                      .on = number == state.state})) {
                         w.act(world::action::Run{target, number, fastForward});
                     }
                 }
                 divider(4_px);
             }
             if (menuItem(w, {.label = "Stop waiting", .enabled = state.nextCommand.has_value()})) {
                 w.act(world::action::Reset{target});
             }
         }});
}

void drawControls(Workspace& workspace, Rect row, scene::ResponderId id) {
    const scene::Responder& responder = workspace.scene().wiring.responders[id];
    const world::ResponderState state = workspace.document().state().responders[id];
    const std::string name = workspace.scene().originOf(responder.record).name;
    takeIcon(row, Icon::Responder);
    if (buttonAtRight(row, {.name = "Run " + name, .icon = Icon::Play, .on = state.nextCommand.has_value()}, 0)) {
        workspace.act(world::action::Run{world::targetOf(workspace.scene(), responder.record)});
    }
    if (const Rect place = row.cutRight(row.height()); button(place, {"States of " + name, Icon::More})) {
        openResponderMenu(workspace, place, id);
    }
    takeText(row,
             state.nextCommand             ? "busy"
             : !state.enabled              ? "disabled"
             : responder.states.size() > 1 ? fmt::format("state {}", state.state)
                                           : "",
             kRightCaption);
    thingLink(workspace, row, responder.record, name);
}

void drawControls(Workspace& workspace, Rect row, scene::ExcludeRegionId id) {
    const format::RecordId record = workspace.scene().wiring.excludeRegions[id].record;
    const std::string name = workspace.scene().originOf(record).name;
    takeIcon(row, Icon::Collider);
    if (bool solid = workspace.document().state().solid[id];
        takeSwitch(row, "Solid: " + name, solid, "Whether it keeps a walker out")) {
        workspace.act(world::action::Exclude{world::targetOf(workspace.scene(), record), solid});
    }
    takeText(row, "solid", kRightCaption);
    thingLink(workspace, row, record, name);
}

/// Returns whether the user changed it.
bool editValue(Rect& row, const scene::Variable& variable, double& value) {
    const std::string name = "Value of " + variable.name;
    if (variable.kind == scene::Variable::Kind::Boolean) {
        bool on = value != 0;
        const bool changed = takeSwitch(row, name, on);
        value = on ? 1 : 0;
        return changed;
    }
    if (variable.kind == scene::Variable::Kind::Integer) {
        return wholeNumberField(row.cutRight(64_px), name, value);
    }
    auto share = static_cast<float>(value);
    const bool changed = slider(row.cutRight(row.width() / 2), name, share, {0, 0.999F}, inspect::figure(value));
    value = share;
    return changed;
}

void drawControls(Workspace& workspace, Rect row, scene::VariableId id) {
    const Document& document = workspace.document();
    const scene::Variable& variable = document.scene.variables[id];
    const double initial = variable.initial.value_or(variable.fallback.value_or(0));
    takeIcon(row, Icon::Variable);
    if (double value = document.pose.animator().valueOf(id, document.story.seconds).value_or(0);
        editValue(row, variable, value)) {
        workspace.act(world::action::Set{variable.name, value});
    }
    if (document.state().appearance.variables[id].value_or(0) != initial &&
        buttonAtRight(row, {.name = "Reset " + variable.name, .icon = Icon::Restart, .iconColor = palette::kAccent})) {
        workspace.act(world::action::Set{variable.name, initial});
    }
    drawText(row, variable.name, {variable.used ? palette::kText : palette::kMuted});
    if (touch(variable.name, row, Sighting::Role::Area, false).lingers) {
        tooltip(variable.name,
                fmt::format("{}.{}",
                            variable.initial ? fmt::format("It starts at {:g}", *variable.initial)
                                             : "No .sdl file declares it",
                            variable.used ? "" : " Only the age's own script reads it, so it changes nothing here."));
    }
}

} // namespace

void drawOffer(Workspace& workspace, Rect row, const inspect::Offer& offer) {
    std::visit([&](const auto& each) { drawControls(workspace, row.withHeight(24_px), each); }, offer);
}

void drawOffers(Workspace& workspace, const std::vector<inspect::Offer>& offers) {
    ImGui::PushID("offers");
    visibleRows(offers.size(), 28_px, [&](std::size_t i, Rect row) { drawOffer(workspace, row, offers[i]); });
    ImGui::PopID();
}

void drawLiberties(Workspace& workspace) {
    world::action::Liberties liberties = workspace.document().state().liberties;
    switchRow(nextRow(28_px), "Enable everything", liberties.everythingEnabled,
              "Buttons, responders and ladders work, whatever has disabled them");
    switchRow(nextRow(28_px), "Walk through exclude regions", liberties.passesExcludeRegions,
              "They are the invisible walls that keep players out of doorways");
    if (liberties != workspace.document().state().liberties) {
        workspace.act(liberties);
    }
}

void drawMoves(Workspace& workspace, scene::ObjectId object) {
    const std::vector<scene::Character>& characters = workspace.scene().characters;
    const auto character = std::ranges::find(characters, object, &scene::Character::object);
    if (character == characters.end() || character->moves.empty()) {
        return;
    }
    const Rect row = nextRow(32_px).cutBottom(28_px);
    if (button(row, {.name = "Play a move",
                     .icon = Icon::Animation,
                     .label = "Play a move",
                     .look = Button::Look::Raised,
                     .opensMenu = true})) {
        openChoice(
            workspace, row, row.width(), character->moves.size(),
            [character](Workspace&, std::size_t i) { return MenuItem{character->moves[i]}; },
            [character](Workspace& w, std::size_t i) { w.act(world::action::Play{{character->moves[i]}}); });
    }
}

} // namespace ageview::ui
