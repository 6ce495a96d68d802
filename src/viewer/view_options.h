#pragma once

#include "viewer/document.h"

namespace ageview::viewer {

struct CopiedView {
    std::string options; ///< Ready for the system's shell.
    bool whole = true;   ///< False if something that no option can say has been left out.
};

/// The path and the options with which `ageview` shows this view.
CopiedView viewOptions(const Document& document);

} // namespace ageview::viewer
