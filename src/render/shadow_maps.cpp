#include "render/shadow_maps.h"

#include "render/screen_programs.h"

namespace ageview::render {

void ShadowMaps::begin(const plan::Shadow& shadow) {
    gl::Target& map = maps_[{shadow.side, shadow.slot}];
    map.prepare({Extent(shadow.side), GL_RGBA8, true});
    map.bind();
}

void ShadowMaps::end(const plan::Shadow& shadow) {
    if (shadow.blurTexels <= 0) {
        return;
    }
    const gl::Target& map = maps_.at({shadow.side, shadow.slot});
    gl::Target& blurred = blurred_[plan::blurSideFor(shadow.side)];
    blurred.prepare({Extent(plan::blurSideFor(shadow.side))});
    gl::Program* const found = device_.findProgram(screenSource("shadow_blur.frag"));
    if (!found) {
        return;
    }
    gl::Program& program = *found;
    program.use();

    const auto filter = [&](const gl::Target& from, const gl::Target& to, float radiusTexels, vec2 gain) {
        const auto side = static_cast<float>(to.size().x);
        program.set("placing",
                    vec3(1 / side, 0.5F / static_cast<float>(shadow.side) - 0.5F / side, radiusTexels / side));
        program.set("gain", gain);
        to.bind();
        glBindTexture(GL_TEXTURE_2D, from.colorTexture());
        device_.drawScreen();
    };
    filter(map, blurred, shadow.blurTexels, {1, 0});
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_FALSE);
    filter(blurred, map, 0, {2, -1});
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

} // namespace ageview::render
