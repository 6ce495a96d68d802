// Key frames and the controllers that hold them.
#pragma once

#include "format/records/common.h"

namespace ageview::format {

constexpr float kFramesPerSecond = 30;

/// What a controller's keys hold, as Myst Online numbers it.
enum class KeyType : std::uint8_t {
    None,
    Point,
    BezierPoint,
    Scalar,
    BezierScalar,
    Scale,
    BezierScale,
    Rotation,
    Rotation32,
    Rotation64,
    Affine,
    Matrix33,
    Matrix44,
};

/// Only some of its members are stored, by the version and the controller's key type.
struct KeyFrame {
    static constexpr std::uint32_t kBezier = 0x2;

    float seconds = 0;                ///< Not in Myst Online.
    vec3 value{0};                    ///< A point or scale factors; a scalar is in x.
    glm::quat rotation = kNoRotation; ///< A rotation, or the axes of a scale.
    vec3 in{0};                       ///< Tangents, in value per tick. This one points backwards in time.
    vec3 out{0};
    std::uint32_t frame = 0; ///< Not in Myst V.
    std::uint32_t flags = 0; ///< Uru's. Real files leave anything in the bits other than `kBezier`.
    glm::uvec2 packed{0};    ///< A rotation of 32 bits in x, or the high and the low word of one of 64.
    std::any large;          ///< A Matrix, AffineParts or three columns, which few keys have.
};

/// A plController of any version: a leaf with keys, or other controllers.
struct Controller {
    static constexpr std::array kClasses{
        Class::plLeafController,        Class::plCompoundController,    Class::plScalarController,
        Class::plEaseController,        Class::plPoint3Controller,      Class::plQuatController,
        Class::plScaleValueController,  Class::plMatrix33Controller,    Class::plMatrix44Controller,
        Class::plSimplePosController,   Class::plSimpleRotController,   Class::plSimpleScaleController,
        Class::plCompoundPosController, Class::plCompoundRotController, Class::plTMController};

    Class type = Class::None;
    KeyType keyType = KeyType::None; ///< In Uru it follows from the class, and each key says if it has tangents.
    std::vector<KeyFrame> keys;
    std::vector<Controller> parts; ///< Three, or one in Uru's simple controllers.

