#include "author/demo/shapes.h"

#include "author/demo/noise.h"

#include <algorithm>

namespace ageview::author::demo {
namespace {

constexpr float kCellFeet = 1.1F;

int cellsIn(float feet) {
    return std::max(static_cast<int>(std::ceil(feet / kCellFeet)), 1);
}

} // namespace

void forSteps(int count, const std::function<void(float)>& act) {
    for (int i = 0; i < count; ++i) {
        act(static_cast<float>(i) / static_cast<float>(count));
    }
}

Model sheet(vec2 feet, const std::function<vec3(vec2)>& pointAt) {
    Model model = surface({cellsIn(feet.x), cellsIn(feet.y)}, pointAt);
    const vec3 facing = glm::abs(model.vertices.normals[model.vertices.size() / 2]);
    for (std::size_t i = 0; i < model.vertices.size(); ++i) {
        const vec3& p = model.vertices.positions[i];
        model.vertices.uvws[i] = facing.z > 0.7F ? vec3(p.x, p.y, 0) : vec3(facing.x > facing.y ? p.y : p.x, -p.z, 0);
    }
    return model;
}

Model slab(const vec3& size) {
    Model model;
    const auto addFace = [&](const vec3& right, const vec3& down) {
        const vec3 corner = 0.5F * (kUp + glm::cross(down, right) - right - down);
        model.add(sheet({glm::length(right * size), glm::length(down * size)},
                        [&](vec2 uv) { return size * (corner + uv.x * right + uv.y * down); }));
    };
    for (const float sign : {1.0F, -1.0F}) {
        addFace({sign, 0, 0}, -kUp);
        addFace({0, sign, 0}, -kUp);
        addFace({sign, 0, 0}, {0, -1, 0});
    }
    return model;
}

Model turned(const Profile& profile, int sides, vec2 turns) {
    constexpr float kPatternFeet = 8;
    Model model;
    for (std::size_t i = 1; i < profile.size(); ++i) {
        const vec2 top = profile[i - 1];
        const vec2 bottom = profile[i];
        Model band = surface({sides, cellsIn(glm::distance(top, bottom))}, [&](vec2 uv) {
            const vec2 point = glm::mix(top, bottom, uv.y);
            return point.x * outwards(2 * kPi * glm::mix(turns.x, turns.y, uv.x)) + point.y * kUp;
        });
        const float girth = kPatternFeet * std::ceil(2 * kPi * bottom.x * (turns.y - turns.x) / kPatternFeet);
        const bool level = std::abs(top.x - bottom.x) > std::abs(top.y - bottom.y);
        for (std::size_t k = 0; k < band.vertices.size(); ++k) {
            const vec3& p = band.vertices.positions[k];
            band.vertices.uvws[k] = level ? vec3(p.x, p.y, 0) : vec3(band.vertices.uvws[k].x * girth, -p.z, 0);
        }
        model.add(band);
    }
    return model;
}

Model faceted(const Profile& profile, int sides) {
    const float widthOverRadius = 2 * std::tan(kPi / static_cast<float>(sides));
    Model side;
    for (std::size_t i = 1; i < profile.size(); ++i) {
        const vec2 top = profile[i - 1];
        const vec2 bottom = profile[i];
        side.add(sheet({widthOverRadius * std::max(top.x, bottom.x), glm::distance(top, bottom)}, [&](vec2 uv) {
            const vec2 point = glm::mix(top, bottom, uv.y);
            return vec3((uv.x - 0.5F) * widthOverRadius * point.x, -point.x, point.y);
        }));
    }
    return around(sides, side);
}

Model tube(Extent cells, const std::function<vec4(float)>& lineAt) {
    // Its sides are counted from a direction that the line never takes.
    const vec3 reference = unitOr(glm::cross(vec3(lineAt(0.4F) - lineAt(0)), vec3(lineAt(0.7F) - lineAt(0))),
                                  glm::normalize(vec3(3, 5, 1)));
    return surface(cells,
                   [&](vec2 uv) {
                       const vec4 here = lineAt(uv.y);
                       const vec3 along = glm::normalize(vec3(lineAt(uv.y + 0.01F) - here));
                       const vec3 x = glm::normalize(glm::cross(along, reference));
                       const vec3 turn = outwards(2 * kPi * uv.x);
                       return vec3(here) + here.w * (turn.x * x + turn.y * glm::cross(x, along));
                   })
        .scaleUvs({4, glm::distance(vec3(lineAt(0)), vec3(lineAt(1)))});
}

Model rod(const vec3& from, const vec3& to, float radius) {
    const vec3 z = to - from;
    const vec3 x = unitOr(glm::cross(kUp, z), {1, 0, 0});
    const float length = glm::length(z);
    return turned({{0, length}, {radius, length}, {radius, 0}, {0, 0}}, 8)
        .transform(mat3(x, glm::cross(z / length, x), z / length))
        .move(from);
}

Model hoop(float radius, float thickness) {
    return tube({8, 56}, [&](float share) { return vec4(radius * outwards(2 * kPi * share), thickness); });
}

Model boulder(float radius, Random& random) {
    // A ball with slices cut off it.
    std::array<vec4, 22> cuts{};
    for (vec4& cut : cuts) {
        cut = {glm::normalize(vec3{random.within(1), random.within(1), random.within(1)}),
               random.between(0.62F, 0.95F)};
    }
    const int rings = std::clamp(static_cast<int>(3 * radius), 6, 20);
    Model model = surface({2 * rings, rings}, [&](vec2 uv) {
        const vec3 direction = std::sin(kPi * uv.y) * outwards(2 * kPi * uv.x) + std::cos(kPi * uv.y) * kUp;
        float reach = 1.15F;
        for (const vec4& cut : cuts) {
            reach = std::min(reach, cut.w / std::max(glm::dot(vec3(cut), direction), 0.01F));
        }
        return radius * reach * direction;
    });
    return model.scaleUvs({16 * std::ceil(radius / 3), 3.5F * radius});
}

Model around(int count, const Model& model, float firstRadians) {
    Model all;
    forSteps(count,
             [&](float turns) { all.add(Model(model).transform(rotation(firstRadians + 2 * kPi * turns, kUp))); });
    return all;
}

} // namespace ageview::author::demo
