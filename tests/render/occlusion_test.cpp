#include "author/stress_age.h"
#include "base/random.h"
#include "plan/convex_faces.h"
#include "render/renderer.h"
#include "support/document.h"
#include "support/pictures.h"

namespace ageview::test {
namespace {

using namespace author;
using scene::Absence;

std::vector<plan::ConvexFace> facesOf(const Model& model) {
    return plan::largestFaces(scene::Mesh::whole(model.vertices, model.indices));
}

TEST(ConvexFaces, AFinelyDividedBoxHasSixRectangles) {
    const std::vector<plan::ConvexFace> faces = facesOf(box({1, 2, 3}, 5));
    ASSERT_EQ(faces.size(), 6U);
    EXPECT_EQ(faces.front().corners.size(), 4U);
    EXPECT_NEAR(glm::length(faces.front().areaNormal) / 2, 6, 1e-3);
}

TEST(ConvexFaces, AWallWithAWindowOrANotchStaysInPieces) {
    for (const int cell : {4, 0}) {
        Model wall = card(vec2(3), {3, 3});
        wall.indices.erase(wall.indices.begin() + 6 * cell, wall.indices.begin() + 6 * (cell + 1));
        EXPECT_EQ(facesOf(wall).size(), 16U);
    }
}

struct Occlusion : testing::Test {
    TestAge age;

    /// What becomes of a card at the origin, seen from the front. Culling must never show in the picture.
    Absence absenceOfCard(format::LayerFlags flags = {}) {
        age.card("Card", {}, age.paint({1, 0, 0}, flags), 4);
        const scene::Scene scene = age.scene();
        viewer::ViewRequest view = frontView();
        const Image culled = renderView(scene, view);
        const viewer::Document document = documentOf(scene, view);
        const world::Pose& pose = document.pose;
        view.settings.cull = false;
        EXPECT_EQ(shareDiffering(culled, renderView(scene, view), 0), 0);
        plan::Planner planner(scene);
        const plan::ViewPlan plan =
            planner.plan(pose, mainView(pose, document.camera, document.drawnWith(), 1), document.drawnWith());
        return plan::Absences(plan)[spanNamed(scene, "Card")];
    }

