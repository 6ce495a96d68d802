// How much two pictures, meshes or arrays differ, in a sentence. Each is empty if they are the same.
#pragma once

#include "format/vertices.h"
#include "inspect/fields.h"

namespace ageview::inspect {

std::string differenceBetween(ByteView before, ByteView after);
std::string differenceBetween(const Field::Array& before, const Field::Array& after);
std::string differenceBetween(const Field::Data& before, const Field::Data& after);

/// An object's geometry.
struct MeshChange {
    std::string object;
    std::string summary;
};

/// The objects whose meshes in this drawable differ. A drawable holds many objects' meshes,
/// and its own fields do not say which is whose.
std::vector<MeshChange> meshChanges(const format::Page& before, const format::Entry& drawableBefore,
                                    const format::Page& after, const format::Entry& drawableAfter);

} // namespace ageview::inspect
