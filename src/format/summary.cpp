#include "format/summary.h"

#include "base/text.h"
#include "format/records/drawables.h"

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

ClassCounts countClasses(const Page& page) {
    ClassCounts counts;
    for (const Entry& entry : page.entries) {
        if (!entry.exists()) {
            continue;
        }
        const std::string type = nameOf(entry.key.type);
        ++counts.listed[type];
        ++(entry.record.has_value() && !entry.damaged() ? counts.read : counts.skipped)[type];
        if (entry.unread) {
            ++counts.unread[type];
        }
    }
    return counts;
}

PageSummary summarize(const Page& page) {
    PageSummary summary{.classes = countClasses(page)};
    for (const Entry& entry : page.entries) {
        summary.keys += entry.exists() ? 1 : 0;
        if (const auto* drawable = entry.as<Drawable>()) {
            for (std::size_t span = 0; span < drawable->spans.size(); ++span) {
                addSpan(summary, *drawable, drawable->icicleOf(span));
            }
        }
        if (const auto* bitmap = entry.as<Bitmap>(); bitmap && entry.key.type == Class::plMipmap) {
            const Mipmap& mipmap = bitmap->faces.front();
            summary.textures.push_back({toUtf8(entry.key.name), mipmap.size, mipmap.encoding(),
                                        std::min<int>(mipmap.levelCount, limits::kTextureLevels)});
        }
    }
    return summary;
}

} // namespace ageview::format
