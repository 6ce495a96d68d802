#pragma once

#include "plan/frame.h"
#include "render/gl/target.h"

namespace ageview::render {

/// The textures of mirrors, camera views and environment maps.
class RenderedMaps {
public:
    /// Frees the mirrors and camera views that a frame does not draw.
    void keepOnlyFor(const plan::Frame& frame);

    /// Directs drawing to a target for the view.
    void begin(const plan::View& view);
    /// Takes what was drawn. An environment map's face that is `complete` is not asked for again.
    void end(const plan::ViewPlan& plan, bool complete);

    [[nodiscard]] const plan::KeptMaps& kept() const { return kept_; }
    /// 0 if it has not been drawn.
    [[nodiscard]] GLuint texture(scene::TextureId id) const;
    /// The latest content of a map; nothing if it has not been drawn.
    [[nodiscard]] std::vector<format::Texels> read(const scene::Scene& scene, scene::TextureId id) const;

private:
    std::map<scene::TextureId, gl::Target> flat_;
    std::map<scene::TextureId, gl::Texture> cubes_;
    std::map<int, gl::Target> faceTargets_; ///< By side.
    plan::KeptMaps kept_;
};

} // namespace ageview::render
