#include "ui/panels/overlays.h"

#include "base/text.h"
#include "ui/widgets.h"

#include <fmt/format.h>

namespace ageview::ui {
namespace {

/// Draws things of the world onto the picture, with no depth test.
class WorldCanvas {
public:
    WorldCanvas(const plan::View& view, vec2 corner, vec2 size)
        : list_(*ImGui::GetWindowDrawList()), toClip_(view.worldToClip()), corner_(corner), size_(size) {}

    void line(const vec3& from, const vec3& to, ImU32 color) {
        vec4 a = toClip_ * vec4(from, 1);
        vec4 b = toClip_ * vec4(to, 1);
        const float aheadA = a.z + a.w;
        const float aheadB = b.z + b.w;
        if ((aheadA <= 0 && aheadB <= 0) || linesLeft_ == 0) {
            return;
        }
        if (aheadA < 0 || aheadB < 0) {
            (aheadA < 0 ? a : b) = glm::mix(a, b, aheadA / (aheadA - aheadB));
        }
        --linesLeft_;
        list_.AddLine(toIm(onScreen(a)), toIm(onScreen(b)), color, scaled(1));
    }

    void box(const Box& bounds, ImU32 color) {
        const std::array<vec3, 8> corners = bounds.corners();
        for (unsigned i = 0; i < corners.size(); ++i) {
            for (const unsigned axis : {1, 2, 4}) {
                if ((i & axis) == 0) {
                    line(corners[i], corners[i | axis], color);
                }
            }
        }
    }

    void marker(const vec3& point, ImU32 color, std::string_view name) {
        const vec4 clip = toClip_ * vec4(point, 1);
        if (clip.z > -clip.w && std::abs(clip.x) < clip.w && std::abs(clip.y) < clip.w) {
            const vec2 place = onScreen(clip);
            list_.AddCircleFilled(toIm(place), scaled(6), palette::kOverlay);
            list_.AddCircleFilled(toIm(place), scaled(4), color);
            drawFitted(place + vec2(scaled(10), -scaled(7)), scaled(200), name, palette::kWell);
            drawFitted(place + vec2(scaled(9), -scaled(8)), scaled(200), name, palette::kText);
        }
    }

private:
    [[nodiscard]] vec2 onScreen(const vec4& clip) const {
        return corner_ + size_ * (vec2(clip.x, -clip.y) / clip.w + 1.0F) / 2.0F;
    }

