#pragma once

#include "author/wiring.h"
#include "support/test_age.h"
#include "support/visit.h"

namespace ageview::test {

using Animate = format::AnimationMessage;
using Sounds = format::SoundMessage;
using Crossing = format::Condition::Crossing;
using Exclusion = format::ExcludeRegionMessage::Command;
using Logged = world::LogEntry::Kind;
using Events = std::vector<world::Event>;

using author::kBackwards;
using author::kForwards;
constexpr std::uint32_t kHide = format::EnableMessage::Disable | format::EnableMessage::Drawing;

/// A floor with a link-in point at the origin, and parts to make mechanisms of.
struct WiredAge : author::AgeBuilder {
    explicit WiredAge(Game game = Game::Moul, const std::string& name = "Test", int sequencePrefix = 100);

    [[nodiscard]] scene::Scene scene() const { return sceneOf(*this); }

    /// A block of 2 feet, which is drawn and can be clicked.
    Key block(const std::string& name, const vec3& position = {0, -40, 1});
    /// The master of an animation that waits to be played. Its object's height is the animation's time.
    Key slider(const std::string& name, float seconds = 2);
    /// An object with a sound that waits to be played.
    Key bell(const std::string& name, float seconds = 3, bool loops = false);
    /// The logic modifier of a block that notifies these.
    Key button(const std::string& name, const format::Keys& receivers);
    /// A script on an object of its own. Activators among its parameters notify it.
    Key script(const std::string& name, const std::vector<format::ScriptParameter>& parameters, const Key& object = {});
    Key excludeRegion(const std::string& name, const vec3& center, const vec3& halfSize, bool solid,
                      const std::vector<vec3>& safePoints = {});
    /// A responder that plays a new slider of that name forwards, and then reports back.
    Key player(const std::string& name);

    author::PageBuilder& main;
    Key stone;
};

/// From anywhere.
world::Event clickAt(double seconds, const std::string& object);

/// One of everything that keeps state: a door that a button swings, a gate that opens on approach, a lift, a looping
/// animation with an event, a random sound, a region that links, and a linking book to the age "Other".
WiredAge playgroundAge(Game game = Game::Moul);

} // namespace ageview::test
