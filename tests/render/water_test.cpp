#include "author/texture_encoder.h"
#include "support/pictures.h"
#include "support/visit.h"
#include "world/effects/water.h"

namespace ageview::test {
namespace {

using namespace author;

/// Seen from above. The shore's v runs from 0 at y = 10 to 1 at y = -10, which is the side of the sea.
struct Foam : testing::Test {
    TestAge age;
    format::WaveSet set{.foam = {.maxColor = vec4(1), .minColor = vec4(1), .period = 1}};
    viewer::ViewRequest view{.size = {200, 200}, .eye = vec3(0, -1, 30), .lookAt = vec3(0), .settings = usualQuality()};

    Image draw(Rgba vertexColor = Rgba(255)) {
        const Key shore = age.main.object("Shore");
        const Key paint = age.main.material("Foam", {{.values = {.runtime = {1, 0.5F, 0}}}});
        age.main.addMesh(shore, ground(vec2(20)).tint(vertexColor), paint);
        set.shores = {shore};
        age.main.addModifier(age.main.object("Sea"), Class::plWaveSet7, set);
        return renderView(age.scene(), view);
    }
};

TEST_F(Foam, IsAbsentAtFirst) {
    EXPECT_THAT(colorAt(draw(), view, {0, -5, 0}), isColor(0, 0, 0));
}

TEST_F(Foam, IsThreeBreakersInTheMaterialsColourFadedByTheVertexRed) {
    view.seconds = 4;
    constexpr float kInland = 0.2F;
    float clearness = 1;
    for (const world::Breaker& breaker : world::breakersOf(set.foam, view.seconds)) {
        const vec4 angles = 2 * kPi * 0.5F * breaker.turns + breaker.phasesRadians;
        const float y = kInland * (1 + breaker.swell * glm::dot(breaker.amplitudes, 1.0F + glm::cos(angles)));
        clearness *= 1 - breaker.swell * saturate((y - 0.009F) / 0.4F);
    }
    ASSERT_LT(clearness, 0.5);
    // The red scales both the colour and the opacity.
    const float red = 255 * 0.8F * 0.8F * (1 - clearness);
    const Image picture = draw({204, 0, 0, 255});
    EXPECT_THAT(colorAt(picture, view, {0, -10 + 20 * kInland, 0}), isNear(vec3(red, red / 2, 0), 5));
    EXPECT_THAT(colorAt(picture, view, {0, 8, 0}), isColor(0, 0, 0));
}

TEST_F(Foam, BreakersLiveAsLongAsTheEnginesMay) {
    // The rates lie between 1/6 and 1/2 of a radian a second, and at first the swell is the rate times the age.
    for (const world::Breaker& breaker : world::breakersOf(set.foam, 0.01)) {
        EXPECT_THAT(breaker.swell / 0.01, testing::AllOf(testing::Ge(1 / 6.0), testing::Le(0.5)));
        EXPECT_THAT(breaker.turns.x, testing::AnyOf(1, 2));
    }
}

TEST(Ripples, LieSquareToTheWind) {
    TestAge age;
    // Any tilt of the surface changes what is seen of this sky.
    Image ramp({16, 16});
    for (int i = 0; i < 256; ++i) {
        ramp.pixels[i] = Rgba(i % 16 * 16, i / 16 * 16, 0, 255);
    }
    const std::vector faces(6, encodeMipmap(ramp, format::Encoding::Argb8888));
    const Key bed = age.main.object("Bed", translation({0, 0, -50}));
    age.main.addMesh(bed, ground(vec2(400)).tint({255, 0, 0, 255}),
                     age.main.material("Water", {{.values = {.runtime = vec3(0)}}}));
    age.main.addModifier(
        bed, Class::plWaveSet7,
        format::WaveSet{.ripples = {.maxLength = 7, .minLength = 7, .amplitudeOverLength = 0.05F},
                        .rippleScale = 40,
                        .wind = {1, 1, 0},
                        .rippleFadeStart = 1e4F,
                        .rippleFadeEnd = 2e4F,
                        .environment = age.main.add(Class::plCubicEnvironmap, "Sky", format::Bitmap{faces})});
    const Image picture = renderView(
        age.scene(),
        {.size = {100, 100}, .eye = vec3(0, 0, 400), .lookAt = vec3(0), .fovDegrees = 5, .settings = usualQuality()});
    const auto changeAlong = [&](int x, int y) {
        int sum = 0;
        for (int i = 10; i < 90; ++i) {
            sum += std::abs(picture.at(i, 50).r - picture.at(i + x, 50 + y).r);
        }
        return sum;
    };
    // Rows count downwards, so the wind blows to the right and up.
    EXPECT_GT(changeAlong(4, -4), 4 * changeAlong(4, 4));
}

/// A decal on still, black water, seen from above. Its vertices give an opacity of 0.8 and a brightness of 0.6.
glm::ivec3 decalColor(TestAge& age, const std::vector<format::Layer>& layers) {
    std::vector<format::Mipmap> faces;
    for (const int red : {10, 20, 30, 40, 250, 60}) { // The fifth is overhead.
        faces.push_back(encodeMipmap(Image({4, 4}, Rgba(red, 0, 0, 255)), format::Encoding::Argb8888));
    }
    const Key decal = age.main.object("Decal");
    Model model = ground(vec2(20)).tint({204, 153, 0, 255});
    model.addChannel([](std::size_t) { return vec3(1, 0, 0); }).addChannel([](std::size_t) { return vec3(0, 1, 0); });
    age.main.addMesh(decal, model, age.main.material("Decal", layers));
    age.main.addModifier(
        age.main.object("Sea"), Class::plWaveSet7,
        format::WaveSet{.decals = {decal},
                        .environment = age.main.add(Class::plCubicEnvironmap, "Sky", format::Bitmap{faces})});
    return centerOf(renderView(
        age.scene(), {.size = {65, 65}, .eye = vec3(0, -1, 30), .lookAt = vec3(0), .settings = usualQuality()}));
}

TEST(WaterDecals, CombineTwoLayersInOnePass) {
    TestAge age;
    EXPECT_THAT(decalColor(age, {{age.flatTexture({250, 100, 0, 255}), {.blend = format::blend::kAlpha}},
                                 {age.flatTexture({128, 255, 255, 0}), {.blend = format::blend::kMult}}}),
                isColor(60, 48, 0));
}

TEST(WaterDecals, OfNormalMapsAddTheReflection) {
    TestAge age;
    EXPECT_THAT(decalColor(age, {{age.flatTexture({128, 128, 255, 128}), {.shade = format::shade::kEnvironMap}}}),
                isColor(60, 0, 0));
}

TEST(Buoys, RideOnTheSwell) {
    TestAge age;
    const Key buoy = age.card("Buoy", {3, 4, 1}, age.paint(vec3(1)));
    age.main.addModifier(age.main.object("Sea"), Class::plWaveSet7,
                         format::WaveSet{.swell = {.maxLength = 20, .minLength = 20, .amplitudeOverLength = 0.01F},
                                         .buoys = {buoy},
                                         .modifier = {.flags = format::WaveSet::kHasBuoys}});
    const scene::Scene scene = age.scene();
    Box reach;
    for (int step = 0; step < 100; ++step) {
        reach.add(Visit(scene).at(0.1 * step).placeOf("Buoy"));
    }
    // Each of the four waves has an amplitude of 0.2.
    EXPECT_THAT(reach.center(), isNear(vec3(3, 4, 1), 0.1));
    EXPECT_THAT(reach.size().z, testing::AllOf(testing::Gt(0.05), testing::Le(1.6)));
}

} // namespace
} // namespace ageview::test
