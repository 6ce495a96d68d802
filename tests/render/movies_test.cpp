#include "author/behaviour.h"
#include "base/output_file.h"
#include "base/platform.h"
#include "support/interface_driver.h"
#include "support/pictures.h"
#include "support/process.h"

namespace ageview::test {
namespace {

using namespace author;
using testing::ElementsAre;
using testing::HasSubstr;

/// Two screens that play ten frames at 5 a second. Frame n has a red of 20 n, and is green in its upper half.
struct Movies : testing::Test {
    TempFolder folder;

    void film(const std::string& name) const {
        fs::create_directories(folder / "avi");
        const Outcome made =
            run({"ffmpeg", "-f", "lavfi", "-i", "nullsrc=s=32x32:r=5:d=2,format=gbrp,geq=r=20*N:g=255*lt(Y\\,16):b=0",
                 "-c:v", "libvpx-vp9", "-lossless", "1", "-f", "webm", utf8(folder / "avi" / name)});
        ASSERT_EQ(made.status, 0) << made.errors;
    }

    fs::path write(Class type, const format::TimeConvert& clock, Game game = Game::Moul) const {
        TestAge age(game);
        age.main.spawnPoint("LinkInPointDefault", {0, -20, 0});
        for (const float x : {0.0F, 30.0F}) {
            const Key screen = age.main.material("Screen", {{.texture = age.flatTexture({0, 0, 255, 255})}});
            Key& top = age.main.get<format::Material>(screen).layers[0];
            top = age.main.add(
                type, "Movie",
                format::LayerAnimation{.clock = clock, .base = {.underlay = top}, .movieFile = "\\AVI\\Reel.bik"});
            age.card("Screen", {x, 0, 0}, screen, 20);
        }
        return age.write(folder / "dat");
    }

    static glm::ivec3 colorWhen(const scene::Scene& scene, double seconds, float height = -5) {
        viewer::ViewRequest view = frontView();
        view.seconds = seconds;
        return colorAt(renderView(scene, view), view, {0, 0, height});
    }
};

TEST_F(Movies, BinkLayersRunSlightlyFastAndFollowTheirClock) {
    film("reel.bik");
    const scene::Scene scene = load(write(Class::plLayerBink, looping(1.8F)));
    EXPECT_THAT(scene.problems, testing::IsEmpty());
    EXPECT_THAT(colorWhen(scene, 0, 5), isColor(0, 255, 0));
    EXPECT_THAT(colorWhen(scene, 1.15), isColor(120, 0, 0)); // 1.15 * 5.5 is 6.3.
    EXPECT_THAT(colorWhen(scene, 1.8 + 0.3), isColor(20, 0, 0));
}

TEST_F(Movies, AviLayersShowTheNearestFrameAndAWebmMayStandIn) {
    film("reel.webm");
    EXPECT_THAT(colorWhen(load(write(Class::plLayerAVI, looping(1.8F))), 0.32), isColor(40, 0, 0));
    EXPECT_THAT(colorWhen(load(write(Class::plLayerAVI, stopped(1.8F))), 1), isColor(0, 0, 0));
}

TEST_F(Movies, MystVStartsThoseThatLoopOverTheFilesLength) {
    film("reel.bik");
    format::TimeConvert clock = looping(100);
    clock.flags |= format::TimeConvert::Stopped;
    EXPECT_THAT(colorWhen(load(write(Class::plLayerBink, clock, Game::Eoa)), 10 / 5.5 + 0.6), isColor(60, 0, 0));
}

TEST_F(Movies, PlayInTheWindowAndGoBack) {
    film("reel.bik");
    InterfaceDriver ui(folder / "settings");
    ui.drop(write(Class::plLayerBink, looping(1.8F)));
    ui.workspace().viewer.run(viewer::command::MoveCamera{{.eye = {0, -5, -5}}});
    const auto showsRed = [&](int red) {
        return eventually([&] {
            ui.frame();
            return std::abs(ui.screenshot().at(ui.placeOf("Scene").x, ui.placeOf("Scene").y).r - red) <= 2;
        });
    };
    ui.wait(1);
    EXPECT_TRUE(showsRed(100));
    ui.wait(1.1F);
    EXPECT_TRUE(showsRed(20));
}

TEST_F(Movies, AMissingOrDamagedOneKeepsTheStandInAndIsOneProblem) {
    const fs::path age = write(Class::plLayerBink, looping(1.8F));
    EXPECT_THAT(described(load(age).problems), ElementsAre(HasSubstr("not in the game's avi folder")));
    film("whole.webm");
    // The second is a playlist, which must not lead ffmpeg to another file.
    for (const std::string_view content : {"BIKi, and no more", "ffconcat version 1.0\nfile whole.webm\n"}) {
        writeFile(folder / "avi/reel.bik", asBytes(content));
        const scene::Scene scene = load(age);
        EXPECT_THAT(described(scene.problems), ElementsAre(HasSubstr("ffmpeg finds no Bink, WebM or AVI video")));
        EXPECT_THAT(colorWhen(scene, 1), isColor(0, 0, 255));
    }
}

TEST_F(Movies, OneThatBreaksAsItPlaysGivesWayToTheStandIn) {
    film("reel.bik");
    const scene::Scene scene = load(write(Class::plLayerBink, looping(1.8F)));
    writeFile(folder / "avi/reel.bik", asBytes("gone"));
    EXPECT_THAT(colorWhen(scene, 1), isColor(0, 0, 255));
}

TEST_F(Movies, WithoutFfmpegAreOneProblem) {
    film("reel.bik");
    const Outcome outcome =
        run({"env", "PATH=" + utf8(folder.path()), platform::programPath().parent_path() / "ageview", "check",
             write(Class::plLayerBink, looping(1.8F))});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.output, HasSubstr("ffmpeg is not installed"));
    EXPECT_EQ(outcome.output.find("ffmpeg"), outcome.output.rfind("ffmpeg"));
}

} // namespace
} // namespace ageview::test
