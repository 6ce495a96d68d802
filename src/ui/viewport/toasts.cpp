#include "ui/viewport/toasts.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/timing.h"

namespace ageview::ui {
namespace {

constexpr double kToastSeconds = 5;

enum class ToastAnswer { None, Closed, Acted };

void drawToastIcon(const Rect& rect, Toast::Kind kind) {
    constexpr std::array kLooks{std::pair(Icon::Info, palette::kMuted), std::pair(Icon::Done, palette::kGood),
                                std::pair(Icon::Error, palette::kError)};
    drawIcon(rect, kLooks.at(static_cast<std::size_t>(kind)).first, kLooks.at(static_cast<std::size_t>(kind)).second);
}

/// Its time runs from when it is first seen, or was last pointed at.
void startClock(Toast& toast) {
    if (ImGui::IsWindowHovered() || !toast.shownAt) {
        toast.shownAt = ImGui::GetTime();
    }
}

float sidesOf(const Toast& toast) {
    return 48_px + (toast.kind == Toast::Kind::Error ? 24_px : 0);
}

vec2 sizeOfToast(const Toast& toast, float room) {
    const float width =
        std::min({std::max(textWidth(toast.text), textWidth(toast.actionLabel)) + sidesOf(toast) + 1, 380_px, room});
    return {width,
            paragraphHeight(toast.text, width - sidesOf(toast)) + 20_px + (toast.actionLabel.empty() ? 0 : 22_px)};
}

ToastAnswer drawToast(Toast& toast, const Rect& plate) {
    ToastAnswer answer = ToastAnswer::None;
    floating("Toast", plate, 10_px, [&] {
        Rect rest = plate.inset(12_px, 10_px);
        if (toast.kind == Toast::Kind::Error) {
            rest.cutRight(24_px);
            const Rect close = plate.inset(6_px, 6_px).cutRight(24_px).cutTop(24_px);
            answer = button(close, {"Dismiss", Icon::Close, "", "Esc"}) ? ToastAnswer::Closed : answer;
        }
        drawToastIcon(rest.cutLeft(24_px).cutLeft(16_px).cutTop(16_px), toast.kind);
        if (!toast.actionLabel.empty()) {
            const Rect row = rest.cutBottom(18_px).cutLeft(textWidth(toast.actionLabel));
            const Touch state = touch(toast.actionLabel, row);
            drawText(row, toast.actionLabel, {state.hovered ? palette::kText : palette::kAccent});
            answer = state ? ToastAnswer::Acted : answer;
        }
        drawParagraph(rest, toast.text);
        startClock(toast);
    });
    return answer;
}

/// All of it is its button.
ToastAnswer drawOneLineToast(Toast& toast, Rect row) {
    const Rect plate = row.cutRight(textWidth(toast.text) + 44_px);
    Touch state;
    floating("Toast", plate, 8_px, [&] {
        state = touch("Dismiss", plate);
        Rect rest = plate.inset(10_px, 0);
        drawToastIcon(rest.cutLeft(24_px).cutLeft(16_px), toast.kind);
        drawText(rest, toast.text, {.sentence = true});
        if (state.lingers) {
            tooltip(toast.text, toast.actionLabel);
        }
        startClock(toast);
    });
    return !state ? ToastAnswer::None : toast.actionLabel.empty() ? ToastAnswer::Closed : ToastAnswer::Acted;
}

std::optional<double> secondsLeft(const Toast& toast) {
    const bool passes = toast.shownAt && toast.kind != Toast::Kind::Error;
    return passes ? std::optional(*toast.shownAt + kToastSeconds - ImGui::GetTime()) : std::nullopt;
}

} // namespace

void drawToasts(Workspace& workspace, Rect room, const Rect& spareRow) {
    std::vector<Toast>& toasts = workspace.screen.toasts;
    for (std::size_t i = toasts.size(); i-- > 0;) {
        const vec2 size = sizeOfToast(toasts[i], room.width());
        const Rect plate = room.cutTop(size.y).cutRight(size.x);
        room.cutTop(8_px);
        ImGui::PushID(static_cast<int>(i));
        const ToastAnswer answer = plate.height() >= size.y ? drawToast(toasts[i], plate)
                                   : i + 1 == toasts.size() ? drawOneLineToast(toasts[i], spareRow)
                                                            : ToastAnswer::None;
        ImGui::PopID();
        if (const std::optional<double> left = secondsLeft(toasts[i])) {
            wakeIn(std::max(*left, 0.0));
        }
        if (answer != ToastAnswer::None) {
            const Toast toast = std::move(toasts[i]);
            toasts.erase(toasts.begin() + static_cast<std::ptrdiff_t>(i));
            return workspace.attempt([&] { answer == ToastAnswer::Acted ? toast.action(workspace) : void(); });
        }
    }
    // Only now, since one that is pointed at has just begun its time again.
    std::erase_if(toasts, [](const Toast& toast) { return secondsLeft(toast).value_or(1) <= 0; });
}

} // namespace ageview::ui
