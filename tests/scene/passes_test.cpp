#include "support/test_age.h"

namespace ageview::test {
namespace {

using namespace format;
using testing::ElementsAre;

constexpr LayerFlags kJoining{.blend = blend::kMult, .z = z::kNoZWrite};

/// The number of the material's layers in each pass.
std::vector<std::size_t> split(const std::vector<LayerFlags>& flags, std::size_t piggybacks = 0) {
    TestAge age;
    const Key texture = age.flatTexture(Rgba(255));
    std::vector<Layer> layers;
    layers.reserve(flags.size());
    for (const LayerFlags& each : flags) {
        layers.push_back({texture, each});
    }
    age.main.material("Material", layers, std::vector(piggybacks, Layer{texture, kJoining}));
    const scene::Scene scene = age.scene();
    std::vector<std::size_t> counts;
    for (const scene::Pass& pass : scene.materials[{0}].passes) {
        counts.push_back(pass.layers.size());
    }
    return counts;
}

TEST(Passes, HoldEightStagesLessUpToFourPiggybacks) {
    EXPECT_THAT(split(std::vector(10, kJoining)), ElementsAre(8, 2));
    EXPECT_THAT(split(std::vector(10, kJoining), 1), ElementsAre(7, 3));
    EXPECT_THAT(split(std::vector(10, kJoining), 6), ElementsAre(4, 4, 2));
}

TEST(Passes, BindNextJoinsWhatWouldOtherwiseBeRefused) {
    EXPECT_THAT(split({{}, {}}), ElementsAre(1, 1));
    EXPECT_THAT(split({{.misc = misc::kBindNext}, {}}), ElementsAre(2));
    EXPECT_THAT(split({{.misc = misc::kBindNext}, {.misc = misc::kRestartPassHere}}), ElementsAre(1, 1));
    EXPECT_THAT(split({{}, {.z = z::kNoZWrite, .misc = misc::kBindNext}}), ElementsAre(1, 1))
        << "nothing is left to bind";
}

TEST(Passes, SomeLayersStayAlone) {
    EXPECT_THAT(split({{.blend = blend::kNoColor}, kJoining}), ElementsAre(1, 1));
    EXPECT_THAT(split({{.misc = misc::kTroubledLoner}, kJoining}), ElementsAre(1, 1));
}

TEST(Passes, ALoneBindNextBaseWithAPiggybackLosesTheNextLayer) {
    EXPECT_THAT(split({{.misc = misc::kBindNext}, {.misc = misc::kRestartPassHere}}, 1), ElementsAre(1));
}

} // namespace
} // namespace ageview::test
