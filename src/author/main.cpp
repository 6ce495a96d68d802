#include "author/demo/demo_age.h"
#include "author/stress_age.h"
#include "base/text.h"

#include <iostream>

int main(int argc, char** argv) {
    using namespace ageview;
    const std::vector<std::string_view> arguments(argv + 1, argv + argc);
    try {
        if (arguments.size() == 2 && arguments[0] == "demo") {
            author::writeDemo(pathFromUtf8(arguments[1]));
            return 0;
        }
        const int count = arguments.size() == 3 ? parseNumber<int>(arguments[2]).value_or(0) : 0;
        if (count > 0 && (arguments[0] == "stress" || arguments[0] == "game")) {
            const fs::path folder = pathFromUtf8(arguments[1]);
            std::cout << utf8(arguments[0] == "game" ? author::writeStressGame(folder, count)
                                                     : author::stressAge(count).write(folder))
                      << '\n';
            return 0;
        }
    } catch (const std::exception& error) {
        std::cerr << "ageview-author: " << error.what() << '\n';
        return 1;
    }
    std::cerr << "Usage: ageview-author demo FOLDER\n       ageview-author stress FOLDER WARDS   (12 wards make a "
                 "million triangles)\n       ageview-author game FOLDER AGES\n";
    return 2;
}
