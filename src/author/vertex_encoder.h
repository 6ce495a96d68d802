#pragma once

#include "format/records/buffers.h"
#include "format/records/clusters.h"

namespace ageview::author {

/// Stores the group's decoded vertices, which must be alike in their parts, and sets all that describes its buffers.
/// Whether they are coded is up to the group's format.
void encodeBuffers(format::BufferGroup& group, format::Game game);

/// The same for a cluster group's template.
void encodeTemplate(format::ClusterGroup& group);

} // namespace ageview::author
