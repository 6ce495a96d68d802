#include "author/behaviour.h"
#include "author/texture_encoder.h"
#include "render/renderer.h"
#include "support/animated_age.h"
#include "support/document.h"
#include "support/pictures.h"

namespace ageview::test {
namespace {

using namespace author;

TEST(Effects, TheSameTimeGivesTheSamePictureWhateverCameBefore) {
    const scene::Scene scene = sceneOf(animatedAge(Game::Moul));
    viewer::ViewRequest view{.size = {320, 180},
                             .eye = vec3(0, -24, 18),
                             .lookAt = vec3(0, 5, 2),
                             .seconds = 3601.3,
                             .settings = {.msaa = 1, .anisotropy = 1}}; // As the baseline is.
    const Image direct = renderView(scene, view);
    expectBaseline(direct, "animated");

    render::Renderer renderer(scene, device());
    for (const double seconds : {0.5, view.seconds}) {
        view.seconds = seconds;
        const viewer::Document document = documentOf(scene, view);
        const double share =
            shareDiffering(renderer.render(document.pose, document.camera, document.drawnWith(), view.size), direct, 0);
        EXPECT_EQ(share == 0, seconds > 1) << share;
    }
}

TEST(Effects, GrassIsRootedAtTheBottomOfItsTextureAndIgnoresFogAndLayerColour) {
    TestAge age;
    age.environment.fog = {format::Fog::Kind::Linear, 0, 10, 1, vec3(1)};
    const Key material =
        age.main.material("Grass", {{.texture = age.flatTexture({0, 200, 0, 255}), .values = {.preshade = vec3(0)}}});
    age.card("Blade", {}, material, 10);
    age.main.add(Class::plGrassShaderMod, "Wind", format::GrassShader{material, {{{{20, 0, 0}, {0, 0, 1}}}}});
    viewer::ViewRequest view = frontView();
    view.seconds = 0.75; // sin(2π · 0.75 − π) is 1.
    const Image picture = renderView(age.scene(), view);
    EXPECT_THAT(colorAt(picture, view, {18, 0, 4}), isColor(0, 200, 0));
    EXPECT_THAT(colorAt(picture, view, {0, 0, 4}), isColor(0, 0, 0));
    EXPECT_THAT(colorAt(picture, view, {0, 0, -4}), isColor(0, 200, 0));
}

TEST(Effects, CalmWaterIsLiftedFromItsBedAndReflectsByTheAngleOfView) {
    TestAge age;
    std::vector<format::Mipmap> faces(6, encodeMipmap(Image({4, 4}, {0, 0, 0, 255}), format::Encoding::Argb8888));
    faces[2] = encodeMipmap(Image({4, 4}, {255, 0, 0, 255}), format::Encoding::Argb8888); // +Y
    const Key bed = age.main.object("Bed", translation({0, 0, -500}));
    age.main.addMesh(bed, ground(vec2(20), {8, 8}),
                     age.main.material("Water", {{.values = {.runtime = {0, 0, 0.4F}}}}));
    age.main.addModifier(
        bed, Class::plWaveSet7,
        format::WaveSet{.environment = age.main.add(Class::plCubicEnvironmap, "Sky", format::Bitmap{faces})});
    viewer::ViewRequest view = frontView();
    view.eye = {0, -40, 30};
    // F = 1 − 0.6, and the opacity is (1 + F) / 2.
    EXPECT_THAT(centerOf(renderView(age.scene(), view)), isColor(71, 0, 71));

    // For water, exp2 fog is linear from 0.3 of its end, and so has not begun at 50 ft.
    age.environment.fog = {format::Fog::Kind::Exp2, 0, 200, 2, vec3(1)};
    EXPECT_THAT(centerOf(renderView(age.scene(), view)), isColor(71, 0, 71));
}

} // namespace
} // namespace ageview::test
