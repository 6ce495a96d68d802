#include "format/materials.h"

#include "format/limits.h"
#include "format/scene_objects.h"

#include <fmt/format.h>

namespace ageview::format {
namespace {

/// The alpha of these colours is never used, and exporters leave anything in it.
vec3 readRgb(Reader& in) {
    const vec3 rgb = in.vec3();
    in.skip(4);
    return rgb;
}

bool isAnimatedLayer(Class type) {
    using enum Class;
    return type == plLayerAnimation || type == plLayerSDLAnimation || type == plLayerLinkAnimation ||
           type == plLayerMovie || type == plLayerBink || type == plLayerAVI;
}

} // namespace

Material readMaterial(Reader& in) {
    skipSynchedObject(in);
    in.skip(8); // load flags and composite flags, which drawing ignores
    const std::size_t layerCount = in.u32();
    const std::size_t piggybackCount = in.u32();
    if (layerCount + piggybackCount > limits::kLayersInMaterial) {
        in.fail(fmt::format("it has {} layers, above the limit of {}", layerCount + piggybackCount,
                            limits::kLayersInMaterial));
    }
    return {.layers = in.keys(layerCount), .piggybacks = in.keys(piggybackCount)};
}

Layer readLayer(Reader& in) {
    skipSynchedObject(in);
    in.key(); // An underlay would have no effect: a plLayer owns every value.
    Layer layer{.flags = {in.u32(), in.u32(), in.u32(), in.u32(), in.u32()}};
    layer.values.transform = in.matrix();
    layer.values.preshade = readRgb(in);
    layer.values.runtime = readRgb(in);
    layer.values.ambient = in.vec4();
    layer.values.specular = readRgb(in);
    layer.uvwSource = in.u32();
    layer.values.opacity = in.f32();
    layer.lodBias = in.f32();
    layer.specularPower = in.f32();
    layer.texture = in.key();
    in.key(); // vertex shader
    in.key(); // pixel shader
    in.skipMatrix();
    return layer;
}

LayerWrapper readLayerWrapper(Reader& in, Class type) {
    skipSynchedObject(in);
    LayerWrapper wrapper{.underlay = in.key()};
    try {
        if (isAnimatedLayer(type)) {
            wrapper.animation = std::make_shared<LayerAnimation>(readLayerAnimation(in, type));
        } else {
            in.skipRest();
        }
    } catch (const FormatError& error) {
        in.abandon(error);
    }
    return wrapper;
}

} // namespace ageview::format
