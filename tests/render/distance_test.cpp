#include "author/texture_encoder.h"
#include "base/box_tree.h"
#include "base/output_file.h"
#include "base/random.h"
#include "render/renderer.h"
#include "support/document.h"
#include "support/folders.h"
#include "support/pictures.h"

namespace ageview::test {
namespace {

using namespace author;
using testing::ElementsAre;

struct Planned {
    scene::Scene scene;
    viewer::Document document;
    plan::Planner planner{scene};
    plan::Frame frame;

    Planned(const TestAge& age, const viewer::ViewRequest& view)
        : scene(age.scene()), document(documentOf(scene, view)),
          frame(planFrame(planner, document.pose, {document.camera, document.drawnWith(), view.size})) {}
};

/// What is far away is drawn from small levels, and what cannot be seen of a large mesh is left out.
struct Distance : testing::Test {
    TestAge age;
    viewer::ViewRequest view = frontView();
    std::unique_ptr<Planned> planned;

    const plan::ViewPlan& plan() {
        planned = std::make_unique<Planned>(age, view);
        return planned->frame.main();
    }

    /// Of 512 texels, in which the levels above 64 are white.
    Key material(Rgba small) {
        format::Mipmap mipmap = encodeMipmap(Image(Extent(512), small), format::Encoding::Argb8888);
        Bytes bytes = mipmap.texels.read();
        std::fill_n(bytes.begin(), format::levelLayouts(mipmap)[3].offset, 255);
        mipmap.texels = format::StoredBytes::inMemory(bytes);
        return age.main.material("Levels",
                                 {{.texture = age.main.add(Class::plMipmap, "Levels", format::Bitmap{{mipmap}})}});
    }
};

TEST_F(Distance, FarSpansOfDifferentTexturesShareACallAndKeepTheirOwnTexels) {
    age.card("Red", {-8, 0, 0}, material({255, 0, 0, 255}));
    age.card("Green", {8, 0, 0}, material({0, 255, 0, 255}));
    EXPECT_EQ(plan().drawCalls, 1U);
    EXPECT_THAT(planned->frame.main().ownTextures, testing::IsEmpty());
    const Image picture = renderView(planned->scene, view);
    EXPECT_THAT(colorAt(picture, view, {-8, 0, 0}), isColor(255, 0, 0));
    EXPECT_THAT(colorAt(picture, view, {8, 0, 0}), isColor(0, 255, 0));
}

TEST_F(Distance, MaterialsOfOtherColoursDoNot) {
    const Key texture = age.flatTexture(Rgba(255));
    age.card("Dim", {-8, 0, 0}, age.main.material("Dim", {{.texture = texture, .values = {.preshade = vec3(0.5F)}}}));
    age.card("Bright", {8, 0, 0}, age.main.material("Bright", {{.texture = texture}}));
    EXPECT_EQ(plan().drawCalls, 2U);
}

TEST_F(Distance, NoLevelIsLeftOutThatAPixelWouldSample) {
    const Key levels = material({0, 0, 0, 255});
    age.card("Card", {}, levels, 20);
    age.main.addMesh(age.main.object("Floor", translation({0, 0, -10})), ground(vec2(60, 30)).scaleUvs({3, 0.5F}),
                     levels);
    view.size = {96, 96};
    std::set<std::size_t> firstLevels;
    for (const float feet : {12.0F, 20.0F, 30.0F, 45.0F, 70.0F, 100.0F, 150.0F, 400.0F}) {
        view.eye = vec3(0.4F * feet, -feet, 0);
        firstLevels.insert(plan().ownTextures.empty() ? 3 : planned->frame.main().ownTextures.front().firstLevel);
        render::Renderer renderer(planned->scene, device());
        const Image economical =
            renderer.render(planned->document.pose, planned->document.camera, planned->document.drawnWith(), view.size);
        // A plan for a huge picture asks for all levels.
        renderer.draw(renderer.plan(planned->document.pose,
                                    {planned->document.camera, planned->document.drawnWith(), 1000 * view.size}),
                      view.size);
        EXPECT_EQ(shareDiffering(economical, renderer.picture().read(), 1), 0) << feet;
    }
    EXPECT_GE(firstLevels.size(), 3U);
}

TEST_F(Distance, SmallLevelsStayIfThePageIsReplacedBeforeLargerOnesAreNeeded) {
    const TempFolder folder;
    age.card("Card", {}, material({255, 0, 0, 255}));
    const scene::Scene scene = load(age.write(folder / "dat"));
    viewer::Document document = documentOf(scene, view);
    render::Renderer renderer(scene, device());
    const auto middle = [&] {
        return centerOf(renderer.render(document.pose, document.camera, document.drawnWith(), view.size));
    };
    EXPECT_THAT(middle(), isColor(255, 0, 0));
    writeFile(folder / "dat" / age.main.fileName(), asBytes("another export"));
    document.camera.eye.y = -2;
    EXPECT_THAT(middle(), isColor(255, 0, 0));
    EXPECT_EQ(renderer.problems().size(), 1U);
    EXPECT_FALSE(renderer.backlog().any);
}

TEST_F(Distance, TheBackOfALargeMeshIsLeftOutUnlessItIsTwoSided) {
    age.main.addMesh(age.main.object("Block"), box(vec3(10), 8), age.paint(vec3(1)));
    EXPECT_EQ(plan().triangles, 8 * 8 * 2U);
    age.main.addMesh(age.main.object("Cage"), box(vec3(12), 8), age.paint(vec3(1), {.misc = format::misc::kTwoSided}));
    view.settings.occlude = false;
    EXPECT_EQ(plan().triangles, 7 * 8 * 8 * 2U);
}

TEST_F(Distance, AMirroredMeshKeepsItsFront) {
    age.main.addMesh(age.main.object("Block", scaling({1, -1, 1})), box(vec3(10), 8), age.paint({1, 0, 0}));
    EXPECT_THAT(centerOf(renderView(age.scene(), view)), isColor(255, 0, 0));
}

TEST_F(Distance, WhatLiesBehindTheEyeOfAWideFloorIsLeftOut) {
    age.main.addMesh(age.main.object("Floor", translation({0, -50, -5})), ground(vec2(800), {80, 80}),
                     age.paint(vec3(1)));
    EXPECT_LT(plan().triangles, 80 * 80 * 2 * 0.55);
    const Image culled = renderView(planned->scene, view);
    view.settings.cull = false;
    EXPECT_EQ(plan().triangles, 80 * 80 * 2U);
    EXPECT_EQ(shareDiffering(culled, renderView(planned->scene, view), 0), 0);
}

TEST_F(Distance, BlendedSpansChangePlacesOnlyWhereTheyDoNotOverlap) {
    const format::LayerFlags blended{.blend = format::blend::kAlpha, .z = format::z::kNoZWrite};
    const Key red = age.paint({1, 0, 0}, blended, 0.5F);
    const Key green = age.paint({0, 1, 0}, blended, 0.5F);
    age.card("Far", {-10, 9, 0}, red, 4, kBlended);
    age.card("Middle", {}, green, 4, kBlended);
    age.card("Aside", {10, -4, 0}, red, 4, kBlended);
    age.card("InFront", {0, -9, 0}, red, 4, kBlended);
    std::vector<std::string> names;
    for (const plan::Draw& draw : plan().draws) {
        names.push_back(planned->scene.nameOf(planned->frame.main().spanOf(draw)));
    }
    EXPECT_THAT(names, ElementsAre("Far", "Aside", "Middle", "InFront"));
}

TEST_F(Distance, OpaqueSpansGoFromNearToFar) {
    age.card("Far", {-30, 200, 0}, age.paint(vec3(1)), 4);
    age.card("Near", {5, 0, 0}, age.paint(vec3(0.5F)), 4);
    ASSERT_EQ(plan().draws.size(), 2U);
    EXPECT_EQ(planned->scene.nameOf(planned->frame.main().spanOf(planned->frame.main().draws.front())), "Near");
}

TEST(BoxTree, FindsWhatALoopWouldAndLooksAtFewOthers) {
    Random random(1);
    std::vector<BoxTree::Leaf> leaves{{Box(), 9999}};
    for (std::uint32_t i = 0; i < 2000; ++i) {
        const vec3 corner{random.within(500), random.within(500), random.within(20)};
        leaves.push_back({{corner, corner + random.between(0, 15)}, i});
    }
    const Box wanted{vec3(-40), vec3(40)};
    std::vector<std::uint32_t> expected;
    for (const auto& [bounds, number] : leaves) {
        if (bounds.overlaps(wanted)) {
            expected.push_back(number);
        }
    }
    const BoxTree tree(leaves);
    std::vector<std::uint32_t> found;
    int examined = 0;
    tree.search([&](const Box& bounds) { return ++examined > 0 && bounds.overlaps(wanted); },
                [&](std::uint32_t number) { found.push_back(number); });
    EXPECT_THAT(found, testing::UnorderedElementsAreArray(expected));
    EXPECT_LT(examined, 200);

    std::vector<float> distances;
    tree.searchOutwards(
        vec3(0), [](const Box&) { return true; },
        [&](std::uint32_t number) { distances.push_back(leaves[number + 1].bounds.distanceTo(vec3(0))); });
    EXPECT_EQ(distances.size(), 2000U);
    EXPECT_TRUE(std::ranges::is_sorted(distances));
}

} // namespace
} // namespace ageview::test
