#include "ui/drawer/drawer.h"

#include "inspect/figures.h"
#include "ui/bar.h"
#include "ui/drawer/timeline.h"

namespace ageview::ui {
namespace {

struct TabHead {
    DrawerTab tab;
    const char* label;
    Icon icon;
    std::optional<std::size_t> count;

    [[nodiscard]] std::string badge() const { return count ? inspect::figure(static_cast<double>(*count)) : ""; }
    [[nodiscard]] float badgeWidth() const { return count ? textWidth(badge(), Font::Caption) + 12_px : 0; }
    [[nodiscard]] float width(bool labelled) const {
        return 36_px + (labelled ? 6_px + textWidth(label, Font::Heading) : 0) + (count ? 6_px + badgeWidth() : 0);
    }
};

void drawTabHead(Workspace& workspace, const Rect& rect, const TabHead& head, bool labelled) {
    const bool open = workspace.drawerOpen() && workspace.screen.tab == head.tab;
    const Touch state = touch(std::string(head.label) + " tab", rect);
    const ImU32 color = open || state.hovered ? palette::kText : palette::kMuted;
    const bool warns = head.tab == DrawerTab::Problems && head.count > 0U;
    Rect row = rect.inset(10_px, 0);
    drawIcon(row.cutLeft(16_px), head.icon, warns ? palette::kWarn : color);
    row.cutLeft(6_px);
    if (const Rect badge = row.cutRight(head.badgeWidth()).withHeight(18_px); head.count) {
        fill(badge, palette::kRaised, 9_px);
        drawText(badge, head.badge(), {warns ? palette::kWarn : palette::kMuted, Font::Caption, 0.5F});
    }
    drawText(row, labelled ? head.label : "", {color, open ? Font::Heading : Font::Body});
    fill(Rect(rect).inset(6_px, 0).cutBottom(2_px), open ? palette::kAccent : 0);
    if (state.lingers && !labelled) {
        tooltip(head.label);
    }
    if (state) {
        open ? void(workspace.drawerOpen() = false) : workspace.showTab(head.tab);
    }
}

void drawTabRow(Workspace& workspace, Rect row) {
    std::vector<TabHead> heads{{DrawerTab::Textures, "Textures", Icon::Texture},
                               {DrawerTab::Sizes, "Sizes", Icon::Sizes},
                               {DrawerTab::Frame, "Frame", Icon::Layer},
                               {DrawerTab::State, "State", Icon::Variable},
                               {DrawerTab::Problems, "Problems", Icon::Warning, workspace.problemCount()}};
    if (workspace.viewer.changes()) {
        heads.push_back({DrawerTab::Changes, "Changes", Icon::Changes, workspace.viewer.changes()->size()});
    }
    Button shut = buttonFor(workspace, ActionId::Drawer);
    shut.icon = workspace.drawerOpen() ? Icon::Down : Icon::Up;
    const Rect shutPlace = row.cutRight(28_px).withHeight(28_px);
    float width = 0;
    for (const TabHead& head : heads) {
        width += head.width(true);
    }
    const bool timed = workspace.scene().animated();
    const bool labelled = width + (timed ? 280_px : 0) <= row.width();
    for (const TabHead& head : heads) {
        drawTabHead(workspace, row.cutLeft(head.width(labelled)), head, labelled);
    }
    if (timed) {
        fill(row.cutRight(17_px).centered({1_px, 20_px}), palette::kLine);
        drawTimeline(workspace, row.cutRight(370_px).withHeight(28_px));
    }
    if (button(shutPlace, shut)) {
        perform(actionOf(ActionId::Drawer), workspace);
    }
}

} // namespace

void Drawer::draw(Workspace& workspace, Rect area) {
    Screen& screen = workspace.screen;
    screen.tab = screen.tab == DrawerTab::Changes && !workspace.viewer.changes() ? DrawerTab::Textures : screen.tab;
    drawTabRow(workspace, area.cutTop(36_px).inset(10_px, 0));
    if (area.empty()) {
        return;
    }
    fill(area.cutTop(1_px), palette::kLine);
    ImGui::PushID(static_cast<int>(screen.tab));
    const RewoundScrolling rewound(seen_.insert(screen.tab).second);
    switch (screen.tab) {
    case DrawerTab::Textures: textures_.draw(workspace, area); break;
    case DrawerTab::Sizes: sizes_.draw(workspace, area); break;
    case DrawerTab::Frame: drawFrameTab(workspace, area); break;
    case DrawerTab::State: state_.draw(workspace, area); break;
    case DrawerTab::Problems: problems_.draw(workspace, area); break;
    case DrawerTab::Changes: changes_.draw(workspace, area); break;
    }
    ImGui::PopID();
}

} // namespace ageview::ui
