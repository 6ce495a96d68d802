#include "support/interface_driver.h"

#include "app/options.h"
#include "base/platform.h"
#include "base/text.h"
#include "support/pictures.h"
#include "support/process.h"
#include "ui/home/visits.h"

#include <GLFW/glfw3.h>
#include <imgui_impl_opengl3.h>

namespace ageview::test {

InterfaceDriver::InterfaceDriver(const fs::path& settingsFolder, Extent size, float scale, bool drawsThumbnails)
    : scale_(scale), file_(settingsFolder) {
    render::Device& glDevice = device();
    screen_.prepare({size});
    ImGui::CreateContext();
    ImGui_ImplOpenGL3_Init("#version 410 core");
    ImGui::GetIO().DisplaySize = ui::toIm(size);
    ui::observeDrawing([this](const ui::Sighting& sighting) { sightings_.push_back(sighting); });
    interface_.emplace(
        *this, glDevice, file_.preferences(),
        ui::Installation{.program = drawsThumbnails ? platform::programPath().parent_path() / "ageview" : "",
                         .thumbnailFolder = settingsFolder / "thumbnails",
                         .viewOfCommand = app::viewOfCommand});
    workspace().preferences.showHint = false;
    workspace().preferences.adaptResolution = false; // It goes by how fast this machine is.
    workspace().preferences.inspecting = true;
    settle();
}

InterfaceDriver::~InterfaceDriver() {
    noteDeparture(workspace());
    file_.save(workspace().preferences);
    interface_.reset();
    ui::observeDrawing({});
    ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext();
    expectQuietDriver();
}

std::unique_ptr<platform::FileChooser> InterfaceDriver::chooseFile(const platform::FileChoice& choice) {
    systemQuestion = choice;
    std::promise<platform::FileChooser::Answer> answer;
    answer.set_value(*systemAnswer);
    return std::make_unique<platform::FileChooser>(answer.get_future(), [] {});
}

std::string InterfaceDriver::selected() {
    return inspect::originOf(document().scene, document().selection.current()).name;
}

void InterfaceDriver::frame(ui::Input input) {
    sightings_.clear();
    if (ui::Input queued = queue.nextFrame(); input.held.empty() && input.pressed.empty() && input.dropped.empty()) {
        queued.padMove = input.padMove;
        queued.elapsedSeconds = input.elapsedSeconds;
        input = std::move(queued);
    }
    input.displayScale = scale_;
    ImGui::GetIO().DeltaTime = std::max(input.elapsedSeconds, 0.001F);
    interface_->frame(input);
}

Image InterfaceDriver::screenshot() const {
    screen_.bind();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    return screen_.read();
}

void InterfaceDriver::settle() {
    constexpr int kQuietFrames = 4;
    for (int quiet = 0; quiet < kQuietFrames; ++quiet) {
        if (workspace().viewer.loader().current()) {
            workspace().viewer.loader().current()->result.wait();
        }
        workspace().library.finishListing();
        quiet = !queue.empty() || (workspace().hasDocument() && picture().backlog().any) ? 0 : quiet;
        do {
            frame();
        } while (workspace().cardPictures.thumbnailer().reads());
    }
}

void InterfaceDriver::finishWork() {
    EXPECT_TRUE(eventually([&] {
        frame();
        return !workspace().job && !workspace().viewer.comparing() && !workspace().cardPictures.thumbnailer().busy();
    }));
    settle();
}

void InterfaceDriver::drop(const fs::path& path) {
    queue.push(ui::InputQueue::Drop{{path}});
    frame();
    settle();
}

bool InterfaceDriver::shows(std::string_view part) const {
    return std::ranges::any_of(sightings_,
                               [&](const ui::Sighting& each) { return each.name.find(part) != std::string::npos; });
}

ui::Rect InterfaceDriver::rectOf(std::string_view name) const {
    for (const bool takesText : {false, true}) {
        const auto found = std::find_if(sightings_.rbegin(), sightings_.rend(), [&](const ui::Sighting& each) {
            return each.name == name && (takesText || each.role != ui::Sighting::Role::Text);
        });
        if (found != sightings_.rend()) {
            return found->visible;
        }
    }
    throw std::runtime_error("nothing on screen is named " + std::string(name));
}

vec2 InterfaceDriver::placeOf(std::string_view name, vec2 share) const {
    return glm::mix(rectOf(name).min, rectOf(name).max, share);
}

void InterfaceDriver::pointAt(std::string_view name, vec2 share) {
    queue.push(ui::InputQueue::Move{placeOf(name, share)});
    settle();
}

void InterfaceDriver::pushClick(int button) {
    queue.push(ui::InputQueue::Button{button, true, clickSeconds_});
    queue.push(ui::InputQueue::Button{button, false, clickSeconds_});
}

void InterfaceDriver::click(std::string_view name, vec2 share, int button, int modifier) {
    queue.push(ui::InputQueue::Move{placeOf(name, share)});
    if (modifier != 0) {
        queue.push(ui::InputQueue::KeyDown{{modifier}});
    }
    clickSeconds_ += 10;
    pushClick(button);
    queue.push(ui::InputQueue::KeyUp{modifier});
    settle();
}

void InterfaceDriver::doubleClick(std::string_view name) {
    click(name);
    pushClick(0);
    settle();
}

void InterfaceDriver::drag(std::string_view name, vec2 pixels, int button) {
    clickSeconds_ += 10;
    queue.push(ui::InputQueue::Move{placeOf(name)});
    queue.push(ui::InputQueue::Button{button, true, clickSeconds_});
    queue.push(ui::InputQueue::Move{placeOf(name) + pixels});
    queue.push(ui::InputQueue::Button{button, false, clickSeconds_});
    settle();
}

void InterfaceDriver::scroll(std::string_view name, float steps) {
    pointAt(name);
    queue.push(ui::InputQueue::Wheel{{0, steps}});
    settle();
}

vec2 InterfaceDriver::shareOfScene(const vec3& point) {
    const vec4 clip = picture().plan().view.worldToClip() * vec4(point, 1);
    return 0.5F + 0.5F * vec2(clip.x, -clip.y) / clip.w;
}

void InterfaceDriver::clickWorld(const vec3& point, int button, int modifier) {
    click("Scene", shareOfScene(point), button, modifier);
}

void InterfaceDriver::pointAtWorld(const vec3& point) {
    pointAt("Scene", shareOfScene(point));
}

void InterfaceDriver::wait(float seconds, const std::set<int>& held) {
    for (int i = 0; i < std::lround(10 * seconds); ++i) {
        frame({.held = held, .elapsedSeconds = 0.1F});
    }
    settle();
}

void InterfaceDriver::press(int key, int modifiers) {
    constexpr std::array kModifierKeys{std::pair(GLFW_MOD_CONTROL, GLFW_KEY_LEFT_CONTROL),
                                       std::pair(GLFW_MOD_SHIFT, GLFW_KEY_LEFT_SHIFT),
                                       std::pair(GLFW_MOD_ALT, GLFW_KEY_LEFT_ALT)};
    for (const auto& [bit, modifier] : kModifierKeys) {
        if ((modifiers & bit) != 0) {
            queue.push(ui::InputQueue::KeyDown{{modifier}});
        }
    }
    queue.push(ui::InputQueue::KeyDown{{key, modifiers}});
    queue.push(ui::InputQueue::KeyUp{key});
    for (const auto& [bit, modifier] : kModifierKeys) {
        queue.push(ui::InputQueue::KeyUp{modifier});
    }
    settle();
}

void InterfaceDriver::type(const std::string& text) {
    for (const char32_t code : codePointsOf(text)) {
        queue.push(ui::InputQueue::Character{code});
    }
    settle();
}

void InterfaceDriver::search(const std::string& text, int modifiers) {
    press(GLFW_KEY_K, GLFW_MOD_CONTROL);
    type(text);
    press(GLFW_KEY_ENTER, modifiers);
}

} // namespace ageview::test
