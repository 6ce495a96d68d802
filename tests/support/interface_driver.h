#pragma once

#include "app/preferences_file.h"
#include "render/gl/target.h"
#include "ui/input_queue.h"
#include "ui/interface.h"
#include "ui/widgets/drawing.h"

namespace ageview::test {

/// Runs the real interface offscreen, and operates it as a person does: by finding controls and clicking on them.
/// Its events go through the window's queue, and its screen has 640x400 pixels. It starts in Inspect, without the hint.
class InterfaceDriver : public ui::Host {
public:
    explicit InterfaceDriver(const fs::path& settingsFolder, Extent size = {1280, 720}, float scale = 1,
                             bool drawsThumbnails = false);
    InterfaceDriver(const InterfaceDriver&) = delete;
    InterfaceDriver& operator=(const InterfaceDriver&) = delete;
    ~InterfaceDriver() override;

    ui::Workspace& workspace() { return interface_->workspace(); }
    const ui::Document& document() { return workspace().document(); }
    ui::Picture& picture() { return *workspace().picture; }
    /// The name of what is selected.
    std::string selected();

    /// Draws frames until the queue is empty, nothing is loading and the layout has settled.
    void settle();
    /// Draws frames until the job, the comparison of files and the thumbnails are done.
    void finishWork();
    /// With the queue's next events, if `input` has none of its own.
    void frame(ui::Input input = {});
    /// Drops a file on the window.
    void drop(const fs::path& path);

    /// Whether a control or a text that contains this is on screen.
    [[nodiscard]] bool shows(std::string_view part) const;
    [[nodiscard]] const std::vector<ui::Sighting>& sightings() const { return sightings_; }
    /// The last control drawn with exactly this name, or else such a text. These throw if it is not on screen.
    [[nodiscard]] ui::Rect rectOf(std::string_view name) const;
    [[nodiscard]] vec2 placeOf(std::string_view name, vec2 share = vec2(0.5F)) const;
    void pointAt(std::string_view name, vec2 share = vec2(0.5F));
    /// `modifier` is a key that is held meanwhile.
    void click(std::string_view name, vec2 share = vec2(0.5F), int button = 0, int modifier = 0);
    void doubleClick(std::string_view name);
    void drag(std::string_view name, vec2 pixels, int button = 0);
    void scroll(std::string_view name, float steps);
    /// Clicks where a point of the world is in the picture.
    void clickWorld(const vec3& point, int button = 0, int modifier = 0);
    void pointAtWorld(const vec3& point);
    /// Lets time pass, in frames of a tenth of a second, with these keys held.
    void wait(float seconds, const std::set<int>& held = {});
    void press(int key, int modifiers = 0);
    void type(const std::string& text);
    /// Types this into the palette, and takes the first that it finds.
    void search(const std::string& text, int modifiers = 0);

    [[nodiscard]] Image screenshot() const;
    [[nodiscard]] std::optional<float> secondsToNextFrame() const { return interface_->secondsToNextFrame(); }

    void setTitle(const std::string& text) override { title = text; }
    void setFullScreen(bool on) override { fullScreen_ = on; }
    [[nodiscard]] bool fullScreen() const override { return fullScreen_; }
    [[nodiscard]] Extent screenSize() const override { return {640, 400}; }
    void capturePointer(bool /*captured*/) override {}
    void showInFolder(const fs::path& file) override { shownFile = file; }
    [[nodiscard]] bool hasFileChooser() const override { return systemAnswer.has_value(); }
    std::unique_ptr<platform::FileChooser> chooseFile(const platform::FileChoice& choice) override;
    [[nodiscard]] ui::MovementKeys movementKeys() const override { return labels; }
    void close() override {}

    ui::InputQueue queue;
    std::string title;
    fs::path shownFile;
    std::optional<platform::FileChooser::Answer> systemAnswer; ///< With one, the system has a dialog, which gives it.
    platform::FileChoice systemQuestion;
    ui::MovementKeys labels;

private:
    [[nodiscard]] vec2 shareOfScene(const vec3& point);
    void pushClick(int button);

    float scale_;
    bool fullScreen_ = false;
    double clickSeconds_ = 0;
    render::gl::Target screen_;
    app::PreferencesFile file_;
    std::optional<ui::Interface> interface_;
    std::vector<ui::Sighting> sightings_;
};

} // namespace ageview::test
