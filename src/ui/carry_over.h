#pragma once

#include "ui/document.h"

namespace ageview::ui {

/// Gives a new load of an age the view, the selection and the staging of the one that it replaces.
void carryOver(const Document& from, Document& to);

} // namespace ageview::ui
