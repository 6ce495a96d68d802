#include "author/behaviour.h"
#include "author/demo/layout.h"
#include "author/demo/noise.h"
#include "author/demo/parts.h"
#include "base/random.h"

namespace ageview::author::demo {
namespace {

constexpr std::uint32_t kRate = 11'025;

/// Noise that grows louder and brighter `swells` times, and loops without a seam.
std::vector<float> rushing(float seconds, float swells, float hertz) {
    std::vector<float> samples(static_cast<std::size_t>(seconds * kRate));
    vec2 filter(0);
    // The first round only leaves the filter as the end of the loop will.
    for (int round = 0; round < 2; ++round) {
        Random random(1);
        for (std::size_t i = 0; i < samples.size(); ++i) {
            const float share = static_cast<float>(i) / static_cast<float>(samples.size());
            const float strength =
                0.6F + 0.25F * std::sin(2 * kPi * swells * share) + 0.15F * std::sin(2 * kPi * share);
            const float opening = 2 * kPi * hertz * strength / kRate;
            filter += opening * (vec2(random.within(1), filter.x) - filter);
            samples[i] = strength * filter.y;
        }
    }
    return samples;
}

} // namespace

void addWind(Site& site) {
    addSound(site.page, site.page.object("Wind"), {.volume = 0.8F}, rushing(13, 3, 260), kRate);
    addSound(site.page, site.page.object("Surf", translation({vec2(stairsAt(0)) - vec2(12, 6), 0})),
             {.properties = format::Sound::Positional, .minDistance = 20, .maxDistance = 200, .volume = 0.7F},
             rushing(11, 2, 1100), kRate);
}

} // namespace ageview::author::demo
