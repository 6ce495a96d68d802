// Wires objects up as the exporters do: clickables, regions, responders and their messages.
#pragma once

#include "author/behaviour.h"
#include "format/records/logic.h"
#include "format/records/responders.h"

namespace ageview::author {

using format::Message;

constexpr std::uint32_t kForwards = format::AnimationMessage::SetForwards | format::AnimationMessage::Continue;
constexpr std::uint32_t kBackwards = format::AnimationMessage::SetBackwards | format::AnimationMessage::Continue;

Message callbackTo(const Key& receiver, int number, format::CallbackEvent event = format::CallbackEvent::Stop,
                   float seconds = 0, int repeats = 0);
/// With callbacks, AddCallbacks is among the commands.
Message animationMessage(const Keys& receivers, std::uint32_t commands, const std::vector<Message>& callbacks = {},
                         float time = 0);
Message soundMessage(const Key& object, std::uint32_t commands, const std::vector<Message>& callbacks = {});
Message timerMessage(const Key& receiver, int number, float seconds);
/// Its callback comes at a marker.
Message oneShotMessage(const Key& receiver, int number);
Message enableMessage(const Key& receiver, std::uint32_t commands);
Message excludeMessage(const Key& region, format::ExcludeRegionMessage::Command command);
/// In a responder it goes to whoever has triggered that.
Message notifyMessage(const Keys& receivers = {});
Message linkMessage(const std::string& age, const std::string& spawn);

/// One with no states yet, on an object of its own.
Key addResponder(PageBuilder& page, const std::string& name);
void addState(PageBuilder& page, const Key& responder, std::vector<format::Responder::Command> commands,
              int callbackCount = 0, int nextState = 0);

struct ClickRules {
    Key region; ///< An object with a detector's collider, in which the visitor must stand.
    std::optional<float> facingTolerance;
    bool toggles = false;
    bool oneShot = false;
};

/// Returns the logic modifier. The object needs a collider that rays can click.
Key addClickable(PageBuilder& page, const Key& object, const Keys& receivers, const ClickRules& rules = {});

/// An object with a box that detects the visitor.
Key addRegion(PageBuilder& page, const std::string& name, const vec3& center, const vec3& halfSize);
/// Returns the logic modifier.
Key addRegionSensor(PageBuilder& page, const Key& region, const Keys& receivers, format::Condition::Crossing crossing,
                    int count = -1);

/// The plAGMasterMod of an object that has been animated.
Key masterOf(PageBuilder& page, const Key& object);

/// The activators among its parameters will notify it.
Key addScript(PageBuilder& page, const Key& object, const std::string& name,
              const std::vector<format::ScriptParameter>& parameters);

/// An activator, a responder, an object, a canvas or an exclude region, by its key's class.
format::ScriptParameter keyParameter(std::uint32_t id, const Key& key);

} // namespace ageview::author
