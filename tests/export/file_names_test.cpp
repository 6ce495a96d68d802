#include "base/stopwatch.h"
#include "export/file_names.h"

#include <gmock/gmock.h>

namespace ageview::test {
namespace {

TEST(FileNames, KeepTheLettersOfAnyScriptAndDifferInMoreThanCase) {
    exports::FileNames names;
    EXPECT_EQ(names.take("стена 壁.png"), "стена_壁.png");
    EXPECT_EQ(names.take("СТЕНА 壁.png"), "СТЕНА_壁.png-2");
    EXPECT_EQ(names.take("крыша 壁.png"), "крыша_壁.png");
    EXPECT_EQ(names.take("Caf\xE9"), "Café");
    EXPECT_EQ(names.take("Łąka"), "Łąka");
    EXPECT_EQ(names.take("łĄKA"), "łĄKA-2");
    EXPECT_EQ(names.take("x\u200By\uFF0Fz"), "x_y_z");
}

TEST(FileNames, ALongNameIsCutBetweenLetters) {
    std::string name;
    for (int i = 0; i < 100; ++i) {
        name += "壁";
    }
    EXPECT_EQ(exports::safeFileName(name), name.substr(0, 198));
}

TEST(FileNames, ANumberedNameIsTakenToo) {
    exports::FileNames names;
    for (const auto& [asked, given] : {std::pair{"a-2", "a-2"}, {"a", "a"}, {"a", "a-3"}, {"a-3", "a-3-2"}}) {
        EXPECT_EQ(names.take(asked), given);
    }
}

TEST(FileNames, OneNameManyTimesIsAboutAsQuickAsManyNames) {
    const auto millisecondsFor = [](int distinct) {
        const Stopwatch stopwatch;
        exports::FileNames names;
        for (int i = 0; i < 3000; ++i) {
            names.take(std::to_string(i % distinct));
        }
        return stopwatch.milliseconds();
    };
    EXPECT_LT(millisecondsFor(1), 50 * millisecondsFor(3000) + 100);
}

} // namespace
} // namespace ageview::test
