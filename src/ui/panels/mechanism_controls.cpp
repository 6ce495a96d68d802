#include "ui/panels/mechanism_controls.h"

#include "ui/widgets.h"
#include "world/targets.h"

#include <fmt/format.h>

namespace ageview::ui {
namespace {

/// Returns whether the user changed it.
bool editValue(scene::Variable::Kind kind, double& value) {
    ImGui::SetNextItemWidth(scaled(64));
    if (kind == scene::Variable::Kind::Boolean) {
        bool on = value != 0;
        const bool changed = ImGui::Checkbox("##value", &on);
        value = on ? 1 : 0;
        return changed;
    }
    if (kind == scene::Variable::Kind::Integer) {
        return ImGui::DragScalar("##value", ImGuiDataType_Double, &value, 0.05F, nullptr, nullptr, "%.0f");
    }
    constexpr double kLeast = 0;
    constexpr double kMost = 0.999;
    return ImGui::SliderScalar("##value", ImGuiDataType_Double, &value, &kLeast, &kMost, "%.3f");
}

void linkTo(Workspace& workspace, format::RecordId record) {
    ImGui::SameLine();
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + ImGui::GetStyle().FramePadding.y);
    if (link(workspace.document().scene.originOf(record).name)) {
        workspace.reveal(record);
    }
}

void drawResponderMenu(Workspace& workspace, const scene::Responder& responder, const world::ResponderState& state) {
    const world::Target target = world::targetOf(workspace.document().scene, responder.record);
    const auto item = [](const std::string& label, bool checked = false, bool enabled = true) {
        const bool chosen = ImGui::MenuItem(label.c_str(), nullptr, checked, enabled);
        nameControl(label);
        return chosen;
    };
    for (const bool fastForward : {false, true}) {
        for (int number = 0; number < std::ssize(responder.states); ++number) {
            if (item(fmt::format("{} state {}", fastForward ? "Fast-forward" : "Run", number), number == state.state)) {
                workspace.act(world::action::Run{target, number, fastForward});
            }
        }
        ImGui::Separator();
    }
    if (item("Stop waiting", false, state.nextCommand.has_value())) {
        workspace.act(world::action::Reset{target});
    }
}

} // namespace

void drawControls(Workspace& workspace, const inspect::Playable& playable) {
    const Document& document = workspace.document();
    const std::string& name = playable.title;
    world::action::Play play = playable.play;
    ImGui::PushID(static_cast<int>(playable.clock.index));
    for (const bool backwards : {true, false}) {
        if (button(backwards ? "←" : "→", backwards ? "Play it backwards" : "Play it")) {
            play.backwards = backwards;
            workspace.act(play);
        }
        nameControl((backwards ? "Reverse " : "Play ") + name);
        ImGui::SameLine(0, scaled(2));
    }
    const vec2 corner = fromIm(ImGui::GetCursorScreenPos()) + fromIm(ImGui::GetStyle().FramePadding);
    const scene::Clock& clock = document.scene.clocks[playable.clock];
    float time = document.pose.animator().timeOf(playable.clock, document.story.seconds);
    ImGui::SetNextItemWidth(-1);
    if (ImGui::SliderFloat("##time", &time, std::max(clock.begin, -1e9F), std::min(clock.end, 1e9F), "",
                           ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat)) {
        play.heldAt = time;
        workspace.act(play);
    }
    nameControl(name);
    tooltip(fmt::format("{}, at {:.2f} s of {:.3g} to {:.3g}", name, time, clock.begin, clock.end));
    drawFitted(corner, ImGui::GetItemRectSize().x - scaled(12), name, palette::kText);
    ImGui::PopID();
}

