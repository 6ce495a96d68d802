#include "author/stress_age.h"

#include "author/behaviour.h"
#include "author/texture_encoder.h"
#include "base/parallel.h"
#include "base/random.h"
#include "format/records/render_targets.h"
#include "format/records/waves.h"

#include <fmt/format.h>

namespace ageview::author {
namespace {

using namespace format;

constexpr int kLotsAcross = 10;
constexpr float kLotFeet = 44;
constexpr int kTexturesInWard = 32;
constexpr int kWallsInWard = 44;
constexpr int kGlares = 300;
constexpr int kShadowCasters = 60;

/// Bricks of a random size and colour. The alpha of every fourth has holes.
Mipmap facade(std::size_t number) {
    Random random(number);
    const vec3 color{random.between(0.4F, 0.9F), random.between(0.4F, 0.8F), random.between(0.3F, 0.7F)};
    const vec2 bricks = glm::floor(vec2{random.between(3, 9), random.between(6, 16)});
    const bool holes = number % 4 == 3;
    const auto colorAt = [&](vec2 uv) {
        const vec2 within = glm::fract(uv * bricks);
        return vec4(color * (std::min(within.x, within.y) < 0.1F ? 0.5F : 1),
                    holes && glm::distance(within, vec2(0.5F)) > 0.4F ? 0 : 1);
    };
    return encodeMipmap(paint(Extent(512), colorAt), holes ? Encoding::Dxt5 : Encoding::Dxt1);
}

class Ward {
public:
    Ward(PageBuilder& page, std::span<const Key> textures, int number)
        : page_(page), textures_(textures), random_(number) {
        for (int i = 0; i < kWallsInWard; ++i) {
            walls_.push_back(wallMaterial());
        }
        leaves_ = page.material("Leaves",
                                {{.texture = texture(true),
                                  .flags = {.blend = blend::kAlpha | blend::kAlphaTestHigh, .misc = misc::kTwoSided}}});
        for (const std::uint32_t mode : {blend::kAlpha, blend::kAdd, blend::kMult}) {
            panes_.push_back(
                page.material("Pane", {{.texture = texture(true),
                                        .flags = {.blend = mode, .z = z::kNoZWrite, .misc = misc::kTwoSided},
                                        .values = {.opacity = 0.5F}}}));
        }
        animateLayer(page, panes_[0], 0,
                     {.transform = matrixKeys(5, {mat4(1), translation({1, 0, 0})}), .clock = looping(5)});
    }

    void build(vec2 corner) {
        for (int lot = 0; lot < kLotsAcross * kLotsAcross; ++lot) {
            const Extent cell(lot % kLotsAcross, lot / kLotsAcross);
            buildLot({corner + kLotFeet * (vec2(cell) + 0.5F), 0}, cell.x < 3 && cell.y < 3);
        }
        for (int i = 0; i < 4; ++i) {
            const vec3 place{corner + kLotFeet * kLotsAcross * vec2{random_.unit(), random_.unit()}, 30};
            page_.light("Lamp", Class::plOmniLightInfo, translation(place),
                        {.values = {.diffuse = {0.9F, 0.7F, 0.4F}, .attenuation = {1, 0, 0.0005F}}});
        }
    }

private:
    Key texture(bool holes) {
        return textures_[4 * random_.below(textures_.size() / 4) + (holes ? 3 : random_.below(3))];
    }

    Key wallMaterial() {
        constexpr std::array kModes{blend::kAlpha, blend::kMult, blend::kAdd, blend::kAddSigned,
                                    blend::kAlpha | blend::kInvertAlpha};
        std::vector<Layer> layers{{.texture = texture(false),
                                   .flags = {.shade = random_.below(8) == 0 ? shade::kSpecular : 0},
                                   .values = {.specular = vec3(0.3F)},
                                   .specularPower = 20}};
        for (std::size_t extra = std::array{0, 0, 1, 1, 2}[random_.below(5)]; extra > 0; --extra) {
            layers.push_back({.texture = texture(true),
                              .flags = {.blend = kModes[random_.below(kModes.size())],
                                        .z = z::kNoZWrite,
                                        .misc = random_.below(6) == 0 ? misc::kRestartPassHere : 0},
                              .values = {.transform = scaling(vec3(0.5F))}});
        }
        const Layer lightmap{.texture = texture(false),
                             .flags = {.blend = blend::kMult, .z = z::kNoZWrite, .misc = misc::kLightMap},
                             .values = {.transform = scaling(vec3(0.02F))}};
        return page_.material("Wall", layers, random_.below(3) == 0 ? std::vector{lightmap} : std::vector<Layer>());
    }

