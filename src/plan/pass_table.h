#pragma once

#include "plan/settings.h"
#include "scene/scene.h"

namespace ageview::plan {

/// The passes that a frame may need beyond a material's own: those of the view modes and of projecting lights.
/// They are compiled when first asked for, and stay where they are for as long as the table lives.
class PassTable {
public:
    explicit PassTable(const scene::Scene& scene) : scene_(scene) {}

    const std::vector<scene::Pass>& passes(scene::MaterialId material, const Settings& settings);
    const scene::Pass& projectorPass(const scene::Pass& surface, scene::LayerId projection);
    const scene::Pass& overAllPass(scene::LayerId projection);

private:
    const scene::Scene& scene_;
    std::map<std::pair<scene::MaterialId, ViewMode>, std::vector<scene::Pass>> modes_;
    std::map<scene::LayerId, std::vector<scene::Pass>> loneLayers_;
    std::map<std::pair<const scene::Pass*, scene::LayerId>, scene::Pass> projectors_; ///< Null: over all.
};

} // namespace ageview::plan
