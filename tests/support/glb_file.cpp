#include "support/glb_file.h"

#include "support/document.h"

#include <glm/gtc/matrix_transform.hpp>

#include <cstring>

namespace ageview::test {
namespace {

using nlohmann::json;

vec3 decoded(const vec3& srgb) {
    return glm::mix(glm::pow((srgb + 0.055F) / 1.055F, vec3(2.4F)), srgb / 12.92F, glm::lessThan(srgb, vec3(0.04045F)));
}

vec3 encoded(const vec3& light) {
    return glm::mix(1.055F * glm::pow(light, vec3(1 / 2.4F)) - 0.055F, 12.92F * light,
                    glm::lessThan(light, vec3(0.0031308F)));
}

template <class Number>
Number numberAt(ByteView bytes, std::size_t offset) {
    Number number{};
    std::memcpy(&number, bytes.subspan(offset, sizeof number).data(), sizeof number);
    return number;
}

vec2 transformed(vec2 uv, const json& textureInfo) {
    const json transform = textureInfo.value("/extensions/KHR_texture_transform"_json_pointer, json::object());
    const float angle = transform.value("rotation", 0.0F);
    return vec2(vectorIn(transform, "offset")) +
           glm::mat2(std::cos(angle), -std::sin(angle), std::sin(angle), std::cos(angle)) *
               (vec2(vectorIn(transform, "scale", vec4(1))) * uv);
}

} // namespace

GlbFile::GlbFile(const scene::Scene& scene, const exports::GlbRequest& request, const viewer::ViewRequest& view) {
    Progress progress;
    glb = exports::exportGlb(documentOf(scene, view).pose, request, progress);
    read();
}

GlbFile::GlbFile(Bytes bytes) : glb{std::move(bytes)} {
    read();
}

void GlbFile::read() {
    EXPECT_EQ(numberAt<std::uint32_t>(glb.bytes, 8), glb.bytes.size());
    const auto length = numberAt<std::uint32_t>(glb.bytes, 12);
    root = json::parse(asText(ByteView(glb.bytes).subspan(20, length)));
    binaryStart_ = 28 + length;
    const mat4 toFeetWithZUp(mat3({1, 0, 0}, {0, 0, 1}, {0, -1, 0}) / 0.3048F);
    for (const json& node : root["scenes"][0]["nodes"]) {
        addPrimitives(at("nodes", node), toFeetWithZUp);
    }
}

void GlbFile::addPrimitives(const json& node, const mat4& parentToWorld) {
    const vec4 turn = vectorIn(node, "rotation", {0, 0, 0, 1});
    const mat4 toWorld = glm::scale(glm::translate(parentToWorld, vec3(vectorIn(node, "translation"))) *
                                        glm::mat4_cast(glm::quat(turn.w, turn.x, turn.y, turn.z)),
                                    vec3(vectorIn(node, "scale", vec4(1))));
    for (const json& child : node.value("children", json::array())) {
        addPrimitives(at("nodes", child), toWorld);
    }
    if (!node.contains("mesh")) {
        return;
    }
    const json& mesh = at("meshes", node["mesh"]);
    for (const json& source : mesh["primitives"]) {
        Primitive& primitive = primitives_.emplace_back(Primitive{mesh["name"], &source});
        const std::vector<vec4> positions = values(source["attributes"]["POSITION"]);
        const std::vector<vec4> indices = values(source["indices"]);
        const auto place = [&](unsigned vertex) { return transformPoint(toWorld, positions.at(vertex)); };
        for (std::size_t i = 0, second = isMirrored(toWorld) ? 2 : 1; i < indices.size(); i += 3) {
            const glm::uvec3 corners(indices[i].x, indices[i + second].x, indices[i + 3 - second].x);
            primitive.corners.push_back(corners);
            primitive.triangles.push_back({place(corners.x), place(corners.y), place(corners.z)});
        }
    }
}

json GlbFile::named(const char* list, const std::string& name) const {
    for (const json& item : root.value(list, json::array())) {
        if (item.value("name", "") == name) {
            return item;
        }
    }
    return {};
}

const json& GlbFile::at(const char* list, const json& index) const {
    return root.at(list).at(index.get<std::size_t>());
}

ByteView GlbFile::viewOf(const json& index) const {
    const json& view = at("bufferViews", index);
    return ByteView(glb.bytes).subspan(binaryStart_ + view.value("byteOffset", 0), view["byteLength"]);
}

std::vector<vec4> GlbFile::values(const json& index) const {
    const json& accessor = at("accessors", index);
    const ByteView bytes = viewOf(accessor["bufferView"]);
    const int components = accessor["type"] == "SCALAR" ? 1 : accessor["type"].get<std::string>().back() - '0';
    const int type = accessor["componentType"];
    const float unit = accessor.value("normalized", false) ? 65535 : 1;
    std::vector<vec4> all(accessor["count"].get<std::size_t>(), vec4(0));
    for (std::size_t i = 0; i < all.size() * components; ++i) {
        all[i / components][static_cast<int>(i % components)] =
            type == 5126   ? numberAt<float>(bytes, 4 * i)
            : type == 5125 ? static_cast<float>(numberAt<std::uint32_t>(bytes, 4 * i))
                           : static_cast<float>(numberAt<std::uint16_t>(bytes, 2 * i)) / unit;
    }
    return all;
}

const json& GlbFile::imageOf(const json& textureInfo) const {
    return at("images", at("textures", textureInfo.at("index"))["source"]);
}

const Image& GlbFile::pixelsOf(const json& textureInfo) const {
    const json& image = imageOf(textureInfo);
    if (!images_.contains(&image)) {
        images_[&image] = decodeImageFile(viewOf(image["bufferView"]), 1U << 24);
    }
    return images_[&image];
}

std::vector<Triangle> GlbFile::trianglesOf(const std::string& mesh) const {
    std::vector<Triangle> all;
    for (const Primitive& primitive : primitives_) {
        if (primitive.mesh == mesh) {
            all.insert(all.end(), primitive.triangles.begin(), primitive.triangles.end());
        }
    }
    return all;
}

vec4 GlbFile::baseColorAt(const Primitive& primitive, std::size_t triangle, const vec3& weights) const {
    const auto attribute = [&](const std::string& name) {
        const std::vector<vec4> all = values(primitive.json->at("attributes").at(name));
        const glm::uvec3 corners = primitive.corners[triangle];
        return all[corners.x] * weights.x + all[corners.y] * weights.y + all[corners.z] * weights.z;
    };
    const json base = at("materials", primitive.json->at("material")).value("pbrMetallicRoughness", json::object());
    const vec4 color = vectorIn(base, "baseColorFactor", vec4(1)) * attribute("COLOR_0");
    if (!base.contains("baseColorTexture")) {
        return color;
    }
    const json& info = base["baseColorTexture"];
    const json& sampler = at("samplers", at("textures", info["index"])["sampler"]);
    const vec2 uv = transformed(attribute("TEXCOORD_" + std::to_string(info.value("texCoord", 0))), info);
    const glm::bvec2 clamps(sampler.value("wrapS", 0) == 33071, sampler.value("wrapT", 0) == 33071);
    const Image& image = pixelsOf(info);
    const Extent texel =
        glm::clamp(Extent(glm::mix(glm::fract(uv), uv, clamps) * vec2(image.size)), Extent(0), image.size - 1);
    const vec4 stored = vec4(image.at(texel.x, texel.y)) / 255.0F;
    return color * vec4(decoded(stored), stored.a);
}

glm::ivec3 GlbFile::colorAt(vec2 place, const vec3& background) const {
    std::multimap<float, vec4, std::greater<>> hits;
    for (const Primitive& primitive : primitives_) {
        const json& material = at("materials", primitive.json->at("material"));
        for (std::size_t i = 0; i < primitive.triangles.size(); ++i) {
            const auto& [a, b, c] = primitive.triangles[i];
            const glm::mat2 edges(b.x - a.x, b.z - a.z, c.x - a.x, c.z - a.z);
            const vec2 along = glm::inverse(edges) * (place - vec2(a.x, a.z));
            const vec3 weights(1 - along.x - along.y, along);
            if (glm::all(glm::greaterThanEqual(weights, vec3(0))) &&
                (glm::determinant(edges) > 0 || material.value("doubleSided", false))) {
                vec4 color = baseColorAt(primitive, i, weights);
                const std::string mode = material.value("alphaMode", "OPAQUE");
                color.a = mode == "BLEND"                                                      ? color.a
                          : mode == "OPAQUE" || color.a >= material.value("alphaCutoff", 0.5F) ? 1
                                                                                               : 0;
                hits.emplace(glm::dot(weights, vec3(a.y, b.y, c.y)), color);
            }
        }
    }
    vec3 light = decoded(background / 255.0F);
    for (const auto& [depth, color] : hits) {
        light = glm::mix(light, vec3(color), color.a);
    }
    return glm::round(255.0F * encoded(light));
}

vec4 vectorIn(const json& object, const char* name, const vec4& absent) {
    vec4 result = absent;
    for (int i = 0; const json& number : object.value(name, json::array())) {
        result[i++] = number;
    }
    return result;
}

} // namespace ageview::test
