#include "render/tiled_picture.h"
#include "support/document.h"
#include "support/pictures.h"

namespace ageview::test {
namespace {

using plan::ViewMode;

viewer::ViewRequest inMode(ViewMode mode, Extent size = {65, 65}) {
    viewer::ViewRequest view = frontView();
    view.size = size;
    view.settings.mode = mode;
    return view;
}

TEST(Modes, HiddenLinesAreRemovedUnlessTheWireframeIsAnXRay) {
    TestAge age;
    age.card("Wall", {}, age.paint(vec3(1)), 40);
    const scene::Scene alone = age.scene();
    age.card("Behind", {5, 9, 0}, age.paint(vec3(1)));
    const scene::Scene both = age.scene();
    const auto changeIn = [&](ViewMode mode) {
        return shareDiffering(renderView(alone, inMode(mode)), renderView(both, inMode(mode)), 8);
    };
    EXPECT_EQ(changeIn(ViewMode::HiddenLine), 0);
    EXPECT_GT(changeIn(ViewMode::Wireframe), 0.005);
}

TEST(Modes, TheWireDarkensOnlyTheEdgesOfWhatIsSeen) {
    TestAge age;
    age.card("Wall", {}, age.paint(vec3(1)), 40);
    viewer::ViewRequest view = frontView();
    view.settings.wire = true;
    const Image picture = renderView(age.scene(), view);
    EXPECT_LT(centerOf(picture).r, 170) << "on the diagonal";
    EXPECT_THAT(colorAt(picture, view, {10, 0, 0}), isColor(255, 255, 255));
}

TEST(Modes, AGlowHidesNothingWhereItsTextureIsNotShown) {
    TestAge age;
    age.card("Wall", {}, age.paint(vec3(1)), 40);
    const scene::Scene plain = age.scene();
    const Key glow = age.main.object("Glow", author::translation({0, -9, 0}) * author::rotation(0.6F, kUp));
    age.main.addMesh(glow, author::card(vec2(10)),
                     age.paint(vec3(1), {.blend = format::blend::kAdd, .z = format::z::kNoZWrite}), author::kBlended);
    const scene::Scene glowing = age.scene();
    for (const ViewMode mode : {ViewMode::Baked, ViewMode::Normals, ViewMode::Uv, ViewMode::Depth}) {
        EXPECT_EQ(shareDiffering(renderView(plain, inMode(mode)), renderView(glowing, inMode(mode)), 0), 0)
            << infoOf(mode).name;
    }
}

TEST(Modes, DepthSpendsItsGreysOnWhatIsInViewAndIsTheSameInTiles) {
    TestAge age;
    age.card("Wall", {}, age.paint(vec3(1)), 200);
    age.card("Exhibit", {0, -2, 0}, age.paint(vec3(1)), 20);
    age.card("Elsewhere", {0, -900, 0}, age.paint(vec3(1)));
    age.card("Hidden", {0, 400, 0}, age.paint(vec3(1)));
    const scene::Scene scene = age.scene();
    const viewer::ViewRequest view = inMode(ViewMode::Depth, {96, 96});
    const Image picture = renderView(scene, view);
    EXPECT_GT(centerOf(picture).r, 250);
    EXPECT_LT(picture.at(3, 3).r, 20);

    const viewer::Document document = documentOf(scene, view);
    render::Renderer renderer(scene, device());
    render::TiledPicture tiled(view.size, 32);
    while (!tiled.done()) {
        tiled.drawNextTile(renderer, document.pose, document.camera, document.drawnWith());
    }
    EXPECT_EQ(shareDiffering(tiled.image(), picture, 2), 0);
}

TEST(Modes, BakedLightLeavesOutASkyThatHasNoneAndGivesWaterOneTone) {
    TestAge age;
    age.environment.clearColor = {0, 0, 1};
    age.card("Sky", {0, 900, 0}, age.paint(vec3(1)), 9000);
    viewer::ViewRequest view = inMode(ViewMode::Baked);
    view.sky = {{"Sky", true}};
    EXPECT_THAT(centerOf(renderView(age.scene(), view)), isColor(0, 0, 255));

    const Key bed = age.main.object("Bed");
    age.main.addMesh(bed, author::ground(vec2(20), {8, 8}), age.paint({1, 0, 0}));
    age.main.addModifier(bed, Class::plWaveSet7, format::WaveSet());
    view.eye = {0, -40, 30};
    const glm::ivec3 water = centerOf(renderView(age.scene(), view));
    EXPECT_TRUE(water.r > 50 && water.r < water.b && water.b < 160) << "slate, not its vertices' white";
}

} // namespace
} // namespace ageview::test
