#include "world/effects/fades.h"

namespace ageview::world {
namespace {

float factorAt(const format::DistanceFade& fade, float feet) {
    if (feet < fade.nearOpaque) {
        return saturate((feet - fade.nearClear) / (fade.nearOpaque - fade.nearClear));
    }
    return feet <= fade.farOpaque ? 1
                                  : saturate((fade.farClear - feet) / std::max(fade.farClear - fade.farOpaque, 0.0F));
}

bool blocksSight(const Span& span) {
    return span.renderLevel < format::render_level::kFramebuffer || span.has(format::span_prop::kBlocksSight);
}

/// Rays to one target from the eye and from beside it. The engine casts one, and fades over time; with no past to fade
/// from, several soften the edge.
class SightLines {
public:
    SightLines(const Pose& pose, const Viewpoint& viewpoint, const vec3& target)
        : pose_(pose), eye_(viewpoint.eye), target_(target) {
        for (const vec3& side : {vec3(0), viewpoint.right(), -viewpoint.right(), viewpoint.up, -viewpoint.up}) {
            clear_.push_back(eye_ + kSpread * side);
        }
    }

    [[nodiscard]] bool mayCross(const Box& bounds) const {
        return !clear_.empty() && bounds.grown(kSpread).meetsSegment(eye_, target_);
    }

    void stopAt(SpanId id) {
        const mat4 toLocal = inverseOrIdentity(pose_.spans[id].localToWorld);
        const vec3 target = transformPoint(toLocal, target_);
        std::erase_if(clear_, [&](const vec3& eye) { return crosses(id, transformPoint(toLocal, eye), target); });
    }

    [[nodiscard]] float shareClear() const { return static_cast<float>(clear_.size()) / 5; }

private:
    static constexpr float kSpread = 0.3F;

    /// As in the engine, the back of a face stops nothing.
    [[nodiscard]] bool crosses(SpanId id, const vec3& from, const vec3& to) const {
        const Mesh& mesh = pose_.meshOf(id);
        const auto crossesAmong = [&](std::size_t first, std::size_t end) {
            for (std::size_t i = first; i < end; ++i) {
                const auto [a, b, c] = mesh.triangle(i);
                if (glm::dot(glm::cross(b - a, c - a), from - a) > 0 && crossing(from, to, {a, b, c}) < 1) {
                    return true;
                }
            }
            return false;
        };
        if (pose_.scene().spans[id].deforms) {
            return crossesAmong(0, mesh.triangleCount());
        }
        return std::ranges::any_of(pose_.index().runsOf(id), [&](const FaceRun& run) {
            return run.bounds.grown(0.01F).meetsSegment(from, to) && !run.facesAwayFrom({from, 1}) &&
                   crossesAmong(run.firstTriangle, run.endTriangle);
        });
    }

    const Pose& pose_;
    vec3 eye_;
    vec3 target_;
    std::vector<vec3> clear_;
};

} // namespace

float Fader::shareInSight(const Fade& fade, const vec3& target) {
    SightLines lines(pose_, viewpoint_, target);
    const auto mayCross = [&](const Box& bounds) { return lines.mayCross(bounds); };
    const auto stopAt = [&](std::uint32_t index) {
        const SpanPose& placed = pose_.spans[{index}];
        const Span& span = pose_.scene().spans[{index}];
        if (placed.absence == Absence::None && !placed.sky && span.object != fade.object && blocksSight(span)) {
            lines.stopAt({index});
        }
    };
    pose_.index().still.search(mayCross, stopAt);
    if (lines.shareClear() == 0) {
        return 0;
    }
    if (!loose_) {
        std::vector<BoxTree::Leaf> leaves;
        for (const SpanId id : pose_.index().loose) {
            leaves.push_back({pose_.spans[id].bounds, id.index});
        }
        loose_.emplace(std::move(leaves));
    }
    loose_->search(mayCross, stopAt);
    return lines.shareClear();
}

float Fader::factorOf(const Fade& fade) {
    const Object& object = pose_.scene().objects[fade.object];
    Box bounds;
    for (const SpanId span : object.spans) {
        bounds.add(pose_.spans[span].bounds);
    }
    const vec3 origin = translationOf(pose_.objects[fade.object]);
    if (const auto* distance = std::get_if<const format::DistanceFade*>(&fade.rule)) {
        return factorAt(**distance, glm::distance(origin, viewpoint_.eye));
    }
    if (bounds.empty() ||
        (!viewpoint_.allRound && glm::dot(bounds.center() - viewpoint_.eye, viewpoint_.forward) < -bounds.radius())) {
        return 1; // It is behind the viewer.
    }
    const bool atCenter =
        std::get<const format::GlareFade*>(fade.rule)->modifier.flags.has(format::GlareFade::kAtCenter);
    return shareInSight(fade, atCenter ? bounds.center() : origin);
}

float bubbleFade(const Box& bounds, const Viewpoint& viewpoint) {
    return saturate(glm::distance(bounds.center(), viewpoint.eye) / (maxComponent(bounds.size()) / 2) - 1);
}

} // namespace ageview::world
