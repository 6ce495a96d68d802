#include "ui/panels/viewport.h"

#include "inspect/offers.h"
#include "ui/panels/overlays.h"
#include "ui/panels/time_controls.h"
#include "ui/widgets.h"
#include "viewer/visiting.h"

#include <fmt/format.h>

#include <algorithm>

namespace ageview::ui {
namespace {

constexpr float kRadiansPerPixel = 0.0035F;
constexpr const char* kSpeedNotice = "Flying at";

/// Chooses among the parts and layers of what is shown alone.
void drawIsolationBar(Workspace& workspace) {
    const Document& document = workspace.document();
    const scene::Scene& scene = document.scene;
    const viewer::Isolation& isolation = *document.visibility.isolation;
    ImGui::SetCursorPos({0, 0});
    ImGui::PushStyleColor(ImGuiCol_ChildBg, palette::kPanel);
    ImGui::BeginChild("isolation", {0, ImGui::GetFrameHeight() + 2 * ImGui::GetStyle().WindowPadding.y}, false,
                      ImGuiWindowFlags_AlwaysUseWindowPadding | ImGuiWindowFlags_NoScrollbar);
    ImGui::PopStyleColor();
    const bool leave = button("← Whole age", "Stop showing it alone (Esc)");

    std::vector<scene::SpanId> parts{{}};
    std::vector<std::string> names{"All parts"};
    for (const scene::SpanId part : isolation.parts) {
        parts.push_back(part);
        names.push_back(inspect::originOf(scene, part).name);
    }
    const float width = (ImGui::GetWindowWidth() - ImGui::GetItemRectSize().x) / 2 - scaled(16);
    auto part = static_cast<int>(std::ranges::find(parts, isolation.part) - parts.begin());
    ImGui::SameLine();
    ImGui::SetNextItemWidth(width);
    if (choice("##Isolated part", part, names)) {
        workspace.run(command::Narrow{parts[part], {}});
    }

    // An object of one part needs no choosing of it.
    const scene::SpanId chosen = isolation.parts.size() == 1 ? *isolation.parts.begin() : isolation.part;
    std::vector<scene::LayerId> layers{{}};
    names = {chosen ? "All layers" : "Choose a part to see its layers"};
    if (chosen && scene.spans[chosen].material) {
        const scene::Material& material = scene.materials[scene.spans[chosen].material];
        for (const auto* list : {&material.layers, &material.piggybacks}) {
            for (const scene::LayerId layer : *list) {
                layers.push_back(layer);
                names.push_back(scene.layers[layer].origin.name);
            }
        }
    }
    auto layer = static_cast<int>(std::ranges::find(layers, document.settings.onlyLayer) - layers.begin());
    ImGui::SameLine();
    ImGui::SetNextItemWidth(width);
    if (choice("##Isolated layer", layer, names)) {
        workspace.run(command::Narrow{isolation.part, layers[layer]});
    }
    ImGui::EndChild();
    if (leave) {
        workspace.run(command::Isolate());
    }
}

/// What will happen, or why nothing will.
void describePointed(const scene::Scene& scene, const viewer::Pointed& pointed) {
    using Kind = world::LogEntry::Kind;
    if (pointed.obstacle && pointed.obstacle->kind == Kind::NotClickable) {
        return;
    }
    const Kind kind = pointed.obstacle ? pointed.obstacle->kind : Kind::OutsideRegion;
    ImGui::BeginTooltip();
    text(inspect::labelOfClick(scene, pointed.object), pointed.operable() ? palette::kText : palette::kMuted);
    if (pointed.operable()) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    } else {
        text(kind == Kind::Disabled    ? "Disabled just now"
             : kind == Kind::NotFacing ? "Turn to face it"
                                       : "Come closer",
             palette::kMuted);
    }
    ImGui::EndTooltip();
}

void changeFlyingSpeed(Workspace& workspace, float steps) {
    float& speed = workspace.preferences.flySpeed;
    speed = std::clamp(speed * std::pow(1.25F, steps), kMinFlySpeed, kMaxFlySpeed);
    std::erase_if(workspace.notices, [](const Notice& notice) { return notice.text.starts_with(kSpeedNotice); });
    workspace.notify(fmt::format("{} {:.3g} ft/s", kSpeedNotice, speed), false, 1.5F);
}

} // namespace

