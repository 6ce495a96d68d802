#pragma once

#include "base/bytes.h"
#include "export/gltf/space.h"
#include "scene/scene.h"

#include <nlohmann/json_fwd.hpp>
#include <tiny_gltf.h>

#include <map>

namespace ageview::exports {

/// A glTF model in the making, with its one buffer.
class GltfDocument {
public:
    GltfDocument();

    template <class T>
    static int append(std::vector<T>& list, T item) {
        list.push_back(std::move(item));
        return static_cast<int>(list.size()) - 1;
    }

    /// Returns the buffer view.
    int addBytes(ByteView bytes, int target = 0);

    /// Returns the accessor.
    template <class T>
    int addValues(const std::vector<T>& values, int type, int componentType = TINYGLTF_COMPONENT_TYPE_FLOAT,
                  int target = 0) {
        tinygltf::Accessor accessor;
        accessor.bufferView =
            addBytes({reinterpret_cast<const std::uint8_t*>(values.data()), values.size() * sizeof(T)}, target);
        accessor.type = type;
        accessor.componentType = componentType;
        accessor.count = values.size();
        return append(model.accessors, std::move(accessor));
    }

    /// Adds a node under a parent, or with -1 to the scene. Returns the node that has the whole transform.
    int addNode(const std::string& name, const mat4& localToParent, int parent);

    /// Gives a node, and any that was made for its shear, the page and class of a record as extras.
    void setOrigin(int node, const scene::Scene& scene, const scene::Origin& origin);

    void useExtension(const std::string& name);
    void approximate(const char* what) { ++approximations[what]; }

    /// The .glb file, once. Throws Error if it is too large for the format.
    Bytes encode();

    tinygltf::Model model;
    std::map<std::string, std::size_t> approximations;

private:
    Bytes buffer_;
};

tinygltf::Value valueFrom(const nlohmann::json& json);
std::vector<double> numbersOf(const vec3& v);

} // namespace ageview::exports
