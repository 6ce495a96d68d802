// What the window writes into the user's folders. Nothing that is there is ever replaced.
#pragma once

#include "export/textures.h"
#include "ui/workspace.h"

namespace ageview::ui {

/// As wide as the preferences say, without outline or frame debugger.
void saveScreenshot(Workspace& workspace);
/// The age as it is shown, or with `only` one object.
void saveGlb(Workspace& workspace, scene::ObjectId only);
void saveTexture(Workspace& workspace, scene::TextureId id, exports::TextureFormat format);

} // namespace ageview::ui
