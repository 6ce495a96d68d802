#include "support/interface_driver.h"

#include "support/pictures.h"
#include "ui/widgets.h"

#include <GLFW/glfw3.h>
#include <backends/imgui_impl_opengl3.h>

namespace ageview::test {

InterfaceDriver::InterfaceDriver(const fs::path& settingsFolder, Extent size, float scale)
    : scale_(scale), file_(settingsFolder) {
    render::Device& glDevice = device();
    screen_.prepare({size});
    ImGui::CreateContext();
    ImGui_ImplOpenGL3_Init("#version 410 core");
    ImGui::GetIO().DisplaySize = ui::toIm(size);
    ImGui::GetIO().KeyMap[ImGuiKey_Enter] = GLFW_KEY_ENTER;
    ImGui::GetIO().KeyMap[ImGuiKey_Escape] = GLFW_KEY_ESCAPE;
    ImGui::GetIO().KeyMap[ImGuiKey_Backspace] = GLFW_KEY_BACKSPACE;
    ImGui::GetIO().KeyMap[ImGuiKey_A] = GLFW_KEY_A;
    ui::observeControls([this](std::string_view name, vec2 min, vec2 max) {
        controls_.push_back({std::string(name), min, max});
    });
    interface_.emplace(*this, glDevice, file_.preferences());
    workspace().preferences.showHint = false;
    settle();
}

InterfaceDriver::~InterfaceDriver() {
    file_.save(workspace().preferences);
    interface_.reset();
    ui::observeControls({});
    ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext();
    expectQuietDriver();
}

void InterfaceDriver::frame(ui::Input input) {
    controls_.clear();
    input.displayScale = scale_;
    ImGui::GetIO().DeltaTime = 0.2F; // Long enough that two clicks are never a double one.
    interface_->frame(input);
    screen_.bind();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

void InterfaceDriver::settle() {
    if (workspace().viewer.loader().current()) {
        workspace().viewer.loader().current()->result.wait();
    }
    for (int i = 0;
         i < 3 || (workspace().hasDocument() && !workspace().screen.viewedTexture && !picture().renderer.complete());
         ++i) {
        frame();
    }
}

void InterfaceDriver::drop(const fs::path& path) {
    frame({.dropped = {path}});
    settle();
}

bool InterfaceDriver::shows(std::string_view part) const {
    return std::ranges::any_of(controls_,
                               [&](const Control& control) { return control.name.find(part) != std::string::npos; });
}

vec2 InterfaceDriver::placeOf(std::string_view name, vec2 share) const {
    const auto found = std::ranges::find(controls_.rbegin(), controls_.rend(), name, &Control::name);
    if (found == controls_.rend()) {
        throw std::runtime_error("nothing on screen is named " + std::string(name));
    }
    return glm::mix(found->min, found->max, share);
}

void InterfaceDriver::pointAt(std::string_view name, vec2 share) {
    ImGui::GetIO().MousePos = ui::toIm(placeOf(name, share));
    frame();
}

void InterfaceDriver::click(std::string_view name, vec2 share) {
    pointAt(name, share);
    for (const bool down : {true, false}) {
        ImGui::GetIO().MouseDown[0] = down;
        frame();
    }
    settle();
}

void InterfaceDriver::drag(std::string_view name, vec2 pixels, int button) {
    pointAt(name, vec2(0.5F));
    ImGuiIO& io = ImGui::GetIO();
    io.MouseDown[button] = true;
    frame();
    io.MousePos = ui::toIm(ui::fromIm(io.MousePos) + pixels);
    frame();
    io.MouseDown[button] = false;
    settle();
}

void InterfaceDriver::scroll(std::string_view name, float steps) {
    pointAt(name, vec2(0.5F));
    ImGui::GetIO().MouseWheel = steps;
    settle();
}

vec2 InterfaceDriver::shareOfScene(const vec3& point) {
    const vec4 clip = picture().plan().view.worldToClip() * vec4(point, 1);
    return 0.5F + 0.5F * vec2(clip.x, -clip.y) / clip.w;
}

void InterfaceDriver::clickWorld(const vec3& point) {
    click("Scene", shareOfScene(point));
}

void InterfaceDriver::pointAtWorld(const vec3& point) {
    pointAt("Scene", shareOfScene(point));
    settle();
}

void InterfaceDriver::wait(float seconds, const std::set<int>& held) {
    for (int i = 0; i < std::lround(10 * seconds); ++i) {
        frame({.held = held, .elapsedSeconds = 0.1F});
    }
    settle();
}

void InterfaceDriver::press(int key, int modifiers) {
    ImGui::GetIO().KeysDown[key] = true;
    frame({.held = {key}, .pressed = {{key, modifiers}}});
    ImGui::GetIO().KeysDown[key] = false;
    settle();
}

void InterfaceDriver::type(const std::string& text) {
    ImGui::GetIO().AddInputCharactersUTF8(text.c_str());
    settle();
}

} // namespace ageview::test
