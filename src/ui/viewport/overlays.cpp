#include "ui/viewport/overlays.h"

#include "inspect/bounds.h"
#include "inspect/figures.h"
#include "inspect/wording.h"
#include "ui/widgets/drawing.h"

#include <fmt/format.h>

namespace ageview::ui {
namespace {

/// Draws things of the world onto the picture, with no depth test.
class WorldCanvas {
public:
    WorldCanvas(const plan::View& view, const Rect& picture)
        : list_(*ImGui::GetWindowDrawList()), toClip_(view.worldToClip()), picture_(picture) {}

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
        list_.AddLine(toIm(onScreen(a)), toIm(onScreen(b)), color, thickness);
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
            list_.AddCircleFilled(toIm(place), scaled(6), palette::kFloat);
            list_.AddCircleFilled(toIm(place), scaled(4), color);
            if (name.empty()) {
                return;
            }
            const Rect label =
                Rect::at(place + vec2(9_px, -9_px), {std::min(textWidth(name, Font::Caption), 200_px) + 8_px, 18_px});
            fill(label, palette::faint(palette::kWell, 0.6F), 4_px);
            drawText(label.inset(4_px, 0), name, {.font = Font::Caption});
        }
    }

    void allowMoreLines() { linesLeft_ = kMostLines; }

    float thickness = 1_px;

private:
    static constexpr int kMostLines = 40000; ///< More would be a blur, and slow.

    [[nodiscard]] vec2 onScreen(const vec4& clip) const {
        return picture_.min + picture_.size() * (vec2(clip.x, -clip.y) / clip.w + 1.0F) / 2.0F;
    }

    ImDrawList& list_;
    mat4 toClip_;
    Rect picture_;
    int linesLeft_ = kMostLines;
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

/// Only the triangles within `reach` of the eye.
void drawCollider(WorldCanvas& canvas, const Workspace& workspace, scene::ColliderId id, ImU32 color, float reach) {
    const Document& document = workspace.document();
    const vec3& eye = document.camera.eye;
    if (inspect::colliderBounds(document.pose, id).distanceTo(eye) > reach) {
        return;
    }
    const scene::TriangleSoup& soup = workspace.picture->colliderTriangles(id);
    const mat4 toWorld = world::placementOf(document.scene.colliders[id],
                                            [&](scene::ObjectId object) { return document.pose.objects[object]; });
    for (std::size_t first = 0; first < soup.indices.size(); first += 3) {
        Triangle corners{};
        Box bounds;
        for (std::size_t i = 0; i < 3; ++i) {
            bounds.add(corners[i] = transformPoint(toWorld, soup.points[soup.indices[first + i]]));
        }
        for (std::size_t i = 0; i < 3 && bounds.distanceTo(eye) < reach; ++i) {
            canvas.line(corners[i], corners[(i + 1) % 3], color);
        }
    }
}

/// Green blocks the way, violet is a region that only detects, and grey is anything else.
void drawColliders(WorldCanvas& canvas, const Workspace& workspace) {
    constexpr std::array<ImU32, 3> kColors{IM_COL32(126, 208, 140, 150), IM_COL32(186, 150, 255, 170),
                                           IM_COL32(170, 170, 180, 120)};
    constexpr float kReach = 120;
    const Document& document = workspace.document();
    for (const scene::ColliderId id : document.scene.colliders.ids()) {
        const scene::Collider& collider = document.scene.colliders[id];
        const scene::Physical::Role role = isSolid(collider, document.state()) ? scene::Physical::Role::Blocker
                                           : collider.excludeRegion            ? scene::Physical::Role::Other
                                                                               : collider.physical.role;
        if (isEnabled(collider, document.pose.appearance())) {
            drawCollider(canvas, workspace, id, kColors[static_cast<std::size_t>(role)],
                         document.camera.orthographic ? kInfinity : kReach);
        }
    }
    for (const scene::Ladder& ladder : document.scene.ladders) {
        if (const vec3 place = translationOf(document.pose.objects[ladder.object]);
            glm::distance(place, document.camera.eye) < kReach) {
            canvas.marker(place, kColors[1], ladder.leadsUp ? "Ladder up" : "Ladder down");
        }
    }
}

/// What has no geometry to outline is marked instead.
void drawSelected(WorldCanvas& canvas, const Workspace& workspace, scene::ObjectId id) {
    const Document& document = workspace.document();
    const scene::Object& object = document.scene.objects[id];
    if (object.collider && (object.spans.empty() || workspace.preferences.showColliders)) {
        canvas.thickness = 2_px;
        drawCollider(canvas, workspace, object.collider, palette::kAccent, kInfinity);
        canvas.thickness = 1_px;
    }
    if (object.spans.empty() && object.lights.empty() && std::ranges::count(document.scene.spawnPoints, id) == 0) {
        const Box bounds = object.collider ? inspect::colliderBounds(document.pose, object.collider) : Box();
        canvas.marker(bounds.empty() ? translationOf(document.pose.objects[id]) : bounds.center(), palette::kAccent,
                      object.origin.name);
    }
}

} // namespace

