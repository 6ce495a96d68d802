#include "export/gltf/document.h"

#include "base/error.h"
#include "base/text.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <sstream>

namespace ageview::exports {
namespace {

constexpr const char* kShearSuffix = " (shear)";

/// A NUL would end a name in the file, and other controls would reach the programs that show it.
template <class... Named>
void makeNamesPrintable(std::vector<Named>&... lists) {
    const auto mend = [](auto& item) { item.name = printable(item.name); };
    (std::ranges::for_each(lists, mend), ...);
}

std::string asWord(std::size_t number) {
    return {static_cast<char>(number), static_cast<char>(number >> 8), static_cast<char>(number >> 16),
            static_cast<char>(number >> 24)};
}

} // namespace

GltfDocument::GltfDocument() {
    model.asset.version = "2.0";
    model.asset.generator = "ageview";
    model.defaultScene = append(model.scenes, {});
}

int GltfDocument::addBytes(ByteView bytes, int target) {
    tinygltf::BufferView view;
    view.buffer = 0;
    view.byteOffset = buffer_.size();
    view.byteLength = bytes.size();
    view.target = target;
    buffer_.insert(buffer_.end(), bytes.begin(), bytes.end());
    buffer_.resize((buffer_.size() + 3) / 4 * 4);
    return append(model.bufferViews, std::move(view));
}

int GltfDocument::addNode(const std::string& name, const mat4& localToParent, int parent) {
    const std::vector<Trs> steps = exactTrs(localToParent);
    for (const Trs& trs : steps) {
        tinygltf::Node node;
        node.name = &trs == &steps.back() ? name : name + kShearSuffix;
        node.translation = numbersOf(trs.translation);
        node.rotation = {trs.rotation.x, trs.rotation.y, trs.rotation.z, trs.rotation.w};
        std::ranges::transform(node.rotation, node.rotation.begin(),
                               [](double part) { return std::clamp(part, -1.0, 1.0); });
        node.scale = numbersOf(trs.scale);
        const int added = append(model.nodes, std::move(node));
        (parent < 0 ? model.scenes.front().nodes : model.nodes[parent].children).push_back(added);
        parent = added;
    }
    return parent;
}

void GltfDocument::setOrigin(int node, const scene::Scene& scene, const scene::Origin& origin) {
    const tinygltf::Value extras =
        valueFrom({{"plasma", {{"page", scene.pages[origin.page].file.name}, {"class", nameOf(origin.type)}}}});
    model.nodes[node].extras = extras;
    if (node > 0 && model.nodes[node - 1].name == model.nodes[node].name + kShearSuffix) {
        model.nodes[node - 1].extras = extras;
    }
}

void GltfDocument::useExtension(const std::string& name) {
    if (std::ranges::count(model.extensionsUsed, name) == 0) {
        model.extensionsUsed.push_back(name);
    }
}

Bytes GltfDocument::encode() {
    if (buffer_.size() > 0xF0000000) {
        throw Error("the export would pass the 4 GB that a .glb file can hold; export fewer pages or one object");
    }
    makeNamesPrintable(model.scenes, model.nodes, model.meshes, model.materials, model.textures, model.images,
                       model.lights, model.cameras, model.animations);
    // tinygltf would copy the buffer twice, so it writes only the JSON.
    std::ostringstream stream;
    if (!tinygltf::TinyGLTF().WriteGltfSceneToStream(&model, stream, false, false) || !stream) {
        throw Error("there is not enough memory to put the .glb file together");
    }
    std::string json = std::move(stream).str();
    json.insert(1, buffer_.empty() ? "" : fmt::format(R"("buffers":[{{"byteLength":{}}}],)", buffer_.size()));
    json.resize((json.size() + 3) / 4 * 4, ' ');

    const std::string binaryHeader = buffer_.empty() ? "" : asWord(buffer_.size()) + std::string("BIN\0", 4);
    const std::string start = "glTF" + asWord(2) + asWord(20 + json.size() + binaryHeader.size() + buffer_.size()) +
                              asWord(json.size()) + "JSON" + json + binaryHeader;
    buffer_.insert(buffer_.begin(), start.begin(), start.end());
    return std::move(buffer_);
}

tinygltf::Value valueFrom(const nlohmann::json& json) {
    using tinygltf::Value;
    if (json.is_object()) {
        Value::Object members;
        for (const auto& [name, member] : json.items()) {
            members[name] = valueFrom(member);
        }
        return Value(std::move(members));
    }
    if (json.is_array()) {
        Value::Array items;
        std::transform(json.begin(), json.end(), std::back_inserter(items), valueFrom);
        return Value(std::move(items));
    }
    if (json.is_number()) {
        return json.is_number_float() ? Value(json.get<double>()) : Value(json.get<int>());
    }
    return json.is_boolean() ? Value(json.get<bool>()) : Value(printable(json.get<std::string>()));
}

std::vector<double> numbersOf(const vec3& v) {
    return {v.x, v.y, v.z};
}

} // namespace ageview::exports
