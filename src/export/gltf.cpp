#include "export/gltf.h"

#include "base/text.h"
#include "export/gltf/animations.h"
#include "export/gltf/primitives.h"

#include <glm/gtc/matrix_transform.hpp>
#include <nlohmann/json.hpp>

namespace ageview::exports {
namespace {

using scene::ObjectId;
using scene::SpanId;

/// Lays the scene's objects out as nodes, and hangs meshes, lights and cameras on them.
class SceneExporter {
public:
    SceneExporter(GltfDocument& document, const world::Pose& pose, MaterialExporter& materials)
        : document_(document), model_(document.model), pose_(pose), scene_(pose.scene()), materials_(materials),
          root_(document.addNode(toUtf8(scene_.name), mat4(1), -1)) {
        for (const scene::Skin& skin : scene_.skins) {
            skins_[skin.span] = &skin;
        }
    }

    void addObject(ObjectId id) {
        const scene::Object& object = scene_.objects[id];
        const int node = nodeOf(id);
        std::vector<SpanId> own;
        for (const SpanId span : object.spans) {
            const bool inPlace =
                scene_.spans[span].followsObject || scene_.spans[span].localToWorld == pose_.objects[id];
            if (inPlace && !scene_.spans[span].deforms) {
                own.push_back(span);
            } else {
                addLooseSpan(span);
            }
        }
        model_.nodes[node].mesh = meshOf(object.origin.name, own, nullptr);
        for (const scene::LightId light : object.lights) {
            addLight(light, node);
        }
        if (std::ranges::count(scene_.spawnPoints, id) > 0) {
            addCamera(object.origin.name, node);
        }
        if (object.billboard || object.follower || object.pathFollower) {
            document_.approximate("billboards and followers stand still");
        }
    }

    /// A span with a transform of its own, or with bones.
    void addLooseSpan(SpanId id) {
        const scene::Span& span = scene_.spans[id];
        const scene::Skin* skin = skins_.contains(id) ? skins_[id] : nullptr;
        const std::string& name = scene_.nameOf(id);
        if (const int mesh = meshOf(name, {id}, skin); mesh >= 0) {
            const int node = skin ? document_.addNode(name + " (skin)", mat4(1), -1)
                                  : document_.addNode(name, transformToGltf(span.localToWorld), root_);
            const int joints = skin ? addSkin(*skin) : -1;
            model_.nodes[node].mesh = mesh;
            model_.nodes[node].skin = joints;
        }
    }

    [[nodiscard]] const std::map<ObjectId, int>& nodes() const { return nodes_; }

private:
    /// Made with its ancestors when first needed.
    int nodeOf(ObjectId id) {
        if (!nodes_.contains(id)) {
            const scene::Object& object = scene_.objects[id];
            const mat4 local = transformToGltf(pose_.animator().localToParent(id, pose_.seconds()));
            const bool animated = pose_.animator().driver(id, format::Class::plMatrixChannelApplicator) != nullptr;
            const int parent = object.parent ? nodeOf(object.parent) : root_;
            // An animation sets one node, so a shear cannot be spread over two.
            const bool losesShear = animated && exactTrs(local).size() > 1;
            nodes_[id] = document_.addNode(object.origin.name, losesShear ? withoutShear(local) : local, parent);
        }
        return nodes_[id];
    }

    mat4 withoutShear(const mat4& matrix) {
        document_.approximate("animated objects have lost their shear");
        const Trs trs = nearestTrs(matrix);
        return glm::scale(glm::translate(mat4(1), trs.translation) * glm::mat4_cast(trs.rotation), trs.scale);
    }

    bool isExported(SpanId id) {
        const scene::Span& span = scene_.spans[id];
        const bool coarse = span.minDistance > 0 && span.minDistance < span.maxDistance;
        if (pose_.spans[id].absence != scene::Absence::None || !span.mainView) {
            return false;
        }
        // Foam, reflections and rings are made as the water is drawn.
        const scene::Pass::Motion motion = scene_.materials[span.material].passes.front().motion;
        if (motion == scene::Pass::Motion::Shore || motion == scene::Pass::Motion::Reflecting ||
            std::ranges::count(scene_.rings, id, &scene::Rings::span) > 0) {
            return false;
        }
        if (span.water) {
            document_.approximate("wave sets are calm, tinted surfaces");
        }
        if (coarse || span.localBounds.empty()) {
            document_.approximate(coarse ? "distant levels of detail are left out" : "particle emitters are left out");
        }
        return !coarse && !span.localBounds.empty();
    }

    /// -1 if there is nothing to show.
    int meshOf(const std::string& name, const std::vector<SpanId>& spans, const scene::Skin* skin) {
        tinygltf::Mesh mesh;
        mesh.name = name;
        for (const SpanId id : spans) {
            if (isExported(id)) {
                mesh.primitives.push_back(
                    primitiveOf(document_, pose_, id, materials_.materialOf(scene_.spans[id]), skin));
            }
        }
        return mesh.primitives.empty() ? -1 : GltfDocument::append(model_.meshes, std::move(mesh));
    }

