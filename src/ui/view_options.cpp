#include "ui/view_options.h"

#include "base/platform.h"

#include <fmt/format.h>

namespace ageview::ui {
namespace {

class OptionList {
public:
    explicit OptionList(const fs::path& path) : text_(platform::quoteForShell(utf8(fs::absolute(path)))) {}

    void flag(const char* name, bool given) { text_ += given ? fmt::format(" {}", name) : ""; }
    void add(const char* name, const vec3& v) { text_ += fmt::format(" {}={},{},{}", name, v.x, v.y, v.z); }
    void add(const char* name, const std::string& value) {
        text_ += fmt::format(" {}={}", name, platform::quoteForShell(value));
    }
    template <class Number>
    void add(const char* name, Number value) {
        text_ += fmt::format(" {}={}", name, value);
    }
    template <class Value>
    void add(const char* name, const std::optional<Value>& value) {
        if (value) {
            add(name, *value);
        }
    }
    template <class Number>
    void addUnless(const char* name, Number value, Number usual) {
        add(name, value == usual ? std::nullopt : std::optional(value));
    }

    [[nodiscard]] const std::string& text() const { return text_; }

private:
    std::string text_;
};

} // namespace

std::string viewOptions(const scene::Scene& scene, const scene::LoadOptions& load, const render::Shot& shot,
                        scene::ObjectId isolated, Extent size) {
    const render::Settings& settings = shot.settings;
    OptionList options(scene.path);
    options.add("--size", fmt::format("{}x{}", size.x, size.y));
    options.add("--eye", shot.camera.eye);
    options.add("--look-at", shot.camera.focus());
    options.addUnless("--fov", shot.camera.fovDegrees, render::kDefaultFovDegrees);
    options.flag("--ortho", shot.camera.orthographic);
    options.add("--far", settings.farPlane);
    if (isolated) {
        options.add("--object", scene.objects[isolated].origin.name);
    }
    options.addUnless("--time", shot.seconds, 0.0);
    options.addUnless<std::string>("--mode", infoOf(settings.mode).name, "shaded");
    options.add("--msaa", settings.msaa);
    options.add("--anisotropy", settings.anisotropy);
    options.addUnless("--scale", settings.scale, 1.0F);
    options.add("--background", settings.background);
    options.flag("--no-fog", !settings.fog);
    options.flag("--no-cull", !settings.cull);
    options.flag("--all-pages", load.allPages);
    for (const auto& [page, loaded] : load.pages) {
        options.add(loaded ? "--page" : "--no-page", page);
    }
    for (const auto& [object, sky] : shot.staging.sky) {
        options.add(sky ? "--sky" : "--no-sky", scene.objects[object].origin.name);
    }
    for (const auto& [variable, value] : shot.staging.variables) {
        options.add("--set", fmt::format("{}={}", scene.variables[variable].name, value));
    }
    return options.text();
}

} // namespace ageview::ui
