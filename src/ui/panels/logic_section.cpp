#include "ui/panels/logic_section.h"

#include "inspect/figures.h"
#include "ui/panels/mechanism_controls.h"
#include "ui/panels/property_rows.h"
#include "ui/things.h"
#include "world/targets.h"

namespace ageview::ui {
namespace {

Icon iconOfStep(inspect::LogicStep::Kind kind) {
    constexpr std::array kIcons{Icon::Click, Icon::Collider, Icon::Collider, Icon::Trigger,   Icon::Responder,
                                Icon::Layer, Icon::Script,   Icon::Variable, Icon::Animation, Icon::Sound,
                                Icon::Shown, Icon::Age,      Icon::Record};
    return kIcons.at(static_cast<std::size_t>(kind));
}

std::vector<inspect::Offer> offersFor(const scene::Scene& scene, const Subject& subject) {
    std::vector<inspect::Offer> offers;
    if (const auto* object = std::get_if<scene::ObjectId>(&subject)) {
        for (scene::ObjectId master = *object; master; master = scene.objects[master].parent) {
            for (const scene::AnimationId animation : scene.objects[master].animations) {
                offers.emplace_back(inspect::playableOf(scene, animation));
            }
        }
    } else if (const auto* record = std::get_if<format::RecordId>(&subject)) {
        const scene::ScriptId script = scene.wiring.idAt<scene::Script>(*record);
        return script ? inspect::offersOf(scene, script) : inspect::offersAt(scene, *record, "");
    }
    return offers;
}

/// What a step is doing just now, if that is worth saying.
std::string stateOf(const Document& document, const inspect::LogicStep& step) {
    const auto* record = std::get_if<format::RecordId>(&step.subject);
    if (const scene::ResponderId id =
            record ? document.scene.wiring.idAt<scene::Responder>(*record) : scene::ResponderId()) {
        const world::ResponderState& state = document.state().responders[id];
        return state.nextCommand ? "busy" : state.enabled ? "" : "disabled";
    }
    const scene::VariableId variable = step.kind == inspect::LogicStep::Kind::Variable
                                           ? world::findVariable(document.scene, step.name)
                                           : scene::VariableId();
    return variable ? "= " + inspect::figure(document.state().appearance.variables[variable].value_or(0)) : "";
}

} // namespace

LogicSection::LogicSection(const scene::Scene& scene, const Subject& subject, std::vector<inspect::Cause> causes)
    : steps_(inspect::logicOf(scene, subject)), branches_(steps_.size()), causes_(std::move(causes)),
      offers_(offersFor(scene, subject)) {
    for (std::size_t i = steps_.size(); i-- > 1;) {
        const std::uint32_t own = 1U << steps_[i].depth;
        branches_[i - 1] = (branches_[i] & (own - 1)) | own;
    }
    const auto* object = std::get_if<scene::ObjectId>(&subject);
    for (scene::ObjectId each = object ? *object : scene::ObjectId(); each; each = scene.objects[each].parent) {
        character_ = std::ranges::count(scene.characters, each, &scene::Character::object) > 0 ? each : character_;
    }
}

std::string LogicSection::summary() const {
    return clickable()       ? "Clickable"
           : !steps_.empty() ? inspect::countText(steps_.size(), "step")
           : causes_.empty() ? "Animated"
           : onlyNeeded()    ? "Needed by others"
                             : "Set off by others";
}

void LogicSection::drawStep(Workspace& workspace, std::size_t index, Rect row) const {
    const inspect::LogicStep& step = steps_[index];
    const auto indentOf = [&](int depth) { return row.min.x + 13_px * static_cast<float>(std::min(depth, 9)); };
    const auto lineAt = [&](int depth, float from, float to) {
        fill({{indentOf(depth - 1) + 7_px, from}, {indentOf(depth - 1) + 8_px, to}}, palette::kDisabled);
    };
    const float middle = std::floor(row.center().y);
    for (int depth = 1; depth <= step.depth + 1; ++depth) {
        const bool goesOn = (branches_[index] >> depth & 1) != 0;
        if (goesOn || depth == step.depth) {
            lineAt(depth, depth > step.depth ? row.max.y - 2_px : row.min.y, goesOn ? row.max.y : middle);
        }
    }
    if (step.depth > 0) {
        fill({{indentOf(step.depth - 1) + 7_px, middle}, {indentOf(step.depth), middle + 1_px}}, palette::kDisabled);
    }
    row.min.x = indentOf(step.depth);
    row = row.inset(0, 2_px);
    const std::string state = stateOf(workspace.document(), step);
    fill(row, state == "busy" ? palette::kSelected : palette::kRaised, 6_px);
    if (const auto* object = std::get_if<scene::ObjectId>(&step.subject);
        object && step.kind == inspect::LogicStep::Kind::Click) {
        if (Rect end = row.inset(4_px, 4_px);
            buttonAtRight(end, labelled("Operate", Icon::None, "From wherever you are"))) {
            operate(workspace, *object);
        } else {
            row.max.x = end.max.x;
        }
    }
    drawIcon(row.cutLeft(28_px), iconOfStep(step.kind), palette::kMuted);
    row.cutRight(6_px);
    takeText(row, state, {palette::kAccent, Font::Caption, 1});
    if (step.name.empty()) {
        return void(drawText(row, step.role));
    }
    row = row.inset(0, 2_px);
    drawText(row.cutTop(14_px), step.role, kCaption);
    thingLink(workspace, row, step.subject, step.name);
}

void LogicSection::draw(Workspace& workspace) const {
    visibleRows(steps_.size(), 38_px, [&](std::size_t i, Rect row) { drawStep(workspace, i, row); });
    if (!causes_.empty()) {
        drawText(nextRow(24_px), onlyNeeded() ? "Needed by" : "Set off by", kCaption);
    }
    ImGui::PushID("causes");
    visibleRows(causes_.size(), 24_px, [&](std::size_t i, Rect row) {
        const auto [object, needsIt] = causes_[i];
        drawThingRow(workspace, row, object,
                     needsIt                                                ? "works from in here"
                     : workspace.scene().wiring.clickables.contains(object) ? "a click"
                                                                            : "a region");
    });
    ImGui::PopID();
    drawOffers(workspace, offers_);
    drawMoves(workspace, character_);
    nextRow(8_px);
}

} // namespace ageview::ui
