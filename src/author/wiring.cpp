#include "author/wiring.h"

#include "format/records/avatar_messages.h"
#include "format/records/detectors.h"
#include "format/records/links.h"
#include "format/records/notify.h"

namespace ageview::author {

Message callbackTo(const Key& receiver, int number, format::CallbackEvent event, float seconds, int repeats) {
    return {Class::plEventCallbackMsg, format::CallbackMessage{{.receivers = {receiver}},
                                                               event,
                                                               static_cast<std::int16_t>(number),
                                                               seconds,
                                                               static_cast<std::int16_t>(repeats)}};
}

Message animationMessage(const Keys& receivers, std::uint32_t commands, const std::vector<Message>& callbacks,
                         float time) {
    commands |= callbacks.empty() ? 0U : format::AnimationMessage::AddCallbacks;
    return {Class::plAnimCmdMsg,
            format::AnimationMessage{
                .header = {.receivers = receivers}, .commands = commands, .callbacks = callbacks, .time = time}};
}

Message soundMessage(const Key& object, std::uint32_t commands, const std::vector<Message>& callbacks) {
    commands |= callbacks.empty() ? 0U : format::SoundMessage::AddCallbacks;
    return {Class::plSoundMsg, format::SoundMessage{{.receivers = {object}}, commands, 0, callbacks}};
}

Message timerMessage(const Key& receiver, int number, float seconds) {
    return {Class::plTimerCallbackMsg, format::TimerMessage{{.receivers = {receiver}}, number, seconds}};
}

Message oneShotMessage(const Key& receiver, int number) {
    return {Class::plOneShotMsg,
            format::OneShotMessage{.callbacks = {{"Touch", receiver, static_cast<std::int16_t>(number)}}}};
}

Message enableMessage(const Key& receiver, std::uint32_t commands) {
    return {Class::plEnableMsg, format::EnableMessage{{.receivers = {receiver}}, commands}};
}

Message excludeMessage(const Key& region, format::ExcludeRegionMessage::Command command) {
    return {Class::plExcludeRegionMsg, format::ExcludeRegionMessage{{.receivers = {region}}, command}};
}

Message notifyMessage(const Keys& receivers) {
    return {Class::plNotifyMsg, format::NotifyMessage{{.receivers = receivers}}};
}

Message linkMessage(const std::string& age, const std::string& spawn) {
    return {Class::plLinkToAgeMsg, format::LinkMessage{.age = {.fileName = age}, .spawn = {.name = spawn}}};
}

Key addResponder(PageBuilder& page, const std::string& name) {
    return page.addModifier(page.object(name), Class::plResponderModifier, format::Responder());
}

void addState(PageBuilder& page, const Key& responder, std::vector<format::Responder::Command> commands,
              int callbackCount, int nextState) {
    page.get<format::Responder>(responder).states.push_back(
        {std::move(commands), static_cast<std::int8_t>(callbackCount), static_cast<std::int8_t>(nextState)});
}

Key addClickable(PageBuilder& page, const Key& object, const Keys& receivers, const ClickRules& rules) {
    constexpr std::uint32_t kHotspotCursor = 5;
    Key logic = page.addModifier(object, Class::plLogicModifier,
                                 format::LogicModifier{.notify = notifyMessage(receivers),
                                                       .flags = rules.oneShot ? format::LogicModifier::kOneShot : 0,
                                                       .cursor = kHotspotCursor});
    const Key detector = page.addModifier(object, Class::plPickingDetector, format::Detector{{logic}});
    page.addModifier(object, Class::plInterfaceInfoModifier, format::InterfaceInfo{{logic}});
    const auto require = [&](Class type, const format::Condition& condition) {
        page.get<format::LogicModifier>(logic).conditions.push_back(page.add(type, object.name, condition));
    };
    require(Class::plActivatorConditionalObject, {.toggles = rules.toggles, .sources = {detector}});
    if (rules.region) {
        page.addModifier(rules.region, Class::plObjectInVolumeDetector, format::Detector{{logic}});
        require(Class::plObjectInBoxConditionalObject, {});
    }
    if (rules.facingTolerance) {
        require(Class::plFacingConditionalObject, {.tolerance = *rules.facingTolerance});
    }
    return logic;
}

Key addRegion(PageBuilder& page, const std::string& name, const vec3& center, const vec3& halfSize) {
    Key object = page.object(name, translation(center));
    addCollider(page, object, {.shape = Solid::Shape::Box, .halfSize = halfSize, .role = Solid::Role::Detector});
    return object;
}

Key addRegionSensor(PageBuilder& page, const Key& region, const Keys& receivers, format::Condition::Crossing crossing,
                    int count) {
    const Key condition = page.add(Class::plVolumeSensorConditionalObject, region.name,
                                   format::Condition{.count = count, .crossing = crossing});
    Key logic = page.addModifier(
        region, Class::plLogicModifier,
        format::LogicModifier{notifyMessage(receivers), {condition}, format::LogicModifier::kMultiTrigger});
    page.addModifier(region, Class::plObjectInVolumeDetector, format::Detector{{condition, logic}});
    return logic;
}

Key masterOf(PageBuilder& page, const Key& object) {
    return *std::ranges::find(page.get<format::SceneObject>(object).modifiers, Class::plAGMasterMod, &Key::type);
}

Key addScript(PageBuilder& page, const Key& object, const std::string& name,
              const std::vector<format::ScriptParameter>& parameters) {
    Key key = page.addModifier(object, Class::plPythonFileMod, format::Script{name, parameters});
    for (const format::ScriptParameter& parameter : parameters) {
        if (parameter.key.type == Class::plLogicModifier) {
            std::any& notify = page.get<format::LogicModifier>(parameter.key).notify.record;
            std::any_cast<format::NotifyMessage&>(notify).header.receivers.push_back(key);
        }
    }
    return key;
}

format::ScriptParameter keyParameter(std::uint32_t id, const Key& key) {
    const std::map<Class, std::uint32_t> types{{Class::plSceneObject, 5},
                                               {Class::plResponderModifier, 8},
                                               {Class::plDynamicTextMap, 9},
                                               {Class::plExcludeRegionModifier, 11},
                                               {Class::plAGMasterMod, 12}};
    return {.id = id, .type = types.contains(key.type) ? types.at(key.type) : 7, .key = key};
}

} // namespace ageview::author
