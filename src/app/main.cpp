#include "app/commands.h"
#include "base/interruption.h"
#include "base/platform.h"

int main(int argc, char** argv) {
    ageview::platform::handleInterruptions();
    return ageview::app::run(ageview::platform::startUp({argv, argv + argc}));
}
