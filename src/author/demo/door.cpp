// Two leaves that slide into the wall as the visitor comes near.

#include "author/demo/fittings.h"
#include "author/demo/island.h"
#include "author/demo/layout.h"
#include "author/demo/shapes.h"
#include "author/wiring.h"

namespace ageview::author::demo {
namespace {

constexpr vec3 kThreshold{0, -14.25F, kFloorHeight};
constexpr float kLeafWidth = 3.05F;
constexpr float kSlideSeconds = 1.6F;
constexpr const char* kDoorVariable = "doorClosed";

/// Half of a sun, which the two leaves put together.
Model halfSun() {
    const Profile disc{{0, 0.42F}, {0.8F, 0.36F}, {0.95F, 0.29F}, {1.1F, 0.29F}, {1.15F, 0.34F}, {1.25F, 0.25F}};
    Model sun = turned(disc, 10, {-0.25F, 0.25F});
    forSteps(7, [&](float share) {
        const Model ray =
            tube({4, 1}, [](float along) { return vec4(1.4F + 1.1F * along, 0, 0.25F, 0.17F * (1 - along)); });
        sun.add(Model(ray).transform(rotation(kPi * (share - 3 / 7.0F), kUp)));
    });
    for (const float height : {-4.6F, 3.2F}) {
        sun.add(slab({kLeafWidth, 0.3F, 0.32F}).move({kLeafWidth / 2, height, 0}));
    }
    return sun.transform(rotation(kPi / 2, {1, 0, 0})).move(5.6F * kUp);
}

} // namespace

void addDoor(Island& site) {
    PageBuilder& page = site.page;
    site.age.variables.push_back({kDoorVariable, format::StateVariable::Kind::Boolean, 1});
    Keys masters;
    for (const float side : {-1.0F, 1.0F}) {
        const mat4 turn = translation(kThreshold) * rotation(side < 0 ? kPi : 0, kUp);
        const Key leaf =
            site.place({.name = side < 0 ? "DoorLeft" : "DoorRight",
                        .model = slab({kLeafWidth - 0.03F, 0.5F, 11.2F}).move({kLeafWidth / 2, 0, 0}).transform(turn),
                        .material = site.copper,
                        .castsShadow = false,
                        .clickable = true});
        // One for the face outside, and one for the face inside.
        const Model inlay = halfSun().add(halfSun().transform(scaling({1, -1, 1})));
        site.place({.model = Model(inlay).transform(turn),
                    .material = site.brass,
                    .solid = false,
                    .castsShadow = false,
                    .object = leaf});
        masters.push_back(makeSliding(site, leaf, {side * (kLeafWidth - 0.1F), 0, 0}, kSlideSeconds));
        // For whoever flies, and so sets off no region.
        addScript(page, leaf, "xAgeSDLBoolToggle",
                  {keyParameter(1, addClickable(page, leaf, {})), textParameter(2, kDoorVariable)});
    }

    const Key rumble = addCue(site, "DoorSound", kThreshold + 4.0F * kUp, sound::sliding(kSlideSeconds));
    const auto sliding = [&](const std::string& name, std::uint32_t direction) {
        Key responder = addResponder(page, name);
        addState(page, responder,
                 {{soundMessage(rumble, format::SoundMessage::Play)},
                  {animationMessage({masters[0]}, direction)},
                  {animationMessage({masters[1]}, direction, {callbackTo(responder, 0)})},
                  {notifyMessage(), 0}},
                 1);
        return responder;
    };
    using Crossing = format::Condition::Crossing;
    const Key porch = addRegion(page, "NearDoor", kThreshold + vec3(0, -2, 3), {5, 9, 4});
    addScript(page, porch, "xHighLevelStarTrekDoor",
              {textParameter(1, kDoorVariable), keyParameter(3, addRegionSensor(page, porch, {}, Crossing::Enter)),
               keyParameter(3, addRegionSensor(page, porch, {}, Crossing::Exit)),
               keyParameter(4, sliding("OpenDoor", kForwards)), keyParameter(5, sliding("CloseDoor", kBackwards))});
}

} // namespace ageview::author::demo
