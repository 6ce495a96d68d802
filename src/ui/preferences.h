#pragma once

#include "plan/camera.h"
#include "plan/settings.h"

namespace ageview::ui {

struct Bookmark {
    std::string age;
    std::string name;
    plan::Camera camera;

    bool operator==(const Bookmark&) const = default;
};

/// What is kept from one run to the next.
struct Preferences {
    plan::Settings settings;
    float fovDegrees = plan::kDefaultFovDegrees;
    float flySpeed = 20; ///< Feet a second.

    bool showLights = false;
    bool showSpawnPoints = false;
    bool showBounds = false;
    bool showColliders = false;
    bool showStatistics = false;
    bool showHint = true;
    float volume = 0.7F;
    bool muted = false;
    std::optional<int> screenshotWidth; ///< Otherwise the picture's on screen.

    std::optional<float> interfaceScale; ///< Otherwise the display's.
    float leftPanelWidth = 262;
    float rightPanelWidth = 310;

    std::vector<std::string> recentFiles; ///< UTF-8, the latest first.
    std::vector<Bookmark> bookmarks;

    bool operator==(const Preferences&) const = default;
};

constexpr std::size_t kMaxRecentFiles = 12;
constexpr float kMinFlySpeed = 0.5F;
constexpr float kMaxFlySpeed = 2000;

} // namespace ageview::ui
