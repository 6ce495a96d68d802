#include "author/demo/fittings.h"

#include "author/demo/dusk.h"
#include "author/demo/noise.h"
#include "author/demo/patterns.h"
#include "author/demo/shapes.h"
#include "author/wiring.h"

namespace ageview::author::demo {

using namespace format;

Key makeSliding(Site& site, const Key& object, const vec3& offset, float seconds) {
    std::vector<vec3> places;
    forSteps(20, [&](float share) { places.push_back(offset * ramp(0, 1, share)); });
    places.push_back(offset);
    animate(site.page, object,
            {.tracks = {{.controller = triple(pointKeys(seconds, places))}}, .clock = stopped(seconds)});
    return masterOf(site.page, object);
}

Key addCue(Site& site, const std::string& name, const vec3& position, const sound::Samples& samples, bool loops) {
    Key object = site.page.object(name, translation(position));
    addSound(site.page, object,
             {.properties = Sound::Positional | (loops ? Sound::Loops : 0U), .minDistance = 12, .maxDistance = 90},
             samples, sound::kRate);
    return object;
}

void addLinkingBook(Site& site, const mat4& place, const Destination& destination) {
    PageBuilder& page = site.page;
    const mat4 desk = translation(3.6F * kUp) * rotation(0.6F, {1, 0, 0});
    Model stand = faceted({{0.3F, 3.5F}, {0.42F, 0.7F}, {0.85F, 0.35F}, {0.85F, 0}}, 8);
    stand.add(slab({2.9F, 2, 0.22F}).move(-0.22F * kUp).transform(desk));
    site.place({"BookStand", stand.transform(place), site.stone});

    const Key book = page.object("LinkingBook", place * desk);
    site.place({.model = slab({2.6F, 1.75F, 0.08F}).transform(place * desk),
                .material = page.material("Leather", {{.values = {.preshade = {0.4F, 0.13F, 0.1F}}}}),
                .object = book,
                .clickable = true});
    const auto leaves = [](vec2 uv) {
        const float outwards = std::abs(2 * uv.x - 1);
        return vec3(2.44F * (uv.x - 0.5F), 1.6F * (0.5F - uv.y), 0.1F + 0.12F * ramp(0, 0.25F, outwards));
    };
    const auto spread = [&](vec2 uv) {
        const vec2 inPanel = (uv - vec2(0.58F, 0.2F)) / vec2(0.35F, 0.42F);
        const float toEdge = 0.5F - maxComponent({glm::abs(inPanel - 0.5F), 0});
        const vec4 paper = uv.x < 0.5F ? pattern::handwriting(uv * vec2(2, 1)) : pattern::paper(uv);
        return toEdge > 0         ? destination.picture(inPanel)
               : toEdge > -0.025F ? vec4(0.2F, 0.12F, 0.06F, 1)
                                  : paper * vec4(vec3(0.8F), 1);
    };
    page.addMesh(book, surface({16, 1}, leaves), page.material("Pages", {site.layer("Pages", {512, 256}, spread)}));
    site.lamps.push_back({transformPoint(place * desk, {0.4F, 0, 1.6F}), {0.9F, 0.8F, 0.7F}, 8});

    const Key link = addResponder(page, "LinkTo" + destination.age);
    addState(
        page, link,
        {{soundMessage(addCue(site, "LinkSound", translationOf(place * desk), sound::shimmer()), SoundMessage::Play)},
         {timerMessage(link, 0, 1.2F)},
         {linkMessage(destination.age, destination.spawn), 0}},
        1);
    addScript(page, book, "xLinkingBookGUIPopup",
              {keyParameter(1, addClickable(page, book, {})), keyParameter(3, link)});
}

Model lanternGlass() {
    return faceted({{0.42F, 0.5F}, {0.3F, -0.5F}}, 4).shade([](const vec3& point, const vec3&) {
        return vec4(1, 0.85F - 0.25F * point.z, 0.5F - 0.5F * point.z, 1);
    });
}

Model lanternCage() {
    return faceted({{0, 1.25F}, {0.12F, 0.9F}, {0.6F, 0.5F}, {0, 0.5F}}, 4)
        .add(around(4, rod({0.3F, 0.3F, -0.5F}, {0.42F, 0.42F, 0.5F}, 0.035F)));
}

void addSwingingLantern(Site& site, const vec3& hook, float chainFeet, const Keys& casters, float shadowPower) {
    constexpr float kSwingSeconds = 4;
    PageBuilder& page = site.page;
    const vec3 flame = -chainFeet * kUp;
    const Key pendulum = page.object("SwingingLantern", translation(hook));
    std::vector<glm::quat> tilts;
    forSteps(24,
             [&](float share) { tilts.push_back(glm::angleAxis(0.3F * std::sin(2 * kPi * share), vec3(0, 1, 0))); });
    tilts.push_back(tilts.front());
    animate(page, pendulum,
            {.tracks = {{.controller = triple({}, rotationKeys(kSwingSeconds, tilts)), .rest = {hook}}},
             .clock = looping(kSwingSeconds)});
    Model frame = lanternCage().add(faceted({{0.38F, -0.5F}, {0, -0.75F}}, 4)).move(flame);
    page.addMesh(pendulum, frame.add(rod(flame + kUp, vec3(0), 0.04F)), site.iron);

    const Key lamp = page.object("SwingingFlame", translation(flame), pendulum);
    page.addMesh(lamp, lanternGlass(), page.material("SwingingGlass", {{}}));
    site.addHalo(lamp, 5, site.glowMaterial("SwingingHalo", 0.7F * kFlame));
    // Its light is baked, and only its shadows move.
    Light light{.values = {.diffuse = kFlame, .attenuation = {1, 0, 0.012F}}};
    light.base.properties = light_prop::kMovable | light_prop::kShadowOnly;
    page.addInterface(lamp, Class::plOmniLightInfo, light);
    page.addInterface(lamp, Class::plPointShadowMaster,
                      ShadowMaster{.attenuationDistance = 26, .maxDistance = 45, .power = shadowPower});
    site.lamps.push_back({hook + flame, {5, 2.5F, 0.8F}, 24});
    for (const Key& caster : casters) {
        page.addModifier(caster, Class::plShadowCaster, ShadowCaster{.blurScale = 1.5F});
    }
}

} // namespace ageview::author::demo
