#include "ui/widgets/drawing.h"

#include "base/text.h"

namespace ageview::ui {
namespace {

std::function<void(const Sighting&)>& drawingObserver() {
    static std::function<void(const Sighting&)> observer;
    return observer;
}

Rect clipRect() {
    const ImDrawList* list = ImGui::GetWindowDrawList();
    return {fromIm(list->GetClipRectMin()), fromIm(list->GetClipRectMax())};
}

vec2 measure(std::string_view shown, Font font, float wrapWidth = 0) {
    return fromIm(
        fontOf(font).CalcTextSizeA(sizeOf(font), FLT_MAX, wrapWidth, shown.data(), shown.data() + shown.size()));
}

std::string shownForm(std::string_view text) {
    std::string shown = printable(text);
    requireLetters(shown);
    return shown;
}

/// The longest start of a text that fits.
std::size_t bytesThatFit(std::string_view shown, Font font, float width) {
    const char* end = shown.data();
    fontOf(font).CalcTextSizeA(sizeOf(font), std::max(width, 0.01F), 0, shown.data(), shown.data() + shown.size(),
                               &end);
    return end - shown.data();
}

std::string shortened(std::string_view shown, const TextStyle& style, float width) {
    const float room = width - measure("…", style.font).x;
    const std::string_view head = shown.substr(0, bytesThatFit(shown, style.font, style.sentence ? room : room / 2));
    std::size_t tail = shown.size();
    for (float left = style.sentence ? 0 : room - measure(head, style.font).x; tail > head.size();) {
        std::size_t letter = tail - 1;
        while (letter > 0 && (shown[letter] & 0xC0) == 0x80) {
            --letter;
        }
        left -= measure(shown.substr(letter, tail - letter), style.font).x;
        if (left < 0) {
            break;
        }
        tail = letter;
    }
    return room < 0 ? "" : std::string(head) + "…" + std::string(shown.substr(tail));
}

void addText(vec2 corner, std::string_view shown, const TextStyle& style) {
    ImGui::GetWindowDrawList()->AddText(&fontOf(style.font), sizeOf(style.font), toIm(glm::floor(corner)),
                                        ImGui::GetColorU32(style.color), shown.data(), shown.data() + shown.size());
}

} // namespace

void fill(const Rect& rect, ImU32 color, float rounding) {
    ImGui::GetWindowDrawList()->AddRectFilled(toIm(rect.min), toIm(rect.max), ImGui::GetColorU32(color), rounding);
}

void fillWithImage(const Rect& rect, unsigned glName, vec2 size, float rounding, ImDrawFlags corners) {
    const vec2 stretch = rect.size() / size;
    const vec2 half = 0.5F * stretch / std::max(stretch.x, stretch.y);
    const vec2 middle(0.5F, glm::mix(0.5F, half.y, 0.35F));
    ImGui::GetWindowDrawList()->AddImageRounded(textureId(glName), toIm(rect.min), toIm(rect.max), toIm(middle - half),
                                                toIm(middle + half), IM_COL32_WHITE, rounding, corners);
}

void stroke(const Rect& rect, ImU32 color, float rounding, float thickness) {
    const Rect middle = rect.inset((thickness - 1) / 2, (thickness - 1) / 2);
    ImGui::GetWindowDrawList()->AddRect(toIm(middle.min), toIm(middle.max), ImGui::GetColorU32(color), rounding, 0,
                                        thickness);
}

void drawCheckerboard(const Rect& rect, float square) {
    const Rect seen = rect.within(clipRect());
    if (seen.empty()) {
        return;
    }
    fill(seen, IM_COL32(70, 72, 78, 255));
    const glm::ivec2 count = glm::ceil(seen.size() / square);
    for (int y = 0; y < count.y; ++y) {
        for (int x = y % 2; x < count.x; x += 2) {
            fill(Rect::at(seen.min + vec2(x, y) * square, vec2(square)).within(seen), IM_COL32(104, 106, 112, 255));
        }
    }
}

void drawIcon(const Rect& rect, Icon icon, ImU32 color, Font font) {
    if (icon != Icon::None) {
        drawIconLetter(fontOf(font), toIm(glm::floor(rect.center() - sizeOf(font) / 2)), ImGui::GetColorU32(color),
                       static_cast<ImWchar>(icon));
    }
}

float textWidth(std::string_view text, Font font) {
    return std::ceil(measure(shownForm(text), font).x);
}

bool drawText(const Rect& rect, std::string_view text, const TextStyle& style) {
    if (text.empty() || rect.within(clipRect()).empty()) {
        return !text.empty() && rect.empty();
    }
    std::string shown = shownForm(text);
    const bool cut = measure(shown, style.font).x > rect.width() + 0.5F;
    shown = cut ? shortened(shown, style, rect.width()) : shown;
    const vec2 size(measure(shown, style.font).x, sizeOf(style.font));
    const vec2 corner = rect.min + (rect.size() - size) * vec2(style.align, 0.5F);
    addText(corner, shown, style);
    report(text, Rect::at(corner, size), Sighting::Role::Text);
    return cut;
}

Rect takeText(Rect& row, std::string_view text, const TextStyle& style, float share) {
    const float width = std::min(textWidth(text, style.font), std::floor(share * row.width()));
    const auto cut = style.align > 0.5F ? &Rect::cutRight : &Rect::cutLeft;
    const Rect taken = (row.*cut)(width);
    (row.*cut)(text.empty() ? 0 : 8_px);
    drawText(taken, text, style);
    return taken;
}

float paragraphHeight(std::string_view text, float width, Font font) {
    return std::ceil(std::max(measure(shownForm(text), font, std::max(width, 1.0F)).y, sizeOf(font)));
}

void drawParagraph(const Rect& rect, std::string_view text, const TextStyle& style) {
    const std::string shown = shownForm(text);
    const char* const end = shown.data() + shown.size();
    vec2 corner = rect.min;
    for (const char* start = shown.data(); start < end; corner.y += sizeOf(style.font)) {
        const char* stop = wrapAt(fontOf(style.font), start, end, std::max(rect.width(), 1.0F));
        const std::string_view line(start, std::max(stop, start + 1));
        addText(corner + vec2(style.align * (rect.width() - measure(line, style.font).x), 0), line, style);
        start = std::find_if(start + line.size(), end, [](char c) { return c != ' '; });
    }
    report(text, rect, Sighting::Role::Text);
}

void observeDrawing(std::function<void(const Sighting&)> observer) {
    drawingObserver() = std::move(observer);
}

void report(std::string_view name, const Rect& rect, Sighting::Role role) {
    if (drawingObserver() && !rect.within(clipRect()).empty()) {
        drawingObserver()({std::string(name), role, rect, rect.within(clipRect()), ImGui::GetWindowDrawList()});
    }
}

} // namespace ageview::ui
