#include "author/behaviour.h"
#include "author/demo/layout.h"
#include "author/demo/noise.h"
#include "author/demo/parts.h"
#include "author/demo/shapes.h"
#include "format/records/render_targets.h"

namespace ageview::author::demo {
namespace {

using namespace format;

constexpr vec3 kCenter{0, 0, kFloorHeight + 7};

struct Planet {
    float orbit;
    float radius;
    float yearSeconds;
    float firstRadians;
    vec3 color;
};

/// Polished metal: a reflection of the hall, over a little colour of its own.
Key metal(Site& site, const std::string& name, const Key& hall, const vec3& color) {
    const Layer base{.values = {.preshade = 0.2F * color}};
    const Layer shine{
        .texture = hall,
        .flags = {blend::kAdd, 0, shade::kEnvironMap, z::kNoZWrite, misc::kUseReflectionXform | misc::kRestartPassHere},
        .values = {.preshade = color},
        .uvwSource = uvw_source::kReflect};
    // The hall is dim, so its reflection is added twice.
    return site.page.material(name, {base, shine, shine});
}

Key addTurning(Site& site, const std::string& name, const Key& parent, float seconds, float tiltRadians) {
    Key object = site.page.object(name, rotation(tiltRadians, {1, 0, 0}), parent);
    animate(site.page, object, {.tracks = {turning(seconds, vec3(0), tiltRadians)}, .clock = looping(seconds)});
    return object;
}

void addPlanets(Site& site, const Key& orrery, const Key& hall, const Key& brass) {
    float drop = 1.2F;
    for (const Planet& planet :
         {Planet{1.7F, 0.26F, 9, 4.2F, {0.9F, 0.9F, 1}}, Planet{2.6F, 0.42F, 15, 0.3F, {0.3F, 0.8F, 1}},
          Planet{3.5F, 0.34F, 24, 5.2F, {1, 0.4F, 0.3F}}, Planet{4.4F, 0.6F, 40, 3.5F, {0.5F, 1, 0.75F}}}) {
        const vec3 place = planet.orbit * outwards(planet.firstRadians);
        const vec3 hub = -drop * kUp;
        const Key arm = addTurning(site, "Planet", orrery, planet.yearSeconds, 0);
        const Model wheel = lathe({{0, 0.1F}, {0.4F * drop, 0.06F}, {0.4F * drop, -0.06F}, {0, -0.1F}}, 24).move(hub);
        site.page.addMesh(arm, rod(hub, hub + place, 0.05F).add(rod(hub + place, place, 0.04F)).add(wheel), brass);
        site.page.addMesh(arm, sphere(planet.radius).move(place), metal(site, "Enamel", hall, planet.color));
        drop += 0.35F;
    }
}

} // namespace

void addOrrery(Site& site) {
    const Profile pedestal{{0, 3},    {1.9F, 3}, {1.9F, 2.6F}, {1.2F, 2.2F}, {1.2F, 1.1F},
                           {2, 0.7F}, {2, 0.4F}, {2.7F, 0.4F}, {2.7F, 0}};
    site.place({"Pedestal", faceted(pedestal, 8).move(kFloorHeight * kUp), site.stone});

    const Key hall = site.page.add(Class::plDynamicEnvMap, "Hall",
                                   DynamicMap{.target = {{128, 128}}, .position = kCenter, .hither = 5.5F});
    const Key brass = metal(site, "Brass", hall, {0.9F, 0.74F, 0.42F});
    const Key orrery = site.page.object("Orrery", translation(kCenter));
    site.page.addMesh(orrery, lathe({{0.1F, 0}, {0.14F, -2.6F}, {0.5F, -3}, {0.25F, -3.4F}, {1.3F, -4}}, 20), brass);
    addPlanets(site, orrery, hall, brass);

    const Key outer = addTurning(site, "OuterRing", orrery, 70, 0.42F);
    site.page.addMesh(outer, hoop(5.6F, 0.13F).add(around(12, sphere(0.26F, 6).move({5.6F, 0, 0}))), brass);
    const Key inner = addTurning(site, "InnerRing", outer, 45, -0.95F);
    site.page.addMesh(inner, hoop(5.3F, 0.09F).add(around(4, sphere(0.2F, 6).move({5.3F, 0, 0}))), brass);

    const Model sun = sphere(0.85F, 16).shade(
        [](const vec3&, const vec3& normal) { return vec4(1, 0.97F, 0.8F + 0.1F * normal.z, 1); });
    const Key globe = site.page.object("Sun", mat4(1), orrery);
    site.page.addMesh(globe, sun, site.page.material("Sun", {{}}));
    site.addHalo(globe, 9, site.glowMaterial("SunHalo", {1, 0.7F, 0.3F}));
    site.lamps.push_back({kCenter, {3.6F, 1.8F, 0.6F}, 27});
}

} // namespace ageview::author::demo
