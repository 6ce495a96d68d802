#pragma once

#include "audio/sound_stream.h"

namespace ageview::audio {

/// Plays streams through OpenAL, which only pans and sums them: their loudness is the caller's to work out.
class Mixer {
public:
    enum class Output {
        Speakers, ///< A thread of its own keeps the streams fed, so that sound goes on while the window sleeps.
        Loopback, ///< Nothing is heard, and time passes only in `capture`.
    };

    static constexpr int kLoopbackRate = 44100;

    /// Throws Error if there is no sound device, or the program was built without sound.
    explicit Mixer(Output output);
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;
    ~Mixer();

    /// It is silent until it is placed.
    void start(std::size_t voice, SoundStream&& stream);
    void stop(std::size_t voice);
    void setLooping(std::size_t voice, bool loops);
    /// `direction` is to the right, up and backwards, as the listener has them.
    void place(std::size_t voice, float gain, const vec3& direction);

    /// Mixes the next frames, left and right, for a loopback output.
    std::vector<vec2> capture(std::size_t frames);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace ageview::audio
