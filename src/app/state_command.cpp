#include "app/commands.h"
#include "app/console.h"
#include "inspect/state.h"

namespace ageview::app {

ExitStatus runState(const Options& options) {
    const viewer::Viewer viewer = openViewer(options);
    const viewer::Document& document = viewer.document();
    if (options.json) {
        printJson(inspect::stateJson(document.state(), document.pose, document.story.seconds));
    } else {
        print(inspect::stateText(document.state(), document.pose, document.story.seconds));
    }
    return Done;
}

} // namespace ageview::app