    Key add(const char* name, const vec3& place, Model model, const Key& material, Ordering ordering = {}) {
        model.shade(
            [](const vec3&, const vec3& normal) { return vec4(vec3(0.7F + 0.2F * normal.x + 0.25F * normal.z), 1); });
        Key object = page_.object(name, translation(place));
        page_.addMesh(object, model, material, ordering).props = random_.below(3) == 0 ? span_prop::kRunTimeLight : 0;
        return object;
    }

    void buildLot(const vec3& middle, bool open) {
        const auto wall = [&] { return walls_[random_.below(walls_.size())]; };
        const auto kerb = [&](float height) { return middle + vec3{random_.within(15), 19, height}; };
        const vec3 size =
            open ? vec3(3, 3, 4) : vec3{random_.between(24, 32), random_.between(24, 32), random_.between(25, 90)};
        add("Paving", middle, ground(vec2(kLotFeet), {6, 6}).scaleUvs(vec2(4)), wall());
        add("House", middle + size.z / 2 * kUp, box(size, 6).scaleUvs(vec2(2, 4)), wall());
        add("Tree", kerb(9), sphere(4, 6), leaves_, kCutOut);
        add("Pane", kerb(5), card(vec2(8), {4, 4}), panes_[random_.below(panes_.size())], kBlended);
        const vec3 place = kerb(2);
        const Key globe = add("Globe", place, sphere(2, 7), wall());
        if (random_.below(5) == 0) {
            animate(page_, globe, {.tracks = {turning(6, place)}, .clock = looping(6)});
        }
    }

