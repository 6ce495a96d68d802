#include "audio/soundscape.h"
#include "author/behaviour.h"
#include "base/output_file.h"
#include "format/records/regions.h"
#include "format/writer.h"
#include "support/animated_age.h"
#include "support/exhibits.h"
#include "support/folders.h"
#include "support/process.h"
#include "support/test_age.h"
#include "support/visit.h"

namespace ageview::test {
namespace {

using audio::Mixer;

std::vector<world::Sounding> soundingsOf(const scene::Scene& scene) {
    return soundingsAt(scene, Visit(scene).state(), 0);
}

/// The root mean square at each ear, after more than one loop of any sound here.
vec2 heardAt(const scene::Scene& scene, const vec3& eye, float volume = 1) {
    audio::Soundscape soundscape(Mixer::Output::Loopback);
    EXPECT_THAT(soundscape.update(world::Pose(scene), soundingsOf(scene), {.eye = eye}, volume), testing::IsEmpty());
    soundscape.mixer().capture(Mixer::kLoopbackRate * 3 / 2);
    vec2 sum(0);
    const std::vector<vec2> frames = soundscape.mixer().capture(Mixer::kLoopbackRate / 4);
    for (const vec2& frame : frames) {
        sum += frame * frame;
    }
    return glm::sqrt(sum / static_cast<float>(frames.size()));
}

TEST(Soundscape, ALoopIsQuieterWithDistanceAndSilentBeyondItsRange) {
    const scene::Scene scene = sceneOf(animatedAge(Game::Moul));
    const float close = heardAt(scene, {0, -5, 0}).x;
    EXPECT_GT(close, 0.1F);
    EXPECT_NEAR(heardAt(scene, {0, -40, 0}).x / close, 5 / (5 + 0.3048 * 35), 0.01);
    EXPECT_EQ(heardAt(scene, {0, -101, 0}), vec2(0));
    EXPECT_EQ(heardAt(scene, {0, -5, 0}, 0), vec2(0));
}

/// One second of a 440 Hz sine at half of full scale.
void writeHumAsOgg(const fs::path& path) {
    constexpr int kRate = 22050;
    format::Writer samples(Game::Moul);
    for (int i = 0; i < kRate; ++i) {
        samples.plain(static_cast<std::int16_t>(16384 * std::sin(2 * kPi * 440 * static_cast<float>(i) / kRate)));
    }
    const TempFolder folder;
    writeFile(folder / "hum.raw", samples.written());
    fs::create_directories(path.parent_path());
    const Outcome outcome =
        run({"oggenc", "--raw", "--raw-chan=1", "--raw-rate=" + std::to_string(kRate), "-o", path, folder / "hum.raw"});
    ASSERT_EQ(outcome.status, 0) << outcome.errors;
}

TEST(Soundscape, QuirksHumIsStreamedFromItsOggFileAndHeardFromTheRight) {
    for (const Game game : {Game::Pots, Game::Moul, Game::Eoa}) {
        SCOPED_TRACE(nameOf(game));
        const TempFolder folder;
        writeHumAsOgg(folder / "sfx/Hum.ogg");
        const scene::Scene quirks = load(quirksAge(game).write(folder / "dat"));
        ASSERT_EQ(quirks.sounds.size(), 1U);
        EXPECT_NEAR(loudness(soundingsOf(quirks).at(0), world::Pose(quirks), {0, 0, 5}), 0.418, 1e-3);
        const vec2 atSpawn = heardAt(quirks, {0, 0, 5});
        EXPECT_GT(atSpawn.y, 1.5F * atSpawn.x);
        EXPECT_LT(heardAt(quirks, {-24, -32, 5}).y, 0.6F * atSpawn.y);
    }
}

TEST(Soundscape, ASoundIsTakenUpWhereItHasGotToAndEndsUnlessItLoops) {
    TestAge age;
    std::vector<float> samples(8000); // Half a second of silence, and half a second of tone.
    for (std::size_t i = 4000; i < samples.size(); ++i) {
        samples[i] = i % 4 < 2 ? 0.5F : -0.5F;
    }
    author::addAmbience(age.main, age.main.object("Bell"), {}, samples, 8000);
    const scene::Scene scene = age.scene();
    const auto isHeard = [&](double position, bool loops, double after) {
        audio::Soundscape soundscape(Mixer::Output::Loopback);
        soundscape.update(world::Pose(scene), std::array{world::Sounding{{0}, 0, position, loops}}, {}, 1);
        soundscape.mixer().capture(static_cast<std::size_t>(after * Mixer::kLoopbackRate));
        return std::ranges::any_of(soundscape.mixer().capture(2000), [](vec2 frame) { return frame.x > 0.1F; });
    };
    EXPECT_FALSE(isHeard(0, false, 0.1));
    EXPECT_TRUE(isHeard(0.6, false, 0.1));
    EXPECT_TRUE(isHeard(7.6, true, 1.1));
    EXPECT_FALSE(isHeard(0.6, false, 1.1));
}

TEST(Soundscape, ASoftRegionTellsAmbientLoopsApart) {
    TestAge age;
    const Key room = age.main.object("Room");
    const Key region =
        age.main.addInterface(room, Class::plSoftVolumeSimple,
                              format::SoftVolume{.shape = {.type = Class::plSphereIsect, .sphere = {.radius = 10}}});
    author::addAmbience(age.main, room, {.softRegion = region}, {0.5F, 0.5F, -0.5F, -0.5F}, 8000);
    EXPECT_GT(heardAt(age.scene(), vec3(0)).x, 0.1F);
    EXPECT_EQ(heardAt(age.scene(), {20, 0, 0}).x, 0);
}

TEST(Soundscape, AMissingFileIsToldOnceAndItsNameSteersNoPath) {
    const TempFolder folder;
    TestAge age;
    author::addAmbience(age.main, age.main.object("Hum"), {}, {0}, 8000);
    age.main.get<format::SoundBuffer>({.type = Class::plSoundBuffer, .name = "Hum"}) = {.fileName = "../dat/Test.age"};
    fs::create_directories(folder / "sfx");
    const scene::Scene scene = load(age.write(folder / "dat"));
    audio::Soundscape soundscape(Mixer::Output::Loopback);
    EXPECT_THAT(soundscape.update(world::Pose(scene), soundingsOf(scene), {}, 1),
                testing::ElementsAre(testing::HasSubstr("not in the game's sfx folder")));
    EXPECT_THAT(soundscape.update(world::Pose(scene), soundingsOf(scene), {}, 1), testing::IsEmpty());
}

} // namespace
} // namespace ageview::test
