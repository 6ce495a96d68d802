#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/search_results.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/timing.h"

#include <GLFW/glfw3.h>
#include <fmt/format.h>

namespace ageview::ui {
namespace {

class Palette : public Dialog {
public:
    explicit Palette(std::string text) : text_(std::move(text)) { closesOnClickOutside = true; }

    [[nodiscard]] Rect place() const override {
        Rect room = wholeWindow().inset(12_px, 12_px);
        room.cutTop(std::clamp(room.height() - 400_px, 0.0F, 84_px));
        return room.cutTop(48_px + static_cast<float>(rows_) * 32_px + 36_px).centered({600_px, room.max.y});
    }

    void draw(Workspace& workspace, Rect area) override {
        // The field takes a few frames to get the keys.
        if (shown && !workspace.input.typed.empty()) {
            text_ += workspace.input.typed;
            ++refills_;
        }
        drawField(area.cutTop(48_px).inset(8_px, 8_px));
        // The ids in the results last only as long as their document.
        const std::vector<SearchResult>& results =
            results_.get(text_, workspace.viewer.documentCount(), workspace.library.version(), [&] {
                cursor_.reset();
                scrolls_ = true;
                return search(workspace, text_);
            });
        if (const std::size_t rows = results.empty() ? 3 : std::min<std::size_t>(results.size(), 10);
            std::exchange(rows_, rows) != rows) {
            wakeIn(0);
        }
        drawKeyHints(area.cutBottom(36_px).inset(16_px, 0),
                     {{"Enter", "Select and frame"}, {"Shift+Enter", "Isolate"}, {">", "Commands"}, {"Esc", "Close"}});
        if (results.empty()) {
            emptyState(area, Icon::NoMatch, fmt::format("Nothing here matches “{}”.", text_));
            return;
        }
        std::optional<std::size_t> chosen = followKeys(workspace.input, results.size());
        scrolling("results", area, 8_px, [&] {
            if (std::exchange(scrolls_, false)) {
                scrollToRow(cursor_.value_or(0), 32_px);
            }
            visibleRows(results.size(), 32_px,
                        [&](std::size_t i, Rect row) { chosen = drawRow(row, results, i) ? i : chosen; });
        });
        if (chosen) {
            choose(workspace, SearchResult(results[*chosen]));
        }
    }

private:
    /// It keeps the keys whatever is clicked, with the cursor at the end of a text that has been put there.
    void drawField(const Rect& rect) {
        ImGui::PushID(refills_);
        textField(rect,
                  {.name = "Search",
                   .placeholder = "Search commands, objects, textures and more",
                   .icon = Icon::Search,
                   .takesKeys = !ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown(),
                   .takesArrows = true},
                  text_);
        ImGui::PopID();
    }

    /// Until an arrow key is pressed no row is marked, and Enter takes the first.
    std::optional<std::size_t> followKeys(const Input& input, std::size_t count) {
        const KeyPress key = input.struck.value_or(KeyPress());
        if (const int direction = directionOf(key); direction != 0) {
            const bool pages = key.key == GLFW_KEY_PAGE_UP || key.key == GLFW_KEY_PAGE_DOWN;
            const auto next = cursor_ ? static_cast<std::ptrdiff_t>(*cursor_) + direction * (pages ? 10 : 1) : 0;
            cursor_ = std::clamp<std::ptrdiff_t>(next, 0, static_cast<std::ptrdiff_t>(count) - 1);
            scrolls_ = true;
        }
        return shown && (key.key == GLFW_KEY_ENTER || key.key == GLFW_KEY_KP_ENTER) ? std::optional(cursor_.value_or(0))
                                                                                    : std::nullopt;
    }

    [[nodiscard]] bool drawRow(Rect row, const std::vector<SearchResult>& results, std::size_t i) const {
        const SearchResult& result = results[i];
        const bool startsGroup = i == 0 || std::string_view(results[i - 1].group) != result.group;
        if (startsGroup && i > 0) {
            fill(Rect(row).cutTop(1_px), palette::faint(palette::kLine, 0.6F));
        }
        const Touch state = touch(result.name, row, Sighting::Role::Area, false);
        fill(row.inset(0, 1_px), cursor_ == i ? palette::kSelected : state.hovered ? palette::kRaised : 0, 6_px);
        row = row.inset(10_px, 0);
        drawText(row.cutLeft(84_px), startsGroup ? result.group : "", kCaption);
        drawIcon(row.cutLeft(16_px), result.icon, cursor_ == i ? palette::kAccent : palette::kMuted);
        row.cutLeft(10_px);
        if (cursor_ == i) {
            takeText(row, "Enter", {palette::kAccent, Font::Caption, 1});
        }
        takeText(row, result.detail, kRightCaption, 0.4F);
        if (drawText(row, result.name, {result.choose ? palette::kText : palette::kMuted}) && state.lingers) {
            tooltip(result.name);
        }
        return state.pressed;
    }

    void choose(Workspace& workspace, const SearchResult& result) {
        constexpr std::size_t kMostRecent = 5;
        if (!result.choose) {
            text_ = result.query;
            ++refills_;
            return;
        }
        std::vector<std::string>& recent = workspace.recentSearches;
        std::erase(recent, result.query);
        recent.insert(recent.begin(), result.query);
        recent.resize(std::min(recent.size(), kMostRecent));
        workspace.screen.dialog.reset();
        giveKeysToPanels(false);
        result.choose(workspace, ImGui::GetIO().KeyShift);
    }

    std::string text_;
    Memo<std::vector<SearchResult>, std::string, std::uint64_t, std::uint64_t> results_;
    std::optional<std::size_t> cursor_;
    std::size_t rows_ = 10;
    bool scrolls_ = false;
    int refills_ = 0;
};

} // namespace

std::shared_ptr<Dialog> paletteDialog(std::string text) {
    return std::make_shared<Palette>(std::move(text));
}

} // namespace ageview::ui
