#include "render/surroundings.h"

#include "base/parallel.h"
#include "render/tiled_picture.h"

namespace ageview::render {
namespace {

int faceTowards(const vec3& direction) {
    const vec3 size = glm::abs(direction);
    if (size.z >= size.x && size.z >= size.y) {
        return direction.z > 0 ? 4 : 5;
    }
    return size.x >= size.y ? (direction.x < 0 ? 0 : 1) : (direction.y > 0 ? 2 : 3);
}

/// `place` is in pixels, and at least half of one from the edges.
vec4 bilinear(const Image& image, vec2 place) {
    const Extent first(place - 0.5F);
    const vec2 share = place - 0.5F - vec2(first);
    const auto row = [&](int y) {
        return glm::mix(vec4(image.at(first.x, y)), vec4(image.at(first.x + 1, y)), share.x);
    };
    return glm::mix(row(first.y), row(first.y + 1), share.y);
}

} // namespace

Surroundings::Surroundings(Renderer& renderer, const world::Pose& pose, const plan::Camera& camera,
                           const plan::Settings& settings)
    : renderer_(renderer), pose_(pose), camera_{camera.eye, camera.yawRadians}, settings_(settings) {
    // One pose for all faces, so that billboards and particles lie the same in each.
    pose_.update(pose.appearance(), pose.overrides(), pose.seconds(), {camera_.eye, camera_.forward(), kUp, true});
    settings_.allRound = true;
    settings_.occluders = false;
}

plan::Camera Surroundings::cameraOf(int face, float halfWidth) const {
    constexpr std::array<vec2, kFaces> kQuarterTurns{{{1, 0}, {-1, 0}, {0, 0}, {2, 0}, {0, 1}, {0, -1}}};
    const vec2 radians = kQuarterTurns.at(face) * kPi / 2.0F;
    return {.eye = camera_.eye,
            .yawRadians = radians.x,
            .pitchRadians = radians.y,
            .fovDegrees = glm::degrees(2 * std::atan(halfWidth))};
}

Image Surroundings::cubeFace(int face, int side) const {
    return drawInTiles(renderer_, pose_, cameraOf(face, 1), settings_, Extent(side));
}

void Surroundings::addToPanorama(int face, Image& panorama) const {
    // A face is coarsest in its middle, where this many pixels are as fine as the panorama's. It is drawn with a
    // border, so that no sample needs another face.
    constexpr int kBorder = 2;
    const float half = std::ceil(static_cast<float>(panorama.size.x) / (2 * kPi));
    const plan::Camera camera = cameraOf(face, (half + kBorder) / half);
    const Image picture =
        drawInTiles(renderer_, pose_, camera, settings_, Extent(2 * (static_cast<int>(half) + kBorder)));

    const mat3 worldToFace = glm::transpose(mat3(camera.right(), -camera.up(), camera.forward()));
    const auto angleAt = [&](int pixel, int count) {
        return (0.5F * static_cast<float>(count - 1) - static_cast<float>(pixel)) * kPi /
               static_cast<float>(panorama.size.y);
    };
    std::vector<vec3> headings(panorama.size.x);
    for (int x = 0; x < panorama.size.x; ++x) {
        headings[x] = plan::Camera{.yawRadians = camera_.yawRadians + angleAt(x, panorama.size.x)}.forward();
    }
    parallelFor(panorama.size.y, [&](std::size_t row) {
        const auto y = static_cast<int>(row);
        const float pitch = angleAt(y, panorama.size.y);
        const float level = std::cos(pitch);
        const vec3 rise = std::sin(pitch) * kUp;
        for (int x = 0; x < panorama.size.x; ++x) {
            if (const vec3 direction = level * headings[x] + rise; faceTowards(direction) == face) {
                const vec3 seen = worldToFace * direction;
                panorama.at(x, y) = bilinear(picture, half * (vec2(seen) / seen.z + 1.0F) + float{kBorder}) + 0.5F;
            }
        }
    });
}

} // namespace ageview::render
