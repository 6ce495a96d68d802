#include "format/summary.h"

#include "base/text.h"
#include "format/drawables.h"
#include "format/limits.h"
#include "format/records.h"

namespace ageview::format {
namespace {

void addSpan(PageSummary& summary, const Drawable& drawable, const Icicle& span) {
    ++summary.spans;
    summary.triangles += span.indexCount / 3;
    summary.vertices += span.vertexCount;
    const Vertices* vertices = drawable.verticesOf(span);
    if (!vertices || summary.vertices > limits::kVerticesInPage) {
        return;
    }
    const std::size_t end = std::min(std::size_t{span.vertexStart} + span.vertexCount, vertices->size());
    for (std::size_t i = span.vertexStart; i < end; ++i) {
        summary.positionSum += vertices->positions[i];
        summary.uvSum += vec2(vertices->uvwOrZero(i, 0));
        summary.colorSum += vertices->colors[i];
    }
}

} // namespace

PageSummary summarize(const Page& page) {
    PageSummary summary{.keys = page.entries.size()};
    for (const Entry& entry : page.entries) {
        const std::string type = nameOf(entry.key.type);
        ++summary.classes[type];
        if (!hasRecord(entry.key.type)) {
            ++summary.skippedClasses[type];
        }
        if (const auto* drawable = entry.as<Drawable>()) {
            for (const Icicle& span : drawable->spans) {
                addSpan(summary, *drawable, span);
            }
        }
        if (const auto* bitmap = entry.as<Bitmap>(); bitmap && entry.key.type == Class::plMipmap) {
            const Mipmap& mipmap = bitmap->faces.front();
            summary.textures.push_back({toUtf8(entry.key.name), mipmap.size, mipmap.encoding, mipmap.levelCount});
        }
    }
    return summary;
}

} // namespace ageview::format
