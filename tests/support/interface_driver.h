#pragma once

#include "app/preferences_file.h"
#include "render/gl/target.h"
#include "ui/interface.h"

namespace ageview::test {

/// Runs the real interface offscreen, and operates it as a person does: by finding controls and clicking on them.
class InterfaceDriver : public ui::Host {
public:
    explicit InterfaceDriver(const fs::path& settingsFolder, Extent size = {1280, 720}, float scale = 1);
    InterfaceDriver(const InterfaceDriver&) = delete;
    InterfaceDriver& operator=(const InterfaceDriver&) = delete;
    ~InterfaceDriver() override;

    ui::Workspace& workspace() { return interface_->workspace(); }
    const ui::Document& document() { return workspace().document(); }
    ui::Picture& picture() { return *workspace().picture; }

    /// Draws frames until nothing is loading and the layout has settled.
    void settle();
    void frame(ui::Input input = {});

    /// Drops a file on the window.
    void drop(const fs::path& path);

    /// Whether a control or a text that contains this is on screen.
    [[nodiscard]] bool shows(std::string_view part) const;

    /// The last control drawn with exactly this name. These throw if it is not on screen.
    [[nodiscard]] vec2 placeOf(std::string_view name, vec2 share = vec2(0.5F)) const;
    void click(std::string_view name, vec2 share = vec2(0.5F));
    void drag(std::string_view name, vec2 pixels, int button = 0);
    void scroll(std::string_view name, float steps);

    /// Clicks where a point of the world is in the picture.
    void clickWorld(const vec3& point);

    /// Moves the pointer there.
    void pointAtWorld(const vec3& point);
    /// Lets time pass, in frames of a tenth of a second, with these keys held.
    void wait(float seconds, const std::set<int>& held = {});
    void press(int key, int modifiers = 0);
    void type(const std::string& text);

    [[nodiscard]] Image screenshot() const { return screen_.read(); }
    [[nodiscard]] std::optional<float> secondsToNextFrame() const { return interface_->secondsToNextFrame(); }

    void setTitle(const std::string& text) override { title = text; }
    void setFullScreen(bool on) override { fullScreen_ = on; }
    [[nodiscard]] bool fullScreen() const override { return fullScreen_; }
    void capturePointer(bool /*captured*/) override {}
    void close() override {}

    std::string title;

private:
    struct Control {
        std::string name;
        vec2 min;
        vec2 max;
    };

    [[nodiscard]] vec2 shareOfScene(const vec3& point);
    void pointAt(std::string_view name, vec2 share);

    float scale_;
    bool fullScreen_ = false;
    render::gl::Target screen_;
    app::PreferencesFile file_;
    std::optional<ui::Interface> interface_;
    std::vector<Control> controls_;
};

} // namespace ageview::test
