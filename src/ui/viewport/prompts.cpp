#include "ui/viewport/prompts.h"

#include "base/text.h"
#include "ui/bar.h"
#include "ui/panels/mechanism_controls.h"

#include <fmt/format.h>

namespace ageview::ui {
namespace {

/// One line, with its buttons at the right. Returns whether it was closed.
bool drawQuestion(Workspace& workspace, Rect& free, Icon icon, const std::string& text, bool links) {
    const Button link{
        .name = "Link", .label = "Link", .hint = "Enter", .look = Button::Look::Accent, .font = Font::Heading};
    const Button close = labelled(links ? "Close the book" : "Close", Icon::None, "Esc");
    const float width = textWidth(text) + close.width(28_px) + (links ? link.width(28_px) + 4_px : 0) + 64_px;
    const Rect plate = free.cutBottom(44_px).centered({width, 44_px});
    free.cutBottom(8_px);
    bool closed = false;
    floating("Prompt", plate, 10_px, [&] {
        Rect row = plate.inset(8_px, 8_px);
        closed = buttonAtRight(row, close).pressed;
        if (links && buttonAtRight(row, link)) {
            perform(actionOf(ActionId::Link), workspace);
        }
        drawIcon(row.cutLeft(30_px), icon, palette::kAccent, Font::BarIcons);
        drawText(row, text);
    });
    return closed;
}

void drawPuzzle(Workspace& workspace, Rect& free, const world::Puzzle& puzzle) {
    const scene::Scene& scene = workspace.scene();
    const std::vector<inspect::Offer> offers = inspect::offersOf(scene, puzzle.script, puzzle.activator);
    const std::string text = fmt::format("This is worked by {}, a script that only the game can run.{}",
                                         toUtf8(scene.wiring.scripts[puzzle.script].stored->name),
                                         offers.empty() ? "" : " You can do by hand what it would:");
    const float width = std::min(400_px, free.width());
    const float rows = static_cast<float>(std::min<std::size_t>(offers.size(), 7) + 2) * 28_px;
    const Rect plate =
        free.cutBottom(paragraphHeight(text, width - 52_px) + rows + 28_px).centered({width, free.max.y + rows});
    free.cutBottom(8_px);
    floating("Prompt", plate, 10_px, [&] {
        Rect rest = plate.inset(0, 8_px);
        rest.cutRight(4_px);
        if (button(rest.cutRight(24_px).cutTop(24_px), {"Close", Icon::Close, "", "Esc"})) {
            workspace.screen.dismissedPuzzle = puzzle;
        }
        scrolling("offers", rest, 12_px, [&] {
            paragraph(text);
            drawOffers(workspace, offers);
            drawLiberties(workspace);
        });
    });
}

} // namespace

bool showsPuzzle(const Workspace& workspace) {
    return workspace.hasDocument() && workspace.document().state().puzzle &&
           workspace.document().state().puzzle != workspace.screen.dismissedPuzzle;
}

void drawPrompts(Workspace& workspace, Rect& free) {
    const world::State& state = workspace.document().state();
    bool closed = false;
    // Copies, since a command may replace the state.
    if (const std::optional<scene::Book> book = state.book) {
        closed = drawQuestion(workspace, free, Icon::Age, fmt::format("Link to {}?", book->destination.age), true);
    } else if (const std::string page = state.appearance.dialog; !page.empty()) {
        const bool found = workspace.viewer.loader().current() || workspace.scene().findDialog(page);
        closed = drawQuestion(workspace, free, Icon::Dialog,
                              found ? page : fmt::format("{} is not among the dialogs that are loaded.", page), false);
    } else if (const std::optional<world::Puzzle> puzzle = state.puzzle; showsPuzzle(workspace)) {
        drawPuzzle(workspace, free, *puzzle);
    }
    if (closed) {
        workspace.act(world::action::Answer{false});
    }
}

} // namespace ageview::ui
