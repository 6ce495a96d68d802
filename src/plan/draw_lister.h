#pragma once

#include "plan/pass_table.h"
#include "plan/view_plan.h"

namespace ageview::plan {

/// Turns a plan's items into draws, and joins those that can share a call.
class DrawLister {
public:
    DrawLister(ViewPlan& plan, PassTable& passes, std::span<const Shadow> shadows);

    /// The items are of one batch, and are drawn pass by pass.
    void addBatch(std::span<const std::uint32_t> items);
    /// One draw of a pass that is not the material's own.
    void addPass(std::uint32_t item, const scene::Pass& pass) { add({item, &pass}); }

private:
    /// What a call cannot vary from span to span: the pass, or a family's, the item's state and the kind of faces.
    using CallState = std::tuple<const scene::Pass*, std::uint32_t, std::size_t, std::uint32_t, bool>;
    struct Sampling {
        Id<TextureUse> use;
        bool tail = false;
    };

    [[nodiscard]] bool isBlankSky(const Item& item) const;
    [[nodiscard]] bool shows(const Item& item, const scene::Pass& pass) const;
    void addProjectors(std::uint32_t item, const scene::Pass& pass);
    void addOverAllProjectors(std::uint32_t item);
    void addShadows(std::uint32_t item);
    void add(Draw draw, std::size_t passNumber = 0);
    void noteTextures(const Draw& draw);

    ViewPlan& plan_;
    const world::Pose& pose_;
    const scene::Scene& scene_;
    PassTable& passes_;
    std::span<const Shadow> shadows_;
    Box shadowed_; ///< Around all of them.
    Frustum seen_;
    CallState last_;
    Table<Sampling, scene::Texture> sampled_;
};

} // namespace ageview::plan
