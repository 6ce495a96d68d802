#include "plan/frame.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

namespace ageview::plan {
namespace {

using scene::RenderedMap;
using scene::TextureId;

/// The rest keep their stored size, which the memory budget has allowed for.
constexpr int kMostMirrorsAtFullSize = 4;
constexpr int kGreatestMirrorSide = 4096;

/// The engine draws all six faces at first, and then one in each interval.
double dueSeconds(const RenderedMap& map, int face, double seconds) {
    if (map.refreshSeconds <= 0) {
        return 0;
    }
    const double round = std::floor((seconds / map.refreshSeconds - face - 1) / 6);
    return round < 0 ? 0 : (6 * round + face + 1) * map.refreshSeconds;
}

class FrameBuilder {
public:
    FrameBuilder(Planner& planner, const world::Pose& pose, const FrameRequest& request, const KeptMaps& kept)
        : planner_(planner), scene_(pose.scene()), pose_(pose), request_(request), settings_(request.settings),
          kept_(kept) {}

    Frame build() && {
        const vec2 size(request_.size);
        View view = mainView(pose_, request_.camera, settings_, size.x / size.y);
        view.crop = request_.crop;
        view.pixelsHigh = size.y * settings_.scale;
        if (settings_.shadows && settings_.mode == ViewMode::Shaded && !settings_.onlyLayer) {
            frame_.shadows = shadowsFor(pose_, view);
        }

        if (settings_.mode == ViewMode::Depth && request_.crop != mat4(1) && !settings_.allRound) {
            View whole = view;
            whole.kind = View::Kind::DepthSurvey;
            whole.crop = mat4(1);
            frame_.views.push_back(planner_.plan(pose_, whole, settings_));
        }
        ViewPlan main = planner_.plan(pose_, view, settings_, frame_.shadows);
        addInputsOf(main);
        for (const TextureId id : main.textures) {
            if (scene_.textures[id].rendered() && !scene_.textures[id].isCube()) {
                addFlatMap(id, view);
                main.inputs.push_back(id);
            }
        }
        frame_.mainIndex = frame_.views.size();
        frame_.views.push_back(std::move(main));

        if (const Id<scene::Dialog> dialog = scene_.findDialog(pose_.appearance().dialog);
            dialog && !pose_.isolating() && !settings_.allRound) {
            View over = dialogView(pose_, dialog, size.x / size.y);
            over.crop = request_.crop;
            frame_.views.push_back(planner_.planOnly(pose_, over, settings_, spansOf(scene_.dialogs[dialog])));
        }
        if (!request_.outlined.empty()) {
            view.kind = View::Kind::Outline;
            frame_.views.push_back(planner_.planOnly(pose_, view, {.mode = ViewMode::Normals}, request_.outlined));
        }
        return std::move(frame_);
    }

private:
    [[nodiscard]] std::vector<scene::SpanId> spansOf(const scene::Dialog& dialog) const {
        std::vector<scene::SpanId> spans;
        for (const scene::SpanId id : scene_.spans.ids()) {
            if (scene_.drawables[scene_.spans[id].drawable].page == dialog.origin.page) {
                spans.push_back(id);
            }
        }
        return spans;
    }

    /// Adds the shadow maps and environment maps that a view samples, each once in a frame.
    void addInputsOf(ViewPlan& plan) {
        for (const Draw& draw : plan.draws) {
            if (draw.shadow && shadowsAdded_.insert(draw.shadow).second) {
                frame_.views.push_back(planner_.planShadow(pose_, *draw.shadow));
            }
        }
        for (const TextureId id : plan.textures) {
            if (scene_.textures[id].rendered() && scene_.textures[id].isCube()) {
                plan.inputs.push_back(id);
                if (cubesAdded_.insert(id).second) {
                    addDueFaces(id);
                }
            }
        }
    }

    void addFlatMap(TextureId id, const View& outer) {
        View view = flatMapView(pose_, id, outer);
        if (view.kind == View::Kind::Mirror && ++mirrors_ <= kMostMirrorsAtFullSize) {
            view.size = glm::clamp(Extent(glm::round(vec2(request_.size) * settings_.scale)), 1, kGreatestMirrorSide);
            view.pixelsHigh = outer.pixelsHigh;
        }
        ViewPlan plan = planner_.plan(pose_, view, settings_, frame_.shadows);
        addInputsOf(plan);
        frame_.views.push_back(std::move(plan));
    }

    /// Shadows are chosen for the camera, and these faces must not depend on it, so they have none.
    void addDueFaces(TextureId id) {
        const RenderedMap& map = *scene_.textures[id].rendered();
        const auto kept = kept_.find(id);
        const bool current = kept != kept_.end() && kept->second.madeFrom(pose_, settings_);
        const world::Pose* then = nullptr;
        for (int face = 0; face < 6; ++face) {
            const double seconds = dueSeconds(map, face, pose_.seconds());
            if (!current || kept->second.seconds[face] != seconds) {
                then = then && then->seconds() == seconds ? then : &poseFor(map, seconds);
                frame_.views.push_back(planner_.plan(*then, cubeFaceView(*then, id, face, settings_), settings_));
            }
        }
    }

    /// The scene as the map sees it at that time.
    const world::Pose& poseFor(const RenderedMap& map, double seconds) {
        auto pose = std::make_unique<world::Pose>(pose_);
        pose->update(pose_.appearance(), pose_.overrides(), seconds, {map.position});
        if (map.root) {
            pose->update(pose_.appearance(), pose_.overrides(), seconds, {translationOf(pose->objects[map.root])});
        }
        return *frame_.earlierPoses.emplace_back(std::move(pose));
    }

    Planner& planner_;
    const scene::Scene& scene_;
    const world::Pose& pose_;
    const FrameRequest& request_;
    const Settings& settings_;
    const KeptMaps& kept_;
    Frame frame_;
    std::set<const Shadow*> shadowsAdded_;
    std::set<TextureId> cubesAdded_;
    int mirrors_ = 0;
};

} // namespace

ViewName nameOf(const View& view) {
    return view.shadow ? ViewName{.kind = view.kind, .caster = view.shadow->caster, .light = view.shadow->light}
                       : ViewName{view.kind, view.target, view.face};
}

std::optional<ViewPlan> Frame::fittedTo(Extent size, const ViewName& name) const {
    for (const ViewPlan& plan : views) {
        if (&plan != &main() && nameOf(plan.view) == name) {
            ViewPlan fitted = plan;
            if (plan.view.size != Extent(0)) {
                const vec2 share = vec2(plan.view.size) / vec2(size);
                fitted.view.crop = glm::scale(mat4(1), {share / std::max(share.x, share.y), 1});
            }
            return fitted;
        }
    }
    return std::nullopt;
}

std::size_t Frame::total(std::size_t ViewPlan::*figure) const {
    std::size_t sum = 0;
    for (const ViewPlan& view : views) {
        sum += view.*figure;
    }
    return sum;
}

Frame planFrame(Planner& planner, const world::Pose& pose, const FrameRequest& request, const KeptMaps& kept) {
    return FrameBuilder(planner, pose, request, kept).build();
}

} // namespace ageview::plan
