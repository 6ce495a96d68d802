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
    enum class Purpose { Shadow, Caster, Edges, Mask };

    template <class Compile>
    const scene::Pass& derived(Purpose purpose, scene::MaterialId material, Compile compile) {
        const auto found = derived_.find({purpose, material});
        return found != derived_.end() ? found->second
                                       : derived_[{purpose, material}] = compile(scene_.materials[material]);
    }

    const scene::Scene& scene_;
    std::map<std::pair<scene::MaterialId, ViewMode>, std::vector<scene::Pass>> modes_;
    std::map<std::pair<Purpose, scene::MaterialId>, scene::Pass> derived_;
    std::map<scene::LayerId, std::vector<scene::Pass>> loneLayers_;
    std::map<std::pair<const scene::Pass*, scene::LayerId>, scene::Pass> projectors_; ///< Null: over all.
};

} // namespace ageview::plan
