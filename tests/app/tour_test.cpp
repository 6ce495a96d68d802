#include "base/output_file.h"
#include "base/text.h"
#include "export/film.h"
#include "export/metadata.h"
#include "support/pictures.h"
#include "support/process.h"
#include "support/wired_age.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

// `tour`, and the kinds of `render` that see all round.
namespace ageview::test {
namespace {

using testing::HasSubstr;

struct Filming : testing::Test {
    TempFolder folder;
    fs::path age = playgroundAge().write(folder / "game/dat");
    fs::path out = folder / "out";

    void SetUp() override { fs::create_directory(out); }

    [[nodiscard]] Arguments tour(const fs::path& output, Arguments more = {}) const {
        more.insert(more.begin(), {"tour", age, "-o", output, "--size", "161x91", "--seconds", "2", "--fps", "5"});
        return more;
    }

    static std::string probe(const fs::path& video) {
        return run({"ffprobe", "-v", "error", "-count_frames", "-show_entries",
                    "stream=width,height,pix_fmt,nb_read_frames", "-of", "csv=p=0", video})
            .output;
    }

    /// A folder whose ffmpeg is this script.
    [[nodiscard]] std::string pathWith(const std::string& script) const {
        fs::create_directory(folder / "bin");
        writeFile(folder / "bin/ffmpeg", asBytes("#!/bin/sh\n" + script));
        fs::permissions(folder / "bin/ffmpeg", fs::perms::owner_all);
        return "PATH=" + utf8(folder / "bin") + ":/usr/bin:/bin";
    }
};

TEST_F(Filming, WritesEitherKindOfVideoWithEvenSides) {
    for (const char* name : {"-a: b%d.MP4", "film.webm"}) {
        const Outcome outcome = runAgeview(tour(out / name));
        ASSERT_EQ(outcome.status, 0) << outcome.errors;
        EXPECT_EQ(probe(out / name), "162,92,yuv420p,10\n");
    }
    EXPECT_EQ(runAgeview(tour(out / "film.webm")).status, 0) << "its own film is no game's movie";
    EXPECT_EQ(listFolder(out).size(), 2U);
}

TEST_F(Filming, AFrameOfARouteIsWhatRenderDrawsThere) {
    writeFile(
        folder / "route.json",
        asBytes(R"({"stops": [{"eye": [0, -9, 5], "look_at": [0, 14, 5], "time": 1.5, "do": ["0.5:operate=Button"]},
                                    {"eye": [0, 5, 5], "look_at": [0, 14, 5]}]})"));
    ASSERT_EQ(runAgeview(tour(out, {"--route", folder / "route.json"})).status, 0);
    EXPECT_EQ(listFolder(out).size(), 10U);
    runAgeview({"render", age, "-o", folder / "still.png", "--size=161x91", "--eye=0,-2,5", "--look-at=0,14,5",
                "--time=2.5", "--do=0.5:operate=Button"});
    EXPECT_LT(shareDiffering(decodeImageFile(contentOf(out / "frame-000006.png"), 1 << 20),
                             decodeImageFile(contentOf(folder / "still.png"), 1 << 20), 2),
              0.002);
}

TEST_F(Filming, AnInterruptionOrAFailingEncoderLeavesTheEarlierFilmAndNothingElse) {
    writeFile(out / "film.mp4", asBytes("earlier"));
    const std::string start = R"(for last; do :; done; echo half > "${last#file:}"; )";
    for (const auto& [script, status] : {std::pair("kill -INT $PPID; sleep 9", 130),
                                         {"kill -TERM $PPID; sleep 9", 143},
                                         {"echo 'No space left' >&2; exit 1", 1}}) {
        const Outcome outcome =
            run(ageviewCommand(tour(out / "film.mp4", {"--size", "640x360"}), {pathWith(start + script)}));
        EXPECT_EQ(outcome.status, status) << outcome.errors;
        EXPECT_TRUE(status != 1 || outcome.errors.ends_with("ffmpeg says: No space left\n")) << outcome.errors;
        EXPECT_THAT(listFolder(out), testing::ElementsAre(out / "film.mp4"));
        EXPECT_EQ(textOf(out / "film.mp4"), "earlier");
    }
}

TEST_F(Filming, WithoutFfmpegAVideoIsRefusedAtOnceAndAFolderWorks) {
    const auto without = [&](const fs::path& output) {
        Arguments command = ageviewCommand(tour(output));
        command.insert(std::ranges::find(command, "100") + 1, {"env", "PATH=" + utf8(out)});
        return run(command);
    };
    EXPECT_THAT(without(out / "film.mp4").errors, HasSubstr("without ffmpeg"));
    EXPECT_EQ(without(out / "frames").status, 0);
    EXPECT_EQ(listFolder(out / "frames").size(), 10U);
}

TEST_F(Filming, AGamesMovieIsNeverReplaced) {
    fs::create_directory(folder / "game/AVI");
    writeFile(folder / "game/AVI/intro.webm", asBytes("movie"));
    fs::create_symlink(folder / "game/AVI/intro.webm", out / "link.mp4");
    for (const fs::path& path : {folder / "game/AVI/intro.webm", out / "link.mp4"}) {
        EXPECT_THAT(runAgeview(tour(path)).errors, HasSubstr("a game's file"));
    }
    EXPECT_EQ(textOf(folder / "game/AVI/intro.webm"), "movie");
}

TEST_F(Filming, WhatCannotBeMeantIsWrongUsage) {
    for (const Arguments& arguments : {tour(out / "film.gif"), tour("-"), tour(out, {"--fps", "0"}),
                                       tour(out, {"--ortho"}), tour(out, {"--route", "r.json", "--spawn", "A"}),
                                       Arguments{"render", "-o", out / "a.png", "--panorama", "--cube"},
                                       Arguments{"render", "-o", out / "a.png", "--panorama", "--size", "100x100"},
                                       Arguments{"render", "-o", out / "a.png", "--cube", "--fov", "50"},
                                       Arguments{"render", "-o", "-", "--cube"}}) {
        EXPECT_EQ(runAgeview(arguments).status, 2) << fmt::to_string(fmt::join(arguments, " "));
    }
    EXPECT_TRUE(listFolder(out).empty());
}

TEST_F(Filming, APanoramaIsMarkedAsASphereAndACubeIsSixFiles) {
    for (const char* name : {"sphere.png", "sphere.jpg"}) {
        ASSERT_EQ(runAgeview({"render", age, "-o", out / name, "--panorama", "--size", "128x64"}).status, 0);
        EXPECT_THAT(textOf(out / name), HasSubstr(R"(GPano:ProjectionType="equirectangular")"));
        EXPECT_THAT(textOf(out / name), HasSubstr(R"(GPano:FullPanoWidthPixels="128")"));
        const Outcome check =
            run({"ffmpeg", "-v", "error", "-err_detect", "crccheck+explode", "-i", out / name, "-f", "null", "-"});
        EXPECT_EQ(check.errors, "");
    }
    EXPECT_TRUE(exports::findPngText(contentOf(out / "sphere.png"), "XML:com.adobe.xmp"));
    ASSERT_EQ(runAgeview({"render", age, "-o", out / "sky.png", "--cube", "--size", "32x32"}).status, 0);
    for (const char* face : {"left", "right", "front", "back", "top", "bottom"}) {
        EXPECT_EQ(decodeImageFile(contentOf(out / fmt::format("sky_{}.png", face)), 1 << 20).size, Extent(32));
    }
}

TEST(PngText, NoTruncationIsReadPastItsEnd) {
    Bytes png = encodePng(Image({2, 2}));
    exports::addPngText(png, "Comment", "Ворота");
    EXPECT_EQ(exports::findPngText(png, "Comment"), "Ворота");
    EXPECT_EQ(exports::findPngText(png, "Comm"), std::nullopt);
    for (std::size_t size = 0; size < png.size(); ++size) {
        const Bytes cut(png.begin(), png.begin() + static_cast<std::ptrdiff_t>(size));
        EXPECT_TRUE(std::string_view("Ворота").starts_with(exports::findPngText(cut, "Comment").value_or("")));
    }
}

} // namespace
} // namespace ageview::test
