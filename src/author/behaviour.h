// Gives the objects of a page animations, effects, sounds and scripts.
#pragma once

#include "author/colliders.h"
#include "author/controllers.h"
#include "format/records/particles.h"
#include "format/records/scripts.h"
#include "format/records/sounds.h"

namespace ageview::author {

/// Starts by itself and repeats.
format::TimeConvert looping(float seconds);
/// Waits to be played.
format::TimeConvert stopped(float seconds);

/// What a track is made from.
struct Motion {
    Class applicator = Class::plMatrixChannelApplicator;
    std::string target; ///< Empty: the object that is animated.
    format::Controller controller;
    format::AffineParts rest; ///< Of a transform: the parts that have no keys.
};

/// What an animation is made from.
struct Clip {
    std::string name;
    std::vector<Motion> tracks;
    format::TimeConvert clock;
    std::string variable; ///< If there is one, it takes the place of the clock.
};

/// Turns an object about its Z once in `seconds`, at this place and tilt in its parent.
Motion turning(float seconds, const vec3& position, float tiltRadians = 0);

/// Makes the object the master and the target of an animation.
void animate(PageBuilder& page, const Key& object, const Clip& clip);

/// Puts an animation over one layer of a material.
void animateLayer(PageBuilder& page, const Key& material, std::size_t layer, format::LayerAnimation animation);

/// Keeps the object at the point of a path that is nearest to the camera.
void followPath(PageBuilder& page, const Key& object, const std::vector<vec3>& points);

void addParticles(PageBuilder& page, const Key& object, format::ParticleSystem system);

/// A sound of mono samples from -1 to 1, kept in the page.
void addSound(PageBuilder& page, const Key& object, format::Sound sound, const std::vector<float>& samples,
              std::uint32_t rate);
/// The same, but it starts by itself and repeats.
void addAmbience(PageBuilder& page, const Key& object, format::Sound sound, const std::vector<float>& samples,
                 std::uint32_t rate);

format::ScriptParameter realParameter(std::uint32_t id, float value);
format::ScriptParameter integerParameter(std::uint32_t id, std::int32_t value);
format::ScriptParameter booleanParameter(std::uint32_t id, bool value);
format::ScriptParameter textParameter(std::uint32_t id, const std::string& value);

/// The stock script that shows an object only while a boolean age variable has this value.
void showIf(PageBuilder& page, const Key& object, const std::string& variable, bool value = true);

} // namespace ageview::author
