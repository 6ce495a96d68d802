#include "base/error.h"
#include "base/folder.h"
#include "base/output_file.h"
#include "base/parallel.h"
#include "base/text.h"
#include "support/folders.h"

#include <gmock/gmock.h>

namespace ageview::test {
namespace {

TEST(Text, Latin1BecomesUtf8AndUtf8StaysAsItIs) {
    EXPECT_EQ(toUtf8("caf\xE9"), "café");
    EXPECT_EQ(toUtf8("café"), "café");
    EXPECT_EQ(toUtf8("\xC0\xAF"), "À¯") << "an overlong form is not UTF-8";
}

TEST(Text, Utf16BecomesUtf8AndHalfASurrogatePairIsAnError) {
    EXPECT_EQ(toUtf8(u"a\u00E9\u20AC\U0001F600"), "a\xC3\xA9\xE2\x82\xAC\xF0\x9F\x98\x80");
    for (const std::u16string_view broken : {u"\xD83D", u"\xD83Dz", u"\xDE00z"}) {
        EXPECT_THAT([&] { toUtf8(broken); }, testing::ThrowsMessage<Error>(testing::HasSubstr("not valid UTF-16")));
    }
}

TEST(Text, ControlCharactersCannotReachATerminal) {
    EXPECT_EQ(printable("a\x1B[31m\n"), "a\\x1B[31m\\x0A");
    EXPECT_EQ(printable("\x9B"), "\\x9B");
}

TEST(Text, NumbersAreWholeFiniteAndDecimal) {
    EXPECT_EQ(parseNumber<float>(".5"), 0.5F);
    EXPECT_EQ(parseNumber<int>("0000000010"), 10);
    for (const char* bad : {"", "1,5", "1x", "nan", "inf"}) {
        EXPECT_FALSE(parseNumber<float>(bad)) << bad;
    }
}

TEST(Files, AFailedWriteNamesTheCauseAndLeavesNothingBehind) {
    const TempFolder folder;
    fs::create_directories(folder / "taken/inside");
    EXPECT_THAT([&] { writeFile(folder / "absent/a.png", {}); },
                testing::ThrowsMessage<Error>(testing::HasSubstr("No such file or directory")));
    EXPECT_THROW(writeFile(folder / "taken", asBytes("x")), Error);
    EXPECT_THAT(listFolder(folder.path()), testing::ElementsAre(folder / "taken"));
}

TEST(Files, ANameCannotLeadOutOfItsFolder) {
    const TempFolder folder;
    fs::create_directories(folder / "dat");
    writeFile(folder / "Secret", {});
    EXPECT_EQ(Folder(folder.path()).find("SECRET"), folder / "Secret");
    EXPECT_TRUE(Folder(folder / "dat").find("../Secret").empty());
}

TEST(Parallel, RunsEveryTaskOnceAndPassesOnAFailure) {
    std::vector<int> runs(100);
    parallelFor(runs.size(), [&](std::size_t i) { ++runs[i]; });
    EXPECT_THAT(runs, testing::Each(1));
    EXPECT_THROW(parallelFor(10, [](std::size_t) { throw Error("no"); }), Error);
}

} // namespace
} // namespace ageview::test
