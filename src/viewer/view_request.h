#pragma once

#include "base/image.h"
#include "plan/camera.h"
#include "plan/settings.h"
#include "world/history.h"

namespace ageview::viewer {

/// A view of an age as a person asks for it, by names.
struct ViewRequest {
    Extent size{1280, 720};
    std::string spawn;
    std::optional<vec3> eye;
    std::optional<vec3> lookAt;
    float fovDegrees = plan::kDefaultFovDegrees;
    float rollDegrees = 0;
    bool orthographic = false;
    std::string object;              ///< Shown alone, with its children.
    bool studio = false;             ///< See Isolation.
    std::vector<std::string> hidden; ///< Objects, with their children.
    std::map<std::string, bool> sky;
    scene::NamedValues variables; ///< At load.
    std::vector<world::Event> events;
    double seconds = 0;
    plan::Settings settings;
    bool keepsSettingsOfAge = true; ///< As it was last left, if these ask for nothing but a quality.
};

struct Document;

/// Brings a newly made document into that view. Throws Error if a name is not in its scene.
void applyRequest(const ViewRequest& request, Document& document);

} // namespace ageview::viewer
