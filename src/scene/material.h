#pragma once

#include "format/movie_file.h"
#include "format/records/materials.h"
#include "format/texels.h"
#include "scene/animation/animation.h"
#include "scene/pass.h"
#include "scene/text/canvas.h"

#include <algorithm>
#include <variant>

namespace ageview::scene {

/// A texture that is rendered from the scene.
struct RenderedMap {
    enum class Kind { Environment, Mirror, Camera };

    Kind kind = Kind::Environment;
    Extent size{0};
    vec3 position{0}; ///< Of an environment map that has no root.
    float hither = 0.3F;
    float yon = -1;      ///< Below `hither`: the main view's.
    float fogStart = -1; ///< Negative: the age's fog.
    vec3 clearColor{0};
    float refreshSeconds = 0; ///< 0: rendered once.
    bool includeCharacters = false;
    ObjectId root;       ///< Places the map, or the mirror's plane. Always set for a mirror or a camera.
    vec2 fovDegrees{90}; ///< Of a camera.
    std::vector<VisRegionId> visRegions; ///< If there are any, only their members are drawn.
};

struct Movie {
    format::MovieFile file;
    bool bink = false; ///< Of the layer, whose class decides how time becomes a frame.
    ClockId clock;
    TextureId standIn; ///< The underlay's, if it has a flat one.

    /// The engine plays Bink slightly fast.
    [[nodiscard]] double rate() const { return file.framesPerSecond + (bink ? 0.5 : 0); }
    [[nodiscard]] int frameAt(float clockSeconds) const;
};

struct Texture {
    Origin origin;
    std::variant<const format::Bitmap*, Canvas, const format::Foam*, Movie, RenderedMap> source;
    std::string refusal; ///< Why it may not be read, if it is too large for the memory budget.

    [[nodiscard]] const RenderedMap* rendered() const { return std::get_if<RenderedMap>(&source); }
    [[nodiscard]] const Movie* movie() const { return std::get_if<Movie>(&source); }
    [[nodiscard]] const format::Bitmap* bitmap() const {
        const auto* stored = std::get_if<const format::Bitmap*>(&source);
        return stored ? *stored : nullptr;
    }
    [[nodiscard]] bool isCube() const;
    [[nodiscard]] Extent size() const;
    /// "DXT5", "text canvas", "mirror" and so on.
    [[nodiscard]] std::string_view formatName() const;

    /// The texels of each face, read from the page. A cube's faces are made to agree in size, levels and encoding,
    /// a rendered map gives its clear colour, and a movie its first frame. Throws Error.
    [[nodiscard]] std::vector<format::Texels> readFaces() const;
};

/// A chain of layers, flattened to what its top one shows.
struct Layer {
    Origin origin;
    std::vector<RecordId> underlays; ///< From the top down, ending in a plLayer; empty if this is one itself.
    TextureId texture;
    std::string missingTexture; ///< The name of a texture that it should have and that could not be found.
    format::LayerFlags flags;
    format::LayerValues values;
    std::uint32_t uvwSource = 0;
    float lodBias = 0;
    float specularPower = 0;
    std::vector<std::shared_ptr<const LayerCurves>> animations; ///< From the bottom up.
};

struct Material {
    Origin origin;
    std::vector<LayerId> layers;
    std::vector<LayerId> piggybacks;
    std::vector<Pass> passes; ///< Empty if none of its layers could be found.
    bool hasSpecular = false;

    [[nodiscard]] bool has(LayerId layer) const {
        return std::ranges::count(layers, layer) + std::ranges::count(piggybacks, layer) > 0;
    }
};

} // namespace ageview::scene
