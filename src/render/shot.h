#pragma once

#include "render/camera.h"
#include "render/settings.h"

namespace ageview::render {

/// A view of an age as a person asks for it, by names.
struct ViewRequest {
    Extent size{1280, 720};
    std::string spawn;
    std::optional<vec3> eye;
    std::optional<vec3> lookAt;
    float fovDegrees = kDefaultFovDegrees;
    bool orthographic = false;
    std::string object; ///< Shown alone, with its children.
    std::map<std::string, bool> sky;
    std::map<std::string, double> variables;
    double seconds = 0;
    Settings settings;
};

/// Everything that decides a picture, apart from the scene and the size.
struct Shot {
    Camera camera;
    Settings settings;
    scene::Staging staging;
    double seconds = 0;

    bool operator==(const Shot&) const = default;
};

/// Resolves a request against a scene, and leaves `pose` in that shot. Throws Error if a name is not in the scene.
Shot composeShot(const ViewRequest& request, scene::Pose& pose);

/// Throws Error, with similar names, if there is no such object.
scene::ObjectId objectNamed(const scene::Scene& scene, const std::string& name);

/// Which of these spans to show alone: those that the age shows, or all if it shows none.
std::set<scene::SpanId> spansToIsolate(const scene::Pose& pose, const std::vector<scene::SpanId>& spans);

/// Pushes the far plane out if it would cut these bounds.
void reachPast(const Box& bounds, const scene::Scene& scene, Shot& shot);

} // namespace ageview::render