    PageBuilder& page_;
    std::span<const Key> textures_;
    Random random_;
    Keys walls_;
    Keys panes_;
    Key leaves_;
};

/// Compressing is slow, so each ward's textures are copies of the same pictures.
std::vector<Mipmap> facades(std::size_t count) {
    std::vector<Mipmap> pictures(count);
    parallelFor(pictures.size(), [&](std::size_t i) { pictures[i] = facade(i); });
    return pictures;
}

/// The corner of a ward.
vec2 cornerOf(int ward, int wards) {
    const auto across = static_cast<int>(std::ceil(std::sqrt(wards)));
    return kLotFeet * kLotsAcross * vec2(Extent(ward % across, ward / across));
}

/// Lamps over the crossings of all wards, which show only while nothing is in front of them.
void addGlares(PageBuilder& page, int wards) {
    const Image glow =
        paint(Extent(64), [](vec2 uv) { return vec4(1, 0.9F, 0.6F, saturate(1 - 2 * glm::distance(uv, vec2(0.5F)))); });
    const Key material =
        page.material("Glare", {{.texture = page.texture("Glare", glow),
                                 .flags = {.blend = blend::kAlpha, .z = z::kNoZWrite, .misc = misc::kTwoSided}}});
    Random random(1);
    for (int i = 0; i < kGlares; ++i) {
        const vec2 crossing = kLotFeet * glm::floor(vec2{random.unit(), random.unit()} * float{kLotsAcross});
        const Key crossroads =
            page.object("Crossing", translation({cornerOf(i % wards, wards) + crossing, random.between(12, 40)}));
        const Key lamp = page.object("Glare", mat4(1), crossroads);
        page.addMesh(lamp, ground(vec2(6)), material, kBlended);
        page.addModifier(lamp, Class::plViewFaceModifier, ViewFaceModifier());
        page.addModifier(lamp, Class::plFadeOpacityMod, GlareFade());
    }
}

/// Posts in the first ward's square, which cast shadows from a sun.
void addShadowCasters(PageBuilder& page) {
    Light sun;
    sun.base.properties = light_prop::kShadowOnly;
    const Key light = page.light("Sun", Class::plDirectionalLightInfo, rotation(0.6F, {1, 0, 0}), sun);
    page.addInterface(page.get<Light>(light).base.owner, Class::plDirectShadowMaster,
                      ShadowMaster{.attenuationDistance = 25});
    const Key material = page.material("Post", {{.values = {.preshade = {0.5F, 0.3F, 0.2F}}}});
    for (int i = 0; i < kShadowCasters; ++i) {
        const Key post = page.object("Post", translation({12.0F + 9.0F * vec2(Extent(i % 8, i / 8)), 3}));
        page.addMesh(post, box({1, 1, 6}), material);
        page.addModifier(post, Class::plShadowCaster, ShadowCaster());
    }
}

/// To the south of the first ward.
void addLake(PageBuilder& page, const vec3& haze) {
    constexpr vec2 kSize{1200, 600};
    constexpr vec3 kMiddle{220, -300, -6};
    const Key lake = page.object("Lake");
    // A wave set's mesh lies on the bed, and its vertex alpha is one over the length of its edges.
    page.addMesh(
        lake, ground(kSize, {60, 30}).move(kMiddle).tint({255, 255, 255, 13}),
        page.material("Lake", {{.flags = {.blend = blend::kAlpha}, .values = {.runtime = {0.05F, 0.12F, 0.16F}}}}),
        kCutOut);
    const DynamicMap reflection{.target = {{128, 128}}, .position = {220, -150, 1}, .yon = 300, .clearColor = haze};
    page.addModifier(lake, Class::plWaveSet7,
                     WaveSet{.swell = {60, 30, 0.005F, 0.3F, 0.7F},
                             .ripples = {9, 1.2F, 0.03F, 1, 1.1F},
                             .rippleScale = 64,
                             .wind = {0, -1, 0},
                             .rippleFadeStart = 100,
                             .rippleFadeEnd = 1000,
                             .depthFalloff = {4, 2, 4},
                             .environmentCenter = reflection.position,
                             .environmentRadius = 2000,
                             .environment = page.add(Class::plDynamicEnvMap, "Lake", reflection)});
    page.spawnPoint("LinkInPointLake", {-150, -400, 20}, -0.7F);
}

void buildCity(AgeBuilder& age, const std::vector<Mipmap>& pictures, int wards, int firstSeed) {
    constexpr vec3 kHaze{0.6F, 0.66F, 0.74F};
    age.environment = {.yon = 4000, .clearColor = kHaze, .fog = {Fog::Kind::Linear, 200, 3000, 1, kHaze}};
    for (int ward = 0; ward < wards; ++ward) {
        // A page of its own for each ward's textures keeps every file within the limit on size.
        PageBuilder& texturePage = age.page(fmt::format("Textures{}", ward));
        Keys textures;
        for (const Mipmap& picture : pictures) {
            textures.push_back(texturePage.add(Class::plMipmap, "Facade", Bitmap{{picture}}));
        }
        Ward(age.page(fmt::format("Ward{}", ward)), textures, firstSeed + ward).build(cornerOf(ward, wards));
    }
    PageBuilder& first = age.page("Ward0");
    first.spawnPoint("LinkInPointDefault", {5 * kLotFeet, kLotFeet, 0}, 0.1F);
    first.spawnPoint("LinkInPointSquare", {0, 0, 0}, -kPi / 4);
    first.spawnPoint("LinkInPointAir", {0, 0, 150}, -kPi / 4);
}

} // namespace

AgeBuilder stressAge(int wards) {
    AgeBuilder age("Stress");
    buildCity(age, facades(kTexturesInWard), wards, 0);
    PageBuilder& effects = age.page("Effects");
    addGlares(effects, wards);
    addShadowCasters(effects);
    addLake(effects, age.environment.clearColor);
    return age;
}

fs::path writeStressGame(const fs::path& folder, int ages) {
    const std::vector<Mipmap> pictures = facades(kTexturesInWard / 4);
    parallelFor(ages, [&](std::size_t i) {
        const auto number = static_cast<int>(i) + 1;
        AgeBuilder age(fmt::format("Town{}", number), Game::Moul, 100 + number);
        buildCity(age, pictures, 1, number);
        age.write(folder / "dat");
    });
    return folder / "dat";
}

} // namespace ageview::author
