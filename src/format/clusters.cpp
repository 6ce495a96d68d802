#include "format/clusters.h"

#include <fmt/format.h>

namespace ageview::format {
namespace {

void readTemplate(Reader& in, ClusterGroup& group) {
    const std::size_t vertexCount = in.u16();
    const std::uint32_t format = in.u16();
    const std::size_t triangleCount = in.u16();
    const std::uint32_t uvChannels = format >> 4 & 0xF;
    if ((format & 0x1) == 0 || uvChannels > kMaxUvChannels) {
        in.fail(fmt::format("vertex format 0x{:04X} is unknown", format));
    }
    Vertices& vertices = group.vertices = Vertices(in.fitting(vertexCount, sizeof(vec3)), uvChannels);
    for (std::size_t i = 0; i < vertexCount; ++i) {
        vertices.positions[i] = in.vec3();
        in.skip(4 * (format >> 8 & 3) + (format & 0x8 ? 4 : 0)); // weights and bones, which nothing moves
        if (format & 0x2) {
            vertices.normals[i] = in.vec3();
        }
        if (format & 0x4) {
            vertices.colors[i] = fromArgb(in.u32());
        }
        if (format & 0x400) {
            in.skip(4); // specular
        }
        for (std::uint32_t channel = 0; channel < uvChannels; ++channel) {
            vertices.uvw(i, channel) = in.vec3();
        }
    }
    group.indices = in.array<std::uint16_t>(3 * triangleCount);
}

vec3 readOffset(Reader& in, unsigned code) {
    switch (code) {
    case 1: return in.plain<glm::i8vec3>();
    case 2: return in.plain<glm::i16vec3>();
    case 4: {
        // The fields are ten bits apart, but the engine keeps only six of each.
        const std::uint32_t packed = in.u32();
        return {packed & 0x3F, packed >> 10 & 0x3F, packed >> 20 & 0x3F};
    }
    case 8: return {0, 0, in.plain<std::int8_t>()};
    default: in.fail(fmt::format("position code {} is unknown", code));
    }
}

Rgba readColor(Reader& in, unsigned code, Rgba color) {
    if (code & (0x20 | 0x40)) {
        color = {glm::u8vec3(in.u8()), color.a};
    }
    if (code & 0x80) {
        color = {in.plain<glm::u8vec3>(), color.a};
    }
    if (code & (0x10 | 0x40)) {
        color.a = in.u8();
    }
    return color;
}

Cluster readCluster(Reader& in, const Vertices& vertices, bool colorsAreStored) {
    const unsigned code = in.u8();
    const float scale = in.f32();
    return in.list(in.u32(), 48, [&](Reader& r) {
        ClusterInstance instance{glm::transpose(mat4{r.vec4(), r.vec4(), r.vec4(), vec4(0, 0, 0, 1)})};
        for (std::size_t i = 0; (code & 0x0F) != 0 && i < vertices.size(); ++i) {
            instance.offsets.push_back(readOffset(r, code & 0x0F) * scale);
        }
        for (std::size_t i = 0; colorsAreStored && (code & 0xF0) != 0 && i < vertices.size(); ++i) {
            instance.colors.push_back(readColor(r, code, vertices.colors[i]));
        }
        return instance;
    });
}

void readInstances(Reader& in, ClusterGroup& group, bool colorsAreStored) {
    group.clusters = in.list(in.u32(), 9, [&](Reader& r) { return readCluster(r, group.vertices, colorsAreStored); });
    group.visRegions = in.keys();
    group.lights = in.keys();
    group.minDistance = in.f32();
    group.maxDistance = in.f32();
    group.renderLevel = in.u32();
    group.sceneNode = in.key();
}

} // namespace

ClusterGroup readClusterGroup(Reader& in) {
    ClusterGroup group;
    readTemplate(in, group);
    group.material = in.key();

    // Cyan's files announce colours for each instance but store none; newer exporters store them.
    // Only the object's size tells the two apart.
    return readEitherWay(in, [&](Reader& r, bool colorsAreStored) {
        readInstances(r, group, colorsAreStored);
        return group;
    });
}

} // namespace ageview::format
