#include "ui/setting_rows.h"

namespace ageview::ui {

Rect labelledRow(const char* label) {
    Rect row = nextRow(32_px).inset(8_px, 2_px);
    drawText(row.cutLeft(std::min(116_px, 0.35F * row.width())), label);
    return row;
}

} // namespace ageview::ui
