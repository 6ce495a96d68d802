#include "author/behaviour.h"
#include "format/records/cameras.h"
#include "format/records/render_targets.h"
#include "render/renderer.h"
#include "support/document.h"
#include "support/pictures.h"

namespace ageview::test {
namespace {

using namespace author;

struct RenderedMaps : testing::Test {
    TestAge age;
    Key glass = age.main.object("Glass", rotation(kPi / 2, {1, 0, 0}));

    /// Covers an upright square, which faces the front view, with a map.
    void show(Class type, const format::DynamicMap& map, std::uint32_t misc = 0, std::uint32_t source = 0) {
        const format::Layer layer{age.main.add(type, "Map", map), {.misc = misc}, {}, source};
        age.main.addMesh(glass, ground(vec2(50), {8, 8}), age.main.material("Glass", {layer}));
    }
};

TEST_F(RenderedMaps, AMirrorIsAsFineAsThePicture) {
    show(Class::plDynamicCamMap, {.target = {{2, 2}}, .rootNode = glass},
         format::misc::kCam2Screen | format::misc::kPerspProjection, format::uvw_source::kPosition);
    age.main.addMesh(age.main.object("Bar", translation({0, -60, 0})), card({10, 200}).invert(), age.paint({0, 1, 0}));
    const Image picture = renderView(age.scene());
    EXPECT_THAT(centerOf(picture), isColor(0, 255, 0));
    EXPECT_THAT(colorAt(picture, frontView(), {5, 0, 0}), isColor(0, 0, 0));
}

TEST_F(RenderedMaps, ACameraLooksDownItsObjectsZWithItsOwnAngles) {
    // A quarter turn about X points its -Z along +Y.
    const Key object = age.main.object("Camera", translation({500, 0, 0}) * rotation(kPi / 2, {1, 0, 0}));
    const Key camera =
        age.main.addModifier(object, Class::plCameraModifier1, format::CameraModifier{.fovDegrees = vec2(5)});
    show(Class::plDynamicCamMap, {.target = {{64, 64}}, .camera = camera});
    // It fills the middle half of 5 degrees.
    age.card("Far", {500, 100, 0}, age.paint({0, 1, 0}), 100 * std::tan(glm::radians(2.5F)));
    const Image picture = renderView(age.scene());
    EXPECT_THAT(colorAt(picture, frontView(), {9, 0, 0}), isColor(0, 255, 0));
    EXPECT_THAT(colorAt(picture, frontView(), {16, 0, 0}), isColor(0, 0, 0));
}

TEST_F(RenderedMaps, AnEnvironmentMapShowsTheMomentAtWhichEachFaceWasDue) {
    show(Class::plDynamicEnvMap, {.target = {{16, 16}}, .position = {0, -10, 0}, .refreshSeconds = 1},
         format::misc::kUseReflectionXform, format::uvw_source::kReflect);
    const Key spinner = age.card("Spinner", {0, -70, 0}, age.paint({0, 1, 0}), 200);
    animate(age.main, spinner, {.tracks = {turning(8, {0, -70, 0})}, .clock = looping(8)});
    const scene::Scene scene = age.scene();

    render::Renderer renderer(scene, device());
    viewer::ViewRequest view = frontView();
    const auto show = [&](double seconds) {
        view.seconds = seconds;
        const viewer::Document document = documentOf(scene, view);
        const plan::Frame frame = renderer.plan(document.pose, {document.camera, document.drawnWith(), view.size});
        renderer.draw(frame, view.size);
        EXPECT_EQ(shareDiffering(renderer.picture().read(), renderView(scene, view), 0), 0) << seconds;
        return std::pair(frame.views.size() - 1, centerOf(renderer.picture().read()).g);
    };
    // The face behind is the fourth, so it is due at 4 s, when the card has turned to it, and next at 10 s.
    EXPECT_THAT(show(3.5), testing::Pair(6, 0));
    EXPECT_THAT(show(4.5), testing::Pair(1, 255));
    EXPECT_THAT(show(4.9), testing::Pair(0, 255));
    EXPECT_THAT(show(8), testing::Pair(4, 255));
    EXPECT_THAT(show(0.5), testing::Pair(6, 0));
}

} // namespace
} // namespace ageview::test