void Viewport::dragAndScroll(Workspace& workspace, viewer::Steering& steering) {
    const ImGuiIO& io = ImGui::GetIO();
    const Document& document = workspace.document();
    const bool map = isMapView(document.camera, document.movement);

    // The frame in which a button goes down also holds the pointer's way there, which is no drag.
    const bool held = ImGui::IsItemActive() && !ImGui::IsItemActivated();
    dragged_ = !ImGui::IsItemActivated() &&
               (dragged_ || (held && (ImGui::IsMouseDragging(0, scaled(3)) || !ImGui::IsMouseDown(0))));
    if (held && dragged_ && (ImGui::IsMouseDown(2) || map)) {
        steering.pan = fromIm(io.MouseDelta) / size_.y;
    } else if (held && dragged_) {
        steering.turnRadians += fromIm(io.MouseDelta) * kRadiansPerPixel * 100.0F / scaled(100) *
                                document.camera.fovDegrees / plan::kDefaultFovDegrees;
    }
    if (const bool capture = held && ImGui::IsMouseDown(1); capture != captured_) {
        workspace.host.capturePointer(captured_ = capture);
    }
    steering.wheel = ImGui::IsItemHovered() ? io.MouseWheel : 0;
    if (steering.wheel != 0 && document.movement == Movement::Fly && !map) {
        changeFlyingSpeed(workspace, steering.wheel);
    }
    steering.flyingSpeed = workspace.preferences.flySpeed;
}

void Viewport::pointAndClick(Workspace& workspace, bool clicked) const {
    const ImGuiIO& io = ImGui::GetIO();
    const Document& document = workspace.document();
    if (document.scene.findDialog(document.state().appearance.dialog) && !workspace.picture->debugging) {
        if (clicked) {
            workspace.act(world::action::Answer{false});
        }
        return;
    }
    const vec2 offset = fromIm(io.MousePos) - corner_;
    const bool operates = !io.KeyCtrl && !workspace.picture->debugging;
    const auto pointed = operates ? pointedAt(document, (2.0F * offset / size_ - 1.0F) * vec2(1, -1)) : std::nullopt;
    if (pointed) {
        describePointed(document.scene, *pointed);
    }
    if (!clicked) {
        return;
    }
    if (!pointed || !pointed->operable()) {
        workspace.run(command::Select{workspace.picture->pick(offset * fromIm(io.DisplayFramebufferScale))});
    }
    // One that cannot work is sent too, so that the log says why.
    if (pointed && pointed->withinReach) {
        workspace.act(clickOn(document, *pointed, std::max(io.MouseDownDurationPrev[0], 0.0F)));
    }
}

void Viewport::takeInput(Workspace& workspace, viewer::Steering& steering) {
    corner_ = fromIm(ImGui::GetCursorScreenPos());
    size_ = glm::max(fromIm(ImGui::GetContentRegionAvail()) - vec2(0, timelineHeight(workspace)), 1.0F);
    if (const Extent pixels = glm::max(Extent(size_ * fromIm(ImGui::GetIO().DisplayFramebufferScale)), 1);
        pixels != workspace.document().size) {
        workspace.run(command::Resize{pixels});
    }
    const bool released = ImGui::InvisibleButton("scene", toIm(size_),
                                                 ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                                                     ImGuiButtonFlags_MouseButtonMiddle);
    nameControl("Scene");
    dragAndScroll(workspace, steering);
    const bool clicked = released && !dragged_ && ImGui::IsMouseReleased(0);
    try {
        if (workspace.picture->frameCount() > 0 &&
            (clicked || (ImGui::IsItemHovered() && !(dragged_ && ImGui::IsItemActive())))) {
            pointAndClick(workspace, clicked);
        }
    } catch (const Error& error) {
        workspace.notify(error.what(), true);
    }
}

void Viewport::draw(Workspace& workspace) const {
    Picture& picture = *workspace.picture;
    try {
        picture.inspection.outlinePixels = static_cast<int>(scaled(2) * ImGui::GetIO().DisplayFramebufferScale.x);
        picture.refresh(workspace.document());
        workspace.needsFrame |= !picture.renderer.complete();
    } catch (const Error& error) {
        workspace.notify(error.what(), true);
    }
    const float brightness = 1 - workspace.viewer.darkness();
    ImGui::GetWindowDrawList()->AddImage(textureId(picture.renderer.picture().colorTexture()), toIm(corner_),
                                         toIm(corner_ + size_), {0, 1}, {1, 0},
                                         ImGui::GetColorU32({brightness, brightness, brightness, 1}));
    ImGui::PushClipRect(toIm(corner_), toIm(corner_ + size_), true);
    drawOverlays(workspace, corner_, size_);
    ImGui::PopClipRect();
    if (timelineHeight(workspace) > 0) {
        drawTimeline(workspace);
    }
    if (workspace.document().visibility.isolation && !workspace.screen.panelsHidden) {
        drawIsolationBar(workspace);
    }
}

} // namespace ageview::ui
