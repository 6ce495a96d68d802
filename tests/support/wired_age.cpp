#include "support/wired_age.h"

#include "format/records/physics.h"
#include "format/records/sound_modifiers.h"

namespace ageview::test {

using namespace author;

WiredAge::WiredAge(Game game, const std::string& name, int sequencePrefix)
    : AgeBuilder(name, game, sequencePrefix), main(page("Main")),
      stone(main.material("Stone", {{.values = {.preshade = vec3(0.6F)}}})) {
    const Key floor = main.object("Floor");
    main.addMesh(floor, ground(vec2(200)), main.material("Floor", {{.values = {.preshade = vec3(0.3F)}}}));
    addCollider(main, floor, solid(ground(vec2(200))));
    main.spawnPoint("LinkInPointDefault", vec3(0));
}

Key WiredAge::block(const std::string& name, const vec3& position) {
    Key object = main.object(name, translation(position));
    main.addMesh(object, box(vec3(2)), stone);
    addCollider(main, object,
                {.shape = Solid::Shape::Box, .halfSize = vec3(1), .sightMask = format::sight_mask::kClickable});
    return object;
}

Key WiredAge::slider(const std::string& name, float seconds) {
    const Key object = main.object(name);
    animate(
        main, object,
        {.tracks = {{.controller = triple(pointKeys(seconds, {vec3(0), seconds * kUp}))}}, .clock = stopped(seconds)});
    return masterOf(main, object);
}

Key WiredAge::bell(const std::string& name, float seconds, bool loops) {
    constexpr std::uint32_t kRate = 1000;
    Key object = main.object(name);
    addSound(main, object, {.properties = loops ? format::Sound::Loops : 0U},
             std::vector<float>(static_cast<std::size_t>(seconds * kRate)), kRate);
    return object;
}

Key WiredAge::button(const std::string& name, const Keys& receivers) {
    return addClickable(main, block(name), receivers);
}

Key WiredAge::script(const std::string& name, const std::vector<format::ScriptParameter>& parameters,
                     const Key& object) {
    return addScript(main, object ? object : main.object(name), name, parameters);
}

Key WiredAge::excludeRegion(const std::string& name, const vec3& center, const vec3& halfSize, bool solid,
                            const std::vector<vec3>& safePoints) {
    const Key object = main.object(name, translation(center));
    addCollider(main, object,
                {.shape = Solid::Shape::Box,
                 .halfSize = halfSize,
                 .role = Solid::Role::Detector,
                 .sightMask = static_cast<std::uint16_t>(solid ? format::sight_mask::kClickBlocker : 0)});
    format::ExcludeRegion region;
    for (const vec3& point : safePoints) {
        region.safePoints.push_back(main.object("SafePoint", translation(point)));
    }
    return main.addModifier(object, Class::plExcludeRegionModifier, region);
}

Key WiredAge::player(const std::string& name) {
    Key responder = addResponder(main, "Play" + name);
    addState(main, responder,
             {{animationMessage({slider(name)}, kForwards, {callbackTo(responder, 0)})}, {notifyMessage(), 0}}, 1);
    return responder;
}

world::Event clickAt(double seconds, const std::string& object) {
    return {seconds, action::Click{{object}, true}};
}

WiredAge playgroundAge(Game game) {
    WiredAge age(game, "Playground");
    PageBuilder& page = age.main;
    age.variables = {{"doorClosed", format::StateVariable::Kind::Boolean, 1},
                     {"gateClosed", format::StateVariable::Kind::Boolean, 1}};
    const auto mover = [&](const std::string& name, const vec3& from, const vec3& to, const vec3& size) {
        const Key object = page.object(name, translation(from));
        page.addMesh(object, box(size), age.stone);
        addCollider(page, object, {.shape = Solid::Shape::Box, .halfSize = size / 2.0F});
        animate(page, object, {.tracks = {{.controller = triple(pointKeys(2, {from, to}))}}, .clock = stopped(2)});
        return masterOf(page, object);
    };
    const Key creak = age.bell("Creak", 1);
    const auto swing = [&](const std::string& name, const Key& master, std::uint32_t commands) {
        Key responder = addResponder(page, name);
        addState(page, responder,
                 {{soundMessage(creak, Sounds::Play)},
                  {animationMessage({master}, commands, {callbackTo(responder, 0)})},
                  {notifyMessage(), 0}},
                 1);
        return responder;
    };

    const Key door = mover("Door", {0, 14, 4}, {0, 14, 12}, {6, 1, 8});
    const Key button =
        addClickable(page, age.block("Button", {5, 12, 5}), {}, {addRegion(page, "NearButton", {4, 8, 3}, {4, 3, 3})});
    age.script("xAgeSDLBoolToggle",
               {keyParameter(1, button), textParameter(2, "doorClosed"), textParameter(5, "fromOutside")});
    age.script("xStandardDoor",
               {textParameter(13, "doorClosed"),
                keyParameter(14, age.excludeRegion("Doorway", {0, 14, 4}, {3, 1, 4}, true, {{0, 10, 0}})),
                keyParameter(17, button), keyParameter(18, swing("OpenDoor", door, kForwards)),
                keyParameter(21, swing("CloseDoor", door, kBackwards))});

    const Key gate = mover("Gate", {-12, 0, 4}, {-12, 8, 4}, {1, 6, 8});
    const Key approach = addRegion(page, "NearGate", {-12, 0, 3}, {6, 4, 3});
    age.script("xHighLevelStarTrekDoor",
               {textParameter(1, "gateClosed"), keyParameter(3, addRegionSensor(page, approach, {}, Crossing::Enter)),
                keyParameter(3, addRegionSensor(page, approach, {}, Crossing::Exit)),
                keyParameter(4, swing("OpenGate", gate, kForwards)),
                keyParameter(5, swing("CloseGate", gate, kBackwards))});

    const Key lift = mover("Lift", {10, -4, 0}, {10, -4, 10}, {6, 6, 0.5F});
    const Key ride = addResponder(page, "Ride");
    for (const int state : {0, 1}) {
        addState(page, ride,
                 {{timerMessage(ride, 0, 0.4F)},
                  {animationMessage({lift}, state == 0 ? kForwards : kBackwards, {callbackTo(ride, 1)}), 0}},
                 2, 1 - state);
    }
    age.button("LiftButton", {ride});

    const Key wheel = page.object("Wheel", translation({0, -20, 5}));
    animate(page, wheel, {.tracks = {turning(1.7F, {0, -20, 5})}, .clock = looping(1.7F)});
    const Key tick = addResponder(page, "Tick");
    addState(page, tick, {{animationMessage({age.slider("Counter", 30)}, Animate::Toggle)}});
    const Key event = page.addModifier(wheel, Class::plAnimEventModifier, format::AnimationEventModifier{{tick}});
    page.get<format::AnimationEventModifier>(event).request =
        animationMessage({masterOf(page, wheel)}, 0, {callbackTo(event, 0, format::CallbackEvent::Time, 0.5F, -1)});
    page.addModifier(age.bell("Bird", 0.5F), Class::plRandomSoundMod, format::RandomSound{.delayRange = {1, 3}});

    const Key link = addResponder(page, "Link");
    addState(page, link, {{timerMessage(link, 0, 0.5F)}, {linkMessage("Other", "Pier"), 0}}, 1);
    age.script("xLinkingBookGUIPopup",
               {keyParameter(1, addClickable(page, age.block("Book", {-4, 9, 5}), {})), keyParameter(3, link)});
    const Key nowhere = addResponder(page, "LinkNowhere");
    addState(page, nowhere, {{linkMessage("Absent", "")}});
    addRegionSensor(page, addRegion(page, "Pad", {60, 60, 1}, vec3(1)), {nowhere}, Crossing::Enter);
    return age;
}

} // namespace ageview::test
