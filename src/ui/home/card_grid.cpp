#include "ui/home/card_grid.h"

#include "inspect/figures.h"
#include "ui/menus/menus.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/focus.h"

#include <GLFW/glfw3.h>

namespace ageview::ui {
namespace {

Icon iconOfCard(Card::Kind kind) {
    constexpr std::array kIcons{Icon::Age, Icon::Bookmark, Icon::Photo, Icon::Game};
    return kIcons.at(static_cast<std::size_t>(kind));
}

/// A view is all picture, with its name on it. An age has its names below.
bool isAllPicture(const Card& card) {
    return card.kind == Card::Kind::Bookmark || card.kind == Card::Kind::Photo;
}

float heightOfCard(const Card& card, float width) {
    return isAllPicture(card) ? std::floor(0.57F * width) : std::floor(0.54F * width) + 52_px;
}

/// Returns whether anything was cut.
bool drawCardNames(Rect room, const Card& card) {
    if (!isAllPicture(card)) {
        const bool titleCut = drawText(room.cutTop(19_px), card.title, kHeading);
        return drawText(room, card.detail, kCaption) || titleCut;
    }
    const float wanted = textWidth(card.title, Font::Caption) + textWidth(card.detail, Font::Caption) + 44_px;
    Rect plate = room.cutLeft(wanted).withHeight(24_px);
    fill(plate, palette::kFloat, 6_px);
    plate = plate.inset(7_px, 0);
    drawIcon(plate.cutLeft(21_px).cutLeft(16_px), iconOfCard(card.kind), palette::kAccent);
    takeText(plate, card.title, {.font = Font::Caption});
    return plate.width() < 32_px || drawText(plate, card.detail, kCaption);
}

void drawCardPicture(Workspace& workspace, const Rect& rect, const Card& card) {
    const ImDrawFlags corners = isAllPicture(card) ? ImDrawFlags_RoundCornersAll : ImDrawFlags_RoundCornersTop;
    if (card.thumbnail && workspace.cardPictures.draw(rect, *card.thumbnail, 10_px, corners)) {
        return report("Picture of " + card.title, rect, Sighting::Role::Area);
    }
    ImGui::GetWindowDrawList()->AddRectFilled(toIm(rect.min), toIm(rect.max), palette::faint(palette::kLine, 0.35F),
                                              10_px, corners);
    const bool failed = card.thumbnail && workspace.cardPictures.thumbnailer().failed(card.thumbnail->key);
    const std::string trouble = !failed                          ? card.trouble
                                : card.kind == Card::Kind::Photo ? "It cannot be read"
                                                                 : "It could not be drawn";
    if (trouble.empty()) {
        return drawIcon(rect, iconOfCard(card.kind), palette::kDisabled, Font::LargeIcons);
    }
    Rect column = rect.inset(12_px, 8_px);
    const float lines = paragraphHeight(trouble, column.width(), Font::Caption);
    const bool fits = lines + 28_px <= column.height();
    column = column.withHeight(28_px + (fits ? lines : 16_px));
    drawIcon(column.cutTop(28_px).cutTop(20_px), Icon::Warning, palette::kWarn, Font::LargeIcons);
    if (const TextStyle style{palette::kMuted, Font::Caption, 0.5F, true}; fits) {
        drawParagraph(column, trouble, style);
    } else {
        drawText(column, trouble, style);
    }
}

/// What the keys have asked of the card at the cursor.
struct CardKeys {
    bool moved = false;
    bool opens = false;
    bool opensMenu = false;
};

void drawCard(Workspace& workspace, const Rect& rect, const Card& card, bool current, const CardKeys& keys) {
    if (current && keys.moved) {
        const Rect view = Rect::at(fromIm(ImGui::GetWindowPos()), fromIm(ImGui::GetWindowSize())).inset(0, 48_px);
        ImGui::SetScrollY(ImGui::GetScrollY() +
                          std::min(rect.min.y - view.min.y, std::max(rect.max.y - view.max.y, 0.0F)));
    }
    Rect text = rect;
    const Rect picture = isAllPicture(card) ? rect : text.cutTop(rect.height() - 52_px);
    text = isAllPicture(card) ? text.cutBottom(40_px).inset(8_px, 6_px) : text.inset(12_px, 8_px);
    const Rect more = Rect(text).cutRight(28_px).withHeight(28_px);
    const bool pointed = ImGui::IsWindowHovered() && ImGui::IsMouseHoveringRect(toIm(rect.min), toIm(rect.max));
    const bool loading =
        workspace.awaitedLoad() && workspace.awaitedLoad()->path == card.path && card.kind == Card::Kind::Age;
    const bool lit = pointed || current || loading;
    fill(rect, lit ? palette::kRaised : palette::kPanel, 10_px);
    drawCardPicture(workspace, picture, card);

    const Touch menu = lit ? touch("Menu of " + card.title, more, Sighting::Role::Control, false) : Touch();
    const Touch state = touch(card.title, rect, Sighting::Role::Area, false);
    if (lit) {
        text.cutRight(32_px);
        fill(more, menu.hovered ? palette::kLine : isAllPicture(card) ? palette::kFloat : 0, 6_px);
        drawIcon(more, Icon::More, palette::kText, Font::BarIcons);
    }
    if (current || loading) {
        stroke(rect.inset(-2_px, -2_px), palette::kAccent, 12_px, 2_px);
    }
    if ((drawCardNames(text, card) || !card.trouble.empty()) && state.lingers) {
        tooltip(card.title, card.trouble.empty() ? card.detail : card.trouble);
    }
    if (state.rightClicked || menu || (current && keys.opensMenu)) {
        openCardMenu(workspace, card, state.rightClicked ? atPointer() : more);
    } else if ((state && !state.twice) || (current && keys.opens)) {
        openCard(workspace, card);
    }
}

void drawShelfHeading(Workspace& workspace, const Shelf& shelf, bool shortened) {
    Rect row = nextRow(44_px).inset(0, 8_px);
    if (shortened && buttonAtRight(row, {.name = "Show all " + shelf.title, .label = "Show all", .dimmed = true})) {
        workspace.screen.homePage = *shelf.whole;
    } else if (!shortened && shelf.nonPlaces > 0) {
        switchRow(row.cutRight(std::min(236_px, row.width() / 2)), "Also ages that are not places",
                  workspace.preferences.showNonPlaces, "Avatars, animations and interfaces");
        row.cutRight(8_px);
    }
    takeText(row, shelf.title, {.font = Font::Title}, 0.8F);
    drawText(row, inspect::figure(static_cast<double>(shelf.cards.size())), {palette::kMuted});
}

/// `rows` are the numbers of cards in each.
CardKeys followKeys(Workspace& workspace, const std::vector<std::size_t>& rows) {
    std::optional<std::size_t>& cursor = workspace.screen.homeCursor;
    std::vector<std::size_t> starts{0};
    for (const std::size_t count : rows) {
        starts.push_back(starts.back() + count);
    }
    cursor = cursor && *cursor < starts.back() ? cursor : std::nullopt;
    const KeyPress press = workspace.input.struck.value_or(KeyPress());
    if (rows.empty() || panelsHaveKeys() || workspace.screen.menu || workspace.screen.dialog) {
        return {};
    }
    const int across = press.key == GLFW_KEY_RIGHT ? 1 : press.key == GLFW_KEY_LEFT ? -1 : 0;
    const int down = directionOf(press) * (press.key == GLFW_KEY_PAGE_UP || press.key == GLFW_KEY_PAGE_DOWN ? 3 : 1);
    if (across == 0 && down == 0) {
        return {.opens = press.key == GLFW_KEY_ENTER || press.key == GLFW_KEY_KP_ENTER,
                .opensMenu = press.key == GLFW_KEY_MENU || press == KeyPress{GLFW_KEY_F10, GLFW_MOD_SHIFT}};
    }
    if (!cursor) {
        cursor = 0;
    } else if (across != 0) {
        cursor = std::clamp<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(*cursor) + across, 0,
                                            static_cast<std::ptrdiff_t>(starts.back()) - 1);
    } else if (const std::ptrdiff_t row = std::ranges::upper_bound(starts, *cursor) - starts.begin() - 1;
               row == 0 && down < 0) {
        cursor.reset();
        ImGui::SetScrollY(0);
    } else {
        const std::ptrdiff_t next = std::clamp<std::ptrdiff_t>(row + down, 0, std::ssize(rows) - 1);
        cursor = starts[next] + std::min(*cursor - starts[row], rows[next] - 1);
    }
    return {.moved = true};
}

} // namespace

