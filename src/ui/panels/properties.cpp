#include "inspect/describe.h"
#include "ui/action_controls.h"
#include "ui/panels/mechanism_controls.h"
#include "ui/panels/side_panels.h"
#include "ui/panels/thumbnails.h"
#include "ui/widgets.h"

#include <algorithm>

namespace ageview::ui {
namespace {

using inspect::Property;
using inspect::Reference;

class PropertyTree {
public:
    PropertyTree(Workspace& workspace, Thumbnails& thumbnails) : workspace_(workspace), thumbnails_(thumbnails) {}

    void drawChildren(const Property& parent) {
        const bool plainLinks = std::holds_alternative<inspect::List>(parent.value) && !parent.children.empty() &&
                                parent.children.front().label.empty();
        if (plainLinks) {
            drawLinks(parent.children);
            return;
        }
        for (int id = 0; const Property& child : parent.children) {
            ImGui::PushID(id++);
            draw(child);
            ImGui::PopID();
        }
    }

private:
    static void startValueColumn(const std::string& label) {
        const float labelEnd =
            ImGui::GetItemRectMin().x - ImGui::GetWindowPos().x + ImGui::CalcTextSize(label.c_str()).x;
        ImGui::SameLine(std::max(0.42F * ImGui::GetWindowContentRegionWidth(), labelEnd + scaled(8)));
    }

    /// An object's interfaces mostly share its name, so a list of several classes gives them.
    void drawLinks(const std::vector<Property>& links) const {
        const auto typeOf = [](const Property& each) -> const std::string& {
            return std::get<Reference>(each.value).type;
        };
        const bool mixed = std::ranges::adjacent_find(links, std::not_equal_to(), typeOf) != links.end();
        visibleRows(links.size(), [&](std::size_t i) {
            if (mixed) {
                text(typeOf(links[i]), palette::kMuted);
                ImGui::SameLine();
            }
            drawValue(links[i]);
        });
    }

    void drawValue(const Property& property) const {
        if (const auto* reference = std::get_if<Reference>(&property.value)) {
            const Document& document = workspace_.document();
            if (inspect::isNothing(reference->subject)) {
                text(reference->name);
            } else if (link(reference->name)) {
                workspace_.run(command::Select{inspect::builtFrom(document.scene, reference->subject)});
            }
        } else {
            if (const auto* color = std::get_if<inspect::Color>(&property.value)) {
                swatch(color->rgb);
                ImGui::SameLine();
            }
            wrapped(valueText(property));
        }
    }

    /// A list of records with properties of their own needs no heading: each says what it is.
    static bool speaksForItself(const Property& property) {
        return std::holds_alternative<inspect::List>(property.value) && !property.children.empty() &&
               !property.children.front().label.empty();
    }

    void draw(const Property& property) {
        if (speaksForItself(property)) {
            drawChildren(property);
        } else if (property.prominent) {
            wrapped(valueText(property), palette::kAccent);
        } else if (property.children.empty()) {
            text(property.label, palette::kMuted);
            startValueColumn(property.label);
            if (std::holds_alternative<inspect::List>(property.value)) {
                text("none");
            } else {
                drawValue(property);
            }
        } else {
            drawBranch(property);
        }
    }

    void drawBranch(const Property& property) {
        ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, 0});
        const bool open = ImGui::TreeNodeEx("branch", property.folded ? 0 : ImGuiTreeNodeFlags_DefaultOpen, " %s",
                                            property.label.c_str());
        ImGui::PopStyleVar();
        nameControl(property.label);
        const auto* reference = std::get_if<Reference>(&property.value);
        if (reference) {
            startValueColumn(property.label + "     ");
            drawValue(property);
        }
        if (open) {
            if (const auto* texture = reference ? std::get_if<scene::TextureId>(&reference->subject) : nullptr) {
                thumbnails_.draw(workspace_, *texture, scaled(96));
            }
            drawChildren(property);
            ImGui::TreePop();
        }
    }

