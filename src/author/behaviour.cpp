#include "author/behaviour.h"

namespace ageview::author {
namespace {

using format::Controller;

Controller evenKeys(Controller::Kind kind, float seconds, std::size_t count) {
    Controller controller{kind};
    for (std::size_t i = 0; i < count; ++i) {
        controller.keys.push_back(
            {seconds * static_cast<float>(i) / static_cast<float>(std::max<std::size_t>(count - 1, 1))});
    }
    return controller;
}

/// The modifier of this class that the object has, which is added if need be.
template <class Record>
Record& modifierOf(PageBuilder& page, const Key& object, Class type, Record fresh) {
    const Keys& modifiers = page.get<format::SceneObject>(object).modifiers;
    const auto found = std::ranges::find(modifiers, type, &Key::type);
    return page.get<Record>(found == modifiers.end() ? page.addModifier(object, type, std::move(fresh)) : *found);
}

} // namespace

Controller scalarKeys(float seconds, const std::vector<float>& values) {
    Controller controller = evenKeys(Controller::Kind::Scalar, seconds, values.size());
    for (std::size_t i = 0; i < values.size(); ++i) {
        controller.keys[i].value.x = values[i];
    }
    return controller;
}

Controller pointKeys(float seconds, const std::vector<vec3>& values) {
    Controller controller = evenKeys(Controller::Kind::Point, seconds, values.size());
    for (std::size_t i = 0; i < values.size(); ++i) {
        controller.keys[i].value = values[i];
    }
    return controller;
}

Controller matrixKeys(float seconds, const std::vector<mat4>& values) {
    Controller controller = evenKeys(Controller::Kind::Matrix, seconds, values.size());
    controller.matrices = values;
    return controller;
}

Controller triple(Controller first, Controller second, Controller third) {
    return {.kind = Controller::Kind::Triple, .parts = {std::move(first), std::move(second), std::move(third)}};
}

format::Clock looping(float seconds) {
    return {.running = true, .loops = true, .end = seconds, .loopEnd = seconds};
}

format::Clock stopped(float seconds) {
    return {.end = seconds, .loopEnd = seconds};
}

format::Track turning(float seconds, const vec3& position, float tiltRadians) {
    constexpr std::size_t kSteps = 4;
    Controller turn = evenKeys(Controller::Kind::Rotation, seconds, kSteps + 1);
    for (std::size_t i = 0; i <= kSteps; ++i) {
        turn.keys[i].rotation =
            glm::angleAxis(tiltRadians, vec3(1, 0, 0)) * glm::angleAxis(2 * kPi * static_cast<float>(i) / kSteps, kUp);
    }
    return {.controller = triple({}, turn), .rest = {position}};
}

void animate(PageBuilder& page, const Key& object, format::Animation animation) {
    modifierOf(page, object, Class::plAGModifier, format::AnimationTarget{object.name});
    for (format::Track& track : animation.tracks) {
        track.target = track.target.empty() ? object.name : track.target;
    }
    animation.name = animation.name.empty() ? "(Entire Animation)" : animation.name;
    const Class type = animation.variable.empty() ? Class::plATCAnim : Class::plAgeGlobalAnim;
    const Key key = page.add(type, object.name, std::move(animation));
    modifierOf(page, object, Class::plAGMasterMod, format::AnimationMaster()).animations.push_back(key);
}

void animateLayer(PageBuilder& page, const Key& material, std::size_t layer, format::LayerAnimation animation) {
    Key& top = page.get<format::Material>(material).layers.at(layer);
    const Class type = animation.variable.empty() ? Class::plLayerAnimation : Class::plLayerSDLAnimation;
    top = page.add(type, top.name + "_Animation",
                   format::LayerWrapper{top, std::make_shared<format::LayerAnimation>(std::move(animation))});
}

void addParticles(PageBuilder& page, const Key& object, format::ParticleSystem system) {
    page.drawInterface(object).parts.push_back({-1, page.drawable(kBlended)});
    page.addModifier(object, Class::plParticleSystem, std::move(system));
}

void addCollider(PageBuilder& page, const Key& object, format::Physical physical) {
    physical.object = object;
    physical.hasMass = true;
    physical.placement = page.localToWorld(object);
    const Key key = page.add(Class::plGenericPhysical, object.name, std::move(physical));
    page.get<format::SceneObject>(object).simulation =
        page.add(Class::plSimulationInterface, object.name, format::SimulationInterface{{object}, key});
}

format::Physical solid(const Model& model) {
    return {.points = model.vertices.positions, .indices = {model.indices.begin(), model.indices.end()}};
}

void addSound(PageBuilder& page, const Key& object, format::Sound sound, const std::vector<float>& samples,
              std::uint32_t rate) {
    Writer pcm(Game::Moul);
    for (const float sample : samples) {
        pcm.plain(static_cast<std::int16_t>(32767 * std::clamp(sample, -1.0F, 1.0F)));
    }
    sound.properties |= format::Sound::AutoStart | format::Sound::Loops;
    sound.buffer = page.add(
        Class::plSoundBuffer, object.name,
        format::SoundBuffer{
            0, object.name + ".wav", 1, rate, 16, {format::DataFile::inMemory(pcm.written()), 0, pcm.offset()}});
    const Key audible = page.add(Class::plWinAudible, object.name,
                                 format::Audible{{page.add(Class::plWin32StaticSound, object.name, sound)}});
    page.get<format::SceneObject>(object).audio =
        page.add(Class::plAudioInterface, object.name, format::AudioInterface{{object}, audible});
}

void showIf(PageBuilder& page, const Key& object, const std::string& variable, bool value) {
    page.addModifier(object, Class::plPythonFileMod,
                     format::Script{"xAgeSDLBoolShowHide", {{1, variable}, {2, value}}});
}

} // namespace ageview::author
