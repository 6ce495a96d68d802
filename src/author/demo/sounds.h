// The demo's sounds, as samples. All but the last three loop without a seam.
#pragma once

#include <cstdint>
#include <vector>

namespace ageview::author::demo::sound {

using Samples = std::vector<float>;

constexpr std::uint32_t kRate = 11'025;

/// Noise that grows louder and brighter `swells` times.
Samples rushing(float seconds, float swells, float hertz);
Samples clockwork();
Samples winch();
/// Water that drips in a cave, over a low chord.
Samples dripping();

/// Something heavy that slides, and then comes to rest.
Samples sliding(float seconds);
Samples clank();
/// A chord that swells, for a link.
Samples shimmer();

} // namespace ageview::author::demo::sound
