#pragma once

#include "format/records/waves.h"
#include "scene/ids.h"

#include <span>

// Materials compiled to what Direct3D 9 would be told. The renderer turns a pass into a shader and GL state.
namespace ageview::scene {

struct Scene;

/// How a stage changes the running colour C, given its texel T and the lit vertex colour D.
enum class ColorOp : std::uint8_t {
    Keep,
    Texel,
    Lit,
    TexelTimesLit,
    TexelTimesUnlit, ///< T·(1 − D)
    TimesLit,
    Add,
    Multiply,
    AddSigned,
    AddSigned2X,
    Dot3,
    Mix,          ///< By the texel's alpha.
    AddRemainder, ///< T + C·(1 − the texel's alpha)
    AddShare,     ///< T + C·(the texel's alpha)
};

/// How a stage changes the running alpha A, which starts as the vertex's.
enum class AlphaOp : std::uint8_t { Keep, Texel, Lit, TexelTimesLit, TimesLit, Add, Multiply };

enum class CoordinateSource : std::uint8_t { Channel, Normal, Position, Reflection };

/// The part of a stage that a shader is specialised for.
struct StageProgram {
    ColorOp color = ColorOp::Keep;
    AlphaOp alpha = AlphaOp::Keep;
    bool invertColor = false;
    bool invertAlpha = false;
    CoordinateSource source = CoordinateSource::Channel;
    std::uint8_t channel = 0; ///< `kMaxUvChannels` stands for any that no mesh can have.
    bool projective = false;
    bool cube = false;

    auto operator<=>(const StageProgram&) const = default;
};

/// Which matrix takes the source vector to texture coordinates.
enum class Mapping : std::uint8_t {
    None,
    Layer,
    Reflection,
    Refraction,
    Screen,
    WorldPoint,     ///< The layer's transform after camera-to-world.
    WorldDirection, ///< The same without the camera's position.
    Projector,
    BumpU,
    BumpV,
    BumpW,
};

/// One texture of a pass.
struct Stage {
    LayerId layer;
    TextureId texture;
    StageProgram program;
    Mapping mapping = Mapping::Layer;
    bool clampU = false;
    bool clampV = false;
    float lodBias = 0;
    bool lightmap = false;

    auto operator<=>(const Stage&) const = default;
};

enum class BlendFactor : std::uint8_t { Zero, One, Alpha, InverseAlpha, Source, InverseSource, Destination };
enum class BlendEquation : std::uint8_t { Add, Subtract, ReverseSubtract };

struct Blend {
    BlendFactor source = BlendFactor::One;
    BlendFactor destination = BlendFactor::Zero;
    BlendEquation equation = BlendEquation::Add;

    [[nodiscard]] bool opaque() const { return *this == Blend(); }
    auto operator<=>(const Blend&) const = default;
};

/// Passes that add to or multiply the picture fade to the colour that leaves it alone.
enum class FogColor : std::uint8_t { None, Environment, Black, White };

/// One draw of a span.
struct Pass {
    enum class Kind : std::uint8_t {
        Surface,
        Bump,
        Projector, ///< A surface pass again, lit only by one projecting light.
        OverAll,   ///< A projecting light's own layer, over the finished surface.
        Shadow,    ///< Darkens the finished surface.
        Caster,    ///< The bare shape, for a shadow's map.
        Edges,     ///< Lines over the finished surface.
    };

    /// How the vertex shader moves vertices.
    enum class Motion : std::uint8_t {
        None,
        Grass,
        Water,      ///< Lifted to the waves of the span's wave set, and shaded by it too.
        Afloat,     ///< Only lifted.
        Shore,      ///< Lifted, and shaded as foam.
        Reflecting, ///< Lifted, and shaded as the water's reflection under a normal map.
    };

    Kind kind = Kind::Surface;
    std::vector<LayerId> layers;  ///< The material's layers that it covers. The first alone gives colours and state.
    std::vector<Stage> stages;    ///< Those of them that have a texture, then the piggybacks.
    bool closingMultiply = false; ///< The colour is multiplied by D after the last stage.
    bool invertVertexAlpha = false;
    bool specular = false;
    float alphaThreshold = 0;   ///< Fragments below it are dropped; 0 turns the test off.
    bool skipWhenClear = false; ///< Not drawn at all while the base's opacity is 0.
    bool fades = false;         ///< Its span's fade acts on it.
    Blend blend;
    FogColor fog = FogColor::Environment;
    bool depthTest = true;
    bool depthWrite = true;
    bool depthBias = false;
    bool twoSided = false;
    bool wireframe = false;
    Motion motion = Motion::None;
    Id<format::GrassShader> grass;

    [[nodiscard]] LayerId base() const { return layers.front(); }
    auto operator<=>(const Pass&) const = default;
};

constexpr std::size_t kMaxStages = 8;

/// Splits a material's layers into passes, as the engine does.
std::vector<Pass> compilePasses(const Scene& scene, std::span<const LayerId> layers,
                                std::span<const LayerId> piggybacks);

/// The pass that adds a projected layer's light to a surface pass.
Pass compileProjectorPass(const Scene& scene, const Pass& surface, LayerId projection);

/// The pass of a projected layer that goes over everything.
Pass compileOverAllPass(const Scene& scene, LayerId projection);

/// The pass that darkens a material by a shadow.
Pass compileShadowPass(const Scene& scene, MaterialId id);

/// Texels times raw vertex colour, swaying.
Pass compileGrassPass(const Scene& scene, LayerId layer, Id<format::GrassShader> grass);

/// The surface of a wave set, which takes only its tint from the layer.
Pass compileWaterPass(LayerId layer, TextureId environment);

/// The foam on a shore, which takes only its tint and its coordinates from the layer.
Pass compileShorePass(LayerId layer, TextureId bubbles);

/// The passes of a decal on a wave set: one of its first two layers, or one reflection for each if they are normal
/// maps.
std::vector<Pass> compileDecalPasses(const Scene& scene, std::span<const LayerId> layers, TextureId environment);

/// A pass that shows one layer for study: its texels and their alpha, lit only if it is a material's base.
Pass compileLoneLayer(const Scene& scene, LayerId layer, bool lit);

} // namespace ageview::scene
