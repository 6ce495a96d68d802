#pragma once

#include "plan/planner.h"
#include "render/executor.h"
#include "render/gl/target.h"

namespace ageview::render {

/// Renders the mirrors, camera views and environment maps that a frame shows.
///
/// A mirror can show environment maps, but no map shows one of its own kind; there its clear colour stands in.
class RenderedMaps {
public:
    RenderedMaps(plan::Planner& planner, Executor& executor) : planner_(planner), executor_(executor) {}

    /// Brings the maps that `plan` samples up to date. Changes the bound framebuffer.
    MapTextures update(const world::Pose& pose, const plan::ViewPlan& plan);

    /// The latest content of a map; nothing if it has not been rendered.
    [[nodiscard]] std::vector<format::Texels> read(const scene::Scene& scene, scene::TextureId id) const;

private:
    /// A face is rendered again when this changes.
    using Stamp = std::tuple<double, std::uint64_t, plan::Settings>;

    struct Map {
        gl::Texture texture;
        std::array<std::optional<Stamp>, 6> stamps;
    };

    MapTextures updateEnvironmentMaps(const world::Pose& pose, const plan::ViewPlan& plan);
    Map& mapFor(const scene::Scene& scene, scene::TextureId id);
    void renderFace(const world::Pose& pose, const plan::ViewPlan& plan, MapTextures inner);

    plan::Planner& planner_;
    Executor& executor_;
    std::map<scene::TextureId, Map> maps_;
    std::map<std::pair<int, int>, gl::Target> targets_; ///< By size.
};

} // namespace ageview::render