void drawOverlays(const Workspace& workspace, const Rect& picture) {
    const Document& document = workspace.document();
    const Preferences& preferences = workspace.preferences;
    const viewer::Selected& selected = workspace.selected();
    WorldCanvas canvas(workspace.picture->shown().view, picture);
    for (std::size_t i = 0; preferences.showBounds && i < workspace.picture->shown().items.size(); ++i) {
        if (const world::SpanPose& span = document.pose.spans[workspace.picture->shown().items[i].span]; !span.sky) {
            canvas.box(span.bounds, IM_COL32(200, 215, 255, 110));
        }
    }
    if (preferences.showColliders && !document.visibility.isolation) {
        drawColliders(canvas, workspace);
    }
    canvas.allowMoreLines();
    for (const Subject& subject : selected.subjects) {
        if (const auto* object = std::get_if<scene::ObjectId>(&subject)) {
            drawSelected(canvas, workspace, *object);
        }
    }
    for (const scene::LightId id : document.scene.lights.ids()) {
        if (preferences.showLights || selected.has(id) || selected.has(document.scene.lights[id].object)) {
            drawLight(canvas, document, id);
        }
    }
    for (const scene::ObjectId id : document.scene.spawnPoints) {
        if (preferences.showSpawnPoints || selected.has(id)) {
            drawSpawnPoint(canvas, document, id);
        }
    }
    if (workspace.picture->tracedPixel && workspace.picture->debugging) {
        const vec2 place =
            picture.min + (vec2(*workspace.picture->tracedPixel) + 0.5F) * picture.size() / vec2(document.size);
        ImGui::GetWindowDrawList()->AddCircle(toIm(place), 6_px, palette::kWell, 0, 3_px);
        ImGui::GetWindowDrawList()->AddCircle(toIm(place), 6_px, palette::kText, 0, 1_px);
    }
}

void drawMapMarkers(const Workspace& workspace, const Rect& picture) {
    constexpr std::size_t kMostNamed = 12;
    const Document& document = workspace.document();
    if (!document.showsMap()) {
        return;
    }
    WorldCanvas canvas(workspace.picture->shown().view, picture);
    const plan::Camera& visitor = document.beforeMap->camera;
    const float beside = document.camera.focusDistance / 20;
    const auto mark = [&](const vec3& place, ImU32 color, const std::string& name) {
        canvas.marker(place, color, glm::distance(vec2(place), vec2(visitor.eye)) < beside ? "" : name);
    };
    for (const scene::ObjectId id : document.scene.spawnPoints) {
        const bool named = document.scene.spawnPoints.size() <= kMostNamed;
        mark(translationOf(document.pose.objects[id]), palette::kGood,
             named ? inspect::placeText(document.scene.objects[id].origin.name) : "");
    }
    for (const Bookmark& bookmark : document.bookmarks) {
        if (bookmark.age == document.scene.name && !bookmark.camera.orthographic) {
            mark(bookmark.camera.eye, palette::kText, bookmark.name);
        }
    }
    canvas.thickness = 2_px;
    canvas.line(visitor.eye, visitor.eye + visitor.forward() * beside, palette::kAccent);
    canvas.marker(visitor.eye, palette::kAccent, "You are here");
}

void drawStatistics(const Workspace& workspace, Rect& free) {
    using inspect::countText;
    const Picture& picture = *workspace.picture;
    const plan::Frame& frame = picture.frame;
    const std::array lines{
        fmt::format("{} of {}, {}", inspect::figure(static_cast<double>(frame.main().items.size())),
                    countText(workspace.scene().spans.size(), "span"),
                    countText(frame.total(&plan::ViewPlan::triangles), "triangle")),
        fmt::format("{} for {}", countText(frame.total(&plan::ViewPlan::drawCalls), "call"),
                    countText(frame.views.size(), "view")),
        fmt::format("{}, {}", countText(frame.main().textures.size(), "texture"),
                    countText(workspace.device.programCount(), "shader")),
        fmt::format("{:.1f} ms to plan, {:.1f} ms in all", picture.planMilliseconds, picture.frameMilliseconds()),
        workspace.device.rendererName()};
    Rect plate = free.cutTop(std::ssize(lines) * 18_px + 16_px).cutLeft(270_px);
    free.cutTop(8_px);
    fill(plate, palette::kFloat, 8_px);
    plate = plate.inset(10_px, 8_px);
    for (const std::string& line : lines) {
        drawText(plate.cutTop(18_px), line, {.font = Font::Caption, .sentence = true});
    }
}

} // namespace ageview::ui
