#include "author/demo/demo_age.h"

#include "author/texture_encoder.h"

namespace ageview::author {
namespace {

constexpr vec3 kHaze{0.85F, 0.72F, 0.6F};

vec4 sunlit(const vec3& /*position*/, const vec3& normal) {
    const float sun = std::max(glm::dot(normal, glm::normalize(vec3(-0.6F, -0.5F, 0.6F))), 0.0F);
    return {vec3(0.35F, 0.38F, 0.5F) + sun * vec3(0.75F, 0.62F, 0.42F), 1};
}

vec4 flagstone(vec2 uv) {
    const vec2 toEdge = 0.5F - glm::abs(glm::fract(uv * 2.0F) - 0.5F);
    const float tone = (uv.x < 0.5F) == (uv.y < 0.5F) ? 0.8F : 0.68F;
    return {vec3(1, 0.96F, 0.9F) * tone * glm::smoothstep(-0.03F, 0.03F, std::min(toEdge.x, toEdge.y)), 1};
}

void addSky(PageBuilder& page) {
    const Model dome = sphere(2000, 32).invert().shade([](const vec3& position, const vec3&) {
        return vec4(glm::mix(kHaze, vec3(0.2F, 0.35F, 0.65F), glm::smoothstep(0.0F, 1100.0F, position.z)), 1);
    });
    page.addMesh(page.object("Sky"), dome, page.material("Sky", {{.flags = {.shade = format::shade::kReallyNoFog}}}));
}

void addCourt(PageBuilder& page, const Key& stoneTexture) {
    const Key stone = page.material("Stone", {{.texture = stoneTexture}});
    page.addMesh(page.object("Floor"), ground(vec2(800), {8, 8}).scaleUvs(vec2(100)).shade(sunlit), stone);

    const Model column =
        lathe({{0, 14}, {1.6F, 14}, {1.6F, 13}, {1, 12.5F}, {1.2F, 1.5F}, {1.8F, 1}, {1.8F, 0}}, 20).shade(sunlit);
    for (int i = 0; i < 10; ++i) {
        const float angle = 2 * kPi * static_cast<float>(i) / 10;
        page.addMesh(page.object("Column", translation(22.0F * vec3(std::cos(angle), std::sin(angle), 0))), column,
                     stone);
    }

    page.addMesh(page.object("Plinth", translation({0, 0, 1.5F})), box({5, 5, 3}).shade(sunlit), stone);
    const format::Layer glass{.flags = {.blend = format::blend::kAlpha, .z = format::z::kNoZWrite},
                              .values = {.preshade = {0.4F, 0.9F, 1}, .opacity = 0.6F}};
    page.addMesh(page.object("Globe", translation({0, 0, 6})), sphere(3, 20).shade(sunlit),
                 page.material("Glass", {glass}), kBlended);
}

} // namespace

void writeDemoAge(const fs::path& root) {
    AgeBuilder age("Demo");
    age.environment = {.yon = 1000, .clearColor = kHaze, .fog = {format::Fog::Kind::Linear, 40, 380, 1, kHaze}};
    const Key stone = age.page("Textures").texture("Flagstones", paint({256, 256}, flagstone), format::Encoding::Dxt1);
    PageBuilder& page = age.page("Court");
    addSky(page);
    addCourt(page, stone);
    page.spawnPoint("LinkInPointDefault", {0, -45, 0});
    age.write(root / "dat");
}

} // namespace ageview::author
