// What the engine fetches from a page that is not loaded, when another page refers to it.
#pragma once

#include "scene/build/catalog.h"

#include <functional>

namespace ageview::scene {

/// Whether the class is a material, a layer, a texture, a vis region, a soft volume or a fog.
bool isResource(format::Class type);
void forEachResourceKey(const format::Entry& entry, const std::function<void(const format::Key&)>& visit);

/// Null unless this is a layer that takes its values from another.
const format::Key* underlayOf(const std::any& record);

/// Adds to the catalog's lists the regions, volumes and fogs that loaded pages borrow. The rest of such a page must
/// stay out, since a vis region acts on the whole age.
void listBorrowedRegions(const Scene& scene, Catalog& catalog);

} // namespace ageview::scene
