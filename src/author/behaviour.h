// Gives the objects of a page animations, effects, colliders, sounds and scripts.
#pragma once

#include "author/page_builder.h"

namespace ageview::author {

/// Controllers with these values at even steps from 0 to `seconds`.
format::Controller scalarKeys(float seconds, const std::vector<float>& values);
format::Controller pointKeys(float seconds, const std::vector<vec3>& values);
format::Controller matrixKeys(float seconds, const std::vector<mat4>& values);
format::Controller triple(format::Controller first, format::Controller second = {}, format::Controller third = {});

/// Starts by itself and repeats.
format::Clock looping(float seconds);
/// Waits to be played.
format::Clock stopped(float seconds);

/// A transform track that turns an object about its Z once in `seconds`, at this place and tilt in its parent.
format::Track turning(float seconds, const vec3& position, float tiltRadians = 0);

/// Makes the object the master and the target of an animation.
void animate(PageBuilder& page, const Key& object, format::Animation animation);

/// Puts an animation over one layer of a material.
void animateLayer(PageBuilder& page, const Key& material, std::size_t layer, format::LayerAnimation animation);

void addParticles(PageBuilder& page, const Key& object, format::ParticleSystem system);

/// A collider in the object's space, which follows it.
void addCollider(PageBuilder& page, const Key& object, format::Physical physical);
format::Physical solid(const Model& model);

/// A looping sound of mono samples from -1 to 1, kept in the page.
void addSound(PageBuilder& page, const Key& object, format::Sound sound, const std::vector<float>& samples,
              std::uint32_t rate);

/// The stock script that shows an object only while a boolean age variable has this value.
void showIf(PageBuilder& page, const Key& object, const std::string& variable, bool value = true);

} // namespace ageview::author
