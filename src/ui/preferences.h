#pragma once

#include "plan/settings.h"
#include "viewer/vantage.h"

namespace ageview::ui {

using viewer::Bookmark;

/// What is kept from one run to the next. Lengths are in logical pixels.
struct Preferences {
    plan::Settings settings; ///< Only the quality.
    float fovDegrees = plan::kDefaultFovDegrees;
    float flySpeed = 20; ///< Feet a second.

    bool showLights = false;
    bool showSpawnPoints = false;
    bool showBounds = false;
    bool showColliders = false;
    bool showStatistics = false;
    bool showGrid = false;
    bool showHint = true;

    float volume = 0.7F;
    bool muted = false;
    std::optional<int> screenshotWidth; ///< Otherwise the picture's on screen.

    std::optional<float> interfaceScale; ///< Otherwise the display's.
    bool inspecting = false;             ///< Otherwise exploring.
    float leftPanelWidth = 280;          ///< The outliner's, where it has a column to itself.
    float rightPanelWidth = 320;
    float outlinerShare = 0.36F; ///< Of the height, where it has not.
    bool drawerOpen = true;
    float drawerHeight = 176;

    std::string exportFolder;             ///< UTF-8, as are these:
    std::vector<std::string> recentFiles; ///< The latest first.
    viewer::Bookmarks bookmarks;

    bool operator==(const Preferences&) const = default;
};

constexpr std::size_t kMaxRecentFiles = 12;
constexpr float kMinFlySpeed = 0.5F;
constexpr float kMaxFlySpeed = 2000;

} // namespace ageview::ui
