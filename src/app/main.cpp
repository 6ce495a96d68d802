#include "app/commands.h"

int main(int argc, char** argv) {
    return ageview::app::run({argv + 1, argv + argc});
}
