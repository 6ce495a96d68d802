#pragma once

#include "viewer/bookmark.h"
#include "viewer/selection.h"
#include "viewer/view_request.h"
#include "world/pose.h"
#include "world/timeline.h"

namespace ageview::viewer {

/// What has been done in the age, and the moment that is shown.
struct Story {
    world::History history;
    double seconds = 0;
};

/// Things that are shown alone, to a camera that orbits them.
struct Isolation {
    std::vector<Subject> subjects;
    std::set<scene::SpanId> parts;
    scene::SpanId part; ///< If it is narrowed to one, and perhaps to one layer of that.
    scene::LayerId layer;
    Vantage before;
    bool studio = true; ///< On neutral grey, without fog. Otherwise as `render --object` has it.

    [[nodiscard]] std::set<scene::SpanId> shown() const { return part ? std::set{part} : parts; }
    [[nodiscard]] bool showsTheSame(const Isolation& other) const {
        return std::tie(subjects, parts, part, layer) == std::tie(other.subjects, other.parts, other.part, other.layer);
    }
};

struct Visibility {
    world::Overrides overrides; ///< Its isolated spans follow from `isolation`.
    std::optional<Isolation> isolation;
};

/// How time passes.
struct Playback {
    bool paused = false;
    bool scrubbing = false;
    float speed = 1;

    bool operator==(const Playback&) const = default;
};

/// An open age, and how the user is looking at it. Only a Viewer changes one.
struct Document {
    /// At time 0, with nothing done and the camera nowhere in particular.
    Document(std::shared_ptr<const scene::Scene> loaded, scene::LoadOptions options, world::Arrival start);
    /// Throws Error if the request names something that the scene lacks.
    Document(std::shared_ptr<const scene::Scene> loaded, scene::LoadOptions options, const ViewRequest& request);

    /// Brings the state and the pose into line with the rest.
    void update();

    [[nodiscard]] const world::State& state() const { return timeline.state(); }
    [[nodiscard]] float aspect() const { return static_cast<float>(size.x) / static_cast<float>(size.y); }
    [[nodiscard]] Vantage vantage() const { return {camera, movement, beforeMap.has_value()}; }
    /// The same, but as it would be again on leaving the studio and the map.
    [[nodiscard]] Vantage vantageInAge() const {
        return beforeMap.value_or(visibility.isolation ? visibility.isolation->before : vantage());
    }
    [[nodiscard]] bool showsMap() const { return beforeMap && !visibility.isolation; }
    /// Whether fog and the far plane are out of the way, as in the studio and on the map.
    [[nodiscard]] bool hasClearView() const {
        return visibility.isolation ? visibility.isolation->studio : beforeMap.has_value();
    }
    /// The settings that the picture is drawn with: the user's, and what the studio or the map makes of them.
    [[nodiscard]] plan::Settings drawnWith() const;
    /// Whether a later time would look or sound different.
    [[nodiscard]] bool changesWithTime() const;
    /// Whether the history goes on beyond the next step, as it does after scrubbing back.
    [[nodiscard]] bool replaying() const { return story.history.countUpTo(state().step + 1) < story.history.size(); }
    /// Of the files, and of the mechanisms so far.
    [[nodiscard]] Problems problems() const;

    const std::shared_ptr<const scene::Scene> sharedScene; ///< For work that may outlast the document.
    const scene::Scene& scene;
    const scene::LoadOptions loadOptions;
    const world::Arrival arrival;

    // What undo restores.
    Story story;
    Visibility visibility;
    plan::Settings settings;
    PageChoices pageChoices = loadOptions.pages; ///< They differ only while a reload is under way.
    Bookmarks bookmarks;                         ///< Of all ages.

    Extent size = ViewRequest().size;
    plan::Camera camera;
    Movement movement = Movement::Fly;
    std::optional<Vantage> beforeMap; ///< While the camera looks along an axis.
    Selection selection;
    scene::TextureId viewedTexture;
    Playback playback;
    double turnedRadians = 0;                    ///< How much of the visitor's turning the camera has followed.
    std::optional<plan::Camera> cameraBeforeCut; ///< While a responder's camera has the view.

    world::Timeline timeline;
    world::Pose pose;
    std::uint64_t poseCount = 0; ///< Changes whenever the pose may have.

private:
    world::Viewpoint posedFrom_;
};

} // namespace ageview::viewer