void drawShelves(Workspace& workspace, const std::vector<Shelf>& shelves, float heightInView) {
    const float gap = 16_px;
    const float width = nextRow(0).width();
    const auto columns =
        static_cast<std::size_t>(std::max((width + gap) / ((Workspace::narrow() ? 170_px : 230_px) + gap), 1.0F));
    const float cardWidth = std::floor((width + gap) / static_cast<float>(columns) - gap);
    // Shelves that share a page share its height.
    const auto rowsOfEach = static_cast<std::size_t>(std::max(
        (heightInView / static_cast<float>(shelves.size()) - 44_px) / (heightOfCard({}, cardWidth) + gap), 1.0F));

    const auto shownOf = [&](const Shelf& shelf) {
        return shelf.whole ? std::min(shelf.cards.size(), rowsOfEach * columns) : shelf.cards.size();
    };
    std::vector<std::size_t> rows;
    for (const Shelf& shelf : shelves) {
        for (std::size_t first = 0; first < shownOf(shelf); first += columns) {
            rows.push_back(std::min(columns, shownOf(shelf) - first));
        }
    }
    const CardKeys keys = followKeys(workspace, rows);

    for (std::size_t number = 0; const Shelf& shelf : shelves) {
        ImGui::PushID(shelf.title.c_str());
        drawShelfHeading(workspace, shelf, shownOf(shelf) < shelf.cards.size());
        Rect row;
        for (std::size_t i = 0; i < shelf.cards.size(); ++i) {
            const Card& card = shelf.cards[i];
            if (i >= shownOf(shelf)) {
                card.thumbnail ? workspace.cardPictures.prepare(*card.thumbnail) : void();
                continue;
            }
            if (i % columns == 0) {
                nextRow(i == 0 ? 2_px : gap);
                row = nextRow(heightOfCard(card, cardWidth));
            }
            ImGui::PushID(static_cast<int>(i));
            drawCard(workspace, row.cutLeft(cardWidth), card, workspace.screen.homeCursor == number++, keys);
            ImGui::PopID();
            row.cutLeft(gap);
        }
        nextRow(8_px);
        ImGui::PopID();
    }
}

} // namespace ageview::ui
