#pragma once

#include "export/gltf.h"
#include "support/test_age.h"
#include "viewer/view_request.h"

#include <nlohmann/json.hpp>

namespace ageview::test {

/// An export, read back by the rules of the glTF specification alone.
class GlbFile {
public:
    explicit GlbFile(const scene::Scene& scene, const exports::GlbRequest& request = {},
                     const viewer::ViewRequest& view = {});
    explicit GlbFile(Bytes bytes);

    /// Null if the list has nothing of that name.
    [[nodiscard]] nlohmann::json named(const char* list, const std::string& name) const;
    [[nodiscard]] const nlohmann::json& at(const char* list, const nlohmann::json& index) const;
    [[nodiscard]] std::vector<vec4> values(const nlohmann::json& index) const;
    /// The entry in `images` of a texture that a material uses, and its pixels.
    [[nodiscard]] const nlohmann::json& imageOf(const nlohmann::json& textureInfo) const;
    [[nodiscard]] const Image& pixelsOf(const nlohmann::json& textureInfo) const;

    /// Those of all meshes of that name, in the age's own space, and wound so that they face as a viewer draws them.
    [[nodiscard]] std::vector<Triangle> trianglesOf(const std::string& mesh) const;
    /// What the base colours show, from 0 to 255, to a look along the age's +Y at this X and Z.
    [[nodiscard]] glm::ivec3 colorAt(vec2 place, const vec3& background = vec3(0)) const;

    exports::Glb glb;
    nlohmann::json root;

private:
    struct Primitive {
        std::string mesh;
        const nlohmann::json* json;
        std::vector<Triangle> triangles;
        std::vector<glm::uvec3> corners;
    };

    void read();
    void addPrimitives(const nlohmann::json& node, const mat4& parentToWorld);
    [[nodiscard]] ByteView viewOf(const nlohmann::json& index) const;
    [[nodiscard]] vec4 baseColorAt(const Primitive& primitive, std::size_t triangle, const vec3& weights) const;

    std::size_t binaryStart_ = 0;
    std::vector<Primitive> primitives_;
    mutable std::map<const nlohmann::json*, Image> images_;
};

/// A list of up to four numbers in an object, or `absent`.
vec4 vectorIn(const nlohmann::json& object, const char* name, const vec4& absent = vec4(0));

} // namespace ageview::test
