#include "audio/soundscape.h"
#include "author/behaviour.h"
#include "support/folders.h"
#include "support/lively_age.h"
#include "support/test_age.h"

namespace ageview::test {
namespace {

using audio::Mixer;

/// The root mean square at each ear, after more than one loop of any sound here.
vec2 heardAt(const scene::Scene& scene, const vec3& eye, float volume = 1) {
    audio::Soundscape soundscape(Mixer::Output::Loopback);
    EXPECT_THAT(soundscape.update(scene::Pose(scene), {.eye = eye}, volume), testing::IsEmpty());
    soundscape.mixer().capture(Mixer::kLoopbackRate * 3 / 2);
    vec2 sum(0);
    const std::vector<vec2> frames = soundscape.mixer().capture(Mixer::kLoopbackRate / 4);
    for (const vec2& frame : frames) {
        sum += frame * frame;
    }
    return glm::sqrt(sum / static_cast<float>(frames.size()));
}

TEST(Soundscape, ALoopIsQuieterWithDistanceAndSilentBeyondItsRange) {
    const scene::Scene scene = sceneOf(livelyAge(Game::Moul));
    const float close = heardAt(scene, {0, -5, 0}).x;
    EXPECT_GT(close, 0.1F);
    EXPECT_NEAR(heardAt(scene, {0, -40, 0}).x / close, 5 / (5 + 0.3048 * 35), 0.01);
    EXPECT_EQ(heardAt(scene, {0, -101, 0}), vec2(0));
    EXPECT_EQ(heardAt(scene, {0, -5, 0}, 0), vec2(0));
}

TEST(Soundscape, QuirksHumIsStreamedFromItsOggFileAndHeardFromTheRight) {
    REQUIRE_SAMPLES();
    for (const char* version : {"pots", "moul", "eoa"}) {
        const scene::Scene quirks = load(sample("Quirks") / version);
        EXPECT_NEAR(loudness(*quirks.sounds.begin(), scene::Pose(quirks), {0, 0, 5}), 0.418, 1e-3);
        const vec2 atSpawn = heardAt(quirks, {0, 0, 5});
        EXPECT_GT(atSpawn.y, 1.5F * atSpawn.x);
        EXPECT_LT(heardAt(quirks, {-24, -32, 5}).y, 0.6F * atSpawn.y);
    }
}

TEST(Soundscape, ASoftRegionTellsAmbientLoopsApart) {
    TestAge age;
    const Key room = age.main.object("Room");
    const Key region = age.main.addInterface(
        room, Class::plSoftVolumeSimple,
        format::SoftVolume{.shape = format::Shape{.kind = format::Shape::Kind::Sphere, .radius = 10}});
    author::addSound(age.main, room, {.softRegion = region}, {0.5F, 0.5F, -0.5F, -0.5F}, 8000);
    EXPECT_GT(heardAt(age.scene(), vec3(0)).x, 0.1F);
    EXPECT_EQ(heardAt(age.scene(), {20, 0, 0}).x, 0);
}

TEST(Soundscape, AMissingFileIsToldOnceAndItsNameSteersNoPath) {
    const TempFolder folder;
    TestAge age;
    author::addSound(age.main, age.main.object("Hum"), {}, {0}, 8000);
    age.main.get<format::SoundBuffer>({.type = Class::plSoundBuffer, .name = "Hum"}) = {.fileName = "../dat/Test.age"};
    fs::create_directories(folder / "sfx");
    const scene::Scene scene = load(age.write(folder / "dat"));
    audio::Soundscape soundscape(Mixer::Output::Loopback);
    EXPECT_THAT(soundscape.update(scene::Pose(scene), {}, 1),
                testing::ElementsAre(testing::HasSubstr("not in the game's sfx folder")));
    EXPECT_THAT(soundscape.update(scene::Pose(scene), {}, 1), testing::IsEmpty());
}

} // namespace
} // namespace ageview::test
