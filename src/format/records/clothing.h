// What the players' avatars wear, and the morphs that shape them.
#pragma once

#include "format/records/common.h"

namespace ageview::format {

enum class ClothingGroup : std::uint8_t { Male, Female, Fixed };
constexpr Names kClothingGroupNames = "Male Female Fixed";

/// plClothingOutfit. What is worn is not stored.
struct Outfit {
    ClothingGroup group = ClothingGroup::Male;
    Key base;
    Key targetLayer; ///< Its texture is composed from the items.
    Key material;
    Synched synched;
};

void layout(auto& ar, Outfit& outfit) {
    layout(ar, outfit.synched);
    ar.choice("group", outfit.group, kClothingGroupNames);
    ar.field("base", outfit.base);
    if (outfit.group != ClothingGroup::Fixed) {
        ar.field("target_layer", outfit.targetLayer);
        ar.field("material", outfit.material);
    }
}

/// plClothingBase: the texture that the items are painted over.
struct ClothingBase {
    String name;
    Bool hasTexture;
    Key texture;
    String layoutName = "BasicHuman";
};

void layout(auto& ar, ClothingBase& base) {
    ar.field("name", base.name);
    ar.optional("has_texture", base.hasTexture, "texture", base.texture);
    ar.field("layout", base.layoutName);
}

/// plClothingItem
struct ClothingItem {
    struct Texture {
        std::uint8_t layer = 0;
        Key mipmap;
    };
    /// A named rectangle of the outfit's texture.
    struct Element {
        String name;
        std::vector<Texture> textures;
    };
    struct Mesh {
        Bool present;
        Key sharedMesh;
    };

    String name;
    ClothingGroup group = ClothingGroup::Male;
    std::uint8_t kind = 0;
    std::uint8_t tileSet = 0;
    std::uint8_t sortOrder = 0; ///< The lowest of each kind is worn by default.
    String options;
    String description;
    Bool hasIcon;
    Key icon;
    std::vector<Element> elements;
    std::array<Mesh, 3> meshes; ///< The finest first.
    Key accessory;
    std::array<glm::u8vec2, 3> tints{}; ///< Red, green and blue, each of the first and the second tint.
};

void layout(auto& ar, ClothingItem::Element& element) {
    ar.field("name", element.name);
    ar.list8("textures", element.textures, [&](ClothingItem::Texture& texture) {
        ar.choice("layer", texture.layer,
                  "Base Skin SkinBlend1 SkinBlend2 SkinBlend3 SkinBlend4 SkinBlend5 SkinBlend6 Tint1 Tint2");
        ar.field("mipmap", texture.mipmap);
    });
}

void layout(auto& ar, ClothingItem& item) {
    ar.field("name", item.name);
    ar.choice("group", item.group, kClothingGroupNames);
    ar.choice("kind", item.kind, "Trousers Shirt LeftHand RightHand Face Hair LeftFoot RightFoot Accessory");
    ar.choice("tile_set", item.tileSet, "Shirt Face Shoe Trousers Hand PlayerBook Glasses KI Eye Backpack");
    ar.field("sort_order", item.sortOrder);
    ar.field("options", item.options);
    ar.field("description", item.description);
    ar.optional("has_icon", item.hasIcon, "icon", item.icon);
    ar.list("elements", item.elements);
    ar.each("meshes", item.meshes,
            [&](ClothingItem::Mesh& mesh) { ar.optional("present", mesh.present, "shared_mesh", mesh.sharedMesh); });
    ar.field("accessory", item.accessory);
    ar.field("tints", item.tints);
}

/// plMorphSpan: what a morph adds to the vertices of one span.
struct MorphSpan {
    struct Difference {
        std::uint16_t vertex = 0;
        std::uint16_t unused = 0;
        vec3 position{0};
        vec3 normal{0};
    };

    std::vector<Difference> differences;
    std::uint32_t uvChannels = 0;
    std::vector<vec3> uvws; ///< All the channels of each difference in turn.
};

void layout(auto& ar, MorphSpan& span) {
    const std::size_t count = ar.count(kU32, span.differences);
    ar.field("uv_channels", span.uvChannels);
    ar.listOf("differences", span.differences, count, [&](MorphSpan::Difference& difference) {
        ar.field("vertex", difference.vertex);
        ar.field("unused", difference.unused);
        ar.field("position", difference.position);
        ar.field("normal", difference.normal);
    });
    ar.bulk("uvws", span.uvws, count * span.uvChannels);
}

/// plMorphDelta
struct MorphTarget {
    float weight = 0;
    std::vector<MorphSpan> spans;
};

void layout(auto& ar, MorphTarget& target) {
    ar.field("weight", target.weight);
    ar.list("spans", target.spans);
}

/// plMorphDataSet: acts on the plSharedMesh that names it.
struct MorphSet {
    std::vector<std::vector<MorphTarget>> groups;
};

void layout(auto& ar, MorphSet& set) {
    ar.list("groups", set.groups, [&](std::vector<MorphTarget>& targets) { ar.list(nullptr, targets); });
}

/// plMorphSequence: acts on its object's spans.
struct MorphSequence {
    MorphSet morphs;
    Keys sharedMeshes;
    Modifier modifier;
};

void layout(auto& ar, MorphSequence& sequence) {
    layout(ar, sequence.modifier);
    layout(ar, sequence.morphs);
    ar.list("shared_meshes", sequence.sharedMeshes);
}

} // namespace ageview::format
