// An eight-sided hall under a dome. Heights are above its floor.

#include "author/behaviour.h"
#include "author/demo/island.h"
#include "author/demo/layout.h"
#include "author/demo/noise.h"
#include "author/demo/patterns.h"
#include "author/demo/shapes.h"

namespace ageview::author::demo {
namespace {

using namespace format;

constexpr float kOuter = 15;
constexpr float kInner = 13.5F;
constexpr float kEaves = 17;
constexpr float kDomeFoot = 21.5F;
constexpr float kDomeRadius = 13;
constexpr float kEighth = kPi / 4;
constexpr vec3 kFloor = kFloorHeight * kUp;

/// A round-headed opening in the wall that faces -Y.
struct Arch {
    float radius;
    float sill;
    float springing;

    /// From 0 at the left foot, over the crown, to 1 at the right.
    [[nodiscard]] vec3 outline(float share, float y, float margin = 0) const {
        const float angle = kPi * saturate(3 * share - 1);
        const float height = glm::mix(sill, springing, saturate(3 * std::min(share, 1 - share)));
        return {-(radius + margin) * std::cos(angle), y, height + (radius + margin) * std::sin(angle)};
    }
};

constexpr Arch kDoor{3, 0, 8};
constexpr Arch kWindow{1.9F, 3.4F, 12.2F};

/// One face of a wall, seen from -Y.
Model wallFace(const Arch& arch, float distance, float y) {
    const float half = distance * std::tan(kEighth / 2);
    const auto panel = [&](vec2 low, vec2 high) {
        return sheet(high - low,
                     [&](vec2 uv) { return vec3(glm::mix(low.x, high.x, uv.x), y, glm::mix(high.y, low.y, uv.y)); });
    };
    Model face = panel({-half, 0}, {-arch.radius, kEaves}).add(panel({arch.radius, 0}, {half, kEaves}));
    face.add(sheet({10, kEaves - arch.springing}, [&](vec2 uv) {
        const vec3 head = arch.outline((1 + uv.x) / 3, y);
        return vec3(head.x, y, glm::mix(kEaves, head.z, uv.y));
    }));
    return arch.sill > 0 ? face.add(panel({-arch.radius, 0}, {arch.radius, arch.sill})) : face;
}

Model wall(const Arch& arch) {
    return wallFace(arch, kOuter, -kOuter).add(wallFace(arch, kInner, -kInner).invert());
}

/// The stones that line an opening and stand out around it.
Model surround(const Arch& arch) {
    // (y, margin) from the outer wall, through the opening, to the inner.
    const std::array<vec2, 6> section{{{-kOuter, 0.7F},
                                       {-kOuter - 0.3F, 0.7F},
                                       {-kOuter - 0.3F, -0.02F},
                                       {-kInner + 0.2F, -0.02F},
                                       {-kInner + 0.2F, 0.5F},
                                       {-kInner, 0.5F}}};
    Model model;
    for (std::size_t i = 1; i < section.size(); ++i) {
        model.add(surface({27, 1}, [&](vec2 uv) {
                      const vec2 point = glm::mix(section[i - 1], section[i], uv.y);
                      return arch.outline(uv.x, point.x, point.y);
                  }).scaleUvs({24, 1}));
    }
    return model.add(slab({2 * arch.radius + 1.8F, 2.5F, 0.5F}).move({0, -(kOuter + kInner) / 2, arch.sill - 0.48F}));
}

/// A copy on each side but the door's.
Model onWindowSides(const Model& model) {
    Model all;
    for (int side = 1; side < 8; ++side) {
        all.add(Model(model).transform(rotation(static_cast<float>(side) * kEighth, kUp)));
    }
    return all;
}

void addWalls(Island& site) {
    Model walls = onWindowSides(wall(kWindow)).add(wall(kDoor));
    walls.add(turned({{kDomeRadius + 0.3F, kDomeFoot}, {kDomeRadius + 0.3F, kEaves}}, 64));
    const Model buttress = slab({1.9F, 3.6F, 7}).add(slab({1.6F, 2.2F, 9}).move({0, 0, 7}));
    walls.add(around(8, Model(buttress).move({0, -16.9F, 0}), kEighth / 2));
    site.place({"Walls", walls.move(kFloor), site.masonry});

    Model trim = onWindowSides(surround(kWindow)).add(surround(kDoor));
    trim.add(faceted({{13, 18.8F}, {16.6F, 18}, {16.6F, 17.4F}, {15.8F, 17.1F}, {15.8F, 16.6F}, {kOuter, 16.2F}}, 8));
    trim.add(faceted({{kInner, 0}, {19.4F, 0}, {19.4F, -0.6F}, {20.6F, -0.6F}, {20.6F, -1.3F}}, 8));
    trim.add(turned({{12.6F, 22.1F}, {14, 21.8F}, {14, 21.3F}, {13.3F, 20.9F}}, 64));
    trim.add(turned({{12.4F, 17.6F}, {12.4F, 16.8F}, {13, 16.3F}, {15, 16.2F}}, 64).invert());
    Model caps = faceted({{0, 21.5F}, {0.75F, 18.2F}, {1.15F, 18}, {1.15F, 17.5F}, {0.9F, 17.3F}, {0.9F, 16}}, 4);
    caps.add(slab({2.2F, 3.9F, 0.4F}).move(7.0F * kUp));
    const Model column = turned({{0.9F, 16.4F}, {0.5F, 15.4F}, {0.55F, 1.2F}, {0.85F, 0.9F}, {0.85F, 0}}, 10);
    trim.add(around(8, caps.move({0, -16.9F, 0}).add(Model(column).move({0, -13.9F, 0})), kEighth / 2));
    site.place({"Trim", trim.move(kFloor), site.stone});
}

vec3 domePoint(float radius, float radiansRound, float radiansUp) {
    return radius * (std::cos(radiansUp) * outwards(radiansRound) + 1.05F * std::sin(radiansUp) * kUp);
}

Model domeShell(float radius) {
    return surface({64, 16}, [&](vec2 uv) { return domePoint(radius, 2 * kPi * uv.x, kPi / 2 * (1 - uv.y)); });
}

void addDome(Island& site) {
    const vec3 foot = kFloor + kDomeFoot * kUp;
    Model dome = domeShell(kDomeRadius).scaleUvs({80, 24});
    dome.add(
        around(16, tube({6, 14}, [](float share) { return vec4(domePoint(kDomeRadius, 0, 1.45F * share), 0.24F); })));
    dome.add(turned({{0, 21}, {0.15F, 17.6F}, {0.6F, 17}, {0.2F, 16.3F}, {1.9F, 15}, {1.5F, 14.7F}, {1.7F, 13}}, 12));

    // The telescope looks out through a hood.
    const mat4 aim = rotation(glm::radians(200.0F), kUp) * rotation(glm::radians(52.0F), {0, 1, 0});
    dome.add(turned({{0, 14.4F}, {2.7F, 14.4F}, {3.1F, 12}}, 20).transform(aim));
    site.place({"Dome", dome.move(foot), site.copper, false});
    const Profile barrel{{0, 24},       {1.7F, 24},    {1.7F, 25.5F}, {1.95F, 25.5F}, {1.95F, 23}, {1.6F, 22.8F},
                         {1.5F, 18.6F}, {1.7F, 18.5F}, {1.7F, 17.9F}, {1.45F, 17.8F}, {1.3F, 14}};
    const Profile eyeEnd{{1.3F, 14},    {1.1F, 8.6F}, {1.25F, 8.5F}, {1.25F, 8},   {1.05F, 7.9F},
                         {0.85F, 3.6F}, {1, 3.5F},    {1, 3.1F},     {0.4F, 2.6F}, {0.3F, 1.5F},
                         {0.16F, 1.4F}, {0.2F, 0.7F}, {0, 0.7F}};
    site.place({"Telescope", turned(barrel, 20).add(turned(eyeEnd, 20)).transform(aim).move(foot), site.brass, false});

    Model vault = domeShell(12.5F).invert().move(kFloor + (kEaves + 0.4F) * kUp);
    for (std::size_t i = 0; i < vault.vertices.size(); ++i) {
        const vec3 point = vault.vertices.positions[i] - kFloor - kEaves * kUp;
        vault.vertices.uvws[i] = 22.0F * point / (12.5F + point.z);
    }
    site.place({"Vault", vault, site.material("Vault", 512, pattern::starryVault, 12), false});
}

void addGlass(Island& site) {
    const float top = kWindow.springing + kWindow.radius;
    const vec3 center(0, -(kOuter + kInner) / 2, (kWindow.sill + top) / 2);
    const Model pane = card({2 * kWindow.radius + 0.1F, top - kWindow.sill}).move(center);
    Layer glass = site.layer("StainedGlass", {256, 768}, pattern::stainedGlass, 1, Encoding::Dxt5);
    glass.flags = {.blend = blend::kAlpha, .shade = shade::kEmissive, .z = z::kNoZWrite, .misc = misc::kTwoSided};
    const Key object = site.page.object("Windows", translation(kFloor));
    site.page.addMesh(object, onWindowSides(pane), site.page.material("StainedGlass", {glass}), kBlended);
    addCollider(site.page, object, solid(onWindowSides(pane)));
    // The light that the blue half of each window lets in.
    for (int side = 1; side < 8; ++side) {
        const vec3 direction = outwards(static_cast<float>(side) * kEighth - kPi / 2);
        site.lamps.push_back({kFloor + 10.5F * direction + 4.5F * kUp, {0.1F, 0.28F, 0.8F}, 13});
    }
}

} // namespace

void addObservatory(Island& site) {
    addWalls(site);
    addDome(site);
    addGlass(site);
}

void addObservatoryFloor(Island& site, const Baker& baker) {
    constexpr float kSide = 2 * kOuter;
    Model floor = faceted({{0, 0}, {kInner, 0}}, 8);
    const auto spread = [&](std::size_t i) { return floor.vertices.positions[i] / kSide + vec3(0.5F, 0.5F, 0); };
    for (std::size_t i = 0; i < floor.vertices.size(); ++i) {
        floor.vertices.uvws[i] = spread(i);
    }
    floor.addChannel(spread);
    const Image light = baker.lightmap(128, [](vec2 uv) {
        return SurfacePoint{vec3((uv - 0.5F) * kSide, kFloorHeight), kUp};
    });
    const Key object = site.page.object("Floor", translation(kFloor));
    site.page.addMesh(object, floor,
                      site.page.material("Floor", {site.layer("Mosaic", {1024, 1024}, pattern::compassFloor)},
                                         {site.lightmap("Floor", light)}));
    addCollider(site.page, object, solid(floor));
}

} // namespace ageview::author::demo
