#include "author/finishing.h"

#include "author/vertex_encoder.h"
#include "format/records/drawables.h"
#include "format/records/render_targets.h"
#include "format/writer.h"

namespace ageview::author {
namespace {

Box localBounds(const format::Drawable& drawable, const format::Icicle& icicle) {
    Box box;
    if (const format::Vertices* vertices = drawable.verticesOf(icicle)) {
        const std::size_t end = std::min(std::size_t{icicle.vertexStart} + icicle.vertexCount, vertices->size());
        for (std::size_t i = icicle.vertexStart; i < end; ++i) {
            box.add(vertices->positions[i]);
        }
    }
    return box;
}

void finishDrawable(format::Drawable& drawable, format::Game game) {
    using namespace format::span_prop;
    Box whole;
    for (const format::DrawableSpan& span : drawable.spans) {
        format::Icicle& icicle = drawable.icicles.at(span.source);
        icicle.props |=
            (span.lights.empty() ? 0 : kHasPermaLights) | (span.projectors.empty() ? 0 : kHasPermaProjectors);
        icicle.cellOffset = icicle.vertexStart;
        const Box local = localBounds(drawable, icicle);
        icicle.localBounds = local;
        icicle.worldBounds = local.transformed(icicle.localToWorld);
        whole.add(icicle.worldBounds.box());
    }
    drawable.localBounds = drawable.worldBounds = drawable.maxWorldBounds = whole;
    for (format::BufferGroup& group : drawable.bufferGroups) {
        encodeBuffers(group, game);
    }
}

void keepAsBytes(format::Entry& entry, ByteView body, format::Game game) {
    format::Writer out(game);
    out.write(entry.key.type);
    out.writeOwnKey(entry.key);
    out.bytes(body);
    entry.unread =
        std::make_shared<format::Unread>(format::Unread{.bytes = format::StoredBytes::inMemory(out.written())});
}

} // namespace

void finish(format::Entry& entry, format::Game game) {
    if (auto* drawable = std::any_cast<format::Drawable>(&entry.record)) {
        finishDrawable(*drawable, game);
    } else if (auto* group = std::any_cast<format::ClusterGroup>(&entry.record)) {
        encodeTemplate(*group);
    } else if (auto* map = std::any_cast<format::DynamicMap>(&entry.record)) {
        map->target.viewportPixels = {0, 0, map->target.size};
        map->faces.fill(map->target);
    } else if (const auto* raw = entry.as<RawRecord>()) {
        keepAsBytes(entry, raw->body, game);
    }
}

} // namespace ageview::author
