#include "audio/mixer.h"

#if AGEVIEW_SOUND
#include <al.h>
#include <alc.h>
#include <alext.h>
#endif

#include <atomic>
#include <chrono>
#include <mutex>
#include <thread>

namespace ageview::audio {

#if AGEVIEW_SOUND

constexpr int kBuffersInSecond = 8;

/// A source with half a second of its stream queued.
class Voice {
public:
    explicit Voice(SoundStream stream) : stream_(std::move(stream)) {
        alGenSources(1, &source_);
        alGenBuffers(buffers_.size(), buffers_.data());
        alSourcei(source_, AL_SOURCE_RELATIVE, AL_TRUE);
        alSourcef(source_, AL_GAIN, 0);
        for (const ALuint buffer : buffers_) {
            queue(buffer);
        }
    }
    Voice(const Voice&) = delete;
    Voice& operator=(const Voice&) = delete;
    ~Voice() {
        alDeleteSources(1, &source_);
        alDeleteBuffers(buffers_.size(), buffers_.data());
    }

    void setLooping(bool loops) { stream_.loops = loops; }

    void place(float gain, const vec3& direction) const {
        alSourcef(source_, AL_GAIN, gain);
        alSourcefv(source_, AL_POSITION, &direction.x);
    }

    void feed() {
        for (ALint played = property(AL_BUFFERS_PROCESSED); played > 0; --played) {
            ALuint buffer = 0;
            alSourceUnqueueBuffers(source_, 1, &buffer);
            queue(buffer);
        }
        if (property(AL_SOURCE_STATE) != AL_PLAYING) {
            alSourcePlay(source_);
        }
    }

private:
    [[nodiscard]] ALint property(ALenum which) const {
        ALint value = 0;
        alGetSourcei(source_, which, &value);
        return value;
    }

    void queue(ALuint buffer) {
        const std::vector<std::int16_t> samples = stream_.next(stream_.rate() / kBuffersInSecond);
        alBufferData(buffer, stream_.channels() == 1 ? AL_FORMAT_MONO16 : AL_FORMAT_STEREO16, samples.data(),
                     static_cast<ALsizei>(2 * samples.size()), stream_.rate());
        alSourceQueueBuffers(source_, 1, &buffer);
    }

    SoundStream stream_;
    ALuint source_ = 0;
    std::array<ALuint, kBuffersInSecond / 2> buffers_{};
};

namespace {

template <class Function>
Function extension(const char* name) {
    return reinterpret_cast<Function>(alcGetProcAddress(nullptr, name));
}

bool isConnected(ALCdevice* device) {
    ALCint connected = ALC_TRUE;
    alcGetIntegerv(device, ALC_CONNECTED, 1, &connected);
    return connected != ALC_FALSE;
}

/// On whatever is now the default. OpenAL Soft can from 1.22.
bool reopen(ALCdevice* device) {
    using Reopen = ALCboolean(ALC_APIENTRY*)(ALCdevice*, const ALCchar*, const ALCint*);
    const auto function = extension<Reopen>("alcReopenDeviceSOFT");
    return function && function(device, nullptr, nullptr) != ALC_FALSE;
}

void closeContext(ALCcontext* context) {
    alcMakeContextCurrent(nullptr);
    alcDestroyContext(context);
}

} // namespace

struct Mixer::State {
    std::unique_ptr<ALCdevice, decltype(&alcCloseDevice)> device{nullptr, alcCloseDevice};
    std::unique_ptr<ALCcontext, decltype(&closeContext)> context{nullptr, closeContext};
    std::mutex mutex;
    std::map<std::size_t, Voice> voices;
    std::atomic<bool> ending = false;
    std::thread feeder;

    ~State() {
        ending = true;
        if (feeder.joinable()) {
            feeder.join();
        }
    }

    void feedUntilEnd() {
        constexpr int kFeedsInSecond = 2 * kBuffersInSecond;
        for (int turn = 0; !ending; turn = (turn + 1) % kFeedsInSecond) {
            // Headphones that are unplugged take the device with them. Feeding starts the voices again.
            if (isConnected(device.get()) || (turn == 0 && reopen(device.get()))) {
                feed();
            }
            std::this_thread::sleep_for(std::chrono::milliseconds(1000 / kFeedsInSecond));
        }
    }

    void feed() {
        const std::scoped_lock lock(mutex);
        for (auto& [number, voice] : voices) {
            voice.feed();
        }
    }
};

Mixer::Mixer(Output output) : state_(std::make_unique<State>()) {
    constexpr std::array<ALCint, 7> kLoopback{ALC_FORMAT_CHANNELS_SOFT,
                                              ALC_STEREO_SOFT,
                                              ALC_FORMAT_TYPE_SOFT,
                                              ALC_FLOAT_SOFT,
                                              ALC_FREQUENCY,
                                              kLoopbackRate,
                                              0};
    if (output == Output::Speakers) {
        state_->device.reset(alcOpenDevice(nullptr));
    } else if (const auto open = extension<LPALCLOOPBACKOPENDEVICESOFT>("alcLoopbackOpenDeviceSOFT")) {
        state_->device.reset(open(nullptr));
    }
    if (state_->device) {
        state_->context.reset(
            alcCreateContext(state_->device.get(), output == Output::Loopback ? kLoopback.data() : nullptr));
    }
    if (!state_->context || !alcMakeContextCurrent(state_->context.get())) {
        throw Error("there is no sound device");
    }
    alDistanceModel(AL_NONE);
    if (output == Output::Speakers) {
        state_->feeder = std::thread(&State::feedUntilEnd, state_.get());
    }
}

void Mixer::start(std::size_t voice, SoundStream&& stream) {
    const std::scoped_lock lock(state_->mutex);
    state_->voices.try_emplace(voice, std::move(stream));
}

void Mixer::stop(std::size_t voice) {
    const std::scoped_lock lock(state_->mutex);
    state_->voices.erase(voice);
}

void Mixer::setLooping(std::size_t voice, bool loops) {
    const std::scoped_lock lock(state_->mutex);
    state_->voices.at(voice).setLooping(loops);
}

void Mixer::place(std::size_t voice, float gain, const vec3& direction) {
    const std::scoped_lock lock(state_->mutex);
    state_->voices.at(voice).place(gain, direction);
}

std::vector<vec2> Mixer::capture(std::size_t frames) {
    constexpr std::size_t kStep = 1024;
    std::vector<vec2> mixed(frames);
    for (std::size_t done = 0; done < frames; done += kStep) {
        state_->feed();
        extension<LPALCRENDERSAMPLESSOFT>("alcRenderSamplesSOFT")(
            state_->device.get(), &mixed[done], static_cast<ALCsizei>(std::min(kStep, frames - done)));
    }
    return mixed;
}

#else

// No mixer can be made, so nothing else is ever called.
struct Mixer::State {};
Mixer::Mixer(Output /*output*/) {
    throw Error("this ageview was built without OpenAL");
}
void Mixer::start(std::size_t /*voice*/, SoundStream&& /*stream*/) {}
void Mixer::stop(std::size_t /*voice*/) {}
void Mixer::setLooping(std::size_t /*voice*/, bool /*loops*/) {}
void Mixer::place(std::size_t /*voice*/, float /*gain*/, const vec3& /*direction*/) {}
std::vector<vec2> Mixer::capture(std::size_t /*frames*/) {
    return {};
}

#endif

Mixer::~Mixer() = default;

} // namespace ageview::audio
