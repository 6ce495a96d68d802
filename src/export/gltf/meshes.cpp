#include "export/gltf/meshes.h"

#include "export/gltf/primitives.h"

namespace ageview::exports {
namespace {

/// Images take about this many times as long as the spans.
constexpr std::size_t kImageWork = 3;

/// One of 24: a quarter of a face of a cube. They are narrow enough that one in view has its middle ahead.
int sectorOf(const vec3& direction) {
    const vec3 size = glm::abs(direction);
    const int axis = size.x > size.y && size.x > size.z ? 0 : size.y > size.z ? 1 : 2;
    return 8 * axis + (direction.x > 0 ? 4 : 0) + (direction.y > 0 ? 2 : 0) + (direction.z > 0 ? 1 : 0);
}

} // namespace

MeshExporter::MeshExporter(GltfDocument& document, const world::Pose& pose, Flavour flavour,
                           const std::vector<scene::SpanId>& spans, Progress& progress)
    : document_(document), pose_(pose), flavour_(flavour), progress_(progress), shown_(shownAmong(spans)),
      baker_(pose, flavour, shown_), images_(document, pose.scene()), materials_(document, pose, flavour, images_) {
    progress.expect((1 + kImageWork) * shown_.size());
}

std::vector<scene::SpanId> MeshExporter::shownAmong(std::vector<scene::SpanId> spans) const {
    const scene::Scene& scene = pose_.scene();
    std::erase_if(spans, [&](scene::SpanId id) {
        const scene::Span& span = scene.spans[id];
        if (pose_.spans[id].absence != scene::Absence::None || !span.mainView) {
            return true;
        }
        const scene::Pass::Motion motion = scene.materials[span.material].passes.front().motion;
        const bool madeByWater = motion == scene::Pass::Motion::Shore || motion == scene::Pass::Motion::Reflecting ||
                                 std::ranges::count(scene.rings, id, &scene::Rings::span) > 0;
        const bool coarse = span.minDistance > 0 && span.minDistance < span.maxDistance;
        const char* reason = madeByWater                ? "foam and rings on water are left out"
                             : coarse                   ? "distant levels of detail are left out"
                             : span.localBounds.empty() ? "particle emitters are left out"
                                                        : nullptr;
        if (reason) {
            document_.approximate(reason);
        }
        return reason || span.mesh.triangleCount() == 0;
    });
    std::ranges::sort(spans);
    return spans;
}

std::vector<Part> MeshExporter::partsOf(scene::SpanId id) {
    if (!std::ranges::binary_search(shown_, id)) {
        return {};
    }
    progress_.advance(1);
    return baker_.partsOf(id, losses_[pose_.scene().spans[id].material]);
}

void MeshExporter::addPrimitive(tinygltf::Mesh& mesh, scene::SpanId id, const Part& part, const scene::Skin* skin,
                                const vec3& origin) {
    mesh.primitives.push_back(primitiveOf(document_, pose_, id, part, flavour_, skin, origin));
    mesh.primitives.back().material = materials_.materialOf(pose_.scene().spans[id], part);
}

int MeshExporter::meshOf(const std::string& name, const std::vector<scene::SpanId>& spans, const scene::Skin* skin) {
    tinygltf::Mesh mesh;
    mesh.name = name;
    for (const scene::SpanId id : spans) {
        for (const Part& part : partsOf(id)) {
            addPrimitive(mesh, id, part, skin);
        }
    }
    return mesh.primitives.empty() ? -1 : GltfDocument::append(document_.model.meshes, std::move(mesh));
}

bool MeshExporter::isBlendedSky(scene::SpanId id) const {
    const scene::Span& span = pose_.scene().spans[id];
    return pose_.spans[id].sky && span.material &&
           !pose_.scene().materials[span.material].passes.front().blend.opaque();
}

std::vector<MeshExporter::Piece> MeshExporter::piecesOfSky(const std::string& name, scene::SpanId id) {
    const scene::Mesh& stored = pose_.scene().spans[id].mesh;
    const std::span positions = std::span(stored.vertices->positions).subspan(stored.firstVertex);
    const vec3 viewer = transformPoint(inverseOrIdentity(pose_.spans[id].localToWorld), pose_.sceneryBounds().center());
    std::map<int, Box> bounds;
    std::map<int, std::vector<Part>> parts;
    for (const Part& part : partsOf(id)) {
        std::map<int, std::vector<glm::uvec3>> triangles;
        for (const glm::uvec3& t : part.tessellation.triangles) {
            const std::vector<SurfacePoint>& points = part.tessellation.points;
            const vec3 middle = between({points[t.x], points[t.y], points[t.z]}, vec3(1.0F / 3)).interpolate(positions);
            const int sector = sectorOf(middle - viewer);
            triangles[sector].push_back(t);
            bounds[sector].add(middle);
        }
        for (const auto& [sector, some] : triangles) {
            parts[sector].push_back(part.keeping(some));
        }
    }
    std::vector<Piece> pieces;
    for (const auto& [sector, inSector] : parts) {
        tinygltf::Mesh mesh;
        mesh.name = name;
        for (const Part& part : inSector) {
            addPrimitive(mesh, id, part, nullptr, bounds[sector].center());
        }
        pieces.push_back({GltfDocument::append(document_.model.meshes, std::move(mesh)), bounds[sector].center()});
    }
    return pieces;
}

Problems MeshExporter::finish() {
    materials_.addExtras(losses_);
    return images_.finish(progress_, kImageWork * shown_.size());
}

std::map<std::string, Losses> MeshExporter::losses() const {
    std::map<std::string, Losses> byName;
    for (const auto& [material, losses] : losses_) {
        if (!losses.empty()) {
            byName[pose_.scene().materials[material].origin.name].insert(losses.begin(), losses.end());
        }
    }
    return byName;
}

} // namespace ageview::exports
