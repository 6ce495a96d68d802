#pragma once

#include "export/bake/stack.h"

#include <functional>

namespace ageview::exports {

/// A texture that a part shows, and how it lies there.
struct Picture {
    scene::TextureId stored; ///< If it is one of the age's, untouched. Otherwise the next two make it.
    std::shared_ptr<const std::function<Image()>> paint; ///< Any thread may call it.
    std::vector<float> recipe; ///< Pictures with the same recipe are the same. Empty for one that is not shared.
    std::size_t texels = 0;    ///< Of one that has a recipe.
    glm::bvec2 clamps{false};
    int source = 0; ///< As in Lookup.
    mat4 matrix{1}; ///< From the source to its own coordinates.

    [[nodiscard]] std::string_view recipeBytes() const {
        return {reinterpret_cast<const char*>(recipe.data()), recipe.size() * sizeof(float)};
    }
};

} // namespace ageview::exports
