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
/// A light is switched off.
struct Hide {
    std::vector<Subject> subjects;
    bool hidden = true;
};
/// `name`, here and below, is that of the step for undo.
struct Override {
    world::Overrides overrides;
    std::string name;
};
/// No subjects end the isolation. A light shines alone in the whole age instead.
struct Isolate {
    std::vector<Subject> subjects;
};
/// Chooses one part of the selection, and perhaps one layer of it. An isolation shows only that. None widens it again.
struct Narrow {
    scene::SpanId part;
    scene::LayerId layer;
};
struct ChangeSettings {
    plan::Settings settings;
    std::string name;
};
/// Starts a reload.
struct ChoosePages {
    PageChoices pages;
    std::string name;
};
struct AddBookmark {};
/// It needs no open age, but without one cannot be undone.
struct ChangeBookmarks {
    Bookmarks bookmarks;
    std::string name;
};
/// To its camera and its moment. That starts a load if it is of another age, or of other pages.
struct GoToBookmark {
    Bookmark bookmark;      ///< With no path, it is of the open age.
    plan::Settings quality; ///< For when no age is open.
};

// These only change where, when and at what the user looks.
/// A part stands for its object, with that part chosen; a record for what was built from it.
struct Select {
    Subject subject;
    bool adds = false; ///< To the selection, or takes it out if it is there.
};
/// Of what is shown alone, without narrowing to it.
struct SelectPart {
    scene::SpanId part;
};
/// Of the selection, without narrowing to it.
struct SelectLayer {
    scene::SpanId part; ///< None if a material is selected.
    scene::LayerId layer;
};
struct StepSelection {
    int direction = -1;
};
/// In place of the picture. None closes it.
struct ViewTexture {
    scene::TextureId texture;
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
/// The studio keeps its own field of view.
struct SetLens {
    float fovDegrees = plan::kDefaultFovDegrees;
    bool orthographic = false;
};
struct Roll {
    float radians = 0;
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
    bool movesVisitor = true; ///< Otherwise the camera leaves a walker standing, or comes back to it.
};
/// No subjects, here and in the next, stand for the main part of what is shown.
struct Frame {
    std::vector<Subject> subjects;
};
/// Orthographically and without fog, as for a map.
struct LookAlong {
    vec3 direction = -kUp;
    std::vector<Subject> subjects;
};
struct LeaveMap {};

// These start a load. Until it is done, and if it fails, the present age stays.
struct Open {
    fs::path path;
    scene::LoadOptions options;
    ViewRequest view;
};
/// Keeps the view and all that was done.
struct Reload {};
struct FollowLink {
    scene::Link link;
};
/// To where the last link was taken.
struct GoBack {};

} // namespace command

using Command =
    std::variant<command::Act, command::Restart, command::Hide, command::Override, command::Isolate, command::Narrow,
                 command::ChangeSettings, command::ChoosePages, command::AddBookmark, command::ChangeBookmarks,
                 command::GoToBookmark, command::Select, command::SelectPart, command::SelectLayer,
                 command::StepSelection, command::ViewTexture, command::Seek, command::SetPlayback, command::Resize,
                 command::SetLens, command::Roll, command::MoveCamera, command::GoToSpawn, command::SetMovement,
                 command::Frame, command::LookAlong, command::LeaveMap, command::Open, command::Reload,
                 command::FollowLink, command::GoBack>;

} // namespace ageview::viewer
