#include "author/demo/sounds.h"

#include "author/demo/noise.h"
#include "base/random.h"

#include <functional>

namespace ageview::author::demo::sound {
namespace {

float wave(float hertz, float seconds) {
    return std::sin(2 * kPi * glm::fract(hertz * seconds));
}

Samples sampled(float seconds, const std::function<float(float)>& valueAt) {
    Samples samples(static_cast<std::size_t>(seconds * kRate));
    for (std::size_t i = 0; i < samples.size(); ++i) {
        samples[i] = valueAt(static_cast<float>(i) / kRate);
    }
    return samples;
}

/// Adds what is struck at a time and dies away. What outlasts the samples goes on at their start.
void strike(Samples& samples, float at, float hertz, float strength, float decaySeconds, float glide = 0) {
    auto next = static_cast<std::size_t>(at * kRate);
    for (const float value : sampled(5 * decaySeconds, [&](float t) {
             return strength * ramp(0, 0.002F, t) * std::exp(-t / decaySeconds) * wave(hertz * (1 + glide * t), t);
         })) {
        samples[next++ % samples.size()] += value;
    }
}

} // namespace

Samples rushing(float seconds, float swells, float hertz) {
    Samples samples(static_cast<std::size_t>(seconds * kRate));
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

Samples clockwork() {
    Samples samples = sampled(2, [](float t) { return 0.05F * wave(98, t) + 0.03F * wave(147.5F, t); });
    for (int beat = 0; beat < 4; ++beat) {
        const float at = 0.5F * static_cast<float>(beat);
        strike(samples, at, beat % 2 == 0 ? 1250 : 930, 0.3F, 0.012F);
        strike(samples, at, 310, 0.2F, 0.03F);
    }
    return samples;
}

Samples winch() {
    Samples samples =
        sampled(1, [](float t) { return 0.2F * wave(73, t) + 0.1F * wave(148, t) + 0.05F * wave(221, t); });
    for (int link = 0; link < 9; ++link) {
        strike(samples, static_cast<float>(link) / 9, 1700, 0.12F, 0.008F);
    }
    return samples;
}

Samples dripping() {
    constexpr float kSeconds = 12;
    Samples samples = sampled(kSeconds, [](float t) {
        return 0.05F * (wave(110, t) + wave(110.25F, t)) +
               0.025F * (wave(165, t) + wave(261.5F, t) * wave(1 / 6.0F, t));
    });
    Random random(5);
    for (int drop = 0; drop < 14; ++drop) {
        const float at = random.between(0, kSeconds);
        const float hertz = random.between(600, 1500);
        for (const float echo : {0.0F, 1.0F, 2.0F, 3.0F}) {
            strike(samples, at + 0.23F * echo, hertz, 0.3F * std::pow(0.35F, echo), 0.03F, 4);
        }
    }
    return samples;
}

Samples sliding(float seconds) {
    Samples samples = rushing(seconds + 0.7F, 9, 170);
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const float t = static_cast<float>(i) / kRate;
        samples[i] *= 4 * ramp(0, 0.3F, t) * ramp(seconds, seconds - 0.4F, t);
    }
    strike(samples, seconds - 0.1F, 70, 0.6F, 0.13F);
    return samples;
}

Samples clank() {
    Samples samples(std::size_t{2} * kRate);
    for (const float hertz : {190.0F, 470.0F, 910.0F, 1530.0F}) {
        strike(samples, 0, 1.6F * hertz, 0.08F, 0.02F);
        strike(samples, 0.55F, hertz, 0.18F, 50 / hertz);
    }
    return samples;
}

Samples shimmer() {
    return sampled(1.6F, [](float t) {
        float sum = 0;
        for (const float hertz : {220.0F, 277.0F, 330.0F, 443.0F, 661.0F}) {
            sum += wave(hertz * (1 + 0.15F * t * t), t);
        }
        return 0.12F * sum * ramp(0, 1, t) * ramp(1.6F, 1.2F, t);
    });
}

} // namespace ageview::author::demo::sound
