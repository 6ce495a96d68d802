#include "ui/bar.h"

#include "ui/menus/menu_rows.h"

namespace ageview::ui {

Button buttonFor(Workspace& workspace, ActionId id, std::string label) {
    const Action& action = actionOf(id);
    return {.name = action.label,
            .icon = action.icon,
            .label = std::move(label),
            .hint = action.keyName(),
            .on = action.isOn(workspace),
            .enabled = action.enabled(workspace)};
}

void actionButton(Workspace& workspace, const Rect& rect, ActionId id, std::string label) {
    Button spec = buttonFor(workspace, id, std::move(label));
    spec.look = spec.label.empty() ? Button::Look::Quiet : Button::Look::Raised;
    spec.label = spec.width(rect.height()) <= rect.width() || spec.icon == Icon::None ? spec.label : "";
    if (button(rect, spec)) {
        perform(actionOf(id), workspace);
    }
}

Button& Bar::add(Button button, Press press) {
    return items_.emplace_back(Item{std::move(button), std::move(press), std::exchange(nextSeparator_, {})}).button;
}

Button& Bar::add(ActionId id, std::string label) {
    return add(buttonFor(workspace_, id, std::move(label)),
               [id](Workspace& workspace, const Rect&) { perform(actionOf(id), workspace); });
}

void Bar::addSlider(Button button, Press draw, float trackWidth) {
    button.hint = button.label;
    add(std::move(button), [draw](Workspace& workspace, const Rect& at) {
        workspace.openMenu({at, 240_px, [draw](Workspace& w) { draw(w, nextRow(28_px)); }});
    });
    items_.back().drawTrack = std::move(draw);
    items_.back().trackWidth = scaled(trackWidth);
}

void Bar::drawSlider(const Item& item, Rect rect) {
    const Rect icon = rect.cutLeft(32_px);
    drawIcon(Rect(icon).cutRight(22_px), item.button.icon, palette::kMuted, Font::BarIcons);
    if (touch("Name of " + item.button.name, icon, Sighting::Role::Area, false).lingers) {
        tooltip(item.button.name);
    }
    drawText(rect.cutRight(48_px), item.button.label);
    item.drawTrack(workspace_, rect.withHeight(28_px));
}

float Bar::spaceBefore(const Item& item) const {
    return &item == &items_.front() ? 0 : item.separator ? 13_px : gap_;
}

float Bar::width() const {
    float sum = overflow_.empty() ? 0 : gap_ + size_;
    for (const Item& item : items_) {
        sum += spaceBefore(item) + item.width;
    }
    return sum;
}

void Bar::moveLastToMenu() {
    overflow_.insert(overflow_.begin(), std::move(items_.back()));
    items_.pop_back();
}

float Bar::fit(float room) {
    for (Item& item : items_) {
        item.width = item.drawTrack ? 80_px + item.trackWidth : item.button.width(size_);
    }
    for (auto item = items_.rbegin(); item != items_.rend() && width() > room; ++item) {
        if (item->button.icon != Icon::None) {
            item->button.label.clear();
            item->width = item->button.width(size_);
        }
    }
    // Names from files can be of any length.
    while (width() > room && !items_.empty() && std::ranges::max(items_, {}, &Item::width).width > 110_px) {
        std::ranges::max_element(items_, {}, &Item::width)->width -= 8_px;
    }
    while (width() > room && !items_.empty()) {
        moveLastToMenu();
    }
    return width();
}

void Bar::draw(Rect row) {
    // A press may change what the others would do, so it waits until all are drawn.
    std::function<void()> pressed;
    for (int id = 0; const Item& item : items_) {
        const Rect space = row.cutLeft(spaceBefore(item));
        if (item.separator == Icon::None && !space.empty()) {
            fill(space.centered({1_px, 0.6F * size_}), palette::faint(palette::kMuted, 0.3F));
        } else if (item.separator && !space.empty()) {
            drawIcon(space, *item.separator, palette::kMuted);
        }
        ImGui::PushID(id++);
        const Rect rect = workspace_.screen.buttons[item.button.name] = row.cutLeft(item.width).withHeight(size_);
        if (item.drawTrack && !item.button.label.empty()) {
            drawSlider(item, rect);
        } else if (button(rect, item.button)) {
            pressed = [&, rect] { item.press(workspace_, rect); };
        }
        ImGui::PopID();
    }
    const Rect more = row.cutRight(size_).withHeight(size_);
    if (!overflow_.empty() && button(more, {"More", Icon::More})) {
        workspace_.openMenu(
            {more, 260_px, [items = overflow_, more](Workspace& workspace) {
                 for (const Item& item : items) {
                     const Button& each = item.button;
                     if (menuItem(workspace, {each.name, each.icon, each.hint, each.on, each.enabled})) {
                         item.press(workspace, more);
                     }
                 }
             }});
    }
    if (pressed) {
        pressed();
    }
}

Rect Bar::drawFloating(const char* name, const Rect& area, vec2 pivot, float padding, float rounding) {
    const vec2 size = vec2(fit(area.width() - 2 * padding), size_) + 2 * padding;
    const Rect plate = Rect::at(glm::floor(area.min + (area.size() - size) * pivot), size);
    floating(name, plate, rounding, [&] { draw(plate.inset(padding, padding)); });
    return plate;
}

} // namespace ageview::ui
