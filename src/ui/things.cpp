#include "ui/things.h"

#include "base/text.h"
#include "inspect/describe.h"
#include "inspect/records.h"
#include "ui/menus/menus.h"
#include "world/targets.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace ageview::ui {

Icon iconOf(inspect::Kind kind) {
    constexpr std::array kIcons{Icon::Page,  Icon::Mesh,     Icon::Light, Icon::Place,   Icon::Sound, Icon::Collider,
                                Icon::Empty, Icon::Material, Icon::Layer, Icon::Texture, Icon::Record};
    return kIcons.at(static_cast<std::size_t>(kind));
}

void answerRow(Workspace& workspace, const Subject& subject, const Touch& state) {
    if (state.pressed || state.arrived) {
        workspace.run(command::Select{.subject = subject, .adds = state.pressed && ImGui::GetIO().KeyCtrl});
    }
    if (const auto* texture = std::get_if<scene::TextureId>(&subject); state.twice && texture) {
        openTexture(workspace, *texture);
    } else if (state.twice && !ImGui::GetIO().KeyCtrl) {
        workspace.run(command::Frame{{subject}});
    }
    if (state.rightClicked) {
        openThingMenu(workspace, subject, atPointer());
    }
}

void thingLink(Workspace& workspace, Rect& row, const Subject& subject, std::string_view name) {
    const std::string text = name.empty() ? inspect::originOf(workspace.scene(), subject).name : std::string(name);
    if (inspect::isNothing(subject)) {
        takeText(row, text);
    } else if (const Touch state = link(row, text); state) {
        workspace.reveal(subject);
    } else if (state.rightClicked) {
        openThingMenu(workspace, inspect::builtFrom(workspace.scene(), subject), atPointer());
    }
}

void openTexture(Workspace& workspace, scene::TextureId id) {
    const std::set<scene::SpanId> selected = inspect::spansOfAll(workspace.scene(), workspace.selected().subjects);
    if (std::holds_alternative<scene::TextureId>(workspace.selected().main()) ||
        std::ranges::none_of(workspace.catalog->spansOf(id),
                             [&](scene::SpanId user) { return selected.contains(user); })) {
        workspace.run(command::Select{id});
    }
    workspace.run(command::ViewTexture{id});
    workspace.preferences.inspecting = true;
    workspace.screen.sheet = Sheet::Shut;
}

void operate(Workspace& workspace, scene::ObjectId id) {
    const scene::Scene& scene = workspace.scene();
    workspace.act(world::action::Click{
        .object = world::targetOf(scene, scene.objects[id].origin.record), .anywhere = true, .agrees = false});
}

bool hasAnythingToHide(Workspace& workspace, const Subject& subject) {
    return !workspace.catalog->spansOf(subject).empty() || !inspect::lightsOf(workspace.scene(), subject).empty();
}

bool isHidden(Workspace& workspace, const Subject& subject) {
    const world::Overrides& overrides = workspace.document().visibility.overrides;
    const auto allIn = [](const auto& items, const auto& set) {
        return !items.empty() && std::ranges::all_of(items, [&](auto item) { return set.contains(item); });
    };
    return allIn(workspace.catalog->spansOf(subject), overrides.hidden) ||
           (!overrides.lightsOff.empty() && allIn(inspect::lightsOf(workspace.scene(), subject), overrides.lightsOff));
}

bool canHide(Workspace& workspace) {
    return std::ranges::any_of(workspace.targets(), [&](const Subject& each) {
        // What is shown alone is always shown.
        return workspace.document().visibility.isolation ? !inspect::lightsOf(workspace.scene(), each).empty()
                                                         : hasAnythingToHide(workspace, each);
    });
}

bool areHidden(Workspace& workspace) {
    return std::ranges::all_of(workspace.targets(), [&](const Subject& each) {
        return isHidden(workspace, each) || !hasAnythingToHide(workspace, each);
    });
}

namespace {

bool canIsolate(Workspace& workspace) {
    return std::ranges::any_of(workspace.targets(),
                               [&](const Subject& each) { return hasAnythingToHide(workspace, each); });
}

bool shinesAlone(Workspace& workspace) {
    const std::vector<Subject> targets = workspace.targets();
    const scene::LightId only = workspace.document().visibility.overrides.onlyLight;
    return only &&
           (targets.empty() || std::ranges::count(inspect::lightsOf(workspace.scene(), targets.back()), only) > 0);
}

} // namespace

bool canToggleIsolation(Workspace& workspace) {
    return workspace.hasDocument() && (canIsolate(workspace) || areIsolated(workspace));
}

bool areIsolated(Workspace& workspace) {
    const std::optional<viewer::Isolation>& isolation = workspace.document().visibility.isolation;
    return shinesAlone(workspace) ||
           (isolation && (isolation->subjects == workspace.targets() || !canIsolate(workspace)));
}

void toggleIsolation(Workspace& workspace) {
    if (shinesAlone(workspace)) {
        world::Overrides overrides = workspace.document().visibility.overrides;
        overrides.onlyLight = {};
        workspace.run(command::Override{overrides, "Show all lights"});
    } else {
        workspace.run(command::Isolate{areIsolated(workspace) ? std::vector<Subject>() : workspace.targets()});
        workspace.preferences.inspecting = true;
    }
}

void copyNames(Workspace& workspace) {
    std::vector<std::string> names;
    for (const Subject& subject : workspace.targets()) {
        names.push_back(printable(inspect::originOf(workspace.scene(), subject).name));
    }
    ImGui::SetClipboardText(fmt::to_string(fmt::join(names, "\n")).c_str());
    workspace.notify(
        {"Copied " + (names.size() == 1 ? names.front() : counted(names.size(), "name")), Toast::Kind::Done, "copy"});
}

void copyProperties(Workspace& workspace) {
    const Subject subject = workspace.targets().back();
    const inspect::Property made = inspect::describe(subject, workspace.document().pose, workspace.picture->plan());
    const inspect::Property stored = inspect::describeFields(workspace.scene(), subject);
    ImGui::SetClipboardText((toText(made) + (stored.children.empty() ? "" : toText(stored))).c_str());
    workspace.notify({"Copied the properties as text", Toast::Kind::Done, "copy"});
}

} // namespace ageview::ui
