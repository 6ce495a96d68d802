#include "author/demo/demo_age.h"

#include <iostream>

int main(int argc, char** argv) {
    using namespace ageview;
    const std::vector<std::string_view> arguments(argv + 1, argv + argc);
    try {
        if (arguments.size() == 2 && arguments[0] == "demo") {
            author::writeDemoAge(pathFromUtf8(arguments[1]));
            return 0;
        }
    } catch (const std::exception& error) {
        std::cerr << "ageview-author: " << error.what() << '\n';
        return 1;
    }
    std::cerr << "Usage: ageview-author demo FOLDER\n";
    return 2;
}
