#pragma once

#include "plan/settings.h"
#include "viewer/bookmark.h"

namespace ageview::ui {

using viewer::Bookmark;

/// Where the user was on leaving an age.
struct LastView {
    Bookmark view;           ///< Only the latest has its moment.
    std::int64_t leftAt = 0; ///< Seconds since 1970.

    bool operator==(const LastView&) const = default;
};

/// Of the window's content, in the desktop's units, as it is when not maximised.
struct WindowPlace {
    std::optional<int> x; ///< Wayland does not tell.
    std::optional<int> y;
    std::optional<int> width;
    std::optional<int> height;
    bool maximised = false;

    bool operator==(const WindowPlace&) const = default;
};

/// What is kept from one run to the next. Lengths are in logical pixels.
struct Preferences {
    plan::Settings settings; ///< Only the quality.
    bool adaptResolution = true;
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

    std::optional<int> photoWidth;  ///< Otherwise the screen's.
    std::optional<int> photoHeight; ///< Otherwise the photo has the screen's shape.
    bool supersample = true;
    bool showThirds = false;
    int filmHeight = 1080;

    bool sortByName = false; ///< Otherwise the last visited come first.
    bool showNonPlaces = false;

    std::optional<float> interfaceScale; ///< Otherwise the display's.
    bool inspecting = false;             ///< Otherwise exploring.
    float leftPanelWidth = 280;          ///< The outliner's, where it has a column to itself.
    float rightPanelWidth = 320;
    float outlinerShare = 0.36F; ///< Of the height, where it has not.
    bool drawerOpen = true;
    float drawerHeight = 176;
    WindowPlace window;

    std::string exportFolder; ///< UTF-8, as are these three, in which the latest comes first:
    std::vector<std::string> recentFiles;
    std::vector<std::string> games;
    std::vector<std::string> photos;
    viewer::Bookmarks bookmarks;
    std::vector<LastView> visits; ///< One for each age, the latest first.

    bool operator==(const Preferences&) const = default;
};

constexpr std::size_t kMaxRecentFiles = 12;
constexpr std::size_t kMaxGames = 100;
constexpr std::size_t kMaxPhotos = 200;
constexpr std::size_t kMaxVisits = 300;
constexpr int kMinPhotoSide = 16;
constexpr float kMinFlySpeed = 0.5F;
constexpr float kMaxFlySpeed = 2000;

/// Puts a path at the front of such a list.
void remember(std::vector<std::string>& list, const fs::path& path, std::size_t most);

} // namespace ageview::ui
