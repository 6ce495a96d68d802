#include "base/interruption.h"
#include "base/output_file.h"
#include "support/process.h"
#include "support/sampler_age.h"
#include "support/test_age.h"

#include <csignal>

// What the commands write, and what they refuse to.
namespace ageview::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

struct Writing : testing::Test {
    TempFolder folder;
    TempFolder out;
    fs::path age = samplerAge(Game::Moul).write(folder / "dat");
    fs::path page = folder / "dat/Sampler_District_Yard.prp";

    Outcome exportTo(const fs::path& path) { return runAgeview({"export", age, "-o", path}); }

    /// Runs a line of the shell, in which "$@" is the command.
    static Outcome inShell(const std::string& line, const Arguments& arguments) {
        Arguments command = ageviewCommand(arguments);
        command.insert(command.begin(), {"sh", "-c", line, "sh"});
        return run(command);
    }
};

TEST_F(Writing, NoGameFileIsReplacedUnderAnyName) {
    fs::create_directory(folder / "SFX");
    writeFile(folder / "SFX/wind", asBytes("sound"));
    writeFile(out / "A.PRP.Gz", asBytes("page"));
    writeFile(out / "plain.age", asBytes("SequencePrefix=1\n"));
    fs::create_symlink(out / "A.PRP.Gz", out / "link.glb");
    fs::create_hard_link(page, out / "page.glb");
    fs::create_hard_link(age, out / "age.glb");
    fs::create_hard_link(out / "plain.age", out / "plain.glb");
    for (const fs::path& path : {age, page, folder / "SFX/wind", out / "A.PRP.Gz", out / "link.glb", out / "page.glb",
                                 out / "age.glb", out / "plain.glb"}) {
        const Bytes before = contentOf(path);
        EXPECT_NE(exportTo(path).status, 0) << path;
        EXPECT_EQ(contentOf(path), before) << path;
    }
}

TEST_F(Writing, TexturesWritesNothingIfOneNameLeadsToAGameFile) {
    const Bytes before = contentOf(page);
    fs::create_symlink(page, out / "Checker.png");
    EXPECT_THAT(runAgeview({"textures", age, "-o", out.path()}).errors, HasSubstr("a game's file"));
    EXPECT_EQ(contentOf(page), before);
    EXPECT_THAT(listFolder(out.path()), ElementsAre(out / "Checker.png"));
}

TEST_F(Writing, AReadOnlyFileStaysAndAPrivateOneStaysPrivate) {
    const fs::path path = out / "a.glb";
    writeFile(path, asBytes("old"));
    fs::permissions(path, fs::perms::owner_read);
    EXPECT_THAT(exportTo(path).errors, HasSubstr("read-only"));
    EXPECT_EQ(textOf(path), "old");
    fs::permissions(path, fs::perms::owner_read | fs::perms::owner_write);
    EXPECT_EQ(exportTo(path).status, 0);
    EXPECT_THAT(textOf(path), StartsWith("glTF"));
    EXPECT_EQ(fs::status(path).permissions(), fs::perms::owner_read | fs::perms::owner_write);
}

TEST_F(Writing, ANameMayBeLongOrALinkOrOfNoFormat) {
    fs::create_symlink("later.glb", out / "link.glb");
    for (const std::string& name :
         Arguments{std::string(251, 'x') + ".glb", "link.glb", "plain", "take.0001", "A.GLB"}) {
        EXPECT_EQ(exportTo(out / name).status, 0) << name;
        EXPECT_THAT(textOf(out / name), StartsWith("glTF"));
    }
    EXPECT_TRUE(fs::is_symlink(out / "link.glb"));
}

TEST_F(Writing, ABadTargetIsRefusedBeforeTheAgeIsOpened) {
    const fs::path absent = folder / "Absent.age";
    for (const Arguments& arguments : std::vector<Arguments>{{"render", absent, "-o", out / "none/a.png"},
                                                             {"render", absent, "-o", out.path()},
                                                             {"export", absent, "-o", out / std::string(300, 'x')},
                                                             {"textures", absent, "-o", age},
                                                             {"textures", absent, "-o", age / "a/b"}}) {
        const Outcome outcome = runAgeview(arguments);
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.errors, StartsWith("ageview: cannot write"));
    }
    EXPECT_THAT(listFolder(out.path()), ElementsAre());
}

TEST_F(Writing, TheExtensionChoosesTheFormatOrIsRefused) {
    EXPECT_EQ(runAgeview({"render", age, "-o", out / "a.JPEG", "--size", "32x16"}).status, 0);
    EXPECT_THAT(textOf(out / "a.JPEG"), StartsWith("\xFF\xD8"));
    EXPECT_EQ(decodeImageFile(contentOf(out / "a.JPEG"), 512).size, Extent(32, 16));
    EXPECT_EQ(runAgeview({"render", age, "-o", out / "a.bmp"}).status, 2);
    for (const char* name : {"a.obj", "a.gltf", "a.png", "a.glb.gz"}) {
        EXPECT_EQ(exportTo(out / name).status, 2) << name;
    }
    EXPECT_EQ(runAgeview({"textures", age, "-o", "-"}).status, 2);
}

TEST_F(Writing, StandardOutputGetsTheFileAndNothingElse) {
    exportTo(out / "a.glb");
    EXPECT_EQ(exportTo("-").output, textOf(out / "a.glb"));
    EXPECT_EQ(exportTo("/dev/stdout").output, textOf(out / "a.glb"));
    EXPECT_THAT(runAgeview({"render", age, "-o", "-", "--size", "8x8"}).output, StartsWith("\x89PNG"));
}

TEST_F(Writing, LostOutputIsAFailure) {
    for (const Arguments& arguments : std::vector<Arguments>{
             {"--help"}, {"--version"}, {"list", "--help"}, {"info", age}, {"export", age, "-o", "-"}}) {
        EXPECT_EQ(inShell("\"$@\" >/dev/full", arguments).status, 1) << arguments[0];
    }
}

TEST_F(Writing, ATextureThatIsLeftOutIsAFailure) {
    TestAge damaged;
    damaged.main.texture("Whole", Image({4, 4}));
    damaged.main.texture("Broken", Image({4, 4}), format::Encoding::Png);
    const fs::path damagedAge = damaged.write(folder / "damaged");
    const fs::path file = folder / "damaged/Test_District_Main.prp";
    std::string bytes = textOf(file);
    writeFile(file, asBytes(bytes.replace(bytes.find("IDAT"), 4, "JUNK")));
    EXPECT_EQ(runAgeview({"textures", damagedAge, "-o", out.path()}).status, 1);
    EXPECT_THAT(listFolder(out.path()), ElementsAre(out / "Whole.png"));
}

TEST_F(Writing, ALimitOnSizeLeavesTheEarlierFileAndNoOther) {
    writeFile(out / "a.glb", asBytes("old"));
    EXPECT_EQ(inShell("ulimit -f 1; \"$@\"", {"export", age, "-o", out / "a.glb"}).status, 1);
    EXPECT_THAT(listFolder(out.path()), ElementsAre(out / "a.glb"));
    EXPECT_EQ(textOf(out / "a.glb"), "old");
}

void interruptWork(int signal) {
    std::signal(signal, SIG_DFL);
    platform::handleInterruptions();
    const platform::Uninterrupted work;
    std::raise(signal);
    std::fputs("finished", stderr);
}

TEST(InterruptionDeathTest, WaitsForAWriteAndThenEndsTheProgram) {
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        EXPECT_EXIT(interruptWork(signal), testing::KilledBySignal(signal), "finished");
    }
}

} // namespace
} // namespace ageview::test
