#include "ui/panels/viewport.h"

#include "ui/navigation.h"
#include "ui/panels/overlays.h"
#include "ui/panels/time_controls.h"
#include "ui/widgets.h"

#include <fmt/format.h>

#include <algorithm>

namespace ageview::ui {
namespace {

constexpr float kRadiansPerPixel = 0.0035F;
constexpr const char* kSpeedNotice = "Flying at";

bool isMapView(const Document& document) {
    return document.shot.camera.orthographic && document.movement == Movement::Fly;
}

/// Chooses among the parts and layers of what is shown alone.
void drawIsolationBar(Document& document) {
    const scene::Scene& scene = document.scene;
    const Document::Isolation& isolation = *document.isolation;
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
        document.narrowIsolation(parts[part], {});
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
    auto layer = static_cast<int>(std::ranges::find(layers, document.shot.settings.onlyLayer) - layers.begin());
    ImGui::SameLine();
    ImGui::SetNextItemWidth(width);
    if (choice("##Isolated layer", layer, names)) {
        document.narrowIsolation(isolation.part, layers[layer]);
    }
    ImGui::EndChild();
    if (leave) {
        document.endIsolation();
    }
}

} // namespace

void Viewport::steer(Workspace& workspace, const Input& input, float height) {
    const ImGuiIO& io = ImGui::GetIO();
    Document& document = *workspace.document;
    Steering steering = steeringFrom(input, !io.WantTextInput && !workspace.browsing && !io.KeyCtrl && !io.KeyAlt);

    // The frame in which a button goes down also holds the pointer's way there, which is no drag.
    const bool held = ImGui::IsItemActive() && !ImGui::IsItemActivated();
    dragged_ = !ImGui::IsItemActivated() &&
               (dragged_ || (held && (ImGui::IsMouseDragging(0, scaled(3)) || !ImGui::IsMouseDown(0))));
    if (held && dragged_ && (ImGui::IsMouseDown(2) || isMapView(document))) {
        steering.pan = fromIm(io.MouseDelta) / height;
    } else if (held && dragged_) {
        steering.turnRadians += fromIm(io.MouseDelta) * kRadiansPerPixel * 100.0F / scaled(100) *
                                document.shot.camera.fovDegrees / render::kDefaultFovDegrees;
    }
    if (const bool capture = held && ImGui::IsMouseDown(1); capture != captured_) {
        workspace.host.capturePointer(captured_ = capture);
    }
    steering.wheel = ImGui::IsItemHovered() ? io.MouseWheel : 0;
    workspace.busy |= steering.move != vec3(0) || input.padLook != vec2(0);

    float& speed = workspace.preferences.flySpeed;
    if (document.movement == Movement::Orbit) {
        orbit(document.shot.camera, steering);
    } else if (document.movement == Movement::Walk) {
        scene::Walker& walker = document.walker();
        const int falls = walker.falls();
        walk(document.shot.camera, steering, walker, document.pose);
        workspace.busy |= !walker.resting();
        if (walker.falls() != falls) {
            workspace.notify("You fell out of the world, and are back where you linked in.");
        }
    } else if (isMapView(document)) {
        slide(document.shot.camera, steering);
    } else {
        fly(document.shot.camera, steering, speed);
        if (steering.wheel != 0) {
            speed = std::clamp(speed * std::pow(1.25F, steering.wheel), kMinFlySpeed, kMaxFlySpeed);
            std::erase_if(workspace.notices,
                          [](const Notice& notice) { return notice.text.starts_with(kSpeedNotice); });
            workspace.notify(fmt::format("{} {:.3g} ft/s", kSpeedNotice, speed), false, 1.5F);
        }
    }
}

void Viewport::draw(Workspace& workspace, const Input& input) {
    Document& document = *workspace.document;
    const ImGuiIO& io = ImGui::GetIO();
    const vec2 corner = fromIm(ImGui::GetCursorScreenPos());
    const vec2 size = glm::max(fromIm(ImGui::GetContentRegionAvail()) - vec2(0, timelineHeight(workspace)), 1.0F);
    const vec2 density = fromIm(io.DisplayFramebufferScale);
    workspace.viewportSize = glm::max(Extent(size * density), 1);

    const bool released = ImGui::InvisibleButton("scene", toIm(size),
                                                 ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                                                     ImGuiButtonFlags_MouseButtonMiddle);
    nameControl("Scene");
    steer(workspace, input, size.y);
    workspace.busy |= document.timeline.advance(document.shot, document.pose, input.elapsedSeconds);
    try {
        if (released && !dragged_ && ImGui::IsMouseReleased(0) && document.frameCount() > 0) {
            document.pick((fromIm(io.MousePos) - corner) * density);
        }
        document.inspection.outlinePixels = static_cast<int>(scaled(2) * density.x);
        document.refresh(workspace.viewportSize);
        workspace.busy |= !document.renderer.complete();
    } catch (const Error& error) {
        workspace.notify(error.what(), true);
    }
    ImGui::GetWindowDrawList()->AddImage(textureId(document.renderer.picture().colorTexture()), toIm(corner),
                                         toIm(corner + size), {0, 1}, {1, 0});
    ImGui::PushClipRect(toIm(corner), toIm(corner + size), true);
    drawOverlays(workspace, corner, size);
    ImGui::PopClipRect();
    if (timelineHeight(workspace) > 0) {
        drawTimeline(workspace);
    }
    if (document.isolation && !workspace.panelsHidden) {
        drawIsolationBar(document);
    }
}

} // namespace ageview::ui
