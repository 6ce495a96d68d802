#pragma once

#include "render/doctor/exhibit.h"

namespace ageview::render {

/// Builds an exhibit straight into a scene, with no page behind it. The camera looks along +Y at the origin, where a
/// card of the usual size just fills the picture.
class StageSet {
public:
    struct Card {
        std::vector<scene::Layer> layers{{}};
        Rgba color{255};
        mat4 place{1};
        std::uint32_t props = 0;
        std::uint32_t uvChannels = 1; ///< The first has u to the right and v downwards, and the second u to the left.
    };

    /// Everything is moved by `offset`.
    explicit StageSet(std::string name, const vec3& offset = vec3(0));

    /// Of a square's stored bytes; of six for a cube.
    scene::TextureId texture(int side, const std::vector<Bytes>& faces, const format::BitmapHeader& header = {},
                             int levels = 1);
    /// With a left half and a right one.
    scene::TextureId halves(Rgba left, Rgba right);
    StageSet& card(const Card& card);
    /// It shines along this direction.
    StageSet& sun(const vec3& direction, const vec3& color);

    Exhibit expecting(std::vector<Exhibit::Probe> probes);

    Exhibit exhibit;

private:
    vec3 offset_;
};

/// As ARGB8888 stores them.
Bytes storedTexels(const std::vector<Rgba>& texels);

} // namespace ageview::render
