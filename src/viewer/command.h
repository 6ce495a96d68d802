// Everything that can be asked of a Viewer.
#pragma once

#include "viewer/document.h"

namespace ageview::viewer {
namespace command {

// These can be undone.
struct Act {
    world::Action action;
};
/// Back to the moment of loading, with nothing done.
struct Restart {};
struct Hide {
    std::vector<Subject> subjects;
    bool hidden = true;
};
struct ShowAll {};
struct MarkSky {
    scene::ObjectId object;
    bool sky = true;
};
/// Nothing ends the isolation.
struct Isolate {
    Subject subject;
};
/// To one part of what is isolated, and perhaps one layer of it. None widens it again.
struct Narrow {
    scene::SpanId part;
    scene::LayerId layer;
};
struct ChangeSettings {
    plan::Settings settings;
};

// These only change where, when and at what the user looks.
struct Select {
    Subject subject;
};
struct StepSelection {
    int steps = 0;
};
struct Seek {
    double seconds = 0;
};
struct SetPlayback {
    Playback playback;
};
struct Resize {
    Extent size;
};
struct SetLens {
    float fovDegrees = plan::kDefaultFovDegrees;
    bool orthographic = false;
};
/// A walker comes along, here and in the next.
struct MoveCamera {
    plan::Camera camera;
};
struct GoToSpawn {
    std::string name; ///< Empty: the usual one, or else a view of everything.
};
struct SetMovement {
    Movement movement = Movement::Fly;
};
/// Nothing stands for all that is shown.
struct Frame {
    Subject subject;
};
struct LookFromAbove {};

// These start a load. Until it is done, and if it fails, the present age stays.
struct Open {
    fs::path path;
    scene::LoadOptions options;
    ViewRequest view;
};
/// Keeps the view and all that was done.
struct Reload {
    scene::LoadOptions options;
};
struct FollowLink {
    scene::Link link;
};
/// To where the last link was taken.
struct GoBack {};

} // namespace command

using Command =
    std::variant<command::Act, command::Restart, command::Hide, command::ShowAll, command::MarkSky, command::Isolate,
                 command::Narrow, command::ChangeSettings, command::Select, command::StepSelection, command::Seek,
                 command::SetPlayback, command::Resize, command::SetLens, command::MoveCamera, command::GoToSpawn,
                 command::SetMovement, command::Frame, command::LookFromAbove, command::Open, command::Reload,
                 command::FollowLink, command::GoBack>;

} // namespace ageview::viewer
