#include "export/gltf.h"

#include "base/text.h"
#include "export/gltf/animations.h"
#include "export/gltf/colliders.h"
#include "export/gltf/lights.h"
#include "export/gltf/meshes.h"

#include <glm/gtc/matrix_transform.hpp>

namespace ageview::exports {
namespace {

using scene::ObjectId;
using scene::SpanId;

/// Lays the scene's objects out as nodes, and hangs meshes, lights and cameras on them.
class SceneExporter {
public:
    SceneExporter(GltfDocument& document, const world::Pose& pose, MeshExporter& meshes)
        : document_(document), model_(document.model), pose_(pose), scene_(pose.scene()), meshes_(meshes),
          colliders_(document, pose), root_(document.addNode(toUtf8(scene_.name), mat4(1), -1)) {
        for (const scene::Skin& skin : scene_.skins) {
            skins_[skin.span] = &skin;
        }
        for (const scene::Fade& fade : scene_.fades) {
            fading_.insert(fade.object);
        }
    }

    void addObject(ObjectId id, bool withCollider) {
        const scene::Object& object = scene_.objects[id];
        const int node = nodeOf(id);
        std::vector<SpanId> own;
        for (const SpanId span : object.spans) {
            const bool inPlace =
                scene_.spans[span].followsObject || scene_.spans[span].localToWorld == pose_.objects[id];
            if (!inPlace || scene_.spans[span].deforms) {
                addLooseSpan(span);
            } else if (meshes_.isBlendedSky(span)) {
                addPiecesOfSky(span, object.origin, node);
            } else {
                own.push_back(span);
            }
        }
        model_.nodes[node].mesh = meshes_.meshOf(object.origin.name, own, nullptr);
        for (const scene::LightId light : object.lights) {
            addLight(document_, pose_, light, node);
        }
        if (std::ranges::count(scene_.spawnPoints, id) > 0) {
            addLinkInCamera(document_, scene_, id, node);
        }
        if (withCollider && object.collider) {
            colliders_.add(object.collider, node, root_);
        }
        if (object.billboard || object.follower || object.pathFollower) {
            document_.approximate("billboards and followers stand still");
        }
        if (fading_.contains(id)) {
            document_.approximate("objects that fade are always shown");
        }
    }

    /// A span with a transform of its own, or with bones.
    void addLooseSpan(SpanId id) {
        const scene::Span& span = scene_.spans[id];
        const scene::Skin* skin = skins_.contains(id) ? skins_[id] : nullptr;
        const std::string& name = scene_.nameOf(id);
        if (const int mesh = meshes_.meshOf(name, {id}, skin); mesh >= 0) {
            const int node = skin ? document_.addNode(name + " (skin)", mat4(1), -1)
                                  : document_.addNode(name, transformToGltf(span.localToWorld), root_);
            document_.setOrigin(node, scene_,
                                span.object ? scene_.objects[span.object].origin : scene_.drawables[span.drawable]);
            const int joints = skin ? addSkin(*skin) : -1;
            model_.nodes[node].mesh = mesh;
            model_.nodes[node].skin = joints;
        }
    }

    [[nodiscard]] const std::map<ObjectId, int>& nodes() const { return nodes_; }

private:
    void addPiecesOfSky(SpanId span, const scene::Origin& origin, int parent) {
        for (const MeshExporter::Piece& piece : meshes_.piecesOfSky(origin.name, span)) {
            const int node = document_.addNode(origin.name + " (piece)",
                                               transformToGltf(glm::translate(mat4(1), piece.origin)), parent);
            document_.setOrigin(node, scene_, origin);
            model_.nodes[node].mesh = piece.mesh;
        }
    }

    /// Made with its ancestors when first needed.
    int nodeOf(ObjectId id) {
        if (!nodes_.contains(id)) {
            const scene::Object& object = scene_.objects[id];
            const mat4 local = transformToGltf(localToParentOf(pose_, id));
            const bool animated = pose_.animator().driver(id, format::Class::plMatrixChannelApplicator) != nullptr;
            const int parent = object.parent ? nodeOf(object.parent) : root_;
            // An animation sets one node, so a shear cannot be spread over two.
            const bool losesShear = animated && exactTrs(local).size() > 1;
            nodes_[id] = document_.addNode(object.origin.name, losesShear ? withoutShear(local) : local, parent);
            document_.setOrigin(nodes_[id], scene_, object.origin);
        }
        return nodes_[id];
    }

    mat4 withoutShear(const mat4& matrix) {
        document_.approximate("animated objects have lost their shear");
        const Trs trs = nearestTrs(matrix);
        return glm::scale(glm::translate(mat4(1), trs.translation) * glm::mat4_cast(trs.rotation), trs.scale);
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
            if (!bone.object || joint != nodeOf(bone.object)) {
                document_.setOrigin(joint, scene_, scene_.drawables[span.drawable]);
            }
            skin.joints.push_back(joint);
            binds.push_back(bone.object ? transformToGltf(bone.localToBone) : mat4(1));
        }
        skin.inverseBindMatrices = document_.addValues(binds, TINYGLTF_TYPE_MAT4);
        return GltfDocument::append(model_.skins, std::move(skin));
    }

    GltfDocument& document_;
    tinygltf::Model& model_;
    const world::Pose& pose_;
    const scene::Scene& scene_;
    MeshExporter& meshes_;
    ColliderExporter colliders_;
    int root_;
    std::map<ObjectId, int> nodes_;
    std::map<SpanId, const scene::Skin*> skins_;
    std::set<ObjectId> fading_;
};

/// Parents first, and each once.
std::vector<ObjectId> objectsFor(const scene::Scene& scene, const GlbRequest& request) {
    std::set<ObjectId> chosen(request.only.begin(), request.only.end());
    std::vector<ObjectId> objects;
    for (const ObjectId id : scene.parentsFirst) {
        if (request.only.empty() || chosen.contains(id) || chosen.contains(scene.objects[id].parent)) {
            chosen.insert(id);
            objects.push_back(id);
        }
    }
    return objects;
}

/// Returns all but the bytes.
Glb fill(GltfDocument& document, const world::Pose& pose, const GlbRequest& request, Progress& progress) {
    const scene::Scene& scene = pose.scene();
    const std::vector<ObjectId> objects = objectsFor(scene, request);
    std::vector<SpanId> ownerless;
    for (const SpanId id : scene.spans.ids()) {
        if (request.only.empty() && !scene.spans[id].object) {
            ownerless.push_back(id);
        }
    }
    std::vector<SpanId> spans = ownerless;
    for (const ObjectId id : objects) {
        spans.insert(spans.end(), scene.objects[id].spans.begin(), scene.objects[id].spans.end());
    }

    MeshExporter meshes(document, pose, request.flavour, spans, progress);
    SceneExporter exporter(document, pose, meshes);
    for (const ObjectId id : objects) {
        exporter.addObject(id, request.colliders);
    }
    for (const SpanId id : ownerless) {
        exporter.addLooseSpan(id);
    }
    addAnimations(document, pose, exporter.nodes());
    Problems problems = meshes.finish();
    return {{}, std::move(document.approximations), meshes.losses(), std::move(problems)};
}

} // namespace

Glb exportGlb(const world::Pose& pose, const GlbRequest& request, Progress& progress) {
    GltfDocument document;
    Glb glb = fill(document, pose, request, progress);
    glb.bytes = document.encode();
    return glb;
}

} // namespace ageview::exports
