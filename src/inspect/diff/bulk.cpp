#include "inspect/diff/bulk.h"

#include "base/text.h"
#include "format/records/drawables.h"
#include "format/records/scene_objects.h"
#include "format/texels.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace ageview::inspect {
namespace {

using format::Vertices;

std::string shareText(std::size_t part, std::size_t whole, std::string_view plural) {
    const double percent = 100.0 * static_cast<double>(part) / static_cast<double>(whole);
    return fmt::format("{} of {} {} ({} %)", part, whole, plural,
                       percent < 0.1 ? "under 0.1" : fmt::format("{:.3g}", percent));
}

/// Counts what differs between runs of vertices.
class VertexTally {
public:
    void add(const Vertices& a, std::size_t first, const Vertices& b, std::size_t other, std::size_t count) {
        total_ += count;
        for (std::size_t i = first, j = other; i < first + count; ++i, ++j) {
            const float feet = glm::distance(a.positions[i], b.positions[j]);
            farthest_ = std::max(farthest_, feet);
            moved_ += feet > 0 ? 1 : 0;
            turned_ += a.normals[i] != b.normals[j] ? 1 : 0;
            recolored_ += a.colors[i] != b.colors[j] ? 1 : 0;
            bool remapped = a.uvChannels != b.uvChannels;
            for (std::size_t channel = 0; channel < a.uvChannels; ++channel) {
                remapped = remapped || a.uvwOrZero(i, channel) != b.uvwOrZero(j, channel);
            }
            remapped_ += remapped ? 1 : 0;
            const auto same = [&](const auto& x, const auto& y) {
                return x.empty() || y.empty() ? x.empty() == y.empty() : x[i] == y[j];
            };
            reskinned_ += same(a.weights, b.weights) && same(a.bones, b.bones) ? 0 : 1;
        }
    }

    [[nodiscard]] std::string text() const {
        std::vector<std::string> parts;
        if (moved_ > 0) {
            parts.push_back(fmt::format("{} moved by up to {:.3g} ft", moved_, farthest_));
        }
        for (const auto& [count, what] :
             {std::pair(turned_, "normal"), {recolored_, "colour"}, {remapped_, "UV"}, {reskinned_, "skinning"}}) {
            if (count > 0) {
                parts.push_back(fmt::format("{} changed {}", count, what));
            }
        }
        return parts.empty() ? "" : fmt::format("of {} vertices, {}", total_, fmt::join(parts, ", "));
    }

private:
    std::size_t total_ = 0;
    std::size_t moved_ = 0;
    std::size_t turned_ = 0;
    std::size_t recolored_ = 0;
    std::size_t remapped_ = 0;
    std::size_t reskinned_ = 0;
    float farthest_ = 0;
};

std::string contentDifference(const Vertices& before, const Vertices& after) {
    if (before.size() != after.size()) {
        return fmt::format("{} vertices became {}", before.size(), after.size());
    }
    VertexTally tally;
    tally.add(before, 0, after, 0, before.size());
    return tally.text();
}

std::string contentDifference(const format::Mipmap& before, const format::Mipmap& after) {
    if (before.size != after.size) {
        return fmt::format("a picture of {}x{} became one of {}x{}", before.size.x, before.size.y, after.size.x,
                           after.size.y);
    }
    try {
        const Image a = readTexels(before).image(0);
        const Image b = readTexels(after).image(0);
        std::size_t differing = 0;
        float greatest = 0;
        for (std::size_t i = 0; i < std::min(a.pixels.size(), b.pixels.size()); ++i) {
            const vec4 step = glm::abs(vec4(a.pixels[i]) - vec4(b.pixels[i]));
            greatest = std::max({greatest, maxComponent(step), step.a});
            differing += a.pixels[i] != b.pixels[i] ? 1 : 0;
        }
        return differing == 0 ? ""
                              : fmt::format("{} differ, by up to {} of 255",
                                            shareText(differing, a.pixels.size(), "texels"), greatest);
    } catch (const Error&) {
        return ""; // The caller falls back on the bytes.
    }
}

template <class T>
const T* contentAs(const Field::Data& data) {
    const auto* found = data.content ? std::get_if<const T*>(&data.content->source) : nullptr;
    return found ? *found : nullptr;
}

struct ObjectMesh {
    std::vector<const format::Icicle*> icicles;
    std::size_t vertices = 0;
    std::vector<std::uint16_t> indices; ///< Each counted from the start of its span's vertices.
};

void addIcicle(ObjectMesh& mesh, const format::Drawable& drawable, const format::Icicle& icicle) {
    const Vertices* vertices = drawable.verticesOf(icicle);
    const format::Indices* indices = drawable.indicesOf(icicle);
    if (!vertices || !indices || std::size_t{icicle.vertexStart} + icicle.vertexCount > vertices->size() ||
        std::size_t{icicle.indexStart} + icicle.indexCount > indices->size()) {
        return;
    }
    mesh.icicles.push_back(&icicle);
    mesh.vertices += icicle.vertexCount;
    for (const std::uint16_t index : std::span(*indices).subspan(icicle.indexStart, icicle.indexCount)) {
        mesh.indices.push_back(static_cast<std::uint16_t>(index - icicle.vertexStart));
    }
}

std::map<std::string, ObjectMesh> meshesByObject(const format::Page& page, const format::Entry& entry) {
    const auto& drawable = *entry.as<format::Drawable>();
    std::map<std::string, ObjectMesh> meshes;
    std::vector<bool> claimed(drawable.spans.size());
    for (const format::Entry& each : page.entries) {
        const auto* draw = each.as<format::DrawInterface>();
        for (std::size_t i = 0; draw && i < draw->parts.size(); ++i) {
            const auto group = static_cast<std::size_t>(draw->parts[i].group);
            if (draw->parts[i].drawable.name != entry.key.name || group >= drawable.spanGroups.size() ||
                (drawable.spanGroups[group].flags & format::SpanGroup::kBones) != 0) {
                continue;
            }
            for (const std::uint32_t span : drawable.spanGroups[group].indices) {
                if (span < claimed.size() && !claimed[span]) {
                    claimed[span] = true;
                    addIcicle(meshes[draw->base.owner.name], drawable, drawable.icicleOf(span));
                }
            }
        }
    }
    return meshes;
}

std::string meshDifference(const format::Drawable& before, const ObjectMesh& a, const format::Drawable& after,
                           const ObjectMesh& b) {
    const auto sameSize = [](const format::Icicle* x, const format::Icicle* y) {
        return x->vertexCount == y->vertexCount;
    };
    if (!std::ranges::equal(a.icicles, b.icicles, sameSize) || a.indices.size() != b.indices.size()) {
        return fmt::format("{} on {} vertices became {} on {}", counted(a.indices.size() / 3, "triangle"), a.vertices,
                           b.indices.size() / 3, b.vertices);
    }
    VertexTally tally;
    for (std::size_t i = 0; i < a.icicles.size(); ++i) {
        const format::Icicle& x = *a.icicles[i];
        const format::Icicle& y = *b.icicles[i];
        tally.add(*before.verticesOf(x), x.vertexStart, *after.verticesOf(y), y.vertexStart, x.vertexCount);
    }
    const std::string text = tally.text();
    return a.indices == b.indices ? text : text + (text.empty() ? "" : "; ") + "its triangles join other vertices";
}

} // namespace

