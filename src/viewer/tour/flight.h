#pragma once

#include "viewer/document.h"
#include "viewer/tour/camera_path.h"
#include "viewer/tour/tour.h"

namespace ageview::viewer {

constexpr int kUsualFramesPerSecond = 30;

/// A tour being flown, in a document of its own.
class Flight {
public:
    /// The tour must have a stop. The scene, the settings and what is hidden are those of `shown`.
    Flight(const Tour& tour, const Document& shown);

    [[nodiscard]] const CameraPath& path() const { return path_; }
    /// At a time of the film. The result holds until the next call.
    const Document& at(double seconds);
    /// Follows a change to the settings, the size or what is hidden.
    void lookLike(const Document& shown);

    [[nodiscard]] std::size_t frameCount(int framesPerSecond) const;

private:
    [[nodiscard]] std::vector<world::Event> eventsOnTheWay(const Tour& tour) const;
    /// The time of the film at which the camera is nearest to a point, on its way to a stop.
    [[nodiscard]] double secondsNearest(const vec3& point, std::size_t stop) const;

    CameraPath path_;
    double seconds_;
    double startSeconds_;
    Document document_;
};

} // namespace ageview::viewer
