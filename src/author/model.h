#pragma once

#include "format/vertices.h"

#include <functional>

// Meshes made in code. Front faces are anticlockwise, and all start out white with one UV channel.
namespace ageview::author {

struct Model {
    format::Vertices vertices{0, 1};
    format::Indices indices;

    /// The two must have the same number of UV channels. Throws Error if the indices outgrow 16 bits.
    Model& add(const Model& other);
    Model& transform(const mat4& matrix);
    Model& move(const vec3& offset);
    Model& tint(Rgba color);
    /// Sets each vertex's colour from its position and normal.
    Model& shade(const std::function<vec4(const vec3&, const vec3&)>& colorAt);
    /// Adds a UV channel, made from each vertex's number.
    Model& addChannel(const std::function<vec3(std::size_t)>& uvwAt);
    Model& scaleUvs(vec2 factor);
    /// Turns it inside out.
    Model& invert();
};

/// A sheet of quads over (u, v) in 0..1, which are also its texture coordinates. Seen from the front, u runs to the
/// right and v downwards. Normals follow the surface.
Model surface(Extent cells, const std::function<vec3(vec2)>& pointAt);

/// An upright rectangle about the origin that faces -Y.
Model card(vec2 size, Extent cells = {1, 1});

/// A level rectangle about the origin that faces up.
Model ground(vec2 size, Extent cells = {1, 1});

/// A box about the origin.
Model box(const vec3& size, int cells = 1);

Model sphere(float radius, int rings = 12);

/// Turns a profile of (radius, height) points, listed from the top down, about Z.
Model lathe(const std::vector<vec2>& profile, int sides);

mat4 translation(const vec3& offset);
mat4 rotation(float radians, const vec3& axis);
mat4 scaling(const vec3& factors);

} // namespace ageview::author
