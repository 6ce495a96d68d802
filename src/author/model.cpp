#include "author/model.h"

#include <glm/gtc/matrix_transform.hpp>

namespace ageview::author {
namespace {

template <class T>
void append(std::vector<T>& to, const std::vector<T>& from) {
    to.insert(to.end(), from.begin(), from.end());
}

void reverseWinding(format::Indices& indices) {
    for (std::size_t i = 0; i < indices.size(); i += 3) {
        std::swap(indices[i + 1], indices[i + 2]);
    }
}

vec3 normalAt(const std::function<vec3(vec2)>& pointAt, vec2 uv, vec2 step) {
    // Just inside the edge, so that a pole still has two directions.
    const vec2 inside = glm::clamp(uv, step, 1.0F - step);
    const vec3 across = pointAt(inside + vec2(step.x, 0)) - pointAt(inside - vec2(step.x, 0));
    const vec3 down = pointAt(inside + vec2(0, step.y)) - pointAt(inside - vec2(0, step.y));
    return unitOr(glm::cross(unitOr(down, vec3(0)), unitOr(across, vec3(0))), kUp);
}

} // namespace

Model& Model::add(const Model& other) {
    if (indices.empty()) {
        return *this = other;
    }
    const std::size_t first = vertices.size();
    if (first + other.vertices.size() > 0xFFFF || vertices.uvChannels != other.vertices.uvChannels) {
        throw Error("these models cannot be joined: too many vertices, or different UV channels");
    }
    append(vertices.positions, other.vertices.positions);
    append(vertices.normals, other.vertices.normals);
    append(vertices.colors, other.vertices.colors);
    append(vertices.uvws, other.vertices.uvws);
    append(vertices.weights, other.vertices.weights);
    append(vertices.bones, other.vertices.bones);
    for (const std::uint16_t index : other.indices) {
        indices.push_back(static_cast<std::uint16_t>(first + index));
    }
    return *this;
}

Model& Model::transform(const mat4& matrix) {
    const mat3 normals = normalMatrix(matrix);
    for (std::size_t i = 0; i < vertices.size(); ++i) {
        vertices.positions[i] = transformPoint(matrix, vertices.positions[i]);
        vertices.normals[i] = unitOr(normals * vertices.normals[i], kUp);
    }
    if (isMirrored(matrix)) {
        reverseWinding(indices);
    }
    return *this;
}

Model& Model::move(const vec3& offset) {
    return transform(translation(offset));
}

Model& Model::tint(Rgba color) {
    vertices.colors.assign(vertices.size(), color);
    return *this;
}

Model& Model::shade(const std::function<vec4(const vec3&, const vec3&)>& colorAt) {
    for (std::size_t i = 0; i < vertices.size(); ++i) {
        vertices.colors[i] = toRgba(colorAt(vertices.positions[i], vertices.normals[i]));
    }
    return *this;
}

Model& Model::addChannel(const std::function<vec3(std::size_t)>& uvwAt) {
    std::vector<vec3> uvws;
    for (std::size_t i = 0; i < vertices.size(); ++i) {
        for (std::size_t channel = 0; channel < vertices.uvChannels; ++channel) {
            uvws.push_back(vertices.uvw(i, channel));
        }
        uvws.push_back(uvwAt(i));
    }
    vertices.uvws = std::move(uvws);
    ++vertices.uvChannels;
    return *this;
}

Model& Model::scaleUvs(vec2 factor) {
    for (std::size_t i = 0; i < vertices.size(); ++i) {
        vertices.uvw(i, 0) *= vec3(factor, 1);
    }
    return *this;
}

Model& Model::invert() {
    for (vec3& normal : vertices.normals) {
        normal = -normal;
    }
    reverseWinding(indices);
    return *this;
}

Model surface(Extent cells, const std::function<vec3(vec2)>& pointAt) {
    Model model{format::Vertices(areaOf(cells + 1), 1)};
    for (int y = 0, i = 0; y <= cells.y; ++y) {
        for (int x = 0; x <= cells.x; ++x, ++i) {
            const vec2 uv = vec2(x, y) / vec2(cells);
            model.vertices.positions[i] = pointAt(uv);
            model.vertices.normals[i] = normalAt(pointAt, uv, 0.05F / vec2(cells));
            model.vertices.uvws[i] = {uv, 0};
            if (const int below = i + cells.x + 1; x < cells.x && y < cells.y) {
                for (const int corner : {i, below, below + 1, i, below + 1, i + 1}) {
                    model.indices.push_back(static_cast<std::uint16_t>(corner));
                }
            }
        }
    }
    return model;
}

Model card(vec2 size, Extent cells) {
    return surface(cells, [&](vec2 uv) { return vec3((uv.x - 0.5F) * size.x, 0, (0.5F - uv.y) * size.y); });
}

Model ground(vec2 size, Extent cells) {
    return surface(cells, [&](vec2 uv) { return vec3((uv.x - 0.5F) * size.x, (0.5F - uv.y) * size.y, 0); });
}

Model box(const vec3& size, int cells) {
    const Model front = card(vec2(1), Extent(cells)).move({0, -0.5F, 0});
    Model model;
    for (int side = 0; side < 4; ++side) {
        model.add(Model(front).transform(rotation(static_cast<float>(side) * kPi / 2, kUp)));
    }
    for (const float turn : {kPi / 2, -kPi / 2}) {
        model.add(Model(front).transform(rotation(turn, {1, 0, 0})));
    }
    return model.transform(scaling(size));
}

Model sphere(float radius, int rings) {
    return surface({2 * rings, rings}, [&](vec2 uv) {
        const float ring = std::sin(uv.y * kPi);
        return radius * vec3(ring * std::cos(2 * kPi * uv.x), ring * std::sin(2 * kPi * uv.x), std::cos(uv.y * kPi));
    });
}

Model lathe(const std::vector<vec2>& profile, int sides) {
    const auto segments = static_cast<int>(profile.size()) - 1;
    return surface({sides, segments}, [&](vec2 uv) {
        const float along = uv.y * static_cast<float>(segments);
        const int segment = std::min(static_cast<int>(along), segments - 1);
        const vec2 point = glm::mix(profile[segment], profile[segment + 1], along - static_cast<float>(segment));
        return vec3(point.x * std::cos(2 * kPi * uv.x), point.x * std::sin(2 * kPi * uv.x), point.y);
    });
}

mat4 translation(const vec3& offset) {
    return glm::translate(mat4(1), offset);
}

mat4 rotation(float radians, const vec3& axis) {
    return glm::rotate(mat4(1), radians, axis);
}

mat4 scaling(const vec3& factors) {
    return glm::scale(mat4(1), factors);
}

} // namespace ageview::author
