#pragma once

#include "base/geometry.h"
#include "scene/ids.h"

#include <optional>
#include <string_view>

namespace ageview::plan {

enum class ViewMode { Shaded, Baked, WhiteLight, NoLights, HiddenLine, Normals, Uv, Depth, Overdraw, Wireframe };

struct ViewModeInfo {
    ViewMode mode;
    const char* name; ///< On the command line and in settings.
    const char* label;
    const char* description;
};

/// In the order of the enumeration.
inline constexpr auto kViewModes = std::to_array<ViewModeInfo>({
    {ViewMode::Shaded, "shaded", "Shaded", "The picture as the engine draws it"},
    {ViewMode::Baked, "baked", "Baked light", "Vertex colours times lightmaps, without textures, lights or fog"},
    {ViewMode::WhiteLight, "white-light", "White light", "Textures under a white light at the eye"},
    {ViewMode::NoLights, "no-lights", "No lights", "Shaded, with every run-time light switched off"},
    {ViewMode::HiddenLine, "hidden-line", "Wireframe", "The edges of triangles, with hidden lines removed"},
    {ViewMode::Normals, "normals", "Normals", "World normals: X red, Y green, Z blue"},
    {ViewMode::Uv, "uv", "UV", "The first texture coordinates: U red, V green"},
    {ViewMode::Depth, "depth", "Depth", "Distance from the eye: near is white"},
    {ViewMode::Overdraw, "overdraw", "Overdraw", "Passes over each pixel: blue 1, green 2, yellow 4, red 8, white 16"},
    {ViewMode::Wireframe, "wireframe", "X-ray wireframe", "The edges of all triangles, hidden ones too"},
});

inline const ViewModeInfo& infoOf(ViewMode mode) {
    return kViewModes[static_cast<std::size_t>(mode)];
}

inline std::optional<ViewMode> viewModeNamed(std::string_view name) {
    for (const ViewModeInfo& info : kViewModes) {
        if (name == info.name) {
            return info.mode;
        }
    }
    return std::nullopt;
}

constexpr float kMinScale = 0.1F;
constexpr float kMaxScale = 2;
constexpr float kMinFovDegrees = 1;
constexpr float kMaxFovDegrees = 179;
constexpr float kMaxFeet = 1e9F;
constexpr int kMaxMsaa = 32;
constexpr int kMaxAnisotropy = 16;

/// How to draw. What is left empty comes from the age, or from the kind of GL driver.
struct Settings {
    ViewMode mode = ViewMode::Shaded;
    std::optional<float> farPlane;
    std::optional<vec3> background;
    bool fog = true;
    bool shadows = true;
    bool wire = false;        ///< The edges of triangles, over whatever the mode shows.
    scene::LayerId onlyLayer; ///< Materials that have this layer show it alone.
    bool occluders = false;   ///< The age's own. They are placed for a walker, and from elsewhere hide what is seen.
    /// The picture is one of several from one eye that will be joined. What the engine measures along the line of
    /// sight, such as fog, then goes by distance, so that they agree at their edges.
    bool allRound = false;

    bool cull = true;                   ///< Leave out what cannot be seen. It never changes the picture.
    std::optional<float> distanceLimit; ///< With `cull`, also leave out what is wholly farther than this.
    bool occlude = true;                ///< With `cull`, also leave out what solid things hide.

    std::optional<int> msaa;
    std::optional<int> anisotropy;
    float scale = 1; ///< Of the internal resolution.

    bool operator==(const Settings&) const = default;
};

} // namespace ageview::plan
