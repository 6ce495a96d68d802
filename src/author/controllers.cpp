#include "author/controllers.h"

#include <algorithm>

namespace ageview::author {
namespace {

using format::Class;
using format::Controller;
using format::KeyFrame;
using format::KeyType;

template <class Value, class Set>
Controller evenKeys(KeyType type, float seconds, const std::vector<Value>& values, Set set) {
    Controller controller{Class::plLeafController, type};
    for (std::size_t i = 0; i < values.size(); ++i) {
        KeyFrame& key = controller.keys.emplace_back();
        key.seconds = seconds * static_cast<float>(i) / static_cast<float>(std::max<std::size_t>(values.size() - 1, 1));
        key.frame = static_cast<std::uint32_t>(std::lround(key.seconds * format::kFramesPerSecond));
        set(key, values[i]);
    }
    return controller;
}

/// Uru wraps a leaf of points, rotations or scales in a controller of its own.
Controller uruLeaf(Controller leaf) {
    const auto wrappedIn = [&](Class type) { return Controller{.type = type, .parts = {leaf}}; };
    for (KeyFrame& key : leaf.keys) {
        key.flags = hasTangents(key, leaf.keyType) ? KeyFrame::kBezier : 0;
    }
    leaf.selector = 1;
    switch (leaf.keyType) {
    case KeyType::Point:
    case KeyType::BezierPoint: return wrappedIn(Class::plSimplePosController);
    case KeyType::Scale:
    case KeyType::BezierScale: return wrappedIn(Class::plSimpleScaleController);
    case KeyType::Rotation: return wrappedIn(Class::plSimpleRotController);
    default: leaf.type = leaf.keyType == KeyType::Matrix44 ? Class::plMatrix44Controller : Class::plScalarController;
    }
    return leaf;
}

Controller uruTriple(Controller controller) {
    controller.type = Class::plTMController;
    for (std::uint32_t slot = 0; slot < 3; ++slot) {
        Controller& part = controller.parts[slot];
        const std::uint32_t selector = part.type == Class::None ? 0 : part.parts.empty() ? 1 : 2 + slot;
        part = fittedTo(format::Game::Pots, std::move(part));
        part.selector = selector;
        controller.type = part.type == Class::plScalarController ? Class::plCompoundPosController : controller.type;
    }
    return controller;
}

} // namespace

Controller scalarKeys(float seconds, const std::vector<float>& values) {
    return evenKeys(KeyType::Scalar, seconds, values, [](KeyFrame& key, float value) { key.value.x = value; });
}

Controller pointKeys(float seconds, const std::vector<vec3>& values) {
    return evenKeys(KeyType::Point, seconds, values, [](KeyFrame& key, const vec3& value) { key.value = value; });
}

Controller rotationKeys(float seconds, const std::vector<glm::quat>& values) {
    return evenKeys(KeyType::Rotation, seconds, values,
                    [](KeyFrame& key, const glm::quat& value) { key.rotation = value; });
}

Controller matrixKeys(float seconds, const std::vector<mat4>& values) {
    return evenKeys(KeyType::Matrix44, seconds, values,
                    [](KeyFrame& key, const mat4& value) { key.large = format::Matrix(value); });
}

Controller triple(Controller first, Controller second, Controller third) {
    return {.type = Class::plCompoundController, .parts = {std::move(first), std::move(second), std::move(third)}};
}

Controller fittedTo(format::Game game, Controller controller) {
    if (!isClassic(game) || controller.type == Class::None) {
        return controller;
    }
    return controller.parts.empty() ? uruLeaf(std::move(controller)) : uruTriple(std::move(controller));
}

} // namespace ageview::author
