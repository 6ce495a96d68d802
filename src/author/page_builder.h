#pragma once

#include "author/finishing.h"
#include "author/model.h"
#include "format/records/bitmaps.h"
#include "format/records/drawables.h"
#include "format/records/lights.h"
#include "format/records/materials.h"
#include "format/records/modifiers.h"
#include "format/records/scene_objects.h"

namespace ageview::author {

using format::Class;
using format::Game;
using format::Key;
using format::Keys;

/// Which drawable a mesh goes into.
struct Ordering {
    std::uint32_t renderLevel = format::render_level::kOpaque;
    std::uint32_t props = 0;

    auto operator<=>(const Ordering&) const = default;
};

constexpr Ordering kCutOut{format::render_level::kDefault};
constexpr Ordering kBlended{format::render_level::kBlended,
                            format::drawable_prop::kSortSpans | format::drawable_prop::kSortFaces};

/// Puts a page together the way an exporter does, keeping keys, interfaces and drawables consistent.
class PageBuilder {
public:
    explicit PageBuilder(format::PageHeader header);

    [[nodiscard]] const format::PageHeader& header() const { return page_.header; }
    [[nodiscard]] const std::string& fileName() const { return page_.fileName; }
    [[nodiscard]] Game game() const { return page_.header.game; }

    /// The page as it is now, with its records finished and its index made.
    [[nodiscard]] format::Page page() const;
    /// The same as a file.
    [[nodiscard]] Bytes encode() const;

    /// Objects added from now on exist only at these quality settings.
    void setLoadMask(std::uint8_t mask) { loadMask_ = mask; }

    /// Adds any record. A name that its class has already gets a number.
    Key add(Class type, const std::string& name, std::any record);

    /// The record of a key of this page. The reference stays valid as others are added.
    template <class Record>
    Record& get(const Key& key) {
        return std::any_cast<Record&>(page_.entries[positions_.at({key.type, key.name})].record);
    }

    Key texture(const std::string& name, const Image& image, format::Encoding encoding = format::Encoding::Argb8888);
    Key material(const std::string& name, const std::vector<format::Layer>& layers,
                 const std::vector<format::Layer>& piggybacks = {});

    /// A scene object. With no transform it has no coordinate interface, and its meshes are in world space.
    Key object(const std::string& name, const std::optional<mat4>& localToParent = mat4(1), const Key& parent = {});

    /// Gives an object one more span, which can be adjusted until the next is added.
    format::Icicle& addMesh(const Key& object, const Model& model, const Key& material, Ordering ordering = {});

    /// The fog and the lights of the object's latest span.
    format::DrawableSpan& lastSpanOf(const Key& object);

    /// The object's draw interface, made if need be.
    format::DrawInterface& drawInterface(const Key& object);

    /// The drawable for this ordering, made if need be.
    Key drawable(Ordering ordering);

    Key addModifier(const Key& object, Class type, std::any record);

    /// Adds a light, a soft volume or a vis region, and makes the object its owner.
    template <class Record>
    Key addInterface(const Key& object, Class type, Record record) {
        record.base.owner = object;
        Key key = add(type, object.name, std::move(record));
        get<format::SceneObject>(object).interfaces.push_back(key);
        return key;
    }

    /// A light on an object of its own, shining along that object's -Z.
    Key light(const std::string& name, Class type, const mat4& lightToWorld, format::Light record);

    /// A link-in point that faces `yawRadians` anticlockwise from +Y.
    Key spawnPoint(const std::string& name, const vec3& feet, float yawRadians = 0);

    /// The page's scene node, made if need be.
    Key sceneNode();

    mat4 localToWorld(const Key& object);

private:
    format::Page page_;
    std::uint8_t loadMask_ = 0xFF;
    std::map<std::pair<Class, std::string>, std::size_t> positions_;
    std::map<Class, std::uint32_t> counts_;
    std::map<std::pair<Ordering, std::uint8_t>, Key> drawables_;
    Key sceneNode_;
};

} // namespace ageview::author