    Key wall(format::LayerFlags flags = {}, float x = 0, Ordering ordering = {}) {
        return age.card("Wall", {x, -20, 0}, age.paint(vec3(0.5F), flags, 0.9F), 20, ordering);
    }
};

TEST_F(Occlusion, ASolidWallHidesWhatIsBehindIt) {
    wall();
    EXPECT_EQ(absenceOfCard(), Absence::Occluded);
}

TEST_F(Occlusion, AHairlineCrackBetweenTwoWallsHidesNothing) {
    wall({}, -10.002F);
    wall({}, 10.002F);
    EXPECT_EQ(absenceOfCard(), Absence::None);
}

TEST_F(Occlusion, BlendedCutOutAndBackFacingWallsHideNothing) {
    wall({.blend = format::blend::kAlpha});
    wall({.blend = format::blend::kTest});
    age.main.addMesh(age.main.object("Reversed", translation({0, -10, 0})), card(vec2(20)).invert(),
                     age.paint(vec3(1)));
    EXPECT_EQ(absenceOfCard(), Absence::None);
}

TEST_F(Occlusion, WhatIgnoresDepthIsNotHidden) {
    wall();
    EXPECT_EQ(absenceOfCard({.z = format::z::kNoZRead | format::z::kNoZWrite}), Absence::None);
}

TEST_F(Occlusion, AWallHidesNothingOnceItsDepthIsCleared) {
    wall();
    age.card("Backdrop", {0, 50, 0}, age.paint({0, 0, 1}, {.z = format::z::kClearZ}), 60);
    EXPECT_EQ(absenceOfCard(), Absence::None);
}

TEST_F(Occlusion, ALateWallDoesNotHideWhatShowsThroughGlassThatWroteDepth) {
    age.card("Glass", {0, -30, 0}, age.paint(vec3(1), {.blend = format::blend::kAlpha}, 0.3F), 5,
             {format::render_level::kFramebuffer});
    wall({}, 0, kCutOut);
    EXPECT_EQ(absenceOfCard(), Absence::None);
}

/// Jumps about near the link-in point and above it, with one renderer, and compares each first frame.
void expectCullingChangesNoPixel(const scene::Scene& scene, int stops) {
    constexpr Extent kSize{480, 270};
    viewer::Document document = documentOf(scene, {.size = kSize, .settings = usualQuality()});
    world::Pose& pose = document.pose;
    const plan::Camera start = document.camera;
    render::Renderer renderer(scene, device());
    Random random(3);
    std::size_t occluded = 0;
    for (int stop = 0; stop < stops; ++stop) {
        pose.update(pose.appearance(), {}, stop, document.camera.viewpoint());
        document.settings.cull = true;
        const plan::Frame frame = renderer.plan(pose, {document.camera, document.drawnWith(), kSize});
        const plan::Absences absences(frame.main());
        for (const scene::SpanId id : scene.spans.ids()) {
            occluded += absences[id] == Absence::Occluded ? 1 : 0;
        }
        const Image culled = renderer.render(pose, document.camera, document.drawnWith(), kSize);
        document.settings.cull = false;
        EXPECT_EQ(shareDiffering(culled, renderer.render(pose, document.camera, document.drawnWith(), kSize), 0), 0)
            << "at stop " << stop;

        document.camera.eye = start.eye + start.forward() * random.between(0, 300) +
                              vec3{random.within(8), 0, stop % 3 == 2 ? random.between(20, 90) : 0};
        document.camera.yawRadians = start.yawRadians + random.within(1.5F);
        document.camera.pitchRadians = random.within(0.3F);
        document.camera.orthographic = stop % 7 == 6;
    }
    EXPECT_GT(occluded, scene.spans.size() / 2);
}

TEST(StressAge, OfTwelveWardsIsCulledWithNoPixelChangedAndTakesFewCallsInTheStreetAndFromTheAir) {
    const scene::Scene city = sceneOf(stressAge(12));
    expectCullingChangesNoPixel(city, 12);
    plan::Planner planner(city);
    const auto mainOf = [&](const viewer::ViewRequest& request) {
        const viewer::Document document = documentOf(city, request);
        const plan::Frame frame =
            planFrame(planner, document.pose, {document.camera, document.drawnWith(), {1280, 720}});
        return std::pair(frame.main().items.size(), frame.main().drawCalls);
    };
    EXPECT_LE(mainOf({.fovDegrees = 74.5F}).second, 250U);
    const auto [spans, calls] = mainOf({.eye = vec3(880, -500, 900), .lookAt = vec3(880, 600, 0), .fovDegrees = 74.5F});
    EXPECT_GT(spans, 5000U);
    EXPECT_LT(calls, spans / 4);
}

TEST(StressAge, ALargerOneIsNoMoreWorkWhereNoMoreIsSeen) {
    const auto boxesExamined = [](int wards) {
        const scene::Scene city = sceneOf(stressAge(wards));
        const viewer::Document document = documentOf(city, {.settings = {.farPlane = 200}});
        plan::Planner planner(city);
        const plan::Frame frame = planFrame(planner, document.pose, {document.camera, document.drawnWith(), {160, 90}});
        std::size_t count = 0;
        EXPECT_THAT(plan::Culler(frame.main()).shown([&](const Box&) { return ++count == 0; }, {}),
                    testing::SizeIs(testing::Gt(50)));
        return count;
    };
    EXPECT_LT(boxesExamined(4), boxesExamined(1) * 3 / 2);
}

TEST(StressAge, HasTheStatedSizeAndCullingChangesNoPixelOfIt) {
    const scene::Scene scene = sceneOf(stressAge(2));
    EXPECT_THAT(described(scene.problems), testing::IsEmpty());
    EXPECT_EQ(scene.spans.size(), 2 * 500 + 300 + 60 + 1U);
    EXPECT_EQ(scene.fades.size(), 300U);
    EXPECT_EQ(scene.shadowCasters.size(), 60U);
    EXPECT_EQ(scene.waters.size(), 1U);
    expectCullingChangesNoPixel(scene, 24);
}

TEST(TimeBudget, TexturesThatAFramePutsOffArriveInLaterOnes) {
    TestAge age;
    for (const float x : {-10.0F, 0.0F, 10.0F}) {
        age.card("Card", {x, 0, 0},
                 age.main.material("Large",
                                   {{.texture = age.main.texture("Large", Image(Extent(2048), {0, 255, 0, 255}))}}));
    }
    const scene::Scene scene = age.scene();
    const viewer::Document document = documentOf(scene, frontView());
    const world::Pose& pose = document.pose;
    render::Renderer renderer(scene, device());
    // For a picture this large, no level is left out.
    const plan::Frame plan = renderer.plan(pose, {document.camera, document.drawnWith(), 1000 * frontView().size});
    for (int frame = 1; frame <= 3; ++frame) {
        renderer.draw(plan, frontView().size, {}, 1e-6);
        EXPECT_EQ(renderer.backlog().any, frame < 3);
        EXPECT_EQ(renderer.backlog().texturesLoaded, frame);
    }
    EXPECT_EQ(shareDiffering(renderer.picture().read(), renderView(scene), 0), 0);
}

} // namespace
} // namespace ageview::test
