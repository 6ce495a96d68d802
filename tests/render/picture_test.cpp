#include "author/texture_encoder.h"
#include "format/records/render_targets.h"
#include "render/renderer.h"
#include "support/folders.h"
#include "support/pictures.h"
#include "support/sampler_age.h"

namespace ageview::test {
namespace {

using namespace format;
using author::translation;

constexpr vec3 kRed{1, 0, 0};
constexpr vec3 kGreen{0, 1, 0};

scene::Scene sampler(const TempFolder& folder, Game game = Game::Moul) {
    return load(samplerAge(game).write(folder.path()));
}

viewer::ViewRequest samplerView(plan::ViewMode mode = plan::ViewMode::Shaded) {
    return {.size = {320, 180}, .settings = {.mode = mode, .msaa = 1, .anisotropy = 1}};
}

TEST(Picture, EveryViewModeMatchesItsBaseline) {
    const TempFolder folder;
    const scene::Scene scene = sampler(folder);
    for (const plan::ViewModeInfo& info : plan::kViewModes) {
        expectBaseline(renderView(scene, samplerView(info.mode)), info.name);
    }
}

TEST(Picture, EveryVersionDrawsAlikeHexIsleIncluded) {
    for (const Game game : kAllGames) {
        const TempFolder folder;
        expectBaseline(renderView(sampler(folder, game), samplerView()), "shaded");
    }
}

TEST(Picture, QualitySettingsChangeOnlyEdges) {
    const TempFolder folder;
    const scene::Scene scene = sampler(folder);
    const Image plain = renderView(scene, samplerView());
    for (const plan::Settings& settings :
         {plan::Settings{.msaa = 4}, {.anisotropy = 8}, {.msaa = 4, .anisotropy = 8}, {.scale = 2}, {.scale = 0.5F}}) {
        const Image picture = renderView(scene, {.size = plain.size, .settings = settings});
        EXPECT_GT(shareDiffering(picture, plain, 2), 0);
        EXPECT_LT(shareDiffering(picture, plain, 60), 0.03);
    }
}

TEST(Picture, AMissingTextureLeavesTheLayerUntextured) {
    TestAge age;
    age.card(
        "Card", {},
        age.main.material("Material", {{{{999}, Class::plMipmap, 1, 0xFF, {}, "Gone"}, {}, {.preshade = kGreen}}}));
    const scene::Scene scene = age.scene();
    EXPECT_THAT(centerOf(renderView(scene)), isColor(0, 255, 0));
    EXPECT_EQ(scene.problems.at(0).kind, ProblemKind::MissingTexture);
}

TEST(Picture, AMirroredTransformKeepsItsFrontFaces) {
    TestAge age;
    age.main.addMesh(age.main.object("Card", author::scaling({-1, 1, 1})), author::card(vec2(9)), age.paint(kGreen));
    age.main.addMesh(age.main.object("Averted", translation({0, -1, 0})), author::card(vec2(9)).invert(),
                     age.paint(kRed));
    EXPECT_THAT(centerOf(renderView(age.scene())), isColor(0, 255, 0));
}

TEST(Picture, ADecalWinsOverItsSurfaceButNotThroughAWall) {
    for (const auto& [behind, green] : {std::pair{0.1F, 255}, {0.3F, 0}}) {
        TestAge age;
        age.card("Wall", {}, age.paint(kRed));
        age.card("Decal", {0, behind, 0}, age.paint(kGreen, {.z = z::kIncLayer | z::kNoZWrite}), 10, author::kCutOut);
        EXPECT_EQ(centerOf(renderView(age.scene())).g, green) << "the bias is 0.17 ft at 50 ft";
    }
}

TEST(Picture, FacesAreSortedWithinASpanOrReversed) {
    for (const auto& [props, expected] :
         {std::pair{0U, glm::ivec3(128, 64, 0)}, {span_prop::kReverseSort, {64, 128, 0}}}) {
        TestAge age;
        const author::Model panes = author::card(vec2(9))
                                        .tint({255, 0, 0, 255})
                                        .add(author::card(vec2(9)).tint({0, 255, 0, 255}).move({0, 5, 0}));
        const Key glass = age.paint(vec3(1), {.blend = blend::kAlpha, .z = z::kNoZWrite}, 0.5F);
        age.main.addMesh(age.main.object("Panes"), panes, glass, author::kBlended).props = props;
        EXPECT_THAT(centerOf(renderView(age.scene())), isNear(expected, 2));
    }
}

TEST(Picture, TheFarPlaneCutsAllButTheSkyWhichStillHidesWhatIsBehindIt) {
    TestAge age;
    age.card("Sky", {0, 90000, 0}, age.paint(kGreen), 90000);
    age.card("OuterSky", {0, 99000, 0}, age.paint(kRed), 99000);
    age.card("Beyond", {0, 600, 0}, age.paint(kRed), 600);
    viewer::ViewRequest view = frontView();
    view.settings.cull = false;
    view.sky = {{"Sky", true}, {"OuterSky", true}};
    EXPECT_THAT(centerOf(renderView(age.scene(), view)), isColor(0, 255, 0));
}

TEST(Picture, ASpotProjectsItsTextureUpright) {
    TestAge age;
    const Key quarters =
        age.main.texture("Quarters", author::paint({16, 16}, [](vec2 uv) { return vec4(glm::step(0.5F, uv), 0, 1); }));
    const Layer beam{
        quarters, {blend::kMult, clamp::kU | clamp::kV, 0, 0, misc::kPerspProjection}, {}, uvw_source::kPosition};
    age.main.light("Spot", Class::plSpotLightInfo, translation({0, -200, 0}) * author::rotation(kPi / 2, {1, 0, 0}),
                   {.values = {.outerRadians = 0.1F}, .projection = age.main.add(Class::plLayer, "Beam", beam)});
    age.icicleOf(age.card("Wall", {}, age.main.material("Wall", {{.values = {.preshade = vec3(0)}}}), 40)).props =
        span_prop::kRunTimeLight;
    const Image picture = renderView(age.scene());
    EXPECT_THAT(colorAt(picture, frontView(), {10, 0, 10}), isColor(255, 0, 0, 4));
    EXPECT_THAT(colorAt(picture, frontView(), {-10, 0, -10}), isColor(0, 255, 0, 4));
}

TEST(Picture, AMirrorAndAnEnvironmentMapShowWhatIsBehindTheEye) {
    for (const Class type : {Class::plDynamicCamMap, Class::plDynamicEnvMap}) {
        TestAge age;
        const bool mirror = type == Class::plDynamicCamMap;
        const Key glass = age.main.object("Glass", author::rotation(kPi / 2, {1, 0, 0}));
        const Key map = age.main.add(type, "Map", DynamicMap{.target = {{64, 64}}, .rootNode = glass});
        const Layer layer{map,
                          {.misc = mirror ? misc::kCam2Screen | misc::kPerspProjection : misc::kUseReflectionXform},
                          {},
                          mirror ? uvw_source::kPosition : uvw_source::kReflect};
        age.main.addMesh(glass, author::ground(vec2(50), {8, 8}), age.main.material("Glass", {layer}));
        age.main.addMesh(age.main.object("Right", translation({45, -60, 45})), author::card(vec2(80)).invert(),
                         age.paint(kGreen));
        const Image picture = renderView(age.scene());
        EXPECT_THAT(colorAt(picture, frontView(), {15, 0, 15}), isColor(0, 255, 0));
        EXPECT_THAT(colorAt(picture, frontView(), {-15, 0, 15}), isColor(0, 0, 0));
        EXPECT_THAT(colorAt(picture, frontView(), {15, 0, -15}), isColor(0, 0, 0));

        viewer::ViewRequest alone = frontView();
        alone.object = "Glass";
        EXPECT_THAT(colorAt(renderView(age.scene(), alone), alone, {15, 0, 15}), isColor(0, 255, 0));
    }
}

TEST(Picture, ColoursBetweenTwoLevelsAreDitheredNotRounded) {
    TestAge age;
    age.card("Veil", {}, age.paint(vec3(1), {blend::kAlpha}, 10.25F / 255), 200);
    double sum = 0;
    for (const Rgba& pixel : renderView(age.scene()).pixels) {
        sum += pixel.r;
    }
    EXPECT_NEAR(sum / (65 * 65), 10.25, 0.03);
}

} // namespace
} // namespace ageview::test
