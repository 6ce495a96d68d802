#include "export/gltf/lights.h"

#include "export/bake/lit_passes.h"

#include <nlohmann/json.hpp>

namespace ageview::exports {
namespace {

/// Lights and cameras look along their own -Z in both worlds, so only their parent's axes are converted.
int addPointer(GltfDocument& document, const std::string& name, const mat4& toParent, int parent) {
    const mat4 axes(vec4(directionToGltf(toParent[0]), 0), vec4(directionToGltf(toParent[1]), 0),
                    vec4(directionToGltf(toParent[2]), 0), vec4(pointToGltf(toParent[3]), 1));
    return document.addNode(name, isFinite(vec3(matrixCompMult(axes, axes) * vec4(1))) ? axes : mat4(1), parent);
}

/// From 2.8.12 tinygltf has a member for this, and writes the extension from that alone.
void setLight(auto& node, int light) {
    if constexpr (requires { node.light; }) {
        node.light = light;
    } else {
        node.extensions["KHR_lights_punctual"] = valueFrom({{"light", light}});
    }
}

} // namespace

void addLight(GltfDocument& document, const world::Pose& pose, scene::LightId id, int parent) {
    const scene::Scene& scene = pose.scene();
    const scene::Light& source = scene.lights[id];
    const scene::LightPose& lamp = pose.lights[id];
    const float brightness = std::min(maxComponent(lamp.values.diffuse), 1e6F);
    if (lamp.idle() || brightness <= 0 || source.has(format::light_prop::kShadowOnly)) {
        return;
    }
    tinygltf::Light light;
    light.name = source.origin.name;
    light.type = source.directional() ? "directional" : source.kind == scene::Light::Kind::Spot ? "spot" : "point";
    light.color = numbersOf(toLinear(lamp.values.diffuse / brightness));
    // glTF leaves exposure open. In Blender, 683π lux show a white surface as white.
    constexpr float kWhiteLux = 683 * kPi;
    // glTF's lamps fade with the square, so they are matched at one distance.
    const float feet = std::min(lamp.range() / 4, 20.0F);
    const float fading = dimmingAt(lamp.values, feet);
    light.intensity =
        kWhiteLux * brightness * (source.directional() ? 1 : std::pow(feet * kMetresInFoot, 2.0F) / fading);
    light.range = source.directional() ? 0 : lamp.range() * kMetresInFoot;
    light.spot.outerConeAngle = std::clamp(lamp.values.outerRadians, 0.002F, 1.57F);
    light.spot.innerConeAngle = std::clamp<double>(lamp.values.innerRadians, 0, light.spot.outerConeAngle - 0.001);
    const int node =
        addPointer(document, light.name + " (light)",
                   scene.objects[source.object].hasTransform ? source.lightToLocal : source.lightToWorld, parent);
    setLight(document.model.nodes[node], GltfDocument::append(document.model.lights, std::move(light)));
    document.setOrigin(node, scene, source.origin);
    document.useExtension("KHR_lights_punctual");
    document.approximate("lights shine on every lit material, and fade with the square of the distance");
}

void addLinkInCamera(GltfDocument& document, const scene::Scene& scene, scene::ObjectId id, int parent) {
    const std::string& name = scene.objects[id].origin.name;
    tinygltf::Camera camera;
    camera.name = name;
    camera.type = "perspective";
    camera.perspective.yfov = glm::radians(scene::kAvatarFovDegrees);
    camera.perspective.aspectRatio = 16.0 / 9;
    camera.perspective.znear = 0.1;
    camera.perspective.zfar = std::max(scene.environment.yon, 5000.0F) * kMetresInFoot;
    // An avatar faces its -Y.
    const int node = addPointer(document, name + " (camera)",
                                {{-1, 0, 0, 0}, {0, 0, 1, 0}, {0, 1, 0, 0}, {0, 0, scene::kEyeHeight, 1}}, parent);
    document.model.nodes[node].camera = GltfDocument::append(document.model.cameras, std::move(camera));
    document.setOrigin(node, scene, scene.objects[id].origin);
}

} // namespace ageview::exports
