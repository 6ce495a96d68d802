#include "inspect/uv_layout.h"

namespace ageview::inspect {
namespace {

constexpr std::size_t kMostUvEdges = 30'000;

void addUvEdges(const scene::Mesh& mesh, std::uint32_t channel, const mat4& transform, UvLayout& layout) {
    const scene::Vertices& vertices = *mesh.vertices;
    const auto placeOf = [&](std::uint16_t vertex) {
        return vec2(transformPoint(transform, vertices.uvws[std::size_t{vertex} * vertices.uvChannels + channel]));
    };
    const std::span<const std::uint16_t> indices = mesh.indices();
    std::set<std::pair<std::uint16_t, std::uint16_t>> seen;
    for (std::size_t i = 0; i < indices.size() && !layout.cutShort; ++i) {
        const std::uint16_t from = indices[i];
        const std::uint16_t to = indices[i % 3 == 2 ? i - 2 : i + 1];
        if (seen.insert(std::minmax(from, to)).second && isFinite(vec3(placeOf(from) + placeOf(to), 0))) {
            layout.edges.push_back({placeOf(from), placeOf(to)});
            layout.min = glm::min(layout.min, placeOf(from));
            layout.max = glm::max(layout.max, placeOf(from));
            layout.cutShort = layout.edges.size() >= kMostUvEdges;
        }
    }
}

} // namespace

UvLayout uvLayoutOf(const world::Pose& pose, const std::set<scene::SpanId>& spans, scene::TextureId texture) {
    const scene::Scene& scene = pose.scene();
    UvLayout layout;
    for (const scene::SpanId span : spans) {
        const scene::Mesh& mesh = pose.meshOf(span);
        if (!scene.spans[span].material || !mesh.vertices) {
            continue;
        }
        std::set<scene::LayerId> mapped;
        for (const scene::Pass& pass : scene.materials[scene.spans[span].material].passes) {
            for (const scene::Stage& stage : pass.stages) {
                if (stage.texture == texture && stage.program.source == scene::CoordinateSource::Channel &&
                    !stage.program.cube && stage.program.channel < mesh.vertices->uvChannels &&
                    mapped.insert(stage.layer).second) {
                    addUvEdges(mesh, stage.program.channel, pose.layers[stage.layer].transform, layout);
                }
            }
        }
        layout.parts += mapped.empty() ? 0 : 1;
    }
    return layout;
}

} // namespace ageview::inspect
