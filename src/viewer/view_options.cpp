#include "viewer/view_options.h"

#include "base/overloaded.h"
#include "base/platform.h"
#include "viewer/setting_options.h"

#include <fmt/format.h>

namespace ageview::viewer {
namespace {

/// A thousandth of a foot or of a second is finer than any picture shows.
double rounded(double value) {
    return std::round(value * 1000) / 1000 + 0.0;
}

class OptionList {
public:
    explicit OptionList(const fs::path& path) : text_(platform::quoteForShell(utf8(fs::absolute(path)))) {}

    void flag(const char* name, bool given) { text_ += given ? fmt::format(" {}", name) : ""; }
    void add(const char* name, const vec3& v) {
        text_ += fmt::format(" {}={},{},{}", name, rounded(v.x), rounded(v.y), rounded(v.z));
    }
    void add(const char* name, const std::string& value) {
        text_ += fmt::format(" {}={}", name, platform::quoteForShell(value));
    }
    void add(const char* name, plan::ViewMode mode) { add(name, std::string(infoOf(mode).name)); }
    void add(const char* name, bool /*flipped*/) { flag(name, true); }
    template <class Number>
    void add(const char* name, Number value) {
        text_ += fmt::format(" {}={}", name, rounded(value));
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

/// What follows the time in `--do`; empty if no verb says it.
std::string verbFor(const world::Action& action) {
    using namespace world::action;
    return std::visit(
        Overloaded{[](const Click& click) { return (click.anywhere ? "operate=" : "click=") + click.object.name; },
                   [](const Stand& stand) {
                       return fmt::format("stand={},{},{}", rounded(stand.feet.x), rounded(stand.feet.y),
                                          rounded(stand.feet.z));
                   },
                   [](const Walk& walk) { return fmt::format("walk={},{},{}", walk.goal.x, walk.goal.y, walk.goal.z); },
                   [](const Show& show) { return "show=" + show.page; },
                   [](const Set& set) { return fmt::format("set={}={}", set.variable, set.value); },
                   [](const Run& run) { return run.state || run.fastForward ? "" : "run=" + run.responder.name; },
                   [](const Play& play) { return play.backwards || play.heldAt ? "" : "play=" + play.animation.name; },
                   [](const auto&) { return std::string(); }},
        action);
}

/// Returns whether they are all there.
bool addEvents(OptionList& options, const Document& document) {
    constexpr std::size_t kMostEvents = 50;
    const world::History& history = document.story.history;
    const std::size_t count = history.countUpTo(document.state().step);
    std::size_t added = 0;
    for (std::size_t i = 0; i < count && added < kMostEvents; ++i) {
        // A click from the pointer that needs its tests is one that has failed them.
        const auto* click = std::get_if<world::action::Click>(&history[i].action);
        const std::string verb = click && click->facing && !click->anywhere ? "" : verbFor(history[i].action);
        if (!verb.empty()) {
            // Rounded down, it still falls into its own step.
            options.add("--do", fmt::format("{}:{}", std::floor(history[i].seconds * 1000 + 1e-6) / 1000, verb));
            ++added;
        }
    }
    return added == count;
}

} // namespace

CopiedView viewOptions(const Document& document) {
    const scene::Scene& scene = document.scene;
    const plan::Camera& camera = document.camera;
    const Visibility& visibility = document.visibility;
    OptionList options(scene.path);
    options.add("--size", fmt::format("{}x{}", document.size.x, document.size.y));
    options.add("--eye", camera.eye);
    options.add("--look-at", camera.focus());
    options.addUnless("--fov", camera.fovDegrees, plan::kDefaultFovDegrees);
    options.flag("--ortho", camera.orthographic);
    const std::optional<Isolation>& isolation = visibility.isolation;
    const auto* object = isolation ? std::get_if<scene::ObjectId>(&isolation->subjects.back()) : nullptr;
    if (object) {
        options.add("--object", scene.objects[*object].origin.name);
    }
    options.addUnless("--time", std::ceil(document.story.seconds * 1000 - 1e-6) / 1000, 0.0);
    const plan::Settings settings = document.drawnWith();
    forEachSetting([&](const SettingOption& setting, auto member) {
        if (settings.*member != plan::Settings().*member) {
            options.add(setting.option, settings.*member);
        }
    });
    options.flag("--all-pages", document.loadOptions.allPages);
    for (const auto& [page, loaded] : document.loadOptions.pages) {
        options.add(loaded ? "--page" : "--no-page", page);
    }
    for (const auto& [chosen, sky] : visibility.overrides.sky) {
        options.add(sky ? "--sky" : "--no-sky", scene.objects[chosen].origin.name);
    }
    for (const auto& [variable, value] : document.arrival.variables) {
        options.add("--set", fmt::format("{}={}", variable, value));
    }
    const bool allEvents = addEvents(options, document);
    const world::Overrides& overrides = visibility.overrides;
    const bool isolationSaid = !isolation || (object && isolation->subjects.size() == 1 && !isolation->part);
    return {options.text(), allEvents && isolationSaid && overrides.hidden.empty() && overrides.lightsOff.empty() &&
                                !overrides.onlyLight && !settings.distanceLimit && !settings.onlyLayer};
}

} // namespace ageview::viewer
