#include "author/behaviour.h"

#include "format/records/animations.h"
#include "format/writer.h"

namespace ageview::author {
namespace {

/// The modifier of this class that the object has, which is added if need be.
template <class Record>
Record& modifierOf(PageBuilder& page, const Key& object, Class type, Record fresh) {
    const Keys& modifiers = page.get<format::SceneObject>(object).modifiers;
    const auto found = std::ranges::find(modifiers, type, &Key::type);
    return page.get<Record>(found == modifiers.end() ? page.addModifier(object, type, std::move(fresh)) : *found);
}

format::Track trackFor(const Motion& motion, const Key& object, Game game) {
    const bool scalar = motion.controller.keyType == format::KeyType::Scalar;
    const Class channel = motion.applicator == Class::plMatrixChannelApplicator ? Class::plMatrixControllerChannel
                          : scalar                                              ? Class::plScalarControllerChannel
                                                                                : Class::plPointControllerChannel;
    return {{motion.applicator, motion.target.empty() ? object.name : motion.target},
            {channel, fittedTo(game, motion.controller), motion.rest}};
}

void fitAll(Game game, std::initializer_list<format::Controller*> controllers) {
    for (format::Controller* controller : controllers) {
        *controller = fittedTo(game, std::move(*controller));
    }
}

} // namespace

format::TimeConvert looping(float seconds) {
    return {.flags = format::TimeConvert::Loops, .end = seconds, .loopEnd = seconds};
}

format::TimeConvert stopped(float seconds) {
    return {.end = seconds, .loopEnd = seconds};
}

Motion turning(float seconds, const vec3& position, float tiltRadians) {
    constexpr std::size_t kSteps = 4;
    std::vector<glm::quat> turns;
    for (std::size_t i = 0; i <= kSteps; ++i) {
        turns.push_back(glm::angleAxis(tiltRadians, vec3(1, 0, 0)) *
                        glm::angleAxis(2 * kPi * static_cast<float>(i) / kSteps, kUp));
    }
    return {.controller = triple({}, rotationKeys(seconds, turns)), .rest = {position}};
}

void animate(PageBuilder& page, const Key& object, const Clip& clip) {
    modifierOf(page, object, Class::plAGModifier, format::AnimationTarget{object.name});
    const format::TimeConvert& clock = clip.clock;
    format::Animation animation{.name = clip.name.empty() ? "(Entire Animation)" : clip.name,
                                .begin = clock.begin,
                                .end = clock.end,
                                .playback = {.autoStart = (clock.flags & format::TimeConvert::Stopped) == 0,
                                             .loops = (clock.flags & format::TimeConvert::Loops) != 0,
                                             .loopBegin = clock.loopBegin,
                                             .loopEnd = clock.loopEnd},
                                .variable = clip.variable};
    for (const Motion& motion : clip.tracks) {
        animation.tracks.push_back(trackFor(motion, object, page.game()));
    }
    const Class type = clip.variable.empty() ? Class::plATCAnim : Class::plAgeGlobalAnim;
    const Key key = page.add(type, object.name, std::move(animation));
    modifierOf(page, object, Class::plAGMasterMod, format::AnimationMaster()).animations.push_back(key);
}

void animateLayer(PageBuilder& page, const Key& material, std::size_t layer, format::LayerAnimation animation) {
    fitAll(page.game(), {&animation.preshade, &animation.runtime, &animation.ambient, &animation.specular,
                         &animation.opacity, &animation.transform});
    Key& top = page.get<format::Material>(material).layers.at(layer);
    animation.base.underlay = top;
    const Class type = animation.variable.empty() ? Class::plLayerAnimation : Class::plLayerSDLAnimation;
    top = page.add(type, top.name + "_Animation", std::move(animation));
}

void followPath(PageBuilder& page, const Key& object, const std::vector<vec3>& points) {
    const format::AnimPath path{.controller = fittedTo(page.game(), triple(pointKeys(1, points))), .seconds = 1};
    page.addModifier(object, Class::plLineFollowMod, format::LineFollowModifier{path});
}

void addParticles(PageBuilder& page, const Key& object, format::ParticleSystem system) {
    fitAll(page.game(), {&system.ambient, &system.diffuse, &system.opacity, &system.width, &system.height});
    for (format::ParticleEmitter& emitter : system.emitters) {
        emitter.span = system.maxEmitters++;
        system.maxParticles += emitter.maxParticles;
    }
    page.drawInterface(object).parts.push_back({-1, page.drawable(kBlended)});
    page.addModifier(object, Class::plParticleSystem, std::move(system));
}

void addSound(PageBuilder& page, const Key& object, format::Sound sound, const std::vector<float>& samples,
              std::uint32_t rate) {
    format::Writer pcm(Game::Moul);
    for (const float sample : samples) {
        pcm.plain(static_cast<std::int16_t>(32767 * std::clamp(sample, -1.0F, 1.0F)));
    }
    sound.buffer = page.add(Class::plSoundBuffer, object.name,
                            format::SoundBuffer{.flags = 0,
                                                .fileName = object.name + ".wav",
                                                .rate = rate,
                                                .decodedBytes = pcm.offset(),
                                                .samples = format::StoredBytes::inMemory(pcm.written()),
                                                .bytesInSecond = 2 * rate});
    const Key audible = page.add(Class::plWinAudible, object.name,
                                 format::Audible{{page.add(Class::plWin32StaticSound, object.name, sound)}});
    page.get<format::SceneObject>(object).audio =
        page.add(Class::plAudioInterface, object.name, format::AudioInterface{{object}, audible});
}

void addAmbience(PageBuilder& page, const Key& object, format::Sound sound, const std::vector<float>& samples,
                 std::uint32_t rate) {
    sound.properties |= format::Sound::AutoStart | format::Sound::Loops;
    addSound(page, object, std::move(sound), samples, rate);
}

format::ScriptParameter realParameter(std::uint32_t id, float value) {
    return {.id = id, .type = 2, .real = value};
}

format::ScriptParameter integerParameter(std::uint32_t id, std::int32_t value) {
    return {.id = id, .type = 1, .integer = value};
}

format::ScriptParameter booleanParameter(std::uint32_t id, bool value) {
    return {.id = id, .type = 3, .integer = value ? 1 : 0};
}

format::ScriptParameter textParameter(std::uint32_t id, const std::string& value) {
    return {.id = id, .type = 4, .text = value + '\0'};
}

void showIf(PageBuilder& page, const Key& object, const std::string& variable, bool value) {
    page.addModifier(object, Class::plPythonFileMod,
                     format::Script{"xAgeSDLBoolShowHide", {textParameter(1, variable), booleanParameter(2, value)}});
}

} // namespace ageview::author
