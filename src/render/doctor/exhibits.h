#pragma once

#include "render/doctor/exhibit.h"

namespace ageview::render {

std::vector<Exhibit> exhibits();

} // namespace ageview::render
