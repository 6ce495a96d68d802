#pragma once

#include "ui/ambience.h"
#include "ui/workspace.h"

namespace ageview::ui {

/// The whole of what is in the window. It needs a current ImGui context with its OpenGL back end, but no window of
/// its own, so that tests can drive it offscreen.
class Interface {
public:
    Interface(Host& host, render::Device& device, Preferences preferences);
    Interface(const Interface&) = delete;
    Interface& operator=(const Interface&) = delete;
    ~Interface();

    Workspace& workspace() { return workspace_; }

    /// Handles the input and lays out one frame, which is then ImGui's draw data.
    void frame(const Input& input);

    /// How long the window may sleep if no input comes; nothing means for ever.
    [[nodiscard]] std::optional<float> secondsToNextFrame() const;

private:
    struct Panels;

    void followScale(float displayScale);
    void handleInput(const Input& input);
    void layOut(const Input& input);
    void drawCenter(const Input& input, vec2 size);
    void playSounds();
    void drawLeftPanel();
    void drawRightPanel();

    Workspace workspace_;
    Ambience ambience_;
    std::unique_ptr<Panels> panels_;
    std::uint64_t panelsDocument_ = 0;
    float scale_ = 0;
};

} // namespace ageview::ui
