#include "app/commands.h"
#include "base/platform.h"

int main(int argc, char** argv) {
    return ageview::app::run(ageview::platform::startUp({argv, argv + argc}));
}
