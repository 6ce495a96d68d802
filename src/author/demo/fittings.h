// What both ages of the demo are furnished with.
#pragma once

#include "author/demo/site.h"
#include "author/demo/sounds.h"

namespace ageview::author::demo {

/// Makes an object ready to slide from its parent's origin to an offset. Returns its master.
Key makeSliding(Site& site, const Key& object, const vec3& offset, float seconds);

/// An object with a sound that waits to be played.
Key addCue(Site& site, const std::string& name, const vec3& position, const sound::Samples& samples,
           bool loops = false);

struct Destination {
    std::string age;
    std::string spawn;
    Pattern picture;
};

/// An open book on a stand, whose foot is at `place`, for a reader on the side of -Y.
void addLinkingBook(Site& site, const mat4& place, const Destination& destination);

/// It hangs from `hook` and swings along X, and these objects cast shadows in its light.
void addSwingingLantern(Site& site, const vec3& hook, float chainFeet, const Keys& casters, float shadowPower);

/// A lantern's glass, and its frame, both about the flame.
Model lanternGlass();
Model lanternCage();

} // namespace ageview::author::demo
