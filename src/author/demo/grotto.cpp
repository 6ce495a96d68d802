#include "author/demo/grotto.h"

#include "author/behaviour.h"
#include "author/demo/dusk.h"
#include "author/demo/fittings.h"
#include "author/demo/noise.h"
#include "author/demo/shapes.h"
#include "format/records/render_targets.h"

namespace ageview::author::demo {
namespace {

using namespace format;

// The pool lies round the origin, at height 0.
constexpr float kCaveRadius = 44;
constexpr float kCaveHeight = 30;
constexpr vec2 kIslet{0, 9};
constexpr vec2 kLanding{0, -24};
constexpr vec2 kArrival{0, -35};
constexpr vec3 kIce{0.25F, 0.85F, 1};
constexpr vec3 kViolet{0.6F, 0.4F, 1};
constexpr vec3 kGloom{0.01F, 0.04F, 0.08F};

float distanceToCauseway(vec2 place) {
    const float y = glm::clamp(place.y, kArrival.y, kIslet.y);
    return glm::distance(place, vec2(0, y));
}

vec3 caveFloorAt(vec2 place) {
    const float rough = mottle(place / 96.0F, vec2(9), 4);
    const float radius = glm::length(place * vec2(0.9F, 1.1F)) + 9 * rough;
    float height = -2.2F + 3.2F * ramp(20, 29, radius) + 5 * ramp(31, 46, radius) + rough;
    height = glm::mix(height, 0.6F + 0.5F * rough, ramp(4.2F, 1.6F, distanceToCauseway(place) + 3 * rough));
    height = glm::mix(height, 0.7F + 0.3F * rough, ramp(13, 9, glm::distance(place, kLanding) + 4 * rough));
    return {place, glm::mix(height, 0.9F, ramp(7.5F, 4, glm::distance(place, kIslet) + 2 * rough))};
}

/// u goes round, and v from the top down.
vec3 caveRoofAt(vec2 uv) {
    const float radians = 1.75F * uv.y;
    const vec3 point =
        kCaveRadius * std::sin(radians) * outwards(2 * kPi * uv.x) + kCaveHeight * std::cos(radians) * kUp;
    return point * (1 + 0.26F * mottle((vec2(point) + 0.6F * point.z) / 110.0F, vec2(7), 4));
}

/// Of dripstone: it stands on the origin.
Model spire(float height, float radius, float twist) {
    return surface({10, 12},
                   [&](vec2 uv) {
                       const float width = radius * (0.45F * uv.y + 0.55F * std::pow(uv.y, 4.0F)) + 0.04F;
                       return width * (1 + 0.2F * std::sin(19 * uv.y + twist)) * outwards(2 * kPi * uv.x) +
                              height * (1 - uv.y) * kUp;
                   })
        .scaleUvs({4, height});
}

void addCave(Site& site, const Key& rock) {
    Model floor = surface({110, 110}, [](vec2 uv) { return caveFloorAt((uv - 0.5F) * vec2(104, -104)); });
    site.place({"CaveFloor", floor.scaleUvs(vec2(104)), rock});
    site.place({"CaveRoof", surface({128, 44}, caveRoofAt).scaleUvs({208, 72}).invert(), rock});

    Random random(6);
    Model spires;
    for (int i = 0; i < 110; ++i) {
        const vec3 root = caveRoofAt({random.unit(), random.between(0.1F, 0.62F)}) + kUp;
        const float length = 3 + 11 * std::pow(random.unit(), 3.0F);
        spires.add(
            spire(length, 0.8F + 0.12F * length, random.within(kPi)).transform(rotation(kPi, {1, 0, 0})).move(root));
    }
    for (int count = 0; count < 46;) {
        const vec3 direction = outwards(random.within(kPi));
        const vec3 root = caveFloorAt(random.between(17, 40) * direction) - kUp;
        const float height = 4 + 12 * std::pow(random.unit(), 2.0F);
        if (distanceToCauseway(root) > 11) {
            spires.add(spire(height, 1 + 0.14F * height, random.within(kPi)).move(root));
            ++count;
        }
    }
    site.place({"Dripstones", spires, rock});
}

void addCrystals(Site& site) {
    Random random(8);
    const Key material = site.page.material("Crystal", {{}});
    // Place, size, and how violet it is.
    for (const vec4 bed :
         {vec4(-17, 24, 11, 0), vec4(20, 19, 8, 1), vec4(-29, 1, 7, 1), vec4(27, -7, 6, 0), vec4(4, 30, 5, 0),
          vec4(-18, -19, 3.5F, 0), vec4(4.2F, 12, 2.4F, 0), vec4(13, -24, 2.5F, 1)}) {
        const vec3 color = glm::mix(kIce, kViolet, bed.w);
        Model cluster;
        for (int i = 0; i < 11; ++i) {
            const float length = bed.z * (i == 0 ? 1 : random.between(0.3F, 0.75F));
            const float radius = 0.1F * length;
            const mat4 turn = rotation(random.within(kPi), kUp);
            const mat4 lean = turn * rotation(i == 0 ? 0.1F : random.between(0.25F, 0.9F), {1, 0, 0});
            const auto glowAt = [&](const vec3& point, const vec3& normal) {
                const float glow = (0.3F + 0.7F * point.z / length) * (0.8F + 0.25F * normal.x + 0.2F * normal.z);
                return vec4(glm::mix(color * glow, vec3(1), 0.6F * ramp(0.6F, 1.1F, glow)), 1);
            };
            cluster.add(
                faceted({{0, length}, {radius, 0.82F * length}, {0.8F * radius, 0}}, 6).shade(glowAt).transform(lean));
        }
        const vec3 root = caveFloorAt(bed);
        const Key object = site.page.object("Crystals", translation(root));
        site.page.addMesh(object, cluster, material);
        addCollider(site.page, object, solid(cluster));
        site.addHalo(site.page.object("CrystalHeart", translation(0.5F * bed.z * kUp), object), 2.6F * bed.z,
                     site.glowMaterial("CrystalHalo", 0.7F * color));
        site.lamps.push_back({root + (0.6F * bed.z + 1) * kUp, 4.0F * color * color * color, 9 + 2.6F * bed.z});
    }
}

void addGlowWorms(Site& site) {
    Random random(12);
    Model worms;
    for (int count = 0; count < 1500;) {
        const float drop = random.unit();
        const vec3 place = 0.97F * caveRoofAt({random.unit(), 0.75F * std::sqrt(random.unit())}) - drop * kUp;
        if (mottle(vec2(place) / 90.0F, vec2(5), 2) > random.between(-0.1F, 0.3F)) {
            const Model spark = card(vec2(random.between(0.3F, 0.9F)));
            worms.add(Model(spark).add(Model(spark).transform(rotation(kPi / 2, {1, 0, 0}))).move(place));
            ++count;
        }
    }
    site.page.addMesh(site.page.object("GlowWorms"), worms, site.glowMaterial("GlowWorm", {0.35F, 1, 0.85F}), kWaters);
}

/// A mirror, through which a little of the bed shows.
void addPool(Site& site) {
    PageBuilder& page = site.page;
    const Key pool = page.object("Pool");
    const Layer mirror{.texture = page.add(Class::plDynamicCamMap, "Pool",
                                           DynamicMap{.target = {{512, 512}}, .clearColor = kGloom, .rootNode = pool}),
                       .flags = {.blend = blend::kAlpha | blend::kNoTexAlpha,
                                 .clamp = clamp::kU | clamp::kV,
                                 .misc = misc::kCam2Screen | misc::kPerspProjection},
                       .values = {.preshade = {0.6F, 0.85F, 0.95F}, .opacity = 0.8F},
                       .uvwSource = uvw_source::kPosition};
    page.addMesh(pool, ground(vec2(76)), page.material("Pool", {mirror}), kCutOut).props = span_prop::kNoShadow;
}

void addKeepersLantern(Site& site, const Key& rock) {
    const vec3 hook{-7, -25, 13};
    site.place({"LanternChain", rod(hook, hook + 16.0F * kUp, 0.05F), site.iron, false, false});
    Keys casters;
    for (const vec3 stone : {vec3(-3.8F, -23, 5), vec3(4, -21.5F, 3.6F), vec3(-7.5F, -20.5F, 3.8F)}) {
        const Model model = spire(stone.z, 1.8F, stone.x).move(caveFloorAt(stone) - 0.4F * kUp);
        casters.push_back(site.place({"Stalagmite", model, rock, true, false}));
    }
    addSwingingLantern(site, hook, 5, casters, 2);
}

vec4 pictureOfIsland(vec2 uv) {
    const float height = 0.62F - uv.y;
    const vec3 sky = skyColor(glm::normalize(outwards(2.5F - 1.2F * uv.x) + std::abs(height) * kUp));
    const float x = std::abs(uv.x - 0.58F);
    const bool land = std::abs(height) < 0.14F * ramp(0.38F, 0.05F, x) || (x < 0.07F && height > 0 && height < 0.28F) ||
                      glm::length(vec2(x, 0.8F * (height - 0.28F))) < 0.06F;
    return {(land ? vec3(0.14F, 0.1F, 0.16F) : sky) * (height < 0 ? 0.7F : 1), 1};
}

} // namespace

vec4 pictureOfGrotto(vec2 uv) {
    const vec2 place(uv.x, std::abs(0.68F - uv.y));
    vec3 color = kGloom + 0.5F * kIce * std::exp(-5 * glm::distance(place, {0.4F, 0.1F}));
    // Place, height and lean.
    for (const vec3 crystal :
         {vec3(0.4F, 0.42F, 0.05F), vec3(0.37F, 0.26F, -0.4F), vec3(0.44F, 0.24F, 0.5F), vec3(0.75F, 0.16F, 0.1F)}) {
        const float aside = place.x - crystal.x - crystal.z * place.y;
        color = std::abs(aside) < std::min(0.03F, 0.5F * (crystal.y - place.y)) ? kIce * (aside < 0 ? 1 : 0.7F) : color;
    }
    color += place.y > 0.3F && lotOf(glm::floor(place * 70.0F)) > 0.96F ? vec3(0.2F, 0.7F, 0.6F) : vec3(0);
    return {color * (uv.y > 0.68F ? 0.55F : 1), 1};
}

void writeGrotto(const fs::path& folder) {
    Site site("Glimmer", "Cave", 101);
    site.age.environment = {.yon = 300, .clearColor = kGloom, .fog = {Fog::Kind::Linear, 10, 190, 1, kGloom}};
    Layer wet = site.rock;
    wet.values.preshade = {0.62F, 0.62F, 0.74F};
    const Key rock = site.page.material("WetRock", {wet});
    addCave(site, rock);
    addCrystals(site);
    addGlowWorms(site);
    addPool(site);
    addKeepersLantern(site, rock);
    addLinkingBook(site, translation(caveFloorAt(kIslet)), {"Demo", "LinkInPointTerrace", pictureOfIsland});
    addAmbience(site.page, site.page.object("Drips"), {.volume = 0.8F}, sound::dripping(), sound::kRate);
    site.bake();
    site.page.spawnPoint("LinkInPointDefault", caveFloorAt(kArrival));
    site.age.write(folder);
}

} // namespace ageview::author::demo
