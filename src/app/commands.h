#pragma once

#include "app/options.h"
#include "viewer/viewer.h"

// One function for each command. Each throws Error if it cannot do its job.
namespace ageview::app {

ExitStatus runWindow(const Options& options);
ExitStatus runRender(const Options& options);
ExitStatus runTour(const Options& options);
ExitStatus runState(const Options& options);
ExitStatus runInfo(const Options& options);
ExitStatus runDump(const Options& options);
ExitStatus runList(const Options& options);
ExitStatus runFind(const Options& options);
ExitStatus runDiff(const Options& options);
ExitStatus runCheck(const Options& options);
ExitStatus runExport(const Options& options);
ExitStatus runTextures(const Options& options);
ExitStatus runBench(const Options& options);
ExitStatus runDoctor(const Options& options);

/// Parses the arguments, which leave out the program's name, and runs the command.
ExitStatus run(const std::vector<std::string>& arguments);

/// The .age file of the demo, found from where the program is.
fs::path demoAgePath();

/// Loads the age that the options name, and prints its problems. Throws Error if none of its pages could be read.
scene::Scene openScene(const Options& options);

/// That scene in the view asked for, with the pages that its state wants. Throws Error.
viewer::Viewer viewerOf(scene::Scene scene, const scene::LoadOptions& load, const viewer::ViewRequest& view);
viewer::Viewer openViewer(const Options& options);

} // namespace ageview::app
