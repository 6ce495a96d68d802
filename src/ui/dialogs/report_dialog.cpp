#include "ui/dialogs/dialogs.h"
#include "ui/popups.h"
#include "ui/widgets/controls.h"
#include "ui/workspace.h"

namespace ageview::ui {
namespace {

class ReportDialog : public Dialog {
public:
    ReportDialog(std::string title, std::vector<std::pair<std::string, std::string>> rows)
        : title_(std::move(title)), rows_(std::move(rows)) {
        closesOnClickOutside = true;
    }

    [[nodiscard]] Rect place() const override { return centeredDialog(680, 460); }

    void draw(Workspace& workspace, Rect area) override {
        drawDialogTitle(workspace, area, title_);
        area.cutBottom(8_px);
        scrolling("report", area, 16_px, [&] {
            if (const std::optional<KeyPress>& key = workspace.input.struck) {
                ImGui::SetScrollY(ImGui::GetScrollY() + 4 * 22_px * directionOf(*key));
            }
            const float width = nextRow(0).width();
            const float nameWidth = width / 3;
            for (const auto& [name, text] : rows_) {
                Rect row = nextRow(
                    4_px + std::max(paragraphHeight(name, nameWidth - 8_px), paragraphHeight(text, width - nameWidth)));
                drawParagraph(Rect(row).cutLeft(nameWidth - 8_px), name);
                row.cutLeft(nameWidth);
                drawParagraph(row, text, {palette::kMuted});
            }
        });
    }

private:
    std::string title_;
    std::vector<std::pair<std::string, std::string>> rows_;
};

} // namespace

std::shared_ptr<Dialog> reportDialog(std::string title, std::vector<std::pair<std::string, std::string>> rows) {
    return std::make_shared<ReportDialog>(std::move(title), std::move(rows));
}

} // namespace ageview::ui
