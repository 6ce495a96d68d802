#include "author/records.h"

namespace ageview::author {
namespace {

using format::Encoding;

void writeBitmapHeader(Writer& out, Encoding encoding) {
    out.u8(2); // version
    out.u8(encoding == Encoding::Intensity8 ? 8 : encoding > Encoding::Argb8888 && encoding < Encoding::Dxt1 ? 16 : 32);
    out.u8(1);  // direct colour
    out.u16(1); // has alpha
    if (isDxt(encoding)) {
        out.u8(1);
        out.u8(encoding == Encoding::Dxt1 ? 8 : 16);
        out.u8(encoding == Encoding::Dxt1 ? 1 : encoding == Encoding::Dxt3 ? 3 : 5);
    } else if (encoding == Encoding::Jpeg || encoding == Encoding::Png) {
        out.u8(encoding == Encoding::Jpeg ? 2 : 3);
        out.u8(0);
    } else {
        out.u8(0);
        out.u8(static_cast<std::size_t>(encoding));
    }
    out.zeros(8); // time of the source file
}

void writeMipmap(Writer& out, const format::Mipmap& mipmap) {
    writeBitmapHeader(out, mipmap.encoding);
    out.plain(mipmap.size);
    out.u32(mipmap.rowBytes);
    out.u32(mipmap.texels.size);
    out.u8(mipmap.levelCount);
    out.bytes(mipmap.texels.read());
}

void writeFaceKey(Writer& out) {
    if (out.newEngine()) {
        out.uoid({});
    }
}

void writeRenderTarget(Writer& out, Extent size) {
    writeBitmapHeader(out, Encoding::Argb8888);
    out.plain(glm::u16vec2(size));
    if (out.game() == Game::Hex) {
        out.u8(0);
    }
    out.u8(0); // The viewport is in pixels.
    out.plain(glm::u16vec4(0, 0, size));
    out.u8(24); // depth bits
    out.u8(0);
}

void writeView(Writer& out, const format::DynamicMap& map) {
    out.vec3({map.hither, map.yon, map.fogStart});
    out.vec4({map.clearColor, 1});
    out.f32(map.refreshSeconds);
    out.u8(map.includeCharacters);
}

void writeVisRegions(Writer& out, const format::DynamicMap& map) {
    out.keys(map.visRegions);
    if (!out.classic()) {
        out.u32(map.visRegionNames.size());
        for (const std::string& name : map.visRegionNames) {
            out.string(name);
        }
    }
}

} // namespace

void write(Writer& out, const format::Material& material, Class /*type*/) {
    out.synched();
    out.zeros(8); // load flags, composite flags
    out.u32(material.layers.size());
    out.u32(material.piggybacks.size());
    for (const Keys* list : {&material.layers, &material.piggybacks}) {
        for (const Key& key : *list) {
            out.key(key);
        }
    }
}

void write(Writer& out, const format::Layer& layer, Class /*type*/) {
    out.synched();
    out.key({}); // underlay
    out.plain(layer.flags);
    out.matrix(layer.values.transform);
    out.vec4({layer.values.preshade, 1});
    out.vec4({layer.values.runtime, 1});
    out.vec4(layer.values.ambient);
    out.vec4({layer.values.specular, 1});
    out.u32(layer.uvwSource);
    out.vec3({layer.values.opacity, layer.lodBias, layer.specularPower});
    out.key(layer.texture);
    out.key({}); // vertex shader
    out.key({}); // pixel shader
    out.matrix(mat4(1));
}

void write(Writer& out, const format::LayerWrapper& wrapper, Class type) {
    out.synched();
    out.key(wrapper.underlay);
    if (wrapper.animation) {
        writeLayerAnimation(out, *wrapper.animation, type);
    }
}

void write(Writer& out, const format::Bitmap& bitmap, Class type) {
    if (type == Class::plMipmap) {
        writeMipmap(out, bitmap.faces.front());
        return;
    }
    writeBitmapHeader(out, bitmap.faces.front().encoding);
    for (const format::Mipmap& face : bitmap.faces) {
        writeFaceKey(out);
        writeMipmap(out, face);
    }
}

void write(Writer& out, const format::TextMap& map, Class /*type*/) {
    writeBitmapHeader(out, Encoding::Argb8888);
    out.plain(map.size);
    out.u8(map.hasAlpha);
    out.zeros(out.game() == Game::Hex ? 18 : 0);
    out.array(map.initialArgb);
}

void write(Writer& out, const format::DynamicMap& map, Class type) {
    writeRenderTarget(out, map.size);
    if (type == Class::plDynamicEnvMap) {
        for (int face = 0; face < 6; ++face) {
            writeFaceKey(out);
            writeRenderTarget(out, map.size);
        }
        out.vec3(map.position);
        writeView(out, map);
        writeVisRegions(out, map);
        if (!out.classic()) {
            out.key(map.rootNode);
        }
    } else {
        writeView(out, map);
        out.key(map.camera);
        out.key(map.rootNode);
        out.u8(0); // the objects that show it
        writeVisRegions(out, map);
        out.key(map.fallbackTexture);
        out.u8(0); // the layers that use it
    }
}

} // namespace ageview::author
