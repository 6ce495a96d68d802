#pragma once

#include "plan/shadows.h"
#include "render/device.h"
#include "render/gl/target.h"

namespace ageview::render {

/// The maps of a frame's shadows. Their colour is the caster's coverage, and their alpha its depth.
class ShadowMaps {
public:
    explicit ShadowMaps(Device& device) : device_(device) {}

    /// Directs drawing to a shadow's map.
    void begin(const plan::Shadow& shadow);
    /// Softens the coverage of what was drawn, if the caster asks for that.
    void end(const plan::Shadow& shadow);

    /// Of a shadow that has been drawn.
    [[nodiscard]] GLuint texture(const plan::Shadow& shadow) const {
        return maps_.at({shadow.side, shadow.slot}).colorTexture();
    }

private:
    Device& device_;
    std::map<std::pair<int, int>, gl::Target> maps_; ///< By side and slot.
    std::map<int, gl::Target> blurred_;              ///< By side.
};

} // namespace ageview::render
