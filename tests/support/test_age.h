#pragma once

#include "author/age_builder.h"
#include "scene/load.h"

#include <gmock/gmock.h>

namespace ageview::test {

using format::Class;
using format::Game;
using format::Key;

/// Opens a page from bytes and reads its records.
format::Page readPage(Bytes bytes, const std::string& fileName = "Test.prp");

/// Loads from disk, and checks the scene's invariants.
scene::Scene load(const fs::path& path, const scene::LoadOptions& options = {});

/// Reads an age back from bytes in memory, and checks the scene's invariants.
scene::Scene sceneOf(const author::AgeBuilder& age);

/// A small age built in code. It reaches the scene as bytes, through the ordinary reader.
struct TestAge : author::AgeBuilder {
    explicit TestAge(Game game = Game::Moul) : AgeBuilder("Test", game), main(page("Main")) {}

    [[nodiscard]] scene::Scene scene() const { return sceneOf(*this); }

    Key flatTexture(Rgba color) { return main.texture("Flat", Image({4, 4}, color)); }

    /// An untextured material that shows this colour whatever the lights.
    Key paint(const vec3& color, format::LayerFlags flags = {}, float opacity = 1);

    /// An object with an upright square that faces -Y.
    Key card(const std::string& name, const vec3& position, const Key& material, float side = 10,
             author::Ordering ordering = {});

    /// The first span of an object.
    format::Icicle& icicleOf(const Key& object);

    author::PageBuilder& main;
};

/// The first span of the object of that name.
scene::SpanId spanNamed(const scene::Scene& scene, const std::string& name);

std::vector<std::string> described(const Problems& problems);

/// Matches a vector whose components are each within `tolerance`.
MATCHER_P2(isNear, expected, tolerance, "") { // NOLINT
    bool near = true;
    for (int i = 0; i < expected.length(); ++i) {
        *result_listener << (i == 0 ? "it is " : ", ") << +arg[i] << " for " << +expected[i];
        near = near && std::abs(static_cast<double>(arg[i]) - static_cast<double>(expected[i])) <= tolerance;
    }
    return near;
}

} // namespace ageview::test
