#pragma once

#include "author/age_builder.h"
#include "author/demo/baker.h"

namespace ageview::author::demo {

using Pattern = std::function<vec4(vec2)>;

// Lower levels are drawn first: clouds, then the sea, then whatever glows in front of both.
constexpr Ordering kHeavens{format::render_level::kFramebuffer};
constexpr Ordering kWaters{format::render_level::kDefault + 1};

/// Something in the world's space, where it stands at first. Its vertex colours are multiplied by the light that it
/// gets.
struct Piece {
    std::string name;
    Model model;
    Key material;
    bool solid = true;
    bool castsShadow = true;
    Ordering ordering;
    std::uint32_t props = 0; ///< See format::span_prop.
    Key object;              ///< One that it moves with. Otherwise it gets its own.
    bool clickable = false;  ///< Of a solid one.
};

/// An age under construction. Pieces wait here until all that can shade them is known.
class Site {
public:
    Site(const std::string& name, const std::string& pageName, int sequencePrefix);

    /// A layer that shows a pattern, repeating every `feet`.
    format::Layer layer(const std::string& name, Extent size, const Pattern& pattern, float feet = 1,
                        format::Encoding encoding = format::Encoding::Dxt1);
    /// A piggyback that reads the second UV channel.
    format::Layer lightmap(const std::string& name, const Image& light);
    Key material(const std::string& name, int side, const Pattern& pattern, float feet);
    /// Adds to what is behind it, in this colour.
    Key glowMaterial(const std::string& name, const vec3& color);

    /// Returns its object.
    Key place(Piece piece);
    void castShadow(const Model& model);
    /// A round glow about an object, which faces the camera. Returns its own object.
    Key addHalo(const Key& parent, float feet, const Key& material);

    /// Lights the pieces and adds them to the page. Returns what lit them, for things that make their own use of it.
    Baker bake();

    AgeBuilder age;
    PageBuilder& textures;
    PageBuilder& page;
    std::vector<Lamp> lamps;

    // What several parts are made of.
    Key stone;
    Key iron;
    Key brass;
    format::Layer rock;
    format::Layer glow;

private:
    std::vector<Piece> pieces_;
    std::vector<Triangle> occluders_;
};

} // namespace ageview::author::demo