    ImDrawList& list_;
    mat4 toClip_;
    vec2 corner_;
    vec2 size_;
    int linesLeft_ = 40000; ///< More would be a blur, and slow.
};

void drawLight(WorldCanvas& canvas, const Document& document, scene::LightId id) {
    const scene::Light& light = document.scene.lights[id];
    const scene::LightPose& pose = document.pose.lights[id];
    const vec3 hue = glm::abs(pose.values.diffuse) / std::max(maxComponent(glm::abs(pose.values.diffuse)), 1e-3F);
    const ImU32 color = pose.idle() ? palette::kMuted : ImGui::GetColorU32({hue.r, hue.g, hue.b, 1});
    if (light.kind != scene::Light::Kind::Omni) {
        canvas.line(pose.position(), pose.position() + 4.0F * pose.direction(), color);
    }
    canvas.marker(pose.position(), color, light.origin.name);
}

void drawSpawnPoint(WorldCanvas& canvas, const Document& document, scene::ObjectId id) {
    const vec3 feet = translationOf(document.pose.objects[id]);
    canvas.line(feet, feet + scene::kEyeHeight * kUp, palette::kGood);
    canvas.line(feet, feet - 3.0F * unitOr(document.pose.objects[id][1], kUp), palette::kGood);
    canvas.marker(feet, palette::kGood, document.scene.objects[id].origin.name);
}

/// Green blocks the way, orange is a region that only detects, and grey is anything else.
void drawColliders(WorldCanvas& canvas, const Document& document, Picture& picture) {
    constexpr std::array<ImU32, 3> kColors{IM_COL32(126, 208, 140, 170), IM_COL32(255, 173, 51, 170),
                                           IM_COL32(170, 170, 180, 120)};
    constexpr float kReach = 120;
    const vec3& eye = document.camera.eye;
    for (const scene::ColliderId id : document.scene.colliders.ids()) {
        const scene::Collider& collider = document.scene.colliders[id];
        const scene::TriangleSoup& soup = picture.colliderTriangles(id);
        const mat4 toWorld =
            world::placementOf(collider, [&](scene::ObjectId object) { return document.pose.objects[object]; });
        const scene::Physical::Role role = isSolid(collider, document.state()) ? scene::Physical::Role::Blocker
                                           : collider.excludeRegion            ? scene::Physical::Role::Other
                                                                               : collider.physical.role;
        for (std::size_t first = 0; first < soup.indices.size() && isEnabled(collider, document.pose.appearance());
             first += 3) {
            Triangle corners{};
            Box bounds;
            for (std::size_t i = 0; i < 3; ++i) {
                bounds.add(corners[i] = transformPoint(toWorld, soup.points[soup.indices[first + i]]));
            }
            for (std::size_t i = 0; i < 3 && bounds.distanceTo(eye) < kReach; ++i) {
                canvas.line(corners[i], corners[(i + 1) % 3], kColors[static_cast<std::size_t>(role)]);
            }
        }
    }
    for (const scene::Ladder& ladder : document.scene.ladders) {
        if (const vec3 place = translationOf(document.pose.objects[ladder.object]);
            glm::distance(place, eye) < kReach) {
            canvas.marker(place, palette::kAccent, ladder.leadsUp ? "Ladder up" : "Ladder down");
        }
    }
}

void drawStatistics(const Workspace& workspace, vec2 topRight) {
    const Document& document = workspace.document();
    const plan::Frame& frame = workspace.picture->frame;
    const plan::ViewPlan& plan = frame.main();
    const std::string lines =
        fmt::format("{} of {} spans\n{} triangles\n{} calls for {}\n{} textures, {} shaders\n"
                    "{:.1f} ms to plan, {:.1f} ms in all\n{}",
                    plan.items.size(), document.scene.spans.size(), frame.total(&plan::ViewPlan::triangles),
                    frame.total(&plan::ViewPlan::drawCalls), counted(frame.views.size(), "view"), plan.textures.size(),
                    workspace.device.programCount(), workspace.picture->planMilliseconds,
                    workspace.picture->frameMilliseconds, printable(workspace.device.rendererName()));
    const vec2 padding(scaled(8));
    const vec2 size = fromIm(ImGui::CalcTextSize(lines.c_str())) + 2.0F * padding;
    const vec2 corner = topRight + vec2(-size.x - padding.x, padding.y);
    ImGui::GetWindowDrawList()->AddRectFilled(toIm(corner), toIm(corner + size), palette::kOverlay, scaled(6));
    ImGui::GetWindowDrawList()->AddText(toIm(corner + padding), palette::kText, lines.c_str());
}

} // namespace

void drawOverlays(const Workspace& workspace, vec2 corner, vec2 size) {
    const Document& document = workspace.document();
    const Preferences& preferences = workspace.preferences;
    const Subject& selected = document.selection.current();
    WorldCanvas canvas(workspace.picture->shown().view, corner, size);
    for (const plan::Item& item : workspace.picture->shown().items) {
        if (const world::SpanPose& span = document.pose.spans[item.span]; preferences.showBounds && !span.sky) {
            canvas.box(span.bounds, IM_COL32(122, 186, 255, 120));
        }
    }
    if (preferences.showColliders) {
        drawColliders(canvas, document, *workspace.picture);
    }
    for (const scene::LightId id : document.scene.lights.ids()) {
        if (preferences.showLights || selected == Subject(id) ||
            selected == Subject(document.scene.lights[id].object)) {
            drawLight(canvas, document, id);
        }
    }
    for (const scene::ObjectId id : document.scene.spawnPoints) {
        if (preferences.showSpawnPoints || selected == Subject(id)) {
            drawSpawnPoint(canvas, document, id);
        }
    }
    if (workspace.picture->tracedPixel) {
        const vec2 place =
            corner + (vec2(*workspace.picture->tracedPixel) + 0.5F) * size / vec2(workspace.document().size);
        ImGui::GetWindowDrawList()->AddCircle(toIm(place), scaled(6), palette::kWell, 0, scaled(3));
        ImGui::GetWindowDrawList()->AddCircle(toIm(place), scaled(6), palette::kText, 0, scaled(1));
    }
    if (preferences.showStatistics) {
        drawStatistics(workspace, corner + vec2(size.x, document.visibility.isolation ? scaled(40) : 0));
    }
}

} // namespace ageview::ui
