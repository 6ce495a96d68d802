#include "ui/viewport/pointer.h"

#include "base/text.h"
#include "inspect/figures.h"
#include "inspect/offers.h"
#include "ui/menus/menu_rows.h"
#include "ui/menus/menus.h"
#include "viewer/visiting.h"

#include <algorithm>

namespace ageview::ui {
namespace {

constexpr float kRadiansPerPixel = 0.0035F;

bool showsDialog(const Document& document) {
    return static_cast<bool>(document.scene.findDialog(document.state().appearance.dialog));
}

/// Empty if a click would work.
const char* obstacleText(const viewer::Pointed& pointed) {
    using Kind = world::LogEntry::Kind;
    const Kind kind = pointed.obstacle ? pointed.obstacle->kind : Kind::OutsideRegion;
    return pointed.operable()        ? ""
           : kind == Kind::Disabled  ? "Disabled just now"
           : kind == Kind::NotFacing ? "Turn to face it"
                                     : "Come closer";
}

bool isClickable(const std::optional<viewer::Pointed>& pointed) {
    return pointed && (!pointed->obstacle || pointed->obstacle->kind != world::LogEntry::Kind::NotClickable);
}

void operateAt(Workspace& workspace, vec2 share, bool clicked) {
    const Document& document = workspace.document();
    const auto pointed =
        showsDialog(document) ? std::nullopt : pointedAt(document, (2.0F * share - 1.0F) * vec2(1, -1));
    if (isClickable(pointed)) {
        tooltip(inspect::labelOfClick(document.scene, pointed->object), obstacleText(*pointed));
        ImGui::SetMouseCursor(pointed->operable() ? ImGuiMouseCursor_Hand : ImGuiMouseCursor_Arrow);
    }
    if (clicked && showsDialog(document)) {
        workspace.act(world::action::Answer{false});
    } else if (clicked && pointed && pointed->withinReach) {
        // One that cannot work is sent too, so that the log says why.
        workspace.act(clickOn(document, *pointed, std::max(ImGui::GetIO().MouseDownDurationPrev[0], 0.0F)));
    }
}

/// In the studio a click chooses a part of what is shown, and a double click shows only that.
void selectSpan(Workspace& workspace, scene::SpanId span, bool adds, bool twice) {
    if (const std::optional<viewer::Isolation> isolation = workspace.document().visibility.isolation) {
        workspace.run(twice && span ? viewer::Command(command::Narrow{span}) : command::SelectPart{span});
    } else if (span || !adds) {
        workspace.run(command::Select{.subject = span ? Subject(span) : Subject(), .adds = adds});
        if (twice && span && !adds) {
            workspace.run(command::Frame{workspace.selected().subjects});
        }
    }
}

void listAllAt(Workspace& workspace, Extent pixel) {
    const std::vector<scene::SpanId> spans = workspace.picture->pickAll(workspace.document(), pixel);
    if (spans.empty()) {
        return workspace.notify({"Nothing is drawn there."});
    }
    openChoice(
        workspace, atPointer(), 320_px, spans.size(),
        [spans](Workspace& w, std::size_t i) {
            const scene::Scene& scene = w.scene();
            return MenuItem{inspect::originOf(scene, spans[i]).name, Icon::Mesh,
                            scene.materials[scene.spans[spans[i]].material].origin.name};
        },
        [spans](Workspace& w, std::size_t i) { selectSpan(w, spans[i], false, false); });
}

/// For standing on what the map shows at a pixel. Nothing off the map, or if there is no ground.
std::optional<plan::Camera> cameraOnMapAt(Workspace& workspace, Extent pixel) {
    const Document& document = workspace.document();
    if (!document.showsMap() || !workspace.picture->pick(pixel)) {
        return std::nullopt;
    }
    const std::vector<render::PixelEvent>& events = workspace.picture->pixelHistory;
    const auto ground = std::find_if(events.rbegin(), events.rend(), std::mem_fn(&render::PixelEvent::wroteDepth));
    if (ground == events.rend()) {
        return std::nullopt;
    }
    const plan::Camera& map = document.camera;
    const vec2 point = (2.0F * (vec2(pixel) + 0.5F) / vec2(document.size) - 1.0F) * vec2(1, -1);
    const vec4 onRay = glm::inverse(workspace.picture->shown().view.worldToClip()) * vec4(point, -1, 1);
    plan::Camera camera = document.beforeMap->camera;
    camera.eye = vec3(onRay) + map.forward() * (ground->feet - glm::dot(vec3(onRay) - map.eye, map.forward())) +
                 scene::kEyeHeight * kUp;
    camera.pitchRadians = 0;
    camera.orthographic = false;
    return camera;
}

void openMenuAt(Workspace& workspace, Extent pixel) {
    const scene::SpanId span = workspace.picture->pick(pixel);
    const std::optional<plan::Camera> there = cameraOnMapAt(workspace, pixel);
    if (workspace.preferences.inspecting && span && !there) {
        return openThingMenu(workspace, inspect::ownerOf(workspace.scene(), span), atPointer());
    }
    workspace.openMenu({atPointer(), 230_px, [span, there](Workspace& w) {
                            if (there && menuItem(w, {"Go here", Icon::Place})) {
                                w.run(command::MoveCamera{*there});
                            }
                            if (span && menuItem(w, {"Inspect this", Icon::Inspect, w.scene().nameOf(span)})) {
                                w.reveal(span);
                            }
                            for (const ActionId id : {ActionId::Bookmark, ActionId::Photo, ActionId::LinkIn}) {
                                menuItem(w, actionOf(id));
                            }
                        }});
}

void changeFlyingSpeed(Workspace& workspace, float steps) {
    float& speed = workspace.preferences.flySpeed;
    speed = std::clamp(speed * std::pow(1.25F, steps), kMinFlySpeed, kMaxFlySpeed);
    workspace.notify({"Flying at " + inspect::figure(speed) + " ft/s", Toast::Kind::Remark, "speed"});
}

} // namespace

void Pointer::dragAndScroll(Workspace& workspace, const Rect& picture, viewer::Steering& steering) {
    const ImGuiIO& io = ImGui::GetIO();
    const Document& document = workspace.document();
    const bool map = isMapView(document.camera, document.movement);
    // The frame in which a button goes down also holds the pointer's way there, which is no drag.
    const bool held = ImGui::IsItemActive() && !ImGui::IsItemActivated();
    const auto drags = [](int button) { return ImGui::IsMouseDragging(button, 3_px); };
    dragged_ = !ImGui::IsItemActivated() && (dragged_ || (held && (drags(0) || drags(1) || drags(2))));
    if (held && dragged_ && (ImGui::IsMouseDown(2) || map)) {
        steering.pan = fromIm(io.MouseDelta) / picture.height();
    } else if (held && dragged_) {
        const float zoom =
            document.movement == Movement::Orbit ? 1 : document.camera.fovDegrees / plan::kDefaultFovDegrees;
        steering.turnRadians += fromIm(io.MouseDelta) * kRadiansPerPixel / interfaceScale() * zoom;
    }
    if (const bool capture = held && dragged_ && ImGui::IsMouseDown(1); capture != captured_) {
        workspace.host.capturePointer(captured_ = capture);
    }
    steering.wheel = ImGui::IsItemHovered() ? io.MouseWheel : 0;
    if (steering.wheel != 0 && document.movement == Movement::Fly && !map) {
        changeFlyingSpeed(workspace, steering.wheel);
    }
    steering.flyingSpeed = workspace.preferences.flySpeed;
}

void Pointer::take(Workspace& workspace, const Rect& picture, viewer::Steering& steering) {
    const ImGuiIO& io = ImGui::GetIO();
    const Touch state = touchCanvas("Scene", picture);
    dragAndScroll(workspace, picture, steering);
    const bool masked = workspace.screen.photo || workspace.screen.draft.previewAt;
    if (workspace.picture->frameCount() == 0 || masked || (!state.hovered && !state.pressed) ||
        (dragged_ && (state.held || state.pressed))) {
        return;
    }
    const vec2 share = (fromIm(io.MousePos) - picture.min) / picture.size();
    const Extent pixel(share * vec2(workspace.document().size));
    const bool clicked = state.pressed && ImGui::IsMouseReleased(ImGuiMouseButton_Left);
    try {
        if (state.pressed && ImGui::IsMouseReleased(ImGuiMouseButton_Right)) {
            openMenuAt(workspace, pixel);
        } else if (const auto there = state.twice && !workspace.preferences.inspecting ? cameraOnMapAt(workspace, pixel)
                                                                                       : std::nullopt) {
            workspace.run(command::MoveCamera{*there});
        } else if (!workspace.preferences.inspecting || io.KeyShift) {
            operateAt(workspace, share, clicked);
        } else if (clicked && io.KeyAlt) {
            listAllAt(workspace, pixel);
        } else if (clicked) {
            selectSpan(workspace, workspace.picture->pick(pixel), io.KeyCtrl, state.twice);
        }
    } catch (const Error& error) {
        workspace.reportError(error.what());
    }
}

void operateAhead(Workspace& workspace) {
    const Document& document = workspace.document();
    if (showsDialog(document)) {
        return workspace.act(world::action::Answer{false});
    }
    // There is no crosshair to aim with, so rays spiral out from the middle.
    constexpr int kRays = 600;
    constexpr float kGoldenAngle = 2.39996F;
    for (int ray = 0; ray < kRays; ++ray) {
        const float angle = kGoldenAngle * static_cast<float>(ray);
        const vec2 point = 0.7F * std::sqrt(static_cast<float>(ray) / kRays) * vec2(std::cos(angle), std::sin(angle));
        if (const auto pointed = pointedAt(document, point / vec2(document.aspect(), 1)); isClickable(pointed)) {
            const std::string label = inspect::labelOfClick(document.scene, pointed->object);
            workspace.notify({pointed->operable() ? label : label + ": " + lowercase(obstacleText(*pointed)),
                              Toast::Kind::Remark, "ahead"});
            return pointed->withinReach ? workspace.act(clickOn(document, *pointed, 0)) : void();
        }
    }
    workspace.notify({"Nothing ahead can be operated.", Toast::Kind::Remark, "ahead"});
}

void selectAhead(Workspace& workspace) {
    selectSpan(workspace, workspace.picture->pick(workspace.document().size / 2), false, false);
    workspace.preferences.inspecting = true;
}

} // namespace ageview::ui
