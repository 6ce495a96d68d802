#include "ui/drawer/tabs.h"
#include "ui/panels/outliner.h"
#include "ui/things.h"

namespace ageview::ui {
namespace {

/// From the right. Empty for a column that there is no room for.
Rect cutCell(Rect& row, const inspect::SizeTable& table, std::size_t column) {
    const float width = table.columns[column].amount ? 100_px : 130_px;
    return column == 0 ? row
                       : row.cutRight(row.width() >= width + 130_px || column + 1 == table.columns.size() ? width : 0);
}

void drawSizeRow(Workspace& workspace, const inspect::SizeTable& table, const Subject& subject, Rect row) {
    answerRow(workspace, subject, listRow(table.columns.front().text(subject), row, workspace.selected().has(subject)));
    row = row.inset(4_px, 0);
    for (std::size_t column = table.columns.size(); column-- > 0;) {
        const Rect cell = cutCell(row, table, column).inset(4_px, 0);
        const bool isWeight = column + 1 == table.columns.size();
        if (isWeight && table.heaviest > 0) {
            const auto share = static_cast<float>(table.columns[column].amount(subject) / table.heaviest);
            fill(cell.inset(-4_px, 3_px).cutRight(share * (cell.width() + 8_px)),
                 palette::faint(palette::kMuted, 0.16F), 3_px);
        }
        drawText(cell, table.columns[column].text(subject),
                 {column == 0 || isWeight ? palette::kText : palette::kMuted, Font::Body,
                  table.columns[column].amount ? 1.0F : 0});
    }
}

} // namespace

void SizesTab::drawHeadings(const inspect::SizeTable& table, Rect row) {
    const std::size_t sorted = column_.value_or(table.columns.size() - 1);
    for (std::size_t column = table.columns.size(); column-- > 0;) {
        const inspect::SizeTable::Column& each = table.columns[column];
        Rect cell = cutCell(row, table, column);
        const Touch state = touch(std::string("Sort by ") + each.title, cell);
        cell = cell.inset(4_px, 0);
        takeText(cell, each.title,
                 {column == sorted || state.hovered ? palette::kText : palette::kMuted, Font::Caption,
                  each.amount ? 1.0F : 0});
        if (column == sorted && !cell.empty()) {
            drawIcon(each.amount ? cell.cutRight(12_px) : cell.cutLeft(12_px),
                     (each.amount != nullptr) != reversed_ ? Icon::Down : Icon::Up, palette::kAccent);
        }
        if (state) {
            reversed_ = column == sorted && !reversed_;
            column_ = column;
            rewinds_ = true;
        }
    }
}

void SizesTab::draw(Workspace& workspace, Rect area) {
    const std::uint64_t document = workspace.viewer.documentCount();
    std::vector<inspect::SizeTable>& tables =
        tables_.get(document, [&] { return inspect::sizeTables(workspace.scene()); });
    Rect side = area.cutLeft(std::min(220_px, 0.3F * area.width())).inset(8_px, 8_px);
    for (std::size_t i = 0; i < tables.size(); ++i) {
        Rect row = side.cutTop(28_px);
        if (const Touch state = listRow(tables[i].title, row, i == table_); state || state.arrived) {
            table_ = i;
            column_.reset();
            reversed_ = false;
            rewinds_ = true;
        }
        row = row.inset(8_px, 0);
        takeText(row, tables[i].title);
        drawText(row, tables[i].total, {palette::kMuted, Font::Caption, 1, true});
    }
    fill(area.cutLeft(1_px), palette::kLine);

    inspect::SizeTable& table = tables[table_];
    drawHeadings(table, area.cutTop(28_px).inset(16_px, 2_px));
    const std::vector<Subject>& sorted = sorted_.get(document, table_, column_, reversed_, [&] {
        table.sortBy(column_.value_or(table.columns.size() - 1), reversed_);
        return table.rows;
    });
    const std::vector<Subject>& rows = rows_.get(document, table_, column_, reversed_, workspace.screen.filter, [&] {
        std::vector<Subject> found;
        std::ranges::copy_if(sorted, std::back_inserter(found),
                             [&, query = inspect::Query(workspace.screen.filter)](const Subject& row) {
                                 return query.finds(table.columns.front().text(row));
                             });
        return found;
    });
    if (rows.empty()) {
        return table.rows.empty() ? void(emptyState(area, Icon::Sizes, "The loaded pages have none."))
                                  : drawNoMatches(workspace, area);
    }
    scrolling("rows", area, 12_px, [&] {
        if (std::exchange(rewinds_, false)) {
            ImGui::SetScrollY(0);
        }
        visibleRows(rows.size(), 24_px, [&](std::size_t i, Rect row) { drawSizeRow(workspace, table, rows[i], row); });
    });
}

} // namespace ageview::ui
