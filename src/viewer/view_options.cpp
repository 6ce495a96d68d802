#include "viewer/view_options.h"

#include "viewer/event_text.h"
#include "viewer/setting_options.h"
#include "viewer/typed_values.h"
#include "world/abridgement.h"
#include "world/targets.h"

namespace ageview::viewer {
namespace {

float rounded(float value, double parts = 1000) {
    return static_cast<float>(std::round(value * parts) / parts + 0.0);
}

vec3 rounded(const vec3& v) {
    return {rounded(v.x), rounded(v.y), rounded(v.z)};
}

/// To a thousandth, within the same step.
double roundedSeconds(double seconds) {
    const double later = std::ceil(seconds * 1000 - 1e-6) / 1000 + 0.0;
    return world::stepUpTo(later) == world::stepUpTo(seconds) ? later : std::floor(seconds * 1000) / 1000;
}

class OptionList {
public:
    void flag(const char* name, bool given) { words.insert(words.end(), given ? 1 : 0, name); }
    void add(const char* name, const vec3& v) { add(name, tripleText(v)); }
    void add(const char* name, plan::ViewMode mode) { add(name, infoOf(mode).name); }
    void add(const char* name, bool /*flipped*/) { flag(name, true); }
    template <class Value>
    void add(const char* name, const Value& value) {
        words.push_back(fmt::format("{}={}", name, value));
    }
    template <class Value>
    void add(const char* name, const std::optional<Value>& value) {
        if (value) {
            add(name, *value);
        }
    }
    template <class Value>
    void addUnless(const char* name, const Value& value, const Value& usual = {}) {
        if (value != usual) {
            add(name, value);
        }
    }

    std::vector<std::string> words;
};

/// Returns whether hiding the objects that it names hides just those spans.
bool nameHidden(const Document& document, std::vector<std::string>& names) {
    const scene::Scene& scene = document.scene;
    const std::set<scene::SpanId>& hidden = document.visibility.overrides.hidden;
    std::set<scene::SpanId> named;
    for (const scene::SpanId span : hidden) {
        const scene::ObjectId object = scene.spans[span].object;
        if (!object || named.contains(span) ||
            world::findObject(scene, {scene.objects[object].origin.name}) != object) {
            continue;
        }
        if (std::set<scene::SpanId> own = inspect::spansOfAll(scene, {object}); std::ranges::includes(hidden, own)) {
            names.push_back(scene.objects[object].origin.name);
            named.merge(own);
        }
    }
    return named == hidden;
}

} // namespace

void requestCamera(ViewRequest& request, const plan::Camera& camera) {
    request.eye = rounded(camera.eye);
    request.lookAt = rounded(camera.focus());
    request.fovDegrees = rounded(camera.fovDegrees);
    request.orthographic = camera.orthographic;
    // Straight up or down the point looked at says nothing of the heading, and the roll has to.
    plan::Camera level{*request.eye};
    level.lookAt(*request.lookAt);
    request.rollDegrees =
        rounded(glm::degrees(std::atan2(glm::dot(camera.up(), level.right()), glm::dot(camera.up(), level.up()))), 10);
}

CopiedView copyView(const Document& document) {
    const scene::Scene& scene = document.scene;
    const world::Overrides& overrides = document.visibility.overrides;
    const std::optional<Isolation>& isolation = document.visibility.isolation;
    const auto* object = isolation ? std::get_if<scene::ObjectId>(&isolation->subjects.back()) : nullptr;
    world::Abridgement past = abridge(scene, document.timeline, document.arrival, document.story.history);
    ViewRequest request{.size = document.size,
                        .object = object ? scene.objects[*object].origin.name : "",
                        .variables = document.arrival.variables,
                        .events = std::move(past.events),
                        .seconds = roundedSeconds(document.story.seconds),
                        .settings = document.drawnWith()};
    requestCamera(request, document.camera);
    for (const auto& [chosen, sky] : overrides.sky) {
        request.sky[scene.objects[chosen].origin.name] = sky;
    }
    const bool hiddenSaid = nameHidden(document, request.hidden);
    const bool isolationSaid = !isolation || (object && isolation->subjects.size() == 1 && !isolation->part &&
                                              world::findObject(scene, {request.object}) == *object);
    return {request, past.exact && hiddenSaid && isolationSaid && overrides.lightsOff.empty() && !overrides.onlyLight &&
                         !request.settings.distanceLimit && !request.settings.onlyLayer};
}

ViewRequest requestFor(const Bookmark& bookmark) {
    const Moment moment = bookmark.moment.value_or(Moment());
    ViewRequest request{.variables = moment.variables,
                        .events = moment.history.eventsUpTo(),
                        .seconds = roundedSeconds(moment.seconds)};
    requestCamera(request, bookmark.camera);
    if (bookmark.camera.orthographic) {
        request.settings = {.farPlane = plan::kMaxFeet, .fog = false};
    }
    return request;
}

std::vector<std::string> argumentsFor(const fs::path& age, const scene::LoadOptions& load, const ViewRequest& request) {
    OptionList options{{utf8(utf8(age).starts_with('-') ? "." / age : age)}};
    options.add("--size", fmt::format("{}x{}", request.size.x, request.size.y));
    options.add("--eye", request.eye);
    options.add("--look-at", request.lookAt);
    options.addUnless("--fov", request.fovDegrees, plan::kDefaultFovDegrees);
    options.addUnless("--roll", request.rollDegrees);
    options.flag("--ortho", request.orthographic);
    options.addUnless("--object", request.object);
    options.addUnless("--time", request.seconds);
    forEachSetting([&](const SettingOption& setting, auto member) {
        options.addUnless(setting.option, request.settings.*member, plan::Settings().*member);
    });
    options.flag("--all-pages", load.allPages);
    for (const auto& [page, loaded] : load.pages) {
        options.add(loaded ? "--page" : "--no-page", page);
    }
    for (const std::string& name : request.hidden) {
        options.add("--hide", name);
    }
    for (const auto& [name, sky] : request.sky) {
        options.add(sky ? "--sky" : "--no-sky", name);
    }
    for (const auto& [variable, value] : request.variables) {
        options.add("--set", fmt::format("{}={}", variable, value));
    }
    for (const world::Event& event : request.events) {
        options.add("--do", textOf(event));
    }
    return options.words;
}

} // namespace ageview::viewer
