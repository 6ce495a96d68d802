#pragma once

#include "scene/build/catalog.h"

namespace ageview::scene {

/// A plGenericPhysical of any of the three physics engines; nothing for any other record.
std::optional<Physical> physicalOf(const RecordEntry& entry);

} // namespace ageview::scene
