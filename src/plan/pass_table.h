#pragma once

#include "plan/settings.h"
#include "scene/scene.h"

namespace ageview::plan {

/// The passes that a frame may need beyond a material's own: those of the view modes, projecting lights and shadows.
/// They are compiled when first asked for, and stay where they are for as long as the table lives.
class PassTable {
public:
    explicit PassTable(const scene::Scene& scene) : scene_(scene) {}

    const std::vector<scene::Pass>& passes(scene::MaterialId material, const Settings& settings);
    const scene::Pass& projectorPass(const scene::Pass& surface, scene::LayerId projection);
    const scene::Pass& overAllPass(scene::LayerId projection);
    const scene::Pass& shadowPass(scene::MaterialId material);
    const scene::Pass& casterPass(scene::MaterialId material);
    const scene::Pass& edgesPass(scene::MaterialId material);
    /// Writes depth wherever the surface is not cut out.
    const scene::Pass& maskPass(scene::MaterialId material);

private:
    const scene::Scene& scene_;
    std::map<std::pair<scene::MaterialId, ViewMode>, std::vector<scene::Pass>> modes_;
    std::map<scene::MaterialId, scene::Pass> shadows_;
    std::map<scene::MaterialId, scene::Pass> casters_;
    std::map<scene::MaterialId, scene::Pass> edges_;
    std::map<scene::MaterialId, scene::Pass> masks_;
    std::map<scene::LayerId, std::vector<scene::Pass>> loneLayers_;
    std::map<std::pair<const scene::Pass*, scene::LayerId>, scene::Pass> projectors_; ///< Null: over all.
};

} // namespace ageview::plan
