#pragma once

#include "author/age_builder.h"

namespace ageview::test {

/// A small age with one of every record that the version has. It seeds the round-trip tests and the fuzzers, and is
/// laid out to be looked at from its link-in point.
author::AgeBuilder samplerAge(format::Game game);

} // namespace ageview::test
