#include "render/doctor/exhibits.h"

#include "plan/mip_tails.h"
#include "render/doctor/stage_set.h"

#include <glm/gtc/matrix_transform.hpp>

namespace ageview::render {
namespace {

namespace blend = format::blend;
using Compression = format::BitmapHeader::Compression;

constexpr vec2 kLeftHalf{0.25F, 0.5F};
constexpr vec2 kRightHalf{0.75F, 0.5F};
constexpr Rgba kOrange{200, 100, 40, 255};
constexpr Rgba kSlate{40, 80, 160, 255};

Exhibit vertexColors() {
    return StageSet("vertex colour").card({.color = kOrange}).expecting({{kLeftHalf, {200, 100, 40}}});
}

Exhibit plainTexture() {
    StageSet set("texture");
    return set.card({{{.texture = set.halves(kOrange, kSlate)}}})
        .expecting({{kLeftHalf, {200, 100, 40}}, {kRightHalf, {40, 80, 160}}});
}

/// Too large to have a mip tail, which is decoded before the driver sees it.
constexpr int kDxtSide = 2 * plan::MipTails::kGreatestSide;

/// One block all over the left half, and another over the right.
Bytes dxtHalves(const Bytes& left, const Bytes& right) {
    constexpr int kBlocksAcross = kDxtSide / 4;
    Bytes bytes;
    for (int i = 0; i < kBlocksAcross * kBlocksAcross; ++i) {
        const Bytes& block = i % kBlocksAcross < kBlocksAcross / 2 ? left : right;
        bytes.insert(bytes.end(), block.begin(), block.end());
    }
    return bytes;
}

/// The blocks on the left take their first colour, red, and those on the right their second, blue.
Exhibit dxt1() {
    StageSet set("DXT1");
    const Bytes blocks =
        dxtHalves({0x00, 0xF8, 0x1F, 0x00, 0, 0, 0, 0}, {0x00, 0xF8, 0x1F, 0x00, 0x55, 0x55, 0x55, 0x55});
    const scene::TextureId texture =
        set.texture(kDxtSide, {blocks}, {.compression = Compression::Dxt, .blockBytes = 8, .variant = 1});
    return set.card({{{.texture = texture}}}).expecting({{kLeftHalf, {255, 0, 0}}, {kRightHalf, {0, 0, 255}}});
}

/// White, with an alpha of 128.
Exhibit dxt5() {
    StageSet set("DXT5, blended");
    const Bytes block{128, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF, 0, 0, 0, 0, 0, 0};
    const scene::TextureId texture = set.texture(kDxtSide, {dxtHalves(block, block)},
                                                 {.compression = Compression::Dxt, .blockBytes = 16, .variant = 5});
    return set.card({.color = kSlate})
        .card({{{.texture = texture, .flags = {.blend = blend::kAlpha}}}})
        .expecting({{kLeftHalf, {148, 168, 208}}});
}

Exhibit overSlate(const char* name, std::uint32_t mode, const glm::ivec3& left, const glm::ivec3& right) {
    StageSet set(name);
    const scene::TextureId texture = set.halves({200, 100, 40, 0}, kOrange);
    return set.card({.color = kSlate})
        .card({{{.texture = texture, .flags = {.blend = mode}}}})
        .expecting({{kLeftHalf, left}, {kRightHalf, right}});
}

Exhibit secondChannel() {
    StageSet set("lightmap");
    const scene::Layer light{.texture = set.halves(Rgba(255), {128, 128, 128, 255}),
                             .flags = {.blend = blend::kMult, .z = format::z::kNoZWrite},
                             .uvwSource = 1};
    return set.card({.layers = {{.texture = set.halves(kOrange, kOrange)}, light}, .uvChannels = 2})
        .expecting({{kLeftHalf, {100, 50, 20}}, {kRightHalf, {200, 100, 40}}});
}

/// The card behind has the channel, and so leaves GL's value for it undefined.
Exhibit missingChannel() {
    StageSet set("missing UV channel");
    const scene::Layer layer{
        .texture = set.halves(kOrange, kSlate), .flags = {.clamp = format::clamp::kU}, .uvwSource = 1};
    return set.card({.layers = {layer}, .uvChannels = 2})
        .card({.layers = {layer}, .place = glm::translate(mat4(1), {-5, -0.1F, 0})})
        .expecting({{kLeftHalf, {200, 100, 40}}});
}

/// It comes in at 60° to the normal.
Exhibit light() {
    return StageSet("run-time light")
        .sun({0, 1, -std::sqrt(3.0F)}, {1, 0.5F, 0})
        .card({.layers = {{.values = {.preshade = vec3(0.2F)}}}, .props = format::span_prop::kRunTimeLight})
        .expecting({{kLeftHalf, {179, 115, 51}}});
}

/// The card is halfway into it.
Exhibit fog() {
    StageSet set("fog");
    set.exhibit.scene.environment.fog = {format::Fog::Kind::Linear, 0, 10, 1, vec3(1)};
    return set.card({.color = kSlate}).expecting({{kLeftHalf, {148, 168, 208}}});
}

/// The middle of the card reflects what is behind the camera: the fourth face.
Exhibit cubeMap() {
    StageSet set("cube map");
    std::vector<Bytes> faces(6, storedTexels(std::vector(16, kSlate)));
    faces[3] = storedTexels(std::vector(16, kOrange));
    const scene::Layer layer{.texture = set.texture(4, faces),
                             .flags = {.misc = format::misc::kUseReflectionXform},
                             .uvwSource = format::uvw_source::kReflect};
    return set.card({{layer}}).expecting({{vec2(0.5F), {200, 100, 40}}});
}

Exhibit farDecal() {
    StageSet set("decal at 10,000 ft", {7071, 7071, 300});
    const mat4 slant = glm::rotate(mat4(1), 0.3F, kUp);
    set.card({.color = kSlate, .place = glm::scale(slant, vec3(1.7F))});
    set.card({{{.flags = {.z = format::z::kIncLayer | format::z::kNoZWrite}}}, kOrange, glm::scale(slant, vec3(0.9F))});
    return set.expecting({{{0.3F, 0.3F}, {200, 100, 40}},
                          {{0.7F, 0.3F}, {200, 100, 40}},
                          {{0.3F, 0.7F}, {200, 100, 40}},
                          {{0.7F, 0.7F}, {200, 100, 40}}});
}

/// A texture of 64 texels whose top level is orange and all others slate, repeated so often across and down.
Exhibit mipLevels(const char* name, vec2 repeats, Rgba seen) {
    StageSet set(name);
    std::vector texels(64 * 64, kOrange);
    texels.resize(64 * 64 * 4 / 3, kSlate);
    const scene::Layer layer{.texture = set.texture(64, {storedTexels(texels)}, {}, 7),
                             .values = {.transform = glm::scale(mat4(1), {repeats, 1})}};
    return set.card({{layer}}).expecting({{kLeftHalf, seen, 20}});
}

/// Four texels lie under a pixel one way, and half of one the other.
Exhibit anisotropy() {
    Exhibit exhibit = mipLevels("anisotropic filtering", {4, 0.5F}, kOrange);
    exhibit.needsAnisotropy = true;
    return exhibit;
}

/// The card's edge runs through the middle of a column of pixels.
Exhibit msaa() {
    StageSet set("MSAA");
    set.exhibit.needsMsaa = true;
    return set.card({.place = glm::translate(mat4(1), {-5 + 5.0F / kExhibitSide, 0, 0})})
        .expecting({{vec2(0.5F), {128, 128, 128}, 65}});
}

} // namespace

std::vector<Exhibit> exhibits() {
    std::vector<Exhibit> all;
    const auto add = [&](auto&&... each) { (all.push_back(std::forward<Exhibit>(each)), ...); };
    add(vertexColors(), plainTexture(), dxt1(), dxt5(), mipLevels("mip levels", vec2(4), kSlate), cubeMap(),
        secondChannel(), missingChannel());
    add(overSlate("alpha test", blend::kTest, {40, 80, 160}, {200, 100, 40}),
        overSlate("adding", blend::kAdd, {240, 180, 200}, {240, 180, 200}),
        overSlate("multiplying", blend::kMult, {31, 31, 25}, {31, 31, 25}));
    add(light(), fog(), farDecal(), msaa(), anisotropy());
    return all;
}

} // namespace ageview::render
