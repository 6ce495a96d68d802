#pragma once

#include "ui/ambience.h"
#include "ui/workspace.h"

namespace ageview::ui {

class Home;
class InspectLayout;
class Viewport;

/// The whole of what is in the window. It needs a current ImGui context with its OpenGL back end, but no window of
/// its own, so that tests can drive it offscreen.
class Interface {
public:
    Interface(Host& host, render::Device& device, Preferences preferences, Installation installation);
    Interface(const Interface&) = delete;
    Interface& operator=(const Interface&) = delete;
    ~Interface();

    Workspace& workspace() { return workspace_; }

    /// Handles the input and lays out one frame, which is then ImGui's draw data.
    void frame(const Input& input);

    /// How long the window may sleep if no input comes; nothing means for ever.
    [[nodiscard]] std::optional<float> secondsToNextFrame() const;

private:
    void followScale(float displayScale);
    void handleKeys();
    void followPlace();
    void noteVisitNowAndThen();
    void layOut();
    void playSounds();

    Workspace workspace_;
    Ambience ambience_;
    std::unique_ptr<Home> home_;
    std::unique_ptr<Viewport> viewport_;
    std::unique_ptr<InspectLayout> layout_;
    std::uint64_t layoutAge_ = 0;
    std::string title_;
    double visitNotedAt_ = 0;
    Memo<bool, std::uint64_t, plan::Camera, world::History> visitNoted_;
    float scale_ = 0;
    std::optional<float> wakeRequest_;
};

} // namespace ageview::ui
