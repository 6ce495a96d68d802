#include "inspect/kinds.h"

#include "base/overloaded.h"

namespace ageview::inspect {
namespace {

Kind kindOfObject(const scene::Scene& scene, scene::ObjectId id) {
    const scene::Object& object = scene.objects[id];
    return !object.spans.empty()                           ? Kind::Mesh
           : !object.lights.empty()                        ? Kind::Light
           : std::ranges::count(scene.spawnPoints, id) > 0 ? Kind::Place
           : !object.sounds.empty()                        ? Kind::Sound
           : object.collider                               ? Kind::Collider
                                                           : Kind::Empty;
}

} // namespace

Kind kindOf(const scene::Scene& scene, const Subject& subject) {
    return std::visit(
        Overloaded{
            [](std::monostate) { return Kind::Empty; }, [](scene::PageId) { return Kind::Page; },
            [&](scene::ObjectId id) { return kindOfObject(scene, id); }, [](scene::SpanId) { return Kind::Mesh; },
            [](scene::MaterialId) { return Kind::Material; }, [](scene::LayerId) { return Kind::Layer; },
            [](scene::TextureId) { return Kind::Texture; }, [](scene::LightId) { return Kind::Light; },
            [&](format::RecordId id) { return (*scene.records)[id].as<format::Sound>() ? Kind::Sound : Kind::Record; }},
        subject);
}

std::string kindText(const scene::Scene& scene, const Subject& subject) {
    constexpr std::array kNames{"", "Page", "Scene object", "Part", "Material", "Layer", "Texture", "Light"};
    static_assert(kNames.size() + 1 == std::variant_size_v<Subject>);
    return subject.index() < kNames.size() ? kNames[subject.index()] : nameOf(originOf(scene, subject).type);
}

} // namespace ageview::inspect
