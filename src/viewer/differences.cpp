#include "viewer/differences.h"

#include "base/text.h"
#include "inspect/figures.h"
#include "scene/first_visit.h"

namespace ageview::viewer {
namespace {

using Kind = Difference::Kind;

std::size_t hiddenThings(const Document& document) {
    std::set<Subject> owners;
    for (const scene::SpanId span : document.visibility.overrides.hidden) {
        owners.insert(inspect::ownerOf(document.scene, span));
    }
    return owners.size();
}

void addSettings(const Document& document, std::vector<Difference>& list) {
    using plan::Settings;
    const Settings& settings = document.settings;
    const auto add = [&](auto member, Kind kind, const std::string& text, const char* remedy) {
        if (Settings mended = settings; std::exchange(mended.*member, Settings().*member) != Settings().*member) {
            list.push_back({kind, text, command::ChangeSettings{mended, remedy}});
        }
    };
    const auto feet = [](std::optional<float> value) { return inspect::figure(value.value_or(0)) + " ft"; };
    add(&Settings::mode, Kind::Mode, infoOf(settings.mode).label, "Switch to Shaded");
    add(&Settings::wire, Kind::Wire, "Wire", "Switch the wire off");
    add(&Settings::fog, Kind::Fog, "Fog off", "Switch fog on");
    add(&Settings::shadows, Kind::Shadows, "Shadows off", "Switch shadows on");
    add(&Settings::farPlane, Kind::Distance, "Far plane " + feet(settings.farPlane), "Reset the far plane");
    add(&Settings::distanceLimit, Kind::Distance, "Nothing beyond " + feet(settings.distanceLimit), "Lift the limit");
    add(&Settings::background, Kind::Background, "Background", "Reset the background");
}

void addOverrides(const Document& document, std::vector<Difference>& list) {
    const world::Overrides& overrides = document.visibility.overrides;
    const auto add = [&](auto member, Kind kind, const std::string& text, const char* remedy) {
        list.push_back({kind, text, command::Override{overrides, remedy}});
        std::get<command::Override>(list.back().remedy).overrides.*member = {};
    };
    if (!overrides.hidden.empty()) {
        add(&world::Overrides::hidden, Kind::Hidden,
            inspect::figure(static_cast<double>(hiddenThings(document))) + " hidden", "Show all");
    }
    if (!overrides.lightsOff.empty()) {
        add(&world::Overrides::lightsOff, Kind::Lights,
            inspect::countText(overrides.lightsOff.size(), "light") + " off", "Switch the lights on");
    }
    if (overrides.onlyLight) {
        add(&world::Overrides::onlyLight, Kind::Lights,
            "Only the light " + document.scene.lights[overrides.onlyLight].origin.name, "Show all lights");
    }
    if (!overrides.sky.empty()) {
        add(&world::Overrides::sky, Kind::Sky, "Sky chosen by hand", "Reset the sky");
    }
}

/// The pages of dialogs are loaded by the age itself.
void addPages(const Document& document, std::vector<Difference>& list) {
    PageChoices kept = document.loadOptions.pages;
    const std::size_t chosen = std::erase_if(kept, [&](const auto& choice) {
        const scene::PageId page = document.scene.findPage(choice.first);
        return !page || document.scene.pages[page].inWorld;
    });
    if (chosen > 0) {
        list.push_back({Kind::Pages, inspect::countText(chosen, "page") + " switched",
                        command::ChoosePages{kept, "Reset the pages"}});
    }
}

} // namespace

std::vector<Difference> differencesOf(const Document& document) {
    std::vector<Difference> list;
    addSettings(document, list);
    addOverrides(document, list);
    addPages(document, list);
    if (document.showsMap()) {
        list.push_back({Kind::Map, "Map, without fog", command::LeaveMap()});
    }
    if (document.state().liberties != world::action::Liberties()) {
        list.push_back({Kind::Rules, "Locks lifted", command::Act{world::action::Liberties()}});
    }
    return list;
}

command::ChoosePages choosingPage(const Document& document, scene::PageId id, bool loaded) {
    const scene::Page& page = document.scene.pages[id];
    command::ChoosePages choice{document.pageChoices, (loaded ? "Load " : "Unload ") + page.file.name};
    std::erase_if(choice.pages, [&](const auto& each) { return equalsIgnoringCase(each.first, page.file.name); });
    const bool usual = document.loadOptions.allPages || scene::loadedOnFirstVisit(document.scene.name, page.file);
    if (page.variable || loaded != usual) {
        choice.pages[page.file.name] = loaded;
    }
    return choice;
}

} // namespace ageview::viewer
