#pragma once

#include "author/age_builder.h"

namespace ageview::test {

/// A small age with one of every record that moves, sounds or blocks. Its variable `gateShown` starts as true.
author::AgeBuilder animatedAge(format::Game game);

} // namespace ageview::test
