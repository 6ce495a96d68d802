// Textures that the engine renders while it runs. No texels are stored.
#pragma once

#include "format/records/bitmaps.h"

namespace ageview::format {

/// plRenderTarget
struct RenderTarget {
    Extent size{0};
    BitmapHeader header;
    std::uint8_t unknown = 0;
    Bool proportional;
    vec4 viewportShare{0}; ///< Left, top, right, bottom.
    glm::u16vec4 viewportPixels{0};
    std::uint8_t depthBits = 24;
    std::uint8_t stencilBits = 0;
    Key faceKey; ///< Myst V stores one before each face of a cube, and does not use it.
};

void layout(auto& ar, RenderTarget& target) {
    layout(ar, target.header);
    ar.fieldAs(kU16, "width", target.size.x);
    ar.fieldAs(kU16, "height", target.size.y);
    if (ar.hexIsle()) {
        ar.field("unknown", target.unknown);
    }
    ar.field("proportional", target.proportional);
    target.proportional ? ar.field("viewport", target.viewportShare) : ar.field("viewport", target.viewportPixels);
    ar.field("depth_bits", target.depthBits);
    ar.field("stencil_bits", target.stencilBits);
}

/// plCubicRenderTarget. Its faces are in the order of a plCubicEnvironmap's.
struct CubicRenderTarget {
    RenderTarget target;
    std::array<RenderTarget, 6> faces;
};

void layoutTargetFaces(auto& ar, std::array<RenderTarget, 6>& faces) {
    ar.each("faces", faces, [&](RenderTarget& face) {
        if (ar.newEngine()) {
            ar.uoid("key", face.faceKey);
        }
        layout(ar, face);
    });
}

void layout(auto& ar, CubicRenderTarget& cube) {
    layout(ar, cube.target);
    layoutTargetFaces(ar, cube.faces);
}

/// plDynamicEnvMap, plDynamicCamMap: a cube map, a mirror or a camera's view of the scene.
struct DynamicMap {
    RenderTarget target;
    vec3 position{0}; ///< Of an environment map that has no root node.
    float hither = 0.3F;
    float yon = -1;      ///< Below `hither`: the main view's.
    float fogStart = -1; ///< Negative: the age's fog.
    vec3 clearColor{0};
    float refreshSeconds = 0; ///< 0: rendered once.
    Bool includeCharacters;
    Keys visRegions;
    std::vector<String> visRegionNames;
    Key rootNode;
    Key camera; ///< Of a camera map; null for a mirror.
    Key fallbackTexture;
    Keys targetNodes; ///< The objects that show it.
    Keys layers;      ///< The layers that use it.
    float clearAlpha = 1;
    std::array<RenderTarget, 6> faces;
};

void layout(auto& ar, DynamicMap& map) {
    const bool cube = ar.is(Class::plDynamicEnvMap);
    layout(ar, map.target);
    if (cube) {
        layoutTargetFaces(ar, map.faces);
        ar.field("position", map.position);
    }
    ar.field("near", map.hither);
    ar.field("far", map.yon);
    ar.field("fog_start", map.fogStart);
    ar.color("clear_color", map.clearColor, map.clearAlpha);
    ar.field("refresh_seconds", map.refreshSeconds);
    ar.field("include_characters", map.includeCharacters);
    if (!cube) {
        ar.field("camera", map.camera);
        ar.field("root_node", map.rootNode);
        ar.list8("target_nodes", map.targetNodes);
    }
    ar.list("vis_regions", map.visRegions);
    if (ar.classic()) {
        return;
    }
    ar.list("vis_region_names", map.visRegionNames);
    if (cube) {
        ar.field("root_node", map.rootNode);
    } else {
        ar.field("fallback_texture", map.fallbackTexture);
        ar.list8("layers", map.layers);
    }
}

/// plCubicRenderTargetModifier: renders a plCubicRenderTarget from an object's origin.
struct CubicTargetModifier {
    Key object;
    Key target;
};

void layout(auto& ar, CubicTargetModifier& modifier) {
    ar.field("object", modifier.object);
    ar.field("target", modifier.target);
}

} // namespace ageview::format
