#include "viewer/editor.h"

#include "base/overloaded.h"
#include "inspect/figures.h"
#include "viewer/framing.h"
#include "viewer/isolation.h"
#include "viewer/visiting.h"
#include "world/targets.h"

#include <fmt/format.h>

namespace ageview::viewer {
namespace {

std::string stepName(const world::Action& action) {
    using namespace world::action;
    return std::visit(
        Overloaded{[](const Click& click) { return "Click " + click.object.name; },
                   [](const Set& set) { return "Set " + set.variable; },
                   [](const Run& run) { return "Run " + run.responder.name; },
                   [](const Reset& reset) { return "Reset " + reset.responder.name; },
                   [](const Play& play) { return "Play " + (play.master.empty() ? play.animation.name : play.master); },
                   [](const Show& show) { return "Show " + show.page; },
                   [](const Exclude& exclude) { return "Switch " + exclude.region.name; },
                   [](const Answer& answer) { return std::string(answer.agrees ? "Link" : "Put down"); },
                   [](const auto&) { return std::string("Change the rules"); }},
        action);
}

template <class Item>
void include(std::set<Item>& set, const auto& items, bool included) {
    for (const Item& item : items) {
        if (included) {
            set.insert(item);
        } else {
            set.erase(item);
        }
    }
}

class Editor {
public:
    Editor(Document& document, UndoHistory& history) : document_(document), scene_(document.scene), history_(history) {}

    void operator()(const command::Act& command) const {
        world::requireTarget(scene_, command.action);
        history_.keep(stepName(command.action), document_.story);
        act(document_, command.action);
        const auto* play = std::get_if<world::action::Play>(&command.action);
        const bool setsGoing = (play && !play->heldAt) ||
                               std::holds_alternative<world::action::Click>(command.action) ||
                               std::holds_alternative<world::action::Answer>(command.action) ||
                               std::holds_alternative<world::action::Run>(command.action);
        document_.playback.paused = document_.playback.paused && !setsGoing;
    }

    void operator()(const command::Restart& /*command*/) const {
        history_.keep("Restart", document_.story);
        document_.story = {};
        bringWalker();
    }

    void operator()(const command::Hide& command) const {
        world::Overrides overrides = document_.visibility.overrides;
        include(overrides.hidden, inspect::spansOfAll(scene_, command.subjects), command.hidden);
        for (const Subject& subject : command.subjects) {
            include(overrides.lightsOff, inspect::lightsOf(scene_, subject), command.hidden);
        }
        changeOverrides((command.hidden ? "Hide " : "Show ") + nameOfAll(command.subjects), std::move(overrides));
    }

    void operator()(const command::Override& command) const { changeOverrides(command.name, command.overrides); }

    void operator()(const command::Isolate& command) const {
        world::Overrides overrides = document_.visibility.overrides;
        const std::string name = fmt::format("Isolate {}", nameOfAll(command.subjects));
        if (const std::set<scene::SpanId> parts = spansToIsolate(document_, command.subjects); !parts.empty()) {
            changeIsolation(name, Isolation{command.subjects, parts});
        } else if (command.subjects.empty()) {
            leaveStudio();
        } else if (const auto lights = inspect::lightsOf(scene_, command.subjects.back()); !lights.empty()) {
            overrides.onlyLight = lights.front();
            overrides.lightsOff.erase(lights.front());
            changeOverrides(name, std::move(overrides));
        }
    }

    void operator()(const command::Narrow& command) const {
        std::optional<Isolation> isolation = document_.visibility.isolation;
        if (isolation && (!command.part || isolation->parts.contains(command.part))) {
            isolation->part = command.part;
            isolation->layer = command.layer;
            changeIsolation(command.layer ? "Choose a layer" : "Choose a part", isolation);
        }
        document_.selection.select(
            {isolation ? isolation->subjects : document_.selection.selected().subjects, command.part, command.layer});
    }

    void operator()(const command::ChangeSettings& command) const {
        if (command.settings != document_.settings) {
            history_.keep(command.name, std::exchange(document_.settings, command.settings));
        }
    }