    // Uru's own.
    std::uint32_t selector = 0; ///< The word before it in its parent: 0 if it is absent, else which class it is.
    std::uint32_t hasKeys = 1;
    std::uint32_t unusedBefore = 0;
    std::uint32_t unusedAfter = 0;
    std::vector<Controller> eases; ///< No source says how these warp time.
};

inline float secondsOf(const KeyFrame& key, Game game) {
    return game == Game::Moul ? static_cast<float>(key.frame) / kFramesPerSecond : key.seconds;
}

inline bool hasTangents(const KeyFrame& key, KeyType type) {
    using enum KeyType;
    const bool flagged = (key.flags & KeyFrame::kBezier) != 0 && (type == Point || type == Scalar || type == Scale);
    return flagged || type == BezierPoint || type == BezierScalar || type == BezierScale;
}

template <class T>
T& largeValueOf(KeyFrame& key) {
    auto* value = std::any_cast<T>(&key.large);
    return value ? *value : key.large.emplace<T>();
}

void layoutKeyValue(auto& ar, KeyFrame& key, KeyType type) {
    using enum KeyType;
    const auto value = [&](Name name, vec3& v) {
        type == Scalar || type == BezierScalar ? ar.field(name, v.x) : ar.field(name, v);
    };
    if (hasTangents(key, type)) {
        value("in", key.in);
        value("out", key.out);
    }
    switch (type) {
    case Scale:
    case BezierScale: value("value", key.value); return ar.field("axes", key.rotation);
    case Rotation: return ar.field("value", key.rotation);
    case Rotation32: return ar.hexadecimal("packed", key.packed.x);
    case Rotation64: ar.hexadecimal("packed_high", key.packed.x); return ar.hexadecimal("packed_low", key.packed.y);
    case Affine: return ar.field("value", largeValueOf<AffineParts>(key));
    case Matrix33: return ar.field("columns", largeValueOf<std::array<vec3, 3>>(key));
    case Matrix44: return ar.field("value", largeValueOf<Matrix>(key));
    default: return value("value", key.value);
    }
}

void layoutKeys(auto& ar, Controller& leaf) {
    ar.list("keys", leaf.keys, [&](KeyFrame& key) {
        if (ar.classic()) {
            ar.flags("flags", key.flags, "- Bezier");
            ar.field("frame", key.frame);
        }
        ar.moul() ? ar.fieldAs(kU16, "frame", key.frame) : ar.field("seconds", key.seconds);
        layoutKeyValue(ar, key, leaf.keyType);
    });
}

void layoutTypedLeaf(auto& ar, Controller& leaf) {
    // Myst V has no rotations of 64 bits, so its later types are one lower.
    const auto gap = [&](auto type) { return ar.newEngine() && KeyType(type) >= KeyType::Rotation64 ? 1 : 0; };
    auto stored = static_cast<std::uint8_t>(static_cast<int>(leaf.keyType) - gap(leaf.keyType));
    ar.choice("key_type", stored,
              ar.newEngine() ? "None Point BezierPoint Scalar BezierScalar Scale BezierScale Rotation Rotation32 "
                               "Affine Matrix33 Matrix44"
                             : "None Point BezierPoint Scalar BezierScalar Scale BezierScale Rotation Rotation32 "
                               "Rotation64 Affine Matrix33 Matrix44");
    ar.require(stored + gap(stored) <= static_cast<int>(KeyType::Matrix44), "its type of keys is unknown");
    ar.derive(leaf.keyType, static_cast<KeyType>(stored + gap(stored)));
    leaf.keyType == KeyType::None ? ar.field("unused", leaf.unusedAfter) : layoutKeys(ar, leaf);
}

void layoutUruLeaf(auto& ar, Controller& leaf, KeyType type) {
    ar.derive(leaf.keyType, type);
    ar.field("unused_before", leaf.unusedBefore);
    ar.list("eases", leaf.eases, [&](Controller& ease) { ar.bare(Class::plEaseController, ease); });
    ar.field("unused_after", leaf.unusedAfter);
    const bool optional = type == KeyType::Scalar || type == KeyType::Point;
    if (optional) {
        ar.field("has_keys", leaf.hasKeys);
    }
    if (!optional || leaf.hasKeys != 0) {
        layoutKeys(ar, leaf);
    }
}

/// Uru's parts have no class index, only a word that says whether they are there.
void layoutUruParts(auto& ar, Controller& controller, std::size_t count, Class type) {
    ar.listOf("parts", controller.parts, count, [&](Controller& part) {
        ar.field("present", part.selector);
        if (part.selector != 0) {
            ar.bare(type, part);
        }
    });
}

/// Position, rotation and scale, each with a word that picks its class.
void layoutUruTransform(auto& ar, Controller& controller) {
    using enum Class;
    static constexpr std::array<std::array<Class, 3>, 3> kChoices{
        {{plSimplePosController, plCompoundPosController, None},
         {plSimpleRotController, None, plCompoundRotController},
         {plSimpleScaleController, None, None}}};
    std::size_t slot = 0;
    ar.listOf("parts", controller.parts, 3, [&](Controller& part) {
        const std::array<Class, 3>& choices = kChoices[slot++];
        ar.choice("kind", part.selector, "None Simple CompoundPosition CompoundRotation");
        if (part.selector != 0) {
            ar.require(part.selector <= 3 && choices[part.selector - 1] != None,
                       "a part of a transform controller is of an unknown kind");
            ar.bare(choices[part.selector - 1], part);
        }
    });
}

void layout(auto& ar, Controller& controller) {
    using enum Class;
    ar.derive(controller.type, ar.type());
    switch (ar.type()) {
    case plCompoundController:
        return ar.listOf("parts", controller.parts, 3,
                         [&](Controller& part) { ar.embedded(nullptr, part, Controller::kClasses); });
    case plScalarController:
    case plEaseController: return layoutUruLeaf(ar, controller, KeyType::Scalar);
    case plPoint3Controller: return layoutUruLeaf(ar, controller, KeyType::Point);
    case plQuatController: return layoutUruLeaf(ar, controller, KeyType::Rotation);
    case plScaleValueController: return layoutUruLeaf(ar, controller, KeyType::Scale);
    case plMatrix33Controller: return layoutUruLeaf(ar, controller, KeyType::Matrix33);
    case plMatrix44Controller: return layoutUruLeaf(ar, controller, KeyType::Matrix44);
    case plSimplePosController: return layoutUruParts(ar, controller, 1, plPoint3Controller);
    case plSimpleRotController: return layoutUruParts(ar, controller, 1, plQuatController);
    case plSimpleScaleController: return layoutUruParts(ar, controller, 1, plScaleValueController);
    case plCompoundPosController:
    case plCompoundRotController: return layoutUruParts(ar, controller, 3, plScalarController);
    case plTMController: return layoutUruTransform(ar, controller);
    default: return layoutTypedLeaf(ar, controller);
    }
}

/// A controller with its class index, or none.
void layoutController(auto& ar, Name name, Controller& controller) {
    ar.embedded(name, controller, Controller::kClasses);
}

} // namespace ageview::format
