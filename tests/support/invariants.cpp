#include "support/invariants.h"

#include <algorithm>

namespace ageview::test {
namespace {

void require(bool holds, const char* promise) {
    if (!holds) {
        throw std::logic_error(std::string("the scene breaks its promise that ") + promise);
    }
}

template <class T>
bool allHeld(const Table<T>& table, const std::vector<Id<T>>& ids) {
    return std::ranges::all_of(ids, [&](Id<T> id) { return table.holds(id); });
}

void checkHierarchy(const scene::Scene& scene) {
    require(scene.parentsFirst.size() == scene.objects.size(), "every object descends from a root");
    Table<bool, scene::Object> seen(scene.objects.size());
    for (const scene::ObjectId id : scene.parentsFirst) {
        const scene::Object& object = scene.objects[id];
        require(!object.parent || seen[object.parent], "parents come first");
        require(allHeld(scene.spans, object.spans) && allHeld(scene.lights, object.lights), "an object's parts exist");
        seen[id] = true;
    }
}

void checkSpan(const scene::Scene& scene, const scene::Span& span) {
    const scene::Mesh& mesh = span.mesh;
    require(mesh.indexCount % 3 == 0, "meshes hold whole triangles");
    for (const std::uint16_t index : mesh.indices()) {
        require(index >= mesh.firstVertex && index < mesh.firstVertex + mesh.vertexCount, "indices stay in their mesh");
    }
    require(mesh.indexCount == 0 || mesh.firstVertex + mesh.vertexCount <= mesh.vertices->size(),
            "meshes fit their buffers");
    require(span.material ? !scene.materials[span.material].passes.empty() : span.stored != scene::Absence::None,
            "a span that is drawn has a pass");
    require(allHeld(scene.lights, span.permaLights) && allHeld(scene.visRegions, span.visRegions),
            "a span's links exist");
}

void checkWiring(const scene::Scene& scene) {
    for (const scene::Responder& responder : scene.wiring.responders) {
        const auto exists = [&](int state) { return state >= 0 && state < std::ssize(responder.states); };
        require(responder.states.empty() || exists(responder.initialState), "a responder starts in one of its states");
        require(std::ranges::all_of(responder.states, exists, &scene::Responder::State::next), "and stays among them");
    }
    require(std::ranges::is_sorted(scene.objects, {}, [](const scene::Object& object) { return object.origin.record; }),
            "objects are in the order of their records");
}

} // namespace

void checkInvariants(const scene::Scene& scene) {
    checkHierarchy(scene);
    checkWiring(scene);
    for (const scene::Span& span : scene.spans) {
        checkSpan(scene, span);
    }
    for (const scene::Material& material : scene.materials) {
        for (const scene::Pass& pass : material.passes) {
            require(!pass.layers.empty() && allHeld(scene.layers, pass.layers), "a pass has layers");
            require(pass.stages.size() <= scene::kMaxStages, "a pass fits the hardware");
            require(std::ranges::all_of(pass.stages,
                                        [&](const scene::Stage& stage) { return scene.textures.holds(stage.texture); }),
                    "every stage has a texture");
        }
    }
    for (const scene::VolumeId id : scene.volumes.ids()) {
        require(std::ranges::all_of(scene.volumes[id].parts, [&](scene::VolumeId part) { return part < id; }),
                "volumes form no cycle");
    }
}

} // namespace ageview::test