    void operator()(const command::ChoosePages& command) const {
        history_.keep(command.name, std::exchange(document_.pageChoices, command.pages));
    }

    void operator()(const command::AddBookmark& /*command*/) const {
        const auto isTaken = [&](const std::string& name) {
            return std::ranges::any_of(document_.bookmarks, [&](const Bookmark& each) {
                return each.age == scene_.name && each.name == name;
            });
        };
        auto number = std::ranges::count(document_.bookmarks, scene_.name, &Bookmark::age) + 1;
        while (isTaken(fmt::format("View {}", number))) {
            ++number;
        }
        history_.keep(fmt::format("Add the bookmark View {}", number), document_.bookmarks);
        document_.bookmarks.emplace_back(bookmarkOf(document_, document_.camera)).name = fmt::format("View {}", number);
    }

    void operator()(const command::ChangeBookmarks& command) const {
        history_.keep(command.name, std::exchange(document_.bookmarks, command.bookmarks));
    }

    void operator()(const command::GoToBookmark& command) const {
        const Bookmark& bookmark = command.bookmark;
        if (!bookmark.moment) {
            return moveCamera(bookmark.camera, document_.vantageInAge().movement);
        }
        leaveStudio();
        history_.keep("Go to " + bookmark.name, document_.story);
        document_.story = {bookmark.moment->history, bookmark.moment->seconds};
        moveCamera(bookmark.camera, bookmark.moment->movement);
        document_.update();
        document_.turnedRadians = document_.state().visitor.walker.turnedRadians();
    }

    void operator()(const command::Select& command) const {
        const auto* span = std::get_if<scene::SpanId>(&command.subject);
        const Subject subject = span ? inspect::ownerOf(scene_, *span) : inspect::builtFrom(scene_, command.subject);
        Selected wanted{command.adds ? document_.selection.selected().subjects : std::vector<Subject>()};
        if (std::erase(wanted.subjects, subject) == 0) {
            wanted.subjects.push_back(subject);
            wanted.part = span ? *span : scene::SpanId();
        }
        document_.selection.select(std::move(wanted));
        isolateSelection();
    }

    void operator()(const command::SelectPart& command) const {
        if (const std::optional<Isolation>& isolation = document_.visibility.isolation) {
            document_.selection.select(
                {isolation->subjects, isolation->part ? isolation->part : command.part, isolation->layer});
        }
    }

    void operator()(const command::SelectLayer& command) const {
        document_.selection.select({document_.selection.selected().subjects, command.part, command.layer});
    }

    void operator()(const command::StepSelection& command) const {
        const std::optional<Isolation>& isolation = document_.visibility.isolation;
        if (const std::optional<Vantage> vantage =
                document_.selection.step(command.direction, isolation ? isolation->before : document_.vantage())) {
            goTo(*vantage);
        }
        isolateSelection();
    }

    void operator()(const command::ViewTexture& command) const { document_.viewedTexture = command.texture; }
    void operator()(const command::Seek& command) const { document_.story.seconds = std::max(command.seconds, 0.0); }
    void operator()(const command::SetPlayback& command) const { document_.playback = command.playback; }
    void operator()(const command::Resize& command) const { document_.size = command.size; }

    void operator()(const command::Frame& command) const {
        jump([&] { frame(document_, command.subjects); });
    }

    void operator()(const command::LookAlong& command) const {
        jump([&] { lookAlong(document_, command.direction, command.subjects); });
    }

    void operator()(const command::LeaveMap& /*command*/) const {
        if (const std::optional<Vantage> before = document_.beforeMap) {
            jump([&] { goTo(*before); });
        }
    }

    void operator()(const command::Roll& command) const { document_.camera.rollRadians = command.radians; }

    void operator()(const command::SetLens& command) const {
        std::optional<Isolation>& isolation = document_.visibility.isolation;
        (isolation ? isolation->before.camera : document_.camera).fovDegrees = command.fovDegrees;
        if (document_.beforeMap) {
            document_.beforeMap->camera.fovDegrees = command.fovDegrees;
        }
        document_.camera.orthographic = command.orthographic;
    }

    void operator()(const command::MoveCamera& command) const {
        moveCamera(command.camera, document_.vantageInAge().movement);
    }

