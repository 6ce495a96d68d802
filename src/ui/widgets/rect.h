#pragma once

#include "base/geometry.h"

#include <algorithm>
#include <utility>

namespace ageview::ui {

/// A part of the window. Layouts are made by cutting pieces off one, which never gives more than is left.
struct Rect {
    vec2 min{0};
    vec2 max{0};

    static Rect at(vec2 corner, vec2 size) { return {corner, corner + size}; }

    [[nodiscard]] vec2 size() const { return max - min; }
    [[nodiscard]] float width() const { return max.x - min.x; }
    [[nodiscard]] float height() const { return max.y - min.y; }
    [[nodiscard]] vec2 center() const { return (min + max) / 2.0F; }
    [[nodiscard]] bool empty() const { return width() <= 0 || height() <= 0; }
    [[nodiscard]] Rect within(const Rect& other) const { return {glm::max(min, other.min), glm::min(max, other.max)}; }

    [[nodiscard]] Rect inset(float x, float y) const {
        const vec2 margin = glm::min(vec2(x, y), size() / 2.0F);
        return {min + margin, max - margin};
    }

    /// Of this size at most, in the middle.
    [[nodiscard]] Rect centered(vec2 wanted) const {
        const vec2 fitted = glm::min(wanted, size());
        return at(glm::floor(center() - fitted / 2.0F), fitted);
    }

    [[nodiscard]] Rect withHeight(float wanted) const { return centered({width(), wanted}); }

    Rect cutLeft(float amount) {
        const float from = std::exchange(min.x, std::min(min.x + std::max(amount, 0.0F), max.x));
        return {{from, min.y}, {min.x, max.y}};
    }

    Rect cutRight(float amount) {
        const float to = std::exchange(max.x, std::max(max.x - std::max(amount, 0.0F), min.x));
        return {{max.x, min.y}, {to, max.y}};
    }

    Rect cutTop(float amount) {
        const float from = std::exchange(min.y, std::min(min.y + std::max(amount, 0.0F), max.y));
        return {{min.x, from}, {max.x, min.y}};
    }

    Rect cutBottom(float amount) {
        const float to = std::exchange(max.y, std::max(max.y - std::max(amount, 0.0F), min.y));
        return {{min.x, max.y}, {max.x, to}};
    }
};

} // namespace ageview::ui
