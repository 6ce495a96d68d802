#include "ui/panels/properties.h"

#include "inspect/bounds.h"
#include "inspect/describe.h"
#include "inspect/figures.h"
#include "inspect/records.h"
#include "inspect/verdict.h"
#include "ui/bar.h"
#include "ui/dialogs/dialogs.h"
#include "ui/menus/menus.h"
#include "ui/panels/material_section.h"
#include "ui/things.h"
#include "ui/viewport/inspect_controls.h"
#include "ui/widgets/focus.h"
#include "viewer/differences.h"

#include <fmt/format.h>

namespace ageview::ui {
namespace {

/// The one that was chosen, or else the first that the age shows.
scene::SpanId describedPart(Workspace& workspace, const Subject& subject) {
    const std::vector<scene::SpanId>& parts = workspace.catalog->spansOf(subject);
    if (workspace.selected().part || !inspect::isShape(subject) || parts.empty()) {
        return workspace.selected().part;
    }
    const auto shown = std::ranges::find_if_not(
        parts, [&](scene::SpanId part) { return hiddenByAge(workspace.document().pose.spans[part].absence); });
    return shown == parts.end() ? parts.front() : *shown;
}

void drawTitle(Workspace& workspace, Rect area, const Subject& subject) {
    Rect row = area.cutTop(28_px);
    row.max.x += 4_px;
    const Button menu = buttonFor(workspace, ActionId::ThingMenu);
    if (const Rect more = workspace.screen.buttons[menu.name] = row.cutRight(28_px); button(more, menu)) {
        openThingMenu(workspace, subject, more);
    }
    for (const ActionId id : {ActionId::Forward, ActionId::Back}) {
        actionButton(workspace, row.cutRight(28_px), id);
    }
    if (inspect::isNothing(subject)) {
        return;
    }
    const scene::Origin origin = inspect::originOf(workspace.scene(), subject);
    if (drawText(row, origin.name, {.font = Font::Title}) && touch("Title", row, Sighting::Role::Area, false).lingers) {
        tooltip(origin.name);
    }
    row = area.cutTop(16_px);
    if (const std::size_t others = workspace.selected().subjects.size() - 1; others > 0) {
        takeText(row, fmt::format("and {} more", others), {palette::kAccent, Font::Caption, 1});
    }
    const bool isPage = std::holds_alternative<scene::PageId>(subject);
    takeText(row, inspect::kindText(workspace.scene(), subject) + (isPage ? "" : " in"), kCaption, 0.7F);
    row.min.x -= 4_px;
    if (!isPage && link(row, workspace.scene().pages[origin.page].file.name, Font::Caption)) {
        workspace.reveal(origin.page);
    }
}

void drawActionRow(Workspace& workspace) {
    Rect row = nextRow(36_px).cutTop(28_px);
    const float width = std::floor((row.width() - 14_px) / 3);
    actionButton(workspace, row.cutLeft(width), ActionId::Frame, "Frame");
    if (enteredByKey()) {
        focusLastControl();
        ImGui::SetScrollY(0);
    }
    actionButton(workspace, row.cutRight(width), ActionId::Hide,
                 actionOf(ActionId::Hide).isOn(workspace) ? "Show" : "Hide");
    actionButton(workspace, row.inset(7_px, 0), ActionId::Isolate, "Isolate");
}

void drawBanner(Icon icon, ImU32 color, const char* word, const std::string& detail, const std::string& reason) {
    const float lines = reason.empty() ? 0 : paragraphHeight(reason, nextRow(0).width() - 39_px) + 6_px;
    const Rect banner = nextRow(38_px + lines).cutTop(28_px + lines);
    fill(banner, palette::faint(color, 0.13F), 6_px);
    Rect rest = banner.inset(8_px, 0);
    drawIcon(rest.cutLeft(23_px).cutLeft(16_px).cutTop(28_px), icon, color);
    Rect row = rest.cutTop(28_px);
    takeText(row, word, {color, Font::Heading});
    drawText(row, detail, kRightCaption);
    rest.min.y -= 2_px;
    if (!reason.empty()) {
        drawParagraph(rest, reason);
    }
}

bool comesAfterTheStop(const Picture& picture, std::span<const scene::SpanId> spans) {
    const plan::ViewPlan& plan = picture.plan();
    const std::optional<std::size_t>& count = picture.inspection.drawCount;
    return count && picture.inspection.view == plan::ViewName() &&
           std::ranges::none_of(
               std::span(plan.draws).first(std::min(*count, plan.draws.size())),
               [&](const plan::Draw& draw) { return std::ranges::count(spans, plan.spanOf(draw)) > 0; });
}

void drawVerdict(Workspace& workspace, const Subject& subject) {
    using State = inspect::Verdict::State;
    const Document& document = workspace.document();
    const std::optional<viewer::Isolation>& isolation = document.visibility.isolation;
    const bool narrowed = isolation && isolation->part && isolation->part == workspace.selected().part;
    const std::span<const scene::SpanId> spans =
        narrowed ? std::span(&isolation->part, 1) : std::span(workspace.catalog->spansOf(subject));
    if (const std::vector<scene::LightId> lights = inspect::lightsOf(document.scene, subject); !lights.empty()) {
        const std::string reason = inspect::whyDark(document.pose, lights.front());
        reason.empty() ? drawBanner(Icon::Done, palette::kGood, "Shines", "", "")
                       : drawBanner(Icon::Warning, palette::kWarn, "Does not shine", "", reason);
    } else if (!spans.empty() && !std::holds_alternative<format::RecordId>(subject)) {
        inspect::Verdict verdict = inspect::verdictOn(spans, document.pose, workspace.picture->plan());
        if (verdict.state == State::Drawn && comesAfterTheStop(*workspace.picture, spans)) {
            verdict.state = State::OutOfSight;
            verdict.reason = "The frame is stopped before its first draw.";
        }
        const bool some = verdict.partsDrawn > 0 && verdict.partsDrawn < spans.size();
        const std::string detail =
            fmt::format("{}{} · {}", some ? inspect::figure(static_cast<double>(verdict.partsDrawn)) + " of " : "",
                        inspect::countText(spans.size(), "part"), inspect::countText(verdict.triangles, "triangle"));
        verdict.state == State::Drawn ? drawBanner(Icon::Done, palette::kGood, "Drawn", detail, "")
        : verdict.state == State::OutOfSight
            ? drawBanner(Icon::Info, palette::kMuted, "Not drawn", detail, verdict.reason)
            : drawBanner(Icon::Warning, palette::kWarn, "Not drawn", detail, verdict.reason);
    }
}

void drawPartPicker(Workspace& workspace, const Subject& subject, scene::SpanId part) {
    const std::vector<scene::SpanId> parts = workspace.catalog->spansOf(subject);
    if (parts.size() < 2) {
        return;
    }
    const std::optional<viewer::Isolation>& isolation = workspace.document().visibility.isolation;
    const Rect row = nextRow(36_px).cutTop(28_px);
    if (button(row, {.name = "Part",
                     .icon = Icon::Mesh,
                     .label = inspect::originOf(workspace.scene(), part).name,
                     .look = Button::Look::Raised,
                     .opensMenu = true})) {
        isolation ? openPartMenu(workspace, row, {isolation->parts.begin(), isolation->parts.end()}, true)
                  : openPartMenu(workspace, row, parts, false);
    }
    if (const inspect::Verdict verdict =
            inspect::verdictOn({&part, 1}, workspace.document().pose, workspace.picture->plan());
        verdict.state == inspect::Verdict::State::Absent && !isHidden(workspace, subject)) {
        paragraph("This part is not drawn. " + verdict.reason, {palette::kMuted});
    }
}

void drawLightsOn(Workspace& workspace, const std::vector<std::pair<scene::LightId, float>>& lights) {
    if (lights.empty()) {
        paragraph("No run-time light reaches it.", {palette::kMuted});
    }
    visibleRows(lights.size(), 24_px, [&](std::size_t i, Rect row) {
        const scene::LightId light = lights[i].first;
        const std::string& name = workspace.scene().lights[light].origin.name;
        if (buttonAtRight(row, {"Switch off " + name, Icon::Shown}, 0)) {
            workspace.run(command::Hide{{light}});
        }
        if (buttonAtRight(row, {"Show only " + name, Icon::Isolate})) {
            workspace.run(command::Isolate{{light}});
        }
        drawThingRow(workspace, row, light, "strength " + inspect::figure(lights[i].second));
    });
}

void drawPageSwitch(Workspace& workspace, scene::PageId id) {
    const scene::Page& page = workspace.scene().pages[id];
    bool loaded = page.use == scene::Page::Use::Whole;
    Rect row = nextRow(28_px);
    row.cutLeft(21_px);
    if (!page.file.path.empty() && page.file.role != format::PageFile::Role::Foreign &&
        switchRow(row, "Load this page", loaded)) {
        workspace.run(choosingPage(workspace.document(), id, loaded));
    }
}

} // namespace

bool Properties::section(const char* title, const std::function<void(Rect)>& summary) {
    bool open = unfolded_.contains(title);
    ImGui::PushID(title);
    summary(foldingHeading(title, open));
    ImGui::PopID();
    open ? void(unfolded_.insert(title)) : void(unfolded_.erase(title));
    return open;
}

bool Properties::section(const char* title, const std::string& summary) {
    return section(title, [&](Rect room) { drawText(room, summary, kRightCaption); });
}

void Properties::drawSurface(Workspace& workspace, const Subject& subject, scene::SpanId part) {
    const scene::Scene& scene = workspace.scene();
    const scene::MaterialId material = scene.spans[part].material;
    drawPartPicker(workspace, subject, part);
    const auto materialLink = [&](Rect room) {
        if (material) {
            Rect place =
                room.cutRight(std::min(textWidth(scene.materials[material].origin.name), nextRow(0).width() / 2));
            thingLink(workspace, place, material);
        }
    };
    if (section("Material", materialLink)) {
        material ? drawLayers(workspace, material, part) : paragraph("It has none.", {palette::kMuted});
    }
    const auto lights = inspect::lightsOn(part, workspace.document().pose, workspace.picture->plan());
    const bool baked = scene.spans[part].lighting() == scene::Lighting::Material;
    if (section("Lights", !lights.empty() ? inspect::countText(lights.size(), "run-time light")
                          : baked         ? "Baked into vertices"
                                          : "None")) {
        ImGui::PushID("lights");
        drawLightsOn(workspace, lights);
        ImGui::PopID();
        nextRow(6_px);
    }
}

void Properties::drawGeometry(Workspace& workspace, const Subject& subject, scene::SpanId part) {
    const world::Pose& pose = workspace.document().pose;
    const Box bounds = inspect::boundsOf(pose, workspace.selected().part ? Subject(part) : subject);
    const vec3 size = bounds.size();
    if (section("Geometry", bounds.empty() ? ""
                                           : fmt::format("{} × {} × {} ft", inspect::figure(size.x),
                                                         inspect::figure(size.y), inspect::figure(size.z)))) {
        const Subject owner = workspace.selected().part ? inspect::ownerOf(pose.scene(), part) : subject;
        const auto* object = std::get_if<scene::ObjectId>(&owner);
        ImGui::PushID("geometry");
        drawFacts(workspace, inspect::describeGeometry(object ? *object : scene::ObjectId(), part, pose,
                                                       workspace.picture->plan()));
        ImGui::PopID();
        nextRow(6_px);
    }
}

void Properties::drawOwnSection(Workspace& workspace, const Subject& subject) {
    const scene::Scene& scene = workspace.scene();
    if (const auto* material = std::get_if<scene::MaterialId>(&subject)) {
        return section("Material", inspect::countText(scene.materials[*material].layers.size(), "layer"))
                   ? drawLayers(workspace, *material, {})
                   : void();
    }
    if (const auto* layer = std::get_if<scene::LayerId>(&subject)) {
        return section("Layer", "") ? drawLoneLayer(workspace, *layer) : void();
    }
    const auto* texture = std::get_if<scene::TextureId>(&subject);
    const auto* page = std::get_if<scene::PageId>(&subject);
    const inspect::Property facts =
        inspect::describeAlone(subject, workspace.document().pose, workspace.picture->plan());
    // A record that nothing was made from has only its page to tell, which the title has done.
    if (facts.children.size() < 2 || !section(texture                                           ? "Texture"
                                              : page                                            ? "Page"
                                              : std::holds_alternative<scene::LightId>(subject) ? "Light"
                                                                                                : "Effect",
                                              "")) {
        return;
    }
    if (texture) {
        const vec2 texels = glm::max(scene.textures[*texture].size(), 1);
        const Rect room = nextRow(104_px).cutTop(96_px);
        const Rect picture =
            room.centered(glm::max(texels * std::min(room.width() / texels.x, room.height() / texels.y), 12_px));
        workspace.thumbnails->drawTexture(picture, *workspace.picture, *texture);
        if (touch("Thumbnail of " + scene.textures[*texture].origin.name, picture)) {
            openTexture(workspace, *texture);
        }
    }
    if (page) {
        drawPageSwitch(workspace, *page);
    }
    ImGui::PushID("own");
    drawFacts(workspace, facts);
    ImGui::PopID();
    nextRow(6_px);
}

void Properties::drawSounds(Workspace& workspace, scene::ObjectId object) {
    const std::vector<scene::SoundId>& sounds = workspace.scene().objects[object].sounds;
    if (!sounds.empty() && section("Sounds", inspect::countText(sounds.size(), "sound"))) {
        ImGui::PushID("sounds");
        visibleRows(sounds.size(), 24_px, [&](std::size_t i, Rect row) {
            const scene::Sound& sound = workspace.scene().sounds[sounds[i]];
            drawThingRow(workspace, row, sound.origin.record, inspect::figure(sound.seconds()) + " s");
        });
        ImGui::PopID();
        nextRow(6_px);
    }
}

void Properties::drawLogic(Workspace& workspace, const LogicSection& logic) {
    if (!logic.empty() && section("Logic", logic.summary())) {
        ImGui::PushID("logic");
        logic.draw(workspace);
        ImGui::PopID();
    }
}

void Properties::drawUsers(Workspace& workspace, const Subject& subject) {
    if (std::exchange(workspace.screen.wantsUsers, false)) {
        unfolded_.insert("Used by");
        scrollsToUsers_ = 2;
    }
    // The second time, the list has made the room to scroll in.
    if (scrollsToUsers_ > 0) {
        --scrollsToUsers_;
        ImGui::SetScrollY(ImGui::GetCursorPosY());
    }
    if (!section("Used by", "")) {
        return;
    }
    // What a light reaches depends on the frame.
    const std::uint64_t frame = std::holds_alternative<scene::LightId>(subject) ? workspace.picture->frameCount() : 0;
    const std::vector<Subject>& users = users_.get(workspace.viewer.documentCount(), frame, subject, [&] {
        return inspect::usersInFrame(subject, workspace.picture->plan());
    });
    if (users.empty()) {
        paragraph("Nothing in the loaded pages.", {palette::kMuted});
    }
    ImGui::PushID("users");
    visibleRows(users.size(), 24_px, [&](std::size_t i, Rect row) { drawThingRow(workspace, row, users[i]); });
    ImGui::PopID();
    nextRow(6_px);
}

void Properties::drawRecord(Workspace& workspace, const Subject& subject) {
    const auto* span = std::get_if<scene::SpanId>(&subject);
    const Subject stored = span ? workspace.scene().drawables[workspace.scene().spans[*span].drawable].record : subject;
    const std::string type = std::holds_alternative<scene::PageId>(stored)
                                 ? "Header"
                                 : nameOf(inspect::originOf(workspace.scene(), stored).type);
    // For a plain record they are all there is to see, and so are unfolded at first.
    if (section(std::holds_alternative<format::RecordId>(subject) ? "Fields" : "Raw record", type)) {
        ImGui::PushID("fields");
        fields_
            .get(workspace.viewer.documentCount(), stored,
                 [&] { return FieldTree(inspect::describeFields(workspace.scene(), stored)); })
            .draw(workspace, toggledFields_);
        ImGui::PopID();
        nextRow(6_px);
    }
}

void Properties::drawSections(Workspace& workspace, const Subject& subject) {
    const LogicSection& logic = logic_.get(workspace.viewer.documentCount(), subject, [&] {
        return LogicSection(workspace.scene(), subject, workspace.catalog->causesOf(subject));
    });
    // What a clickable does matters more than how it looks.
    if (logic.clickable()) {
        drawLogic(workspace, logic);
    }
    const scene::SpanId part = describedPart(workspace, subject);
    const auto* object = std::get_if<scene::ObjectId>(&subject);
    if (!inspect::isShape(subject)) {
        drawOwnSection(workspace, subject);
    } else if (part) {
        drawSurface(workspace, subject, part);
    }
    if (object && !workspace.scene().objects[*object].lights.empty()) {
        drawOwnSection(workspace, workspace.scene().objects[*object].lights.front());
    }
    if (inspect::isShape(subject)) {
        drawGeometry(workspace, subject, part);
    }
    if (object) {
        drawSounds(workspace, *object);
    }
    if (!logic.clickable()) {
        drawLogic(workspace, logic);
    }
    drawUsers(workspace, subject);
    drawRecord(workspace, subject);
}

void Properties::draw(Workspace& workspace, Rect area) {
    const Subject subject = workspace.selected().main();
    area.cutTop(9_px);
    drawTitle(workspace, area.cutTop(inspect::isNothing(subject) ? 28_px : 52_px).inset(12_px, 0), subject);
    if (inspect::isNothing(subject)) {
        if (emptyState(area, Icon::Click, "Click something to see how it is made, and why it looks as it does.",
                       "Search by name")) {
            workspace.openDialog(paletteDialog());
        }
        return;
    }
    scrolling("sections", area, 12_px, [&] {
        // By name, so that a reload keeps the place.
        const std::string name =
            inspect::kindText(workspace.scene(), subject) + inspect::originOf(workspace.scene(), subject).name;
        if (std::exchange(shownName_, name) != name) {
            ImGui::SetScrollY(0);
        }
        drawActionRow(workspace);
        drawVerdict(workspace, subject);
        // A button above may have changed the selection, and with it the part.
        if (subject == workspace.selected().main()) {
            drawSections(workspace, subject);
        }
    });
}

} // namespace ageview::ui