    void operator()(const command::GoToSpawn& command) const {
        leaveStudio();
        jump([&] {
            document_.cameraBeforeCut.reset();
            document_.camera.orthographic = false;
            document_.movement = document_.vantageInAge().movement;
            if (!standAtSpawn(document_, command.name)) {
                frame(document_, {});
            } else if (document_.movement == Movement::Walk) {
                act(document_, world::action::Arrive{command.name});
                document_.turnedRadians = 0;
            } else {
                document_.movement = Movement::Fly;
            }
        });
    }

    /// During a replay the visitor is left alone, so that it can be watched from anywhere.
    void operator()(const command::SetMovement& command) const {
        if (command.movement == Movement::Walk) {
            leaveStudio();
            (*this)(command::LeaveMap());
        }
        const Movement before = std::exchange(document_.movement, command.movement);
        if (before == command.movement || document_.replaying() || !command.movesVisitor) {
            return;
        }
        if (before == Movement::Walk) {
            act(document_, world::action::Leave());
        }
        bringWalker();
    }

    /// Loading is the Viewer's own.
    template <format::OneOf<command::Open, command::Reload, command::FollowLink, command::GoBack> Other>
    void operator()(const Other& /*command*/) const {}

private:
    [[nodiscard]] std::string nameOfAll(const std::vector<Subject>& subjects) const {
        return subjects.size() == 1 ? inspect::originOf(scene_, subjects.front()).name
                                    : inspect::countText(subjects.size(), "thing");
    }

    void changeOverrides(std::string name, world::Overrides overrides) const {
        if (overrides != document_.visibility.overrides) {
            history_.keep(std::move(name), document_.visibility);
            document_.visibility.overrides = std::move(overrides);
        }
    }

    void changeIsolation(std::string name, std::optional<Isolation> isolation) const {
        const std::optional<Isolation>& present = document_.visibility.isolation;
        if (isolation && present ? !isolation->showsTheSame(*present) : isolation || present) {
            history_.keep(std::move(name), document_.visibility);
            document_.viewedTexture = {};
            setIsolation(document_, std::move(isolation));
        }
    }

    void leaveStudio() const { changeIsolation("Leave the isolation", std::nullopt); }

    /// In the studio, selecting another object shows that. A material or a record is only described.
    void isolateSelection() const {
        const Selected selected = document_.selection.selected();
        const std::optional<Isolation>& isolation = document_.visibility.isolation;
        if (isolation && isolation->subjects == selected.subjects) {
            (*this)(command::SelectPart{selected.part});
        } else if (isolation && inspect::isShape(selected.main()) &&
                   !spansToIsolate(document_, selected.subjects).empty()) {
            (*this)(command::Isolate{selected.subjects});
        }
    }

    void bringWalker() const {
        if (document_.movement == Movement::Walk) {
            standAtCamera(document_);
        }
    }

    void goTo(const Vantage& vantage) const {
        leaveStudio();
        document_.cameraBeforeCut.reset();
        document_.beforeMap = vantage.onMap ? std::optional(document_.vantageInAge()) : std::nullopt;
        document_.camera = vantage.camera;
        document_.movement = vantage.movement;
        bringWalker();
    }

    void moveCamera(const plan::Camera& camera, Movement movement) const {
        leaveStudio();
        // Only the map looks along an axis without perspective.
        const bool onMap = camera.orthographic && maxComponent(glm::abs(camera.forward())) > 0.999F;
        jump([&] { goTo({camera, onMap ? Movement::Fly : movement, onMap}); });
    }

    /// Moves the camera so that Back can return it.
    void jump(const std::function<void()>& move) const {
        const Vantage before = document_.vantage();
        document_.viewedTexture = {};
        move();
        if (!document_.visibility.isolation && document_.camera != before.camera) {
            document_.selection.noteJumpFrom(before);
        }
    }

    Document& document_;
    const scene::Scene& scene_;
    UndoHistory& history_;
};

} // namespace

void edit(Document& document, UndoHistory& history, const Command& command) {
    std::visit(Editor(document, history), command);
}

} // namespace ageview::viewer
