#include "ui/menus/menu_rows.h"

namespace ageview::ui {

Touch menuRow(Workspace& workspace, std::string_view name, const Rect& row, bool enabled) {
    Touch state = touch(name, row, Sighting::Role::Area, enabled);
    state.pressed = state.pressed && enabled;
    fill(row, enabled && (state.hovered || state.focused) ? palette::kLine : 0, 6_px);
    if (state && workspace.screen.menu) {
        workspace.screen.menu->chosen = true;
    }
    return state;
}

Touch menuItem(Workspace& workspace, const Rect& row, const MenuItem& item) {
    const Touch state = menuRow(workspace, item.label, row, item.enabled);
    if (item.on && item.icon == Icon::None) {
        ImGui::SetItemDefaultFocus();
    }
    Rect rest = row.inset(8_px, 0);
    drawIcon(rest.cutLeft(16_px), item.on && item.icon == Icon::None ? Icon::Check : item.icon,
             !item.enabled ? palette::kDisabled
             : item.on     ? palette::kAccent
                           : palette::kMuted);
    rest.cutLeft(10_px);
    takeText(rest, item.detail, kRightCaption, 0.45F);
    const ImU32 color = !item.enabled ? palette::kDisabled : item.on ? palette::kAccent : palette::kText;
    if (drawText(rest, item.label, {color}) && state.lingers) {
        tooltip(item.label);
    }
    return state;
}

Touch menuItem(Workspace& workspace, const MenuItem& item) {
    return menuItem(workspace, nextRow(28_px), item);
}

Touch menuItem(Workspace& workspace, const Action& action, const std::string& label) {
    const Touch state = menuItem(workspace, {label.empty() ? action.label : label, action.icon, action.keyName(),
                                             action.isOn(workspace), action.enabled(workspace)});
    if (state) {
        perform(action, workspace);
    }
    return state;
}

void menuHeading(const char* title) {
    drawText(nextRow(26_px).inset(8_px, 0), title, kCaption);
}

void openChoice(Workspace& workspace, const Rect& anchor, float width, std::size_t count,
                std::function<MenuItem(Workspace&, std::size_t)> entry,
                std::function<void(Workspace&, std::size_t)> choose) {
    workspace.openMenu({anchor, width, [count, entry = std::move(entry), choose = std::move(choose)](Workspace& w) {
                            visibleRows(count, 28_px, [&](std::size_t i, Rect row) {
                                if (menuItem(w, row, entry(w, i))) {
                                    choose(w, i);
                                }
                            });
                        }});
}

} // namespace ageview::ui
