// The Viewer within one age. viewer_loading.cpp has how it gets from one to the next.

#include "viewer/viewer.h"

#include "base/overloaded.h"
#include "viewer/editor.h"
#include "viewer/visiting.h"

namespace ageview::viewer {
namespace {

constexpr float kFadeSeconds = 0.35F;

} // namespace

Viewer::Viewer(scene::Scene scene, scene::LoadOptions options, const ViewRequest& request)
    : document_(std::make_unique<Document>(std::make_shared<const scene::Scene>(std::move(scene)), std::move(options),
                                           request)),
      documentCount_(1), ageCount_(1) {
    followPages();
    finishLoading();
}

void Viewer::run(const Command& command) {
    if (const auto* asked = std::get_if<command::Open>(&command)) {
        return open(*asked);
    }
    if (const auto* asked = std::get_if<command::GoToBookmark>(&command); asked && !holds(asked->bookmark)) {
        return open(*asked);
    }
    if (!document_) {
        const auto* change = std::get_if<command::ChangeBookmarks>(&command);
        firstBookmarks_ = change ? change->bookmarks : throw Error("no age is open");
        return;
    }
    const auto editDocument = [&]<class Kind>(const Kind&) {
        const world::Step before = document_->state().step;
        const bool jumps = format::OneOf<Kind, command::Seek, command::Restart, command::GoToBookmark>;
        reloadingPagesAfter([&] { edit(*document_, history_, command); });
        jumpCount_ += jumps ? 1 : 0;
        settle(jumps ? std::nullopt : std::optional(before));
    };
    std::visit(Overloaded{[&](const command::Reload&) { reload(document_->loadOptions, ReloadCause::User); },
                          [&](const command::FollowLink& asked) { followLink(asked.link); },
                          [&](const command::GoBack&) { goBack(); }, editDocument},
               command);
}

void Viewer::undo() {
    if (canUndo()) {
        reloadingPagesAfter([&] { notices_.push_back({"Undone: " + history_.undo(*document_), Notice::Kind::Undo}); });
        ++jumpCount_;
        settle();
    }
}

void Viewer::redo() {
    if (canRedo()) {
        reloadingPagesAfter([&] { notices_.push_back({"Redone: " + history_.redo(*document_), Notice::Kind::Undo}); });
        ++jumpCount_;
        settle();
    }
}

void Viewer::advance(const Steering& steering) {
    darkness_ = saturate(darkness_ + (linking_ ? 1.0F : -1.0F) * steering.seconds / kFadeSeconds);
    if (!document_ || linking_) {
        return;
    }
    Document& document = *document_;
    Playback& playback = document.playback;
    const world::Step before = document.state().step;
    moveCamera(document.camera, document.movement, steering);

    const bool walking = document.movement == Movement::Walk;
    const vec2 velocity =
        walking ? walkingVelocity(document.cameraBeforeCut.value_or(document.camera), steering) : vec2(0);
    if (velocity != vec2(0) || (walking && steering.jump)) {
        playback.paused = false;
        playback.speed = 1;
    }
    if (!playback.paused && !playback.scrubbing) {
        steerVisitor(document, velocity, walking && steering.jump);
        document.timeline.stateAt(document.story.history, document.story.seconds);
        document.story.seconds += document.changesWithTime() ? steering.seconds * playback.speed : 0;
    }
    settle(before);
}

bool Viewer::moving() const {
    return (linking_ ? darkness_ < 1 : darkness_ > 0) ||
           (document_ && !linking_ && !document_->playback.paused && !document_->playback.scrubbing &&
            document_->changesWithTime());
}

void Viewer::settle(std::optional<world::Step> playedFrom) {
    followVisitor(*document_);
    document_->update();
    const world::State& state = document_->state();
    if (std::exchange(returns_, state.visitor.returns) < state.visitor.returns && playedFrom &&
        document_->movement == Movement::Walk) {
        notices_.push_back({"You fell, and are back where you linked in."});
    }
    if (playedFrom && state.departure && state.departure->step > *playedFrom) {
        try {
            followLink(scene::Link(state.departure->link));
        } catch (const Error& error) {
            notices_.push_back({error.what()});
        }
    }
    followPages();
}

} // namespace ageview::viewer
