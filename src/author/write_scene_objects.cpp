#include "author/records.h"

namespace ageview::author {

void writeInterface(Writer& out, const format::Interface& base) {
    out.synched();
    out.key(base.owner);
    out.bits(base.properties);
}

void write(Writer& out, const format::SceneNode& node, Class /*type*/) {
    out.keys(node.objects);
    out.keys(node.pool);
}

void write(Writer& out, const format::SceneObject& object, Class /*type*/) {
    out.synched();
    for (const Key* key : {&object.draw, &object.simulation, &object.coordinate, &object.audio}) {
        out.key(*key);
    }
    out.keys(object.interfaces);
    out.keys(object.modifiers);
    out.key(object.sceneNode);
}

void write(Writer& out, const format::CoordinateInterface& interface, Class /*type*/) {
    writeInterface(out, interface.base);
    out.matrixAndInverse(interface.localToParent);
    out.matrixAndInverse(interface.localToWorld);
    out.keys(interface.children);
    if (interface.filter) {
        out.u32(interface.filter->parts);
        out.matrix(interface.filter->restParentToWorld);
    }
}

void write(Writer& out, const format::DrawInterface& interface, Class /*type*/) {
    writeInterface(out, interface.base);
    out.u32(interface.parts.size());
    for (const format::DrawInterface::Part& part : interface.parts) {
        out.plain(part.group);
        out.key(part.drawable);
    }
    out.keys(interface.visRegions);
}

void write(Writer& out, const format::SpawnModifier& /*spawn*/, Class /*type*/) {
    out.modifier();
}

void write(Writer& out, const format::ViewFaceModifier& billboard, Class /*type*/) {
    out.modifier(billboard.flags);
    out.vec3(billboard.scale);
    out.matrixAndInverse(billboard.restLocalToParent);
    if (billboard.flags & format::ViewFaceModifier::FaceObject) {
        out.key(billboard.faceObject);
    }
    out.vec3(billboard.offset);
    if (billboard.flags & format::ViewFaceModifier::MaxBounds) {
        out.bounds({});
    }
}

void write(Writer& out, const format::FollowModifier& follower, Class /*type*/) {
    out.modifier();
    out.plain(follower.leader);
    out.u8(follower.parts);
    out.key(follower.leaderObject);
}

void write(Writer& out, const format::Script& script, Class /*type*/) {
    out.modifier();
    out.string(script.name);
    out.keys({});
    out.u32(script.parameters.size());
    for (const auto& [id, value] : script.parameters) {
        out.u32(id);
        // The alternatives are in the order of the first five types.
        out.u32(value.index() > 0 ? value.index() : out.newEngine() ? 26 : out.classic() ? 23 : 24);
        if (const auto* text = std::get_if<std::string>(&value)) {
            out.u32(text->size() + 1);
            out.bytes(asBytes({text->c_str(), text->size() + 1}));
        } else if (const auto* key = std::get_if<Key>(&value)) {
            out.key(*key);
        } else if (const auto* real = std::get_if<float>(&value)) {
            out.f32(*real);
        } else if (const auto* whole = std::get_if<std::int32_t>(&value)) {
            out.plain(*whole);
        } else if (const auto* flag = std::get_if<bool>(&value)) {
            out.u32(*flag);
        }
    }
}

} // namespace ageview::author
