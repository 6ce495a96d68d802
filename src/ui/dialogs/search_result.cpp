#include "ui/dialogs/search_result.h"

#include "ui/things.h"

namespace ageview::ui {

void chooseThing(Workspace& workspace, const Subject& subject, bool isolates) {
    workspace.screen.filter.clear();
    if (const auto* texture = std::get_if<scene::TextureId>(&subject); texture && !isolates) {
        return openTexture(workspace, *texture);
    }
    if (inspect::kindOf(workspace.scene(), subject) == inspect::Kind::Mesh && !workspace.preferences.inspecting &&
        !isolates) {
        workspace.run(command::Select{subject});
    } else {
        workspace.reveal(subject);
    }
    workspace.run(isolates ? viewer::Command(command::Isolate{{subject}}) : command::Frame{{subject}});
}

} // namespace ageview::ui
