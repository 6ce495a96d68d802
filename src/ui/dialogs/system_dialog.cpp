#include "ui/dialogs/system_dialog.h"

#include "ui/popups.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/timing.h"

namespace ageview::ui {
namespace {

class SystemDialog : public Dialog {
public:
    explicit SystemDialog(FileQuestion question) : question_(std::move(question)) {}

    [[nodiscard]] Rect place() const override { return centeredDialog(460, 140); }

    void draw(Workspace& workspace, Rect area) override {
        drawDialogTitle(workspace, area, question_.choice.title);
        area = area.inset(12_px, 0);
        area.cutBottom(12_px);
        Rect buttons = area.cutBottom(28_px);
        if (chooser_ || !question_.drawOptions) {
            drawText(area.cutTop(28_px).inset(4_px, 0), "Waiting for your choice in the other window.",
                     {palette::kMuted});
            if (buttonAtRight(buttons, labelled("Choose here instead"))) {
                return workspace.openDialog(question_.ownDialog());
            }
            return poll(workspace);
        }
        question_.drawOptions(area.cutTop(28_px));
        const bool goesOn =
            buttonAtRight(
                buttons, {.name = "Save as…", .label = "Save as…", .look = Button::Look::Accent, .font = Font::Heading})
                .pressed;
        ImGui::SetItemDefaultFocus();
        if (goesOn) {
            poll(workspace);
        }
    }

private:
    void poll(Workspace& workspace) {
        constexpr float kPollSeconds = 0.1F;
        wakeIn(kPollSeconds);
        if (!chooser_) {
            workspace.attempt([&] { chooser_ = workspace.host.chooseFile(question_.choice); });
        }
        const std::optional<platform::FileChooser::Answer> answer =
            chooser_ ? chooser_->takeAnswer() : platform::FileChooser::Answer{.failed = true};
        if (!answer) {
            return;
        }
        workspace.openDialog(answer->failed ? question_.ownDialog() : nullptr);
        if (!answer->path.empty()) {
            workspace.attempt([&] { question_.take(workspace, answer->path); });
        }
    }

    FileQuestion question_;
    std::unique_ptr<platform::FileChooser> chooser_;
};

} // namespace

void ask(Workspace& workspace, FileQuestion question) {
    workspace.openDialog(workspace.host.hasFileChooser() ? std::make_shared<SystemDialog>(std::move(question))
                                                         : question.ownDialog());
}

} // namespace ageview::ui
