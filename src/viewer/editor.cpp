#include "viewer/editor.h"

#include "base/overloaded.h"
#include "viewer/framing.h"
#include "viewer/visiting.h"
#include "world/targets.h"

namespace ageview::viewer {

class Editor::Handler {
public:
    Handler(Editor& editor, Document& document) : editor_(editor), document_(document) {}

    void operator()(const command::Act& command) const {
        world::requireTarget(document_.scene, command.action);
        editor_.keep(document_.story);
        act(document_, command.action);
        const auto* play = std::get_if<world::action::Play>(&command.action);
        const bool setsGoing = (play && !play->heldAt) ||
                               std::holds_alternative<world::action::Click>(command.action) ||
                               std::holds_alternative<world::action::Answer>(command.action) ||
                               std::holds_alternative<world::action::Run>(command.action);
        document_.playback.paused = document_.playback.paused && !setsGoing;
    }

    void operator()(const command::Restart& /*command*/) const {
        editor_.keep(document_.story);
        document_.story = {};
        if (document_.movement == Movement::Walk) {
            standAtCamera(document_);
        }
    }

    void operator()(const command::Hide& command) const {
        std::set<scene::SpanId>& hidden = changedVisibility().overrides.hidden;
        for (const Subject& subject : command.subjects) {
            for (const scene::SpanId span : inspect::spansOf(document_.scene, subject)) {
                if (command.hidden) {
                    hidden.insert(span);
                } else {
                    hidden.erase(span);
                }
            }
        }
    }

    void operator()(const command::ShowAll& /*command*/) const { changedVisibility().overrides.hidden.clear(); }
    void operator()(const command::MarkSky& command) const {
        changedVisibility().overrides.sky[command.object] = command.sky;
    }

    void operator()(const command::Isolate& command) const {
        if (!spansToIsolate(document_, command.subject).empty()) {
            changedVisibility();
            isolate(document_, command.subject);
        } else if (inspect::isNothing(command.subject) && document_.visibility.isolation) {
            changedVisibility();
            endIsolation(document_);
        }
    }

    void operator()(const command::Narrow& command) const {
        if (document_.visibility.isolation) {
            Isolation& isolation = *changedVisibility().isolation;
            isolation.part = command.part;
            isolation.layer = command.layer;
        }
    }

    void operator()(const command::ChangeSettings& command) const {
        if (command.settings != document_.settings) {
            editor_.keep(std::exchange(document_.settings, command.settings));
        }
    }

    void operator()(const command::Select& command) const { document_.selection.select(command.subject); }
    void operator()(const command::StepSelection& command) const { document_.selection.step(command.steps); }
    void operator()(const command::Seek& command) const { document_.story.seconds = std::max(command.seconds, 0.0); }
    void operator()(const command::SetPlayback& command) const { document_.playback = command.playback; }
    void operator()(const command::Resize& command) const { document_.size = command.size; }
    void operator()(const command::Frame& command) const { frame(document_, command.subject); }
    void operator()(const command::LookFromAbove& /*command*/) const { lookFromAbove(document_); }

    void operator()(const command::SetLens& command) const {
        document_.camera.fovDegrees = command.fovDegrees;
        document_.camera.orthographic = command.orthographic;
    }

    void operator()(const command::MoveCamera& command) const {
        endIsolation(document_);
        document_.cameraBeforeCut.reset();
        document_.camera = command.camera;
        if (document_.movement == Movement::Walk) {
            standAtCamera(document_);
        }
    }

    void operator()(const command::GoToSpawn& command) const {
        endIsolation(document_);
        document_.cameraBeforeCut.reset();
        if (!standAtSpawn(document_, command.name)) {
            return frame(document_, {});
        }
        document_.camera.orthographic = false;
        if (document_.movement == Movement::Walk) {
            act(document_, world::action::Arrive{command.name});
            document_.turnedRadians = 0;
        } else {
            document_.movement = Movement::Fly;
        }
    }

    /// During a replay the visitor is left alone, so that it can be watched from anywhere.
    void operator()(const command::SetMovement& command) const {
        const Movement before = std::exchange(document_.movement, command.movement);
        if (before == command.movement || document_.replaying()) {
            return;
        }
        if (command.movement == Movement::Walk) {
            standAtCamera(document_);
        } else if (before == Movement::Walk) {
            act(document_, world::action::Leave());
        }
    }

    /// Loading is the Viewer's own.
    template <format::OneOf<command::Open, command::Reload, command::FollowLink, command::GoBack> Other>
    void operator()(const Other& /*command*/) const {}

private:
    Visibility& changedVisibility() const {
        editor_.keep(document_.visibility);
        return document_.visibility;
    }

    Editor& editor_;
    Document& document_;
};

void Editor::run(Document& document, const Command& command) {
    std::visit(Handler(*this, document), command);
}

void Editor::setDragging(bool dragging) {
    dragging_ = dragging;
    keptInDrag_ = keptInDrag_ && dragging;
}

void Editor::keep(Snapshot snapshot) {
    constexpr std::size_t kMostSteps = 200;
    undone_.clear();
    if (std::exchange(keptInDrag_, dragging_) && !done_.empty() && done_.back().index() == snapshot.index()) {
        return;
    }
    done_.push_back(std::move(snapshot));
    if (done_.size() > kMostSteps) {
        done_.erase(done_.begin());
    }
}

void Editor::move(Document& document, std::vector<Snapshot>& from, std::vector<Snapshot>& to) {
    if (from.empty()) {
        return;
    }
    const auto subjectOf = [](const Visibility& each) { return each.isolation ? each.isolation->subject : Subject(); };
    to.push_back(
        std::visit(Overloaded{[&](const Story& story) -> Snapshot { return std::exchange(document.story, story); },
                              [&](const plan::Settings& settings) -> Snapshot {
                                  return std::exchange(document.settings, settings);
                              },
                              [&](const Visibility& visibility) -> Snapshot {
                                  Visibility before = document.visibility;
                                  // The camera goes into an isolation, and comes out of it, as it did the first time.
                                  if (subjectOf(visibility) != subjectOf(before)) {
                                      endIsolation(document);
                                      isolate(document, subjectOf(visibility));
                                  }
                                  document.visibility = visibility;
                                  return before;
                              }},
                   from.back()));
    from.pop_back();
}

void Editor::convert(const std::function<Visibility(const Visibility&)>& converted) {
    for (std::vector<Snapshot>* snapshots : {&done_, &undone_}) {
        for (Snapshot& snapshot : *snapshots) {
            if (auto* visibility = std::get_if<Visibility>(&snapshot)) {
                *visibility = converted(*visibility);
            }
        }
    }
}

} // namespace ageview::viewer
