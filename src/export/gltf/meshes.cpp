#include "export/gltf/meshes.h"

#include "export/gltf/primitives.h"

namespace ageview::exports {
namespace {

/// Images take about this many times as long as the spans.
constexpr std::size_t kImageWork = 3;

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

int MeshExporter::meshOf(const std::string& name, const std::vector<scene::SpanId>& spans, const scene::Skin* skin) {
    tinygltf::Mesh mesh;
    mesh.name = name;
    for (const scene::SpanId id : spans) {
        if (!std::ranges::binary_search(shown_, id)) {
            continue;
        }
        const scene::Span& span = pose_.scene().spans[id];
        for (const Part& part : baker_.partsOf(id, losses_[span.material])) {
            mesh.primitives.push_back(primitiveOf(document_, pose_, id, part, flavour_, skin));
            mesh.primitives.back().material = materials_.materialOf(span, part);
        }
        progress_.advance(1);
    }
    return mesh.primitives.empty() ? -1 : GltfDocument::append(document_.model.meshes, std::move(mesh));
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
