#include "author/demo/fittings.h"
#include "author/demo/island.h"
#include "author/demo/layout.h"
#include "author/demo/noise.h"
#include "author/demo/shapes.h"
#include "author/wiring.h"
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
Key metal(Island& site, const std::string& name, const Key& hall, const vec3& color) {
    const Layer base{.values = {.preshade = 0.2F * color}};
    const Layer shine{
        .texture = hall,
        .flags = {blend::kAdd, 0, shade::kEnvironMap, z::kNoZWrite, misc::kUseReflectionXform | misc::kRestartPassHere},
        .values = {.preshade = color},
        .uvwSource = uvw_source::kReflect};
    // The hall is dim, so its reflection is added twice.
    return site.page.material(name, {base, shine, shine});
}

/// It stands still until it is told. Its master is added to `works`.
Key addTurning(Island& site, Keys& works, const std::string& name, const Key& parent, float seconds,
               float tiltRadians) {
    Key object = site.page.object(name, rotation(tiltRadians, {1, 0, 0}), parent);
    TimeConvert clock = looping(seconds);
    clock.flags |= TimeConvert::Stopped;
    animate(site.page, object, {.tracks = {turning(seconds, vec3(0), tiltRadians)}, .clock = clock});
    works.push_back(masterOf(site.page, object));
    return object;
}

void addPlanets(Island& site, Keys& works, const Key& orrery, const Key& hall, const Key& brass) {
    float drop = 1.2F;
    for (const Planet& planet :
         {Planet{1.7F, 0.26F, 9, 4.2F, {0.9F, 0.9F, 1}}, Planet{2.6F, 0.42F, 15, 0.3F, {0.3F, 0.8F, 1}},
          Planet{3.5F, 0.34F, 24, 5.2F, {1, 0.4F, 0.3F}}, Planet{4.4F, 0.6F, 40, 3.5F, {0.5F, 1, 0.75F}}}) {
        const vec3 place = planet.orbit * outwards(planet.firstRadians);
        const vec3 hub = -drop * kUp;
        const Key arm = addTurning(site, works, "Planet", orrery, planet.yearSeconds, 0);
        const Model wheel = lathe({{0, 0.1F}, {0.4F * drop, 0.06F}, {0.4F * drop, -0.06F}, {0, -0.1F}}, 24).move(hub);
        site.page.addMesh(arm, rod(hub, hub + place, 0.05F).add(rod(hub + place, place, 0.04F)).add(wheel), brass);
        site.page.addMesh(arm, sphere(planet.radius).move(place), metal(site, "Enamel", hall, planet.color));
        drop += 0.35F;
    }
}

void addLever(Island& site, const Keys& works, const Keys& driven) {
    constexpr const char* kVariable = "orreryTurning";
    constexpr float kThrowSeconds = 0.6F;
    constexpr vec3 kPivot{-4.2F, -6, kFloorHeight + 1.6F};
    PageBuilder& page = site.page;
    Model stand = slab({1.3F, 1.8F, 1.3F}).move(-1.6F * kUp);
    site.place({"LeverStand", stand.add(rod({-0.45F, 0, -0.3F}, {0.45F, 0, -0.3F}, 0.7F)).move(kPivot), site.iron});

    const std::vector tilts{glm::angleAxis(-0.5F, vec3(1, 0, 0)), glm::angleAxis(0.5F, vec3(1, 0, 0))};
    const mat4 atRest = translation(kPivot) * glm::mat4_cast(tilts.front());
    const Key lever =
        site.place({.model = rod(vec3(0), 2.4F * kUp, 0.13F).add(sphere(0.34F, 6).move(2.6F * kUp)).transform(atRest),
                    .material = site.brass,
                    .castsShadow = false,
                    .object = page.object("Lever", atRest),
                    .clickable = true});
    animate(page, lever,
            {.tracks = {{.controller = triple({}, rotationKeys(kThrowSeconds, tilts)), .rest = {kPivot}}},
             .clock = stopped(kThrowSeconds)});

    const Key clank = addCue(site, "LeverSound", kPivot, sound::clank());
    const Key ticking = addCue(site, "OrrerySound", kCenter, sound::clockwork(), true);
    const auto switching = [&](const std::string& name, bool on) {
        Key responder = addResponder(page, name);
        std::vector<Responder::Command> commands{
            {soundMessage(clank, SoundMessage::Play)},
            {animationMessage({masterOf(page, lever)}, on ? kForwards : kBackwards)},
            {animationMessage(works, on ? AnimationMessage::Continue : AnimationMessage::Stop)},
            {soundMessage(ticking, on ? SoundMessage::Play : SoundMessage::Stop)}};
        for (const Key& logic : driven) {
            commands.push_back({enableMessage(logic, on ? EnableMessage::Enable : EnableMessage::Disable)});
        }
        addState(page, responder, commands);
        return responder;
    };
    site.age.variables.push_back({kVariable, StateVariable::Kind::Boolean, 0});
    addScript(page, lever, "xAgeSDLBoolToggle",
              {keyParameter(1, addClickable(page, lever, {})), textParameter(2, kVariable)});
    addScript(page, lever, "xAgeSDLBoolRespond",
              {textParameter(1, kVariable), keyParameter(2, switching("StartOrrery", true)),
               keyParameter(3, switching("StopOrrery", false))});
}

} // namespace

void addOrrery(Island& site, const Keys& driven) {
    const Profile pedestal{{0, 3},    {1.9F, 3}, {1.9F, 2.6F}, {1.2F, 2.2F}, {1.2F, 1.1F},
                           {2, 0.7F}, {2, 0.4F}, {2.7F, 0.4F}, {2.7F, 0}};
    site.place({"Pedestal", faceted(pedestal, 8).move(kFloorHeight * kUp), site.stone});

    const Key hall = site.page.add(Class::plDynamicEnvMap, "Hall",
                                   DynamicMap{.target = {{128, 128}}, .position = kCenter, .hither = 5.5F});
    const Key brass = metal(site, "Brass", hall, {0.9F, 0.74F, 0.42F});
    const Key orrery = site.page.object("Orrery", translation(kCenter));
    site.page.addMesh(orrery, lathe({{0.1F, 0}, {0.14F, -2.6F}, {0.5F, -3}, {0.25F, -3.4F}, {1.3F, -4}}, 20), brass);
    Keys works;
    addPlanets(site, works, orrery, hall, brass);

    const Key outer = addTurning(site, works, "OuterRing", orrery, 70, 0.42F);
    site.page.addMesh(outer, hoop(5.6F, 0.13F).add(around(12, sphere(0.26F, 6).move({5.6F, 0, 0}))), brass);
    const Key inner = addTurning(site, works, "InnerRing", outer, 45, -0.95F);
    site.page.addMesh(inner, hoop(5.3F, 0.09F).add(around(4, sphere(0.2F, 6).move({5.3F, 0, 0}))), brass);

    const Model sun = sphere(0.85F, 16).shade(
        [](const vec3&, const vec3& normal) { return vec4(1, 0.97F, 0.8F + 0.1F * normal.z, 1); });
    const Key globe = site.page.object("Sun", mat4(1), orrery);
    site.page.addMesh(globe, sun, site.page.material("Sun", {{}}));
    site.addHalo(globe, 9, site.glowMaterial("SunHalo", {1, 0.7F, 0.3F}));
    site.lamps.push_back({kCenter, {3.6F, 1.8F, 0.6F}, 27});
    addLever(site, works, driven);
}

} // namespace ageview::author::demo