    int addSkin(const scene::Skin& source) {
        const scene::Span& span = scene_.spans[source.span];
        tinygltf::Skin skin;
        std::vector<mat4> binds;
        for (scene::Skin::Bone bone : source.bones) {
            if (binds.empty()) {
                bone = {span.followsObject ? span.object : ObjectId(), mat4(1), span.localToWorld};
            }
            int joint = bone.object ? nodeOf(bone.object)
                                    : document_.addNode("Fixed bone", transformToGltf(bone.stored), root_);
            if (std::ranges::count(skin.joints, joint) > 0) {
                joint = document_.addNode("Repeated bone", mat4(1), joint);
            }
            skin.joints.push_back(joint);
            binds.push_back(bone.object ? transformToGltf(bone.localToBone) : mat4(1));
        }
        skin.inverseBindMatrices = document_.addValues(binds, TINYGLTF_TYPE_MAT4);
        return GltfDocument::append(model_.skins, std::move(skin));
    }

    /// Lights and cameras look along their own -Z in both worlds, so only their parent's axes are converted.
    int addPointer(const std::string& name, const mat4& toParent, int parent) {
        const mat4 axes(vec4(directionToGltf(toParent[0]), 0), vec4(directionToGltf(toParent[1]), 0),
                        vec4(directionToGltf(toParent[2]), 0), vec4(pointToGltf(toParent[3]), 1));
        return document_.addNode(name, isFinite(vec3(matrixCompMult(axes, axes) * vec4(1))) ? axes : mat4(1), parent);
    }

    void addLight(scene::LightId id, int parent) {
        const scene::Light& source = scene_.lights[id];
        const scene::LightPose& pose = pose_.lights[id];
        const float brightness = std::min(maxComponent(pose.values.diffuse), 1e6F);
        if (pose.idle() || brightness <= 0 || source.has(format::light_prop::kShadowOnly)) {
            return;
        }
        tinygltf::Light light;
        light.name = source.origin.name;
        light.type = source.directional() ? "directional" : source.kind == scene::Light::Kind::Spot ? "spot" : "point";
        light.color = numbersOf(toLinear(pose.values.diffuse / brightness));
        // glTF leaves exposure open. In Blender, 683π lux show a white surface as white.
        constexpr float kWhiteLux = 683 * kPi;
        // glTF's lamps fade with the square, so they are matched at one distance.
        const float feet = std::min(pose.range() / 4, 20.0F);
        const float fading = std::max(glm::dot(pose.values.attenuation, vec3(1, feet, feet * feet)), 1e-3F);
        light.intensity =
            kWhiteLux * brightness * (source.directional() ? 1 : std::pow(feet * kMetresInFoot, 2.0F) / fading);
        light.range = source.directional() ? 0 : pose.range() * kMetresInFoot;
        light.spot.outerConeAngle = std::clamp(pose.values.outerRadians, 0.002F, 1.57F);
        light.spot.innerConeAngle = std::clamp<double>(pose.values.innerRadians, 0, light.spot.outerConeAngle - 0.001);
        const int node =
            addPointer(light.name + " (light)",
                       scene_.objects[source.object].hasTransform ? source.lightToLocal : source.lightToWorld, parent);
        model_.nodes[node].extensions["KHR_lights_punctual"] =
            valueFrom({{"light", GltfDocument::append(model_.lights, std::move(light))}});
        document_.useExtension("KHR_lights_punctual");
        document_.approximate("lights shine on every lit material, and fade with the square of the distance");
    }

    void addCamera(const std::string& name, int parent) {
        tinygltf::Camera camera;
        camera.name = name;
        camera.type = "perspective";
        camera.perspective.yfov = glm::radians(scene::kAvatarFovDegrees);
        camera.perspective.aspectRatio = 16.0 / 9;
        camera.perspective.znear = 0.1;
        camera.perspective.zfar = std::max(scene_.environment.yon, 5000.0F) * kMetresInFoot;
        // An avatar faces its -Y.
        const int node = addPointer(name + " (camera)",
                                    {{-1, 0, 0, 0}, {0, 0, 1, 0}, {0, 1, 0, 0}, {0, 0, scene::kEyeHeight, 1}}, parent);
        model_.nodes[node].camera = GltfDocument::append(model_.cameras, std::move(camera));
    }

    GltfDocument& document_;
    tinygltf::Model& model_;
    const world::Pose& pose_;
    const scene::Scene& scene_;
    MaterialExporter& materials_;
    int root_;
    std::map<ObjectId, int> nodes_;
    std::map<SpanId, const scene::Skin*> skins_;
};

} // namespace

Glb exportGlb(const world::Pose& pose, ObjectId only, Progress& progress) {
    const scene::Scene& scene = pose.scene();
    GltfDocument document;
    MaterialExporter materials(document, pose);
    SceneExporter exporter(document, pose, materials);
    for (const ObjectId id : only ? scene.family(only) : scene.parentsFirst) {
        exporter.addObject(id);
    }
    for (const SpanId id : scene.spans.ids()) {
        if (!only && !scene.spans[id].object) {
            exporter.addLooseSpan(id);
        }
    }
    addAnimations(document, scene, exporter.nodes());
    Problems problems = materials.finishImages(progress);
    return {document.encode(), std::move(document.approximations), std::move(problems)};
}

} // namespace ageview::exports
