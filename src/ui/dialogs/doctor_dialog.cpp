#include "base/stopwatch.h"
#include "base/text.h"
#include "render/doctor/examination.h"
#include "ui/dialogs/dialogs.h"
#include "ui/popups.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/timing.h"

#include <fmt/format.h>

namespace ageview::ui {
namespace {

class DoctorDialog : public Dialog {
public:
    explicit DoctorDialog(render::Device& device) : examination_(device) {}

    [[nodiscard]] Rect place() const override { return centeredDialog(640, 460); }

    void draw(Workspace& workspace, Rect area) override {
        constexpr double kMillisecondsInFrame = 50;
        for (const Stopwatch watch; shown && !examination_.done() && watch.milliseconds() < kMillisecondsInFrame;) {
            examination_.step();
        }
        drawDialogTitle(workspace, area, "Check the graphics");
        area.cutBottom(12_px);
        drawVerdict(area.cutBottom(28_px).inset(12_px, 0));
        area.cutBottom(8_px);
        scrolling("findings", area, 16_px, [&] {
            for (const auto& [name, fault] : examination_.checks) {
                if (!fault.empty()) {
                    paragraph(fmt::format("{}: {}", name, fault), {palette::kError});
                }
            }
            for (const auto& [name, value] : examination_.driver) {
                Rect row = nextRow(24_px);
                drawText(row.cutLeft(130_px), name, {palette::kMuted});
                drawText(row, value);
            }
        });
    }

private:
    void drawVerdict(Rect row) {
        if (!examination_.done()) {
            wakeIn(0);
            drawText(row, examination_.progress());
            return;
        }
        if (buttonAtRight(row, {.name = "Copy the report",
                                .label = copied_ ? "Copied" : "Copy the report",
                                .hint = "It holds no paths, and nothing of your games",
                                .look = Button::Look::Accent,
                                .font = Font::Heading})) {
            ImGui::SetClipboardText(examination_.report().c_str());
            copied_ = true;
        }
        const std::size_t faults = examination_.faultCount();
        drawText(row, faults == 0 ? fmt::format("All {} checks are right.", examination_.checks.size())
                                  : fmt::format("{} went wrong. Please send us the report.", counted(faults, "check")));
    }

    render::Examination examination_;
    bool copied_ = false;
};

} // namespace

std::shared_ptr<Dialog> doctorDialog(render::Device& device) {
    return std::make_shared<DoctorDialog>(device);
}

} // namespace ageview::ui