    Workspace& workspace_;
    Thumbnails& thumbnails_;
};

void drawSkyChoice(Workspace& workspace, scene::ObjectId id) {
    const Document& document = workspace.document();
    const std::vector<scene::SpanId>& spans = document.scene.objects[id].spans;
    bool sky = !spans.empty() && document.pose.spans[spans.front()].sky;
    if (!spans.empty() &&
        checkbox("Treat as sky", sky, "A sky is never cut by the far plane, and is left out of framing and walking")) {
        workspace.run(command::MarkSky{id, sky});
    }
}

void drawMechanism(Workspace& workspace, format::RecordId record) {
    const scene::Scene& scene = workspace.document().scene;
    if (const scene::ResponderId responder = scene.wiring.idAt<scene::Responder>(record)) {
        drawControls(workspace, responder);
    } else if (const scene::ExcludeRegionId region = scene.wiring.idAt<scene::ExcludeRegion>(record)) {
        drawControls(workspace, region);
    } else if (const scene::ScriptId script = scene.wiring.idAt<scene::Script>(record)) {
        wrapped(scene.wiring.scripts[script].stock ? "This script is imitated." : "Only the game can run this script.",
                palette::kMuted);
        drawOffers(workspace, inspect::offersOf(scene, script));
    }
}

} // namespace

void drawProperties(Workspace& workspace, Thumbnails& thumbnails) {
    const Document& document = workspace.document();
    actionButton(workspace, ActionId::Back, "←");
    ImGui::SameLine(0, scaled(2));
    actionButton(workspace, ActionId::Forward, "→");
    const Subject subject = document.selection.current();
    if (inspect::isNothing(subject)) {
        wrapped("Click something in the scene or in the outliner to see how it is made, and why it looks as it does.",
                palette::kMuted);
        return;
    }
    for (const ActionId action : {ActionId::Frame, ActionId::Isolate, ActionId::Hide}) {
        ImGui::SameLine(0, scaled(3));
        actionButton(workspace, action);
    }
    const Property root = inspect::describe(subject, document.pose, workspace.picture->plan());
    const Property& fields = workspace.picture->storedFields(subject);
    ImGui::SameLine(0, scaled(3));
    if (button("Copy", "Copy all of this as text")) {
        ImGui::SetClipboardText((toText(root) + (fields.children.empty() ? "" : toText(fields))).c_str());
        workspace.notify("Copied the properties as text.");
    }

    const auto& reference = std::get<Reference>(root.value);
    wrapped(reference.name, palette::kAccent);
    text(reference.type, palette::kMuted);
    ImGui::Separator();
    // Each subject keeps its own scrolling and folding.
    ImGui::PushID(static_cast<int>(subject.index()));
    ImGui::PushID(static_cast<int>(std::hash<std::string>()(reference.type + reference.name)));
    ImGui::BeginChild("tree");
    if (const auto* texture = std::get_if<scene::TextureId>(&subject)) {
        thumbnails.draw(workspace, *texture, std::min(ImGui::GetContentRegionAvail().x, scaled(192)));
    } else if (const auto* object = std::get_if<scene::ObjectId>(&subject)) {
        drawSkyChoice(workspace, *object);
        for (scene::ObjectId master = *object; master; master = document.scene.objects[master].parent) {
            for (const scene::AnimationId animation : document.scene.objects[master].animations) {
                drawControls(workspace, inspect::playableOf(document.scene, animation));
            }
            drawMoves(workspace, master);
        }
    } else if (const auto* record = std::get_if<format::RecordId>(&subject)) {
        drawMechanism(workspace, *record);
    }
    PropertyTree tree(workspace, thumbnails);
    tree.drawChildren(root);
    if (!fields.children.empty()) {
        heading(fields.label.c_str());
        ImGui::PushID("fields");
        tree.drawChildren(fields);
        ImGui::PopID();
    }
    ImGui::EndChild();
    ImGui::PopID();
    ImGui::PopID();
}

} // namespace ageview::ui