std::string differenceBetween(ByteView before, ByteView after) {
    if (before.size() != after.size()) {
        return fmt::format("{} became {}", counted(before.size(), "byte"), after.size());
    }
    std::size_t differing = 0;
    for (std::size_t i = 0; i < before.size(); ++i) {
        differing += before[i] != after[i] ? 1 : 0;
    }
    return differing == 0 ? "" : shareText(differing, before.size(), "bytes") + " differ";
}

std::string differenceBetween(const Field::Array& before, const Field::Array& after) {
    const std::size_t count = itemCount(before);
    if (count != itemCount(after)) {
        return fmt::format("{} became {}", counted(count, "value"), itemCount(after));
    }
    const ByteView a = format::Visitor::bytesOf(before.numbers);
    const ByteView b = format::Visitor::bytesOf(after.numbers);
    std::size_t differing = 0;
    std::size_t first = 0;
    for (std::size_t i = count; i-- > 0;) {
        const std::size_t size = a.size() / count;
        const bool same = a.size() == b.size()
                              ? std::ranges::equal(a.subspan(i * size, size), b.subspan(i * size, size))
                              : itemOf(before, i) == itemOf(after, i);
        differing += same ? 0 : 1;
        first = same ? first : i;
    }
    return differing == 0 ? ""
                          : fmt::format("{} differ, first [{}]: {} -> {}", shareText(differing, count, "values"), first,
                                        lineOf(itemOf(before, first)), lineOf(itemOf(after, first)));
}

std::string differenceBetween(const Field::Data& before, const Field::Data& after) {
    std::string bytes = differenceBetween(before.bytes.read(), after.bytes.read());
    if (bytes.empty()) {
        return bytes;
    }
    if (contentAs<Vertices>(before) && contentAs<Vertices>(after)) {
        const std::string text = contentDifference(*contentAs<Vertices>(before), *contentAs<Vertices>(after));
        return text.empty() ? "the same vertices, stored in another way: " + bytes : text;
    }
    if (contentAs<format::Mipmap>(before) && contentAs<format::Mipmap>(after)) {
        const std::string text =
            contentDifference(*contentAs<format::Mipmap>(before), *contentAs<format::Mipmap>(after));
        return text.empty() ? "no texel of the largest level is seen to differ, but " + bytes : text;
    }
    return bytes;
}

std::vector<MeshChange> meshChanges(const format::Page& before, const format::Entry& drawableBefore,
                                    const format::Page& after, const format::Entry& drawableAfter) {
    std::vector<MeshChange> changes;
    if (!drawableBefore.as<format::Drawable>() || !drawableAfter.as<format::Drawable>()) {
        return changes;
    }
    std::map<std::string, ObjectMesh> old = meshesByObject(before, drawableBefore);
    std::map<std::string, ObjectMesh> now = meshesByObject(after, drawableAfter);
    for (const auto& [name, mesh] : old) {
        now.try_emplace(name);
    }
    for (const auto& [name, mesh] : now) {
        const ObjectMesh& was = old[name];
        std::string summary =
            was.icicles.empty() != mesh.icicles.empty()
                ? fmt::format("{} {}", counted((was.indices.size() + mesh.indices.size()) / 3, "triangle"),
                              was.icicles.empty() ? "added" : "removed")
                : meshDifference(*drawableBefore.as<format::Drawable>(), was, *drawableAfter.as<format::Drawable>(),
                                 mesh);
        if (!summary.empty()) {
            changes.push_back({toUtf8(name), std::move(summary)});
        }
    }
    return changes;
}

} // namespace ageview::inspect
