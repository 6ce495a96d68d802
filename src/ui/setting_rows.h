// The rows of a page of settings. Each returns whether the user has changed its value.
#pragma once

#include "ui/widgets/fields.h"

namespace ageview::ui {

/// The next row, with its label drawn. Returns the room for its control.
Rect labelledRow(const char* label);

/// The same for an override, which has an arrow that resets it while it is set.
template <class Value>
bool overrideRow(const char* label, std::optional<Value>& value, const Value& otherwise,
                 const std::function<bool(const Rect&, Value&)>& edit) {
    Rect row = labelledRow(label);
    const bool reset = buttonAtRight(row, {.name = std::string("Reset ") + label,
                                           .icon = Icon::Restart,
                                           .enabled = value.has_value(),
                                           .iconColor = palette::kAccent})
                           .pressed;
    Value edited = value.value_or(otherwise);
    const bool changed = edit(row, edited);
    value = reset ? std::nullopt : changed ? std::optional(edited) : value;
    return reset || changed;
}

} // namespace ageview::ui
