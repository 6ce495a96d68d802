#include "ui/actions.h"
#include "ui/dialogs/dialogs.h"
#include "ui/key_help.h"
#include "ui/popups.h"
#include "ui/widgets/controls.h"

namespace ageview::ui {
namespace {

class KeySheet : public Dialog {
public:
    /// Moving and pointing come first, and then the longest groups, so that the columns come out even.
    explicit KeySheet(const MovementKeys& movement) : help_(keyHelp(movement)) {
        const std::vector<KeyHelp> all = help_;
        const auto rest = std::ranges::find(help_, actions().front().group, &KeyHelp::group);
        std::ranges::stable_sort(rest, help_.end(), std::greater(), [&](const KeyHelp& help) {
            return std::ranges::count(all, help.group, &KeyHelp::group);
        });
    }

    [[nodiscard]] Rect place() const override { return centeredDialog(1240, 690); }

    void draw(Workspace& workspace, Rect area) override {
        drawDialogTitle(workspace, area, "Keys");
        area.cutBottom(8_px);
        scrolling("keys", area, 16_px, [&] {
            if (const std::optional<KeyPress>& key = workspace.input.struck) {
                ImGui::SetScrollY(ImGui::GetScrollY() + 4 * 22_px * directionOf(*key));
            }
            drawColumns(std::max(static_cast<std::size_t>(area.width() / 300_px), std::size_t{1}));
        });
    }

private:
    /// Each group goes under the column that is shortest so far.
    void drawColumns(std::size_t count) const {
        const Rect top = nextRow(0);
        const float width = top.width() / static_cast<float>(count);
        std::vector<float> heights(count);
        std::size_t column = 0;
        const auto line = [&](float height) {
            heights[column] += height;
            return Rect::at(top.min + vec2(static_cast<float>(column) * width, heights[column] - height),
                            {width - 12_px, height});
        };
        for (std::string_view group; const KeyHelp& help : help_) {
            if (std::exchange(group, help.group) != help.group) {
                column = std::ranges::min_element(heights) - heights.begin();
                line(heights[column] > 0 ? 10_px : 0);
                drawText(line(24_px), group, kHeading);
            }
            Rect row = line(0);
            const float keysWidth = 104_px;
            row = line(4_px + std::max(paragraphHeight(help.effect, row.width() - keysWidth),
                                       paragraphHeight(help.keys, keysWidth - 8_px)));
            drawParagraph(Rect(row).cutLeft(keysWidth - 8_px), help.keys);
            row.cutLeft(keysWidth);
            drawParagraph(row, help.effect, {palette::kMuted});
        }
        nextRow(std::ranges::max(heights));
    }

    std::vector<KeyHelp> help_;
};

} // namespace

std::shared_ptr<Dialog> keySheet(const MovementKeys& movement) {
    return std::make_shared<KeySheet>(movement);
}

} // namespace ageview::ui