void drawControls(Workspace& workspace, scene::ResponderId id) {
    const Document& document = workspace.document();
    const scene::Responder& responder = document.scene.wiring.responders[id];
    const world::ResponderState state = document.state().responders[id];
    const world::Target target = world::targetOf(document.scene, responder.record);
    if (button("Run",
               fmt::format("It is {}, in state {} of {}",
                           state.nextCommand ? "busy"
                           : state.enabled   ? "idle"
                                             : "disabled",
                           state.state, responder.states.size()),
               state.nextCommand.has_value())) {
        workspace.act(world::action::Run{target});
    }
    nameControl("Run " + target.name);
    ImGui::SameLine(0, scaled(2));
    if (button("…", "Choose a state, or fast-forward")) {
        ImGui::OpenPopup("states");
    }
    nameControl("States of " + target.name);
    linkTo(workspace, responder.record);
    if (ImGui::BeginPopup("states")) {
        drawResponderMenu(workspace, responder, state);
        ImGui::EndPopup();
    }
}

void drawControls(Workspace& workspace, scene::ExcludeRegionId id) {
    const Document& document = workspace.document();
    const format::RecordId record = document.scene.wiring.excludeRegions[id].record;
    if (bool solid = document.state().solid[id];
        checkbox("Solid", solid, "Whether this exclude region keeps a walker out")) {
        workspace.act(world::action::Exclude{world::targetOf(document.scene, record), solid});
    }
    linkTo(workspace, record);
}

void drawControls(Workspace& workspace, scene::VariableId id) {
    const Document& document = workspace.document();
    const scene::Variable& variable = document.scene.variables[id];
    if (double value = document.pose.animator().valueOf(id, document.story.seconds).value_or(0);
        editValue(variable.kind, value)) {
        workspace.act(world::action::Set{variable.name, value});
    }
    nameControl("Value of " + variable.name);
    ImGui::SameLine();
    const vec2 corner = fromIm(ImGui::GetCursorScreenPos()) + vec2(0, ImGui::GetStyle().FramePadding.y);
    const float width = ImGui::GetContentRegionAvail().x;
    const bool changed = document.state().appearance.variables[id].value_or(0) !=
                         variable.initial.value_or(variable.fallback.value_or(0));
    ImGui::Dummy({width, ImGui::GetFrameHeight()});
    drawFitted(corner, width, variable.name,
               changed         ? palette::kAccent
               : variable.used ? palette::kText
                               : palette::kMuted);
    tooltip(
        fmt::format("{}. {}. {}", variable.name,
                    variable.initial ? fmt::format("It starts at {:g}", *variable.initial) : "No .sdl file declares it",
                    variable.used ? "" : "Only the age's own script reads it, so it changes nothing here."));
}

void drawOffers(Workspace& workspace, const std::vector<inspect::Offer>& offers) {
    ImGui::PushID("offers");
    visibleRows(offers.size(), [&](std::size_t i) {
        std::visit([&](const auto& offer) { drawControls(workspace, offer); }, offers[i]);
    });
    ImGui::PopID();
}

void drawLiberties(Workspace& workspace) {
    world::action::Liberties liberties = workspace.document().state().liberties;
    checkbox("Enable everything", liberties.everythingEnabled,
             "Buttons, responders and ladders work, whatever has disabled them");
    checkbox("Walk through exclude regions", liberties.passesExcludeRegions,
             "They are the invisible walls that keep players out of doorways");
    if (liberties != workspace.document().state().liberties) {
        workspace.act(liberties);
    }
}

void drawMoves(Workspace& workspace, scene::ObjectId object) {
    const std::vector<scene::Character>& characters = workspace.document().scene.characters;
    const auto character = std::ranges::find(characters, object, &scene::Character::object);
    if (character == characters.end() || character->moves.empty()) {
        return;
    }
    std::vector<std::string> names{"Play a move…"};
    names.insert(names.end(), character->moves.begin(), character->moves.end());
    ImGui::SetNextItemWidth(-1);
    if (int chosen = 0; choice("##Moves", chosen, names) && chosen > 0) {
        workspace.act(world::action::Play{{names[chosen]}});
    }
}

} // namespace ageview::ui
