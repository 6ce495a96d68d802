#include "ui/home/banner.h"

#include "base/text.h"
#include "ui/actions.h"
#include "ui/home/visits.h"
#include "ui/widgets/controls.h"

namespace ageview::ui {
namespace {

std::string timeAgo(std::int64_t seconds) {
    constexpr std::array kUnits{std::pair<std::int64_t, const char*>(86'400, "day"),
                                std::pair<std::int64_t, const char*>(3600, "hour"),
                                std::pair<std::int64_t, const char*>(60, "minute")};
    for (const auto& [length, name] : kUnits) {
        if (seconds >= length) {
            return counted(static_cast<std::size_t>(seconds / length), name) + " ago";
        }
    }
    return "just now";
}

std::string detailOf(const LastView& visit) {
    constexpr std::array kMovements{"Flying", "Orbiting", "Walking"};
    const Movement movement = visit.view.moment.value_or(viewer::Moment()).movement;
    return visit.leftAt == 0 ? "From its link-in point"
                             : std::string(kMovements.at(static_cast<std::size_t>(movement))) + " · " +
                                   timeAgo(secondsSince1970() - visit.leftAt);
}

void drawContinue(Workspace& workspace, const Rect& rect, const LastView& visit) {
    fill(rect, palette::kPanel, 10_px);
    if (const std::optional<viewer::Thumbnail> thumbnail = thumbnailOfVisit(workspace, visit)) {
        workspace.cardPictures.draw(rect, *thumbnail, 10_px);
    }
    const std::string title = workspace.titleOf(visit.view.path);
    const Rect plate =
        rect.inset(16_px, 16_px)
            .cutBottom(148_px)
            .cutLeft(std::clamp(textWidth(title, Font::Banner) + 40_px, 268_px, std::max(0.6F * rect.width(), 268_px)));
    fill(plate, palette::kFloat, 10_px);
    Rect rest = plate.inset(20_px, 16_px);
    Rect buttons = rest.cutBottom(32_px);
    drawText(rest.cutTop(20_px), "Continue where you were", kCaption);
    drawText(rest.cutTop(36_px), title, {.font = Font::Banner});
    drawText(rest.cutTop(18_px), detailOf(visit), kCaption);
    const Button resume{.name = "Continue",
                        .icon = Icon::Play,
                        .label = "Continue",
                        .hint = "Enter",
                        .look = Button::Look::Accent,
                        .font = Font::Heading};
    const bool resumes = buttonAtLeft(buttons, resume, 8).pressed;
    const bool inspects = buttonAtLeft(buttons, labelled("Inspect", Icon::Inspect)).pressed;
    if (const Touch picture = touch("Where you were", rect, Sighting::Role::Area, false);
        resumes || inspects || picture) {
        continueVisit(workspace);
    }
    if (inspects) {
        workspace.afterLoad([](Workspace& w) { w.preferences.inspecting = true; });
    }
}

void drawInvitation(Workspace& workspace, const Rect& rect) {
    fill(rect, palette::kPanel, 10_px);
    if (emptyState(rect, Icon::Game, "Drop the folder of Uru, Myst Online or Myst V on this window to see its ages.",
                   "Add a game")) {
        perform(actionOf(ActionId::AddGame), workspace);
    }
}

} // namespace

void drawBanner(Workspace& workspace) {
    const bool knowsGame = std::ranges::any_of(workspace.library.games(), [](const viewer::Library::Game& game) {
        return game.source == viewer::Library::Source::Found || game.source == viewer::Library::Source::Added;
    });
    const std::optional<LastView> visit = visitToContinue(workspace);
    Rect row = nextRow(std::clamp(0.29F * wholeWindow().height(), 180_px, 320_px));
    if (!knowsGame) {
        drawInvitation(workspace, row.cutRight(visit ? std::clamp(row.width() - 316_px, 0.0F, 280_px) : row.width()));
        row.cutRight(16_px);
    }
    if (visit) {
        drawContinue(workspace, row, *visit);
    }
    nextRow(4_px);
}

} // namespace ageview::ui
