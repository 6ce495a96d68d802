#include "ui/panels/prompts.h"

#include "base/text.h"
#include "ui/action_controls.h"
#include "ui/panels/mechanism_controls.h"
#include "ui/widgets.h"

#include <fmt/format.h>

namespace ageview::ui {
namespace {

void beginPrompt(vec2 top, float width) {
    ImGui::SetNextWindowPos(toIm(top), ImGuiCond_Always, {0.5F, 0});
    ImGui::SetNextWindowSize({scaled(width), 0});
    ImGui::Begin("prompt", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoFocusOnAppearing);
}

void drawBook(Workspace& workspace, const scene::Link& destination) {
    wrapped(fmt::format("Link to {}?", destination.age));
    actionButton(workspace, ActionId::Link, "Link");
    ImGui::SameLine();
    if (button("Close the book", "Stay here (Esc)")) {
        workspace.act(world::action::Answer{false});
    }
}

void drawDialogNote(Workspace& workspace, const std::string& page) {
    if (button("Close", "Put it down (Esc, or a click)")) {
        workspace.act(world::action::Answer{false});
    }
    ImGui::SameLine();
    const bool found = workspace.viewer.loader().current() || workspace.document().scene.findDialog(page);
    wrapped(found ? page : fmt::format("{} is not among the dialogs that are loaded.", page));
}

void drawPuzzle(Workspace& workspace, const world::Puzzle& puzzle) {
    constexpr std::size_t kMostRows = 7;
    const scene::Scene& scene = workspace.document().scene;
    const std::vector<inspect::Offer> offers = inspect::offersOf(scene, puzzle.script, puzzle.activator);
    wrapped(fmt::format("This is worked by {}, a script that only the game can run.{}",
                        toUtf8(scene.wiring.scripts[puzzle.script].stored->name),
                        offers.empty() ? "" : " You can do by hand what it would:"));
    if (!offers.empty()) {
        ImGui::BeginChild(
            "offers", {0, static_cast<float>(std::min(offers.size(), kMostRows)) * ImGui::GetFrameHeightWithSpacing()});
        drawOffers(workspace, offers);
        ImGui::EndChild();
    }
    ImGui::Separator();
    drawLiberties(workspace);
    if (button("Close", "Esc")) {
        workspace.screen.dismissedPuzzle = puzzle;
    }
}

} // namespace

bool showsPuzzle(const Workspace& workspace) {
    return workspace.hasDocument() && workspace.document().state().puzzle &&
           workspace.document().state().puzzle != workspace.screen.dismissedPuzzle;
}

void drawPrompts(Workspace& workspace, vec2 top) {
    const world::State& state = workspace.document().state();
    // Copies, since a command may replace the state.
    if (const std::optional<scene::Book> book = state.book) {
        beginPrompt(top, 260);
        drawBook(workspace, book->destination);
        ImGui::End();
    } else if (const std::string page = state.appearance.dialog; !page.empty()) {
        beginPrompt(top - vec2(0, scaled(40)), 260);
        drawDialogNote(workspace, page);
        ImGui::End();
    } else if (const std::optional<world::Puzzle> puzzle = state.puzzle; showsPuzzle(workspace)) {
        beginPrompt(top, 380);
        drawPuzzle(workspace, *puzzle);
        ImGui::End();
    }
}

} // namespace ageview::ui
