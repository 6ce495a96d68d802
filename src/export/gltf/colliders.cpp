#include "export/gltf/colliders.h"

#include "export/gltf/attributes.h"
#include "world/collision/collision_world.h"

namespace ageview::exports {

void ColliderExporter::add(scene::ColliderId id, int objectNode, int root) {
    const scene::Scene& scene = pose_.scene();
    const scene::Collider& collider = scene.colliders[id];
    scene::TriangleSoup soup = trianglesOf(collider.physical);
    const mat4 toWorld = world::placementOf(collider, [&](scene::ObjectId object) { return pose_.objects[object]; });
    const mat4& objectToWorld = pose_.objects[collider.object];
    const bool follows = collider.followsObject && std::abs(glm::determinant(objectToWorld)) > 1e-9F;
    if (soup.indices.empty() || !std::ranges::all_of(soup.points, isFinite)) {
        return;
    }
    Attributes attributes(soup.points.size());
    attributes.add("POSITION", [&](std::size_t i) { return pointToGltf(soup.points[i]); });
    tinygltf::Mesh mesh;
    mesh.name = scene.objects[collider.object].origin.name + " (collider)";
    mesh.primitives = {attributes.write(document_, std::move(soup.indices), false)};
    mesh.primitives.front().material = materialOf(collider.physical.role);

    const int node =
        document_.addNode(mesh.name, transformToGltf(follows ? glm::inverse(objectToWorld) * toWorld : toWorld),
                          follows ? objectNode : root);
    document_.setOrigin(node, scene, collider.origin);
    document_.model.nodes[node].mesh = GltfDocument::append(document_.model.meshes, std::move(mesh));
}

int ColliderExporter::materialOf(scene::Physical::Role role) {
    // In the order of the roles.
    constexpr std::array kNames{"Collider", "Region", "Other physical"};
    constexpr std::array<vec3, 3> kColors{{{0.1F, 0.8F, 0.2F}, {0.1F, 0.4F, 1}, {0.8F, 0.2F, 0.8F}}};
    const auto [entry, added] = materials_.try_emplace(role);
    if (added) {
        tinygltf::Material material;
        const vec3& color = kColors[static_cast<std::size_t>(role)];
        material.name = kNames[static_cast<std::size_t>(role)];
        material.pbrMetallicRoughness.baseColorFactor = {color.r, color.g, color.b, 0.25};
        material.pbrMetallicRoughness.metallicFactor = 0;
        material.alphaMode = "BLEND";
        material.doubleSided = true;
        entry->second = GltfDocument::append(document_.model.materials, std::move(material));
    }
    return entry->second;
}

} // namespace ageview::exports
