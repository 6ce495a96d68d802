// The platform under the dome, where the telescope ends, and the lift that goes up to it.

#include "author/demo/fittings.h"
#include "author/demo/grotto.h"
#include "author/demo/island.h"
#include "author/demo/layout.h"
#include "author/demo/noise.h"
#include "author/demo/shapes.h"
#include "author/wiring.h"

namespace ageview::author::demo {
namespace {

constexpr float kPlatformRadius = 4.8F;
constexpr float kLiftRadius = 2.3F;
constexpr float kRideSeconds = 7;

Model deck(float radius) {
    return turned({{0, 0}, {radius, 0}, {radius, -0.3F}, {0, -0.3F}}, 28);
}

/// Leaves a gap towards +X, of this share of a turn.
Model railing(float radius, float gap) {
    const auto along = [&](float share) { return radius * outwards(2 * kPi * glm::mix(gap / 2, 1 - gap / 2, share)); };
    Model rail = tube({6, 36}, [&](float share) { return vec4(along(share) + 3.0F * kUp, 0.09F); });
    const int spaces = static_cast<int>(4 * radius);
    for (int post = 0; post <= spaces; ++post) {
        const vec3 foot = along(static_cast<float>(post) / static_cast<float>(spaces));
        rail.add(rod(foot, foot + 3.0F * kUp, 0.05F));
    }
    return rail;
}

/// A brass knob on a post. Returns its object.
Key addHandle(Site& site, const std::string& name, const vec3& foot, const Key& parent) {
    const Model knob = turned({{0.14F, 3.4F}, {0.1F, 0.4F}, {0.35F, 0}}, 8).add(sphere(0.36F, 6).move(3.7F * kUp));
    return site.place({.model = Model(knob).move(foot),
                       .material = site.brass,
                       .castsShadow = false,
                       .object = site.page.object(name, translation(foot), parent),
                       .clickable = true});
}

} // namespace

void addGallery(Island& site) {
    const vec3 level = (kFloorHeight + kGalleryHeight) * kUp;
    const float end = kLiftFoot.x - kLiftRadius;
    Model floor = deck(kPlatformRadius).add(slab({end - 4, 3.8F, 0.25F}).move({(end + 4) / 2, 0, -0.27F}));
    site.place({"Gallery", floor.move(level), site.timber, true, false});

    Model iron = railing(kPlatformRadius - 0.15F, 0.13F);
    for (const float y : {-1.85F, 1.85F}) {
        iron.add(rod({4.2F, y, 3}, {end, y, 3}, 0.09F)).add(rod({end, y, 0}, {end, y, 3}, 0.07F));
    }
    // It hangs from the vault, and the telescope stands on it.
    iron.add(around(4, rod({kPlatformRadius - 0.15F, 0, 0}, {kPlatformRadius + 1, 0, 12.2F}, 0.07F), kPi / 4));
    iron.add(turned({{0.25F, 6.3F}, {0.4F, 0.8F}, {1, 0}}, 10).move(2.9F * outwards(glm::radians(200.0F))));
    site.place({"GalleryIronwork", iron.move(level), site.iron, true, false});

    addLinkingBook(site, translation(level + vec3(0, 3, 0)), {"Glimmer", "LinkInPointDefault", pictureOfGrotto});
    site.lamps.push_back({level + vec3(2, -1.5F, 6), {2.2F, 1.5F, 0.9F}, 15});
}

Keys addLift(Island& site) {
    PageBuilder& page = site.page;
    const vec3 foot = kLiftFoot + 0.3F * kUp;
    const Key lift = site.place({"Lift", deck(kLiftRadius).move(foot), site.timber, true, false});
    site.place({.model = railing(kLiftRadius - 0.1F, 0.33F).transform(translation(foot) * rotation(kPi, kUp)),
                .material = site.iron,
                .castsShadow = false,
                .object = page.object("LiftRailing", mat4(1), lift)});
    Model guides;
    for (const float y : {-1.75F, 1.75F}) {
        guides.add(rod(kLiftFoot + vec3(1.7F, y, 0), kLiftFoot + vec3(1.7F, y, kGalleryHeight + 6.2F), 0.12F));
    }
    site.place({"LiftGuides", guides, site.brass, false, false});

    const Key master = makeSliding(site, lift, (kGalleryHeight - 0.3F) * kUp, kRideSeconds);
    const Key winch = addCue(site, "LiftSound", foot + 8.0F * kUp, sound::winch(), true);
    const Key ride = addResponder(page, "Ride");
    for (const int state : {0, 1}) {
        addState(page, ride,
                 {{soundMessage(winch, format::SoundMessage::Play)},
                  {animationMessage({master}, state == 0 ? kForwards : kBackwards, {callbackTo(ride, 0)})},
                  {soundMessage(winch, format::SoundMessage::Stop), 0}},
                 1, 1 - state);
    }
    return {addClickable(page, addHandle(site, "LiftHandle", foot + vec3(1.75F, 0, 0), lift), {ride}),
            addClickable(page, addHandle(site, "LiftCall", kLiftFoot + vec3(0.6F, -3.6F, 0), {}), {ride})};
}

} // namespace ageview::author::demo
