#include "app/commands.h"
#include "base/interruption.h"
#include "base/platform.h"

#if defined(_WIN32)
// On a laptop with two graphics cards, these ask their drivers for the faster one.
extern "C" {
__declspec(dllexport) unsigned long NvOptimusEnablement = 1;
__declspec(dllexport) int AmdPowerXpressRequestHighPerformance = 1;
}
#endif

int main(int argc, char** argv) {
    ageview::platform::handleInterruptions();
    return ageview::app::run(ageview::platform::startUp({argv, argv + argc}));
}
