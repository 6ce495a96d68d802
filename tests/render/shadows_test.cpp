#include "inspect/wording.h"
#include "render/tiled_picture.h"
#include "support/document.h"
#include "support/pictures.h"

namespace ageview::test {
namespace {

using namespace author;

/// A lid 10 ft above a white floor, under a light that shines straight down.
struct Shadows : testing::Test {
    TestAge age;
    Key white = age.paint(vec3(1));
    Key floor = age.main.object("Floor");
    Key lid = age.main.object("Lid", translation({0, 0, 10}));
    Key caster = age.main.addModifier(lid, Class::plShadowCaster, format::ShadowCaster{});
    Key master;
    viewer::ViewRequest view{.size = {200, 200}, .eye = vec3(0, -30, 8), .lookAt = vec3(0), .settings = usualQuality()};

    Shadows() {
        age.main.addMesh(floor, ground(vec2(60), {30, 30}), white);
        age.main.addMesh(lid, ground(vec2(8)), white);
    }

    void shine(Class kind = Class::plDirectionalLightInfo, std::uint32_t properties = 0) {
        format::Light light;
        light.base.properties = properties | format::light_prop::kShadowOnly;
        const Key key = age.main.light("Sun", kind, translation({0, 0, 20}), light);
        master = age.main.addInterface(age.main.get<format::Light>(key).base.owner,
                                       kind == Class::plDirectionalLightInfo ? Class::plDirectShadowMaster
                                                                             : Class::plPointShadowMaster,
                                       format::ShadowMaster{.attenuationDistance = 40});
    }

    format::ShadowMaster& masterRecord() { return age.main.get<format::ShadowMaster>(master); }

    [[nodiscard]] int greyAt(const vec3& point) const { return colorAt(renderView(age.scene(), view), view, point).r; }

    /// The sides of the maps of all the shadows, nearest first.
    [[nodiscard]] std::vector<int> sides() const {
        const scene::Scene scene = age.scene();
        const viewer::Document document = documentOf(scene, view);
        std::vector<int> found;
        for (const plan::Shadow& shadow :
             plan::shadowsFor(document.pose, mainView(document.pose, document.camera, document.drawnWith(), 1))) {
            found.push_back(shadow.side);
        }
        return found;
    }
};

TEST_F(Shadows, FadeWithTheDistanceFromTheCaster) {
    shine();
    EXPECT_NEAR(greyAt({0, 0, 0}), 255 * 10 / 40.0, 2);
    EXPECT_NEAR(greyAt({3, 0, 0}), 255 * 10 / 40.0, 2);
    EXPECT_EQ(greyAt({5, 0, 0}), 255);
    masterRecord().attenuationDistance = 9;
    EXPECT_EQ(greyAt({0, 0, 0}), 255);
}

TEST_F(Shadows, OfAPointLightSpreadAndWeakenWithTheAngle) {
    shine(Class::plOmniLightInfo);
    const double facing = 20 / std::hypot(20, 6);
    EXPECT_NEAR(greyAt({6, 0, 0}), 255 * (1 - facing * 0.75), 2);
    EXPECT_EQ(greyAt({9, 0, 0}), 255);
}

TEST_F(Shadows, AWeakOneFallsOffAndThenVanishes) {
    shine();
    for (const auto& [power, effective] : {std::pair(0.5F, 0.5), {0.25F, 0.2}, {0.19F, 0.0}}) {
        masterRecord().power = power;
        EXPECT_NEAR(greyAt({0, 0, 0}), 255 * (1 - effective * 0.75), 2) << power;
    }
}

TEST_F(Shadows, FogLetsOnlyItsShareThrough) {
    shine();
    age.environment.fog = {format::Fog::Kind::Linear, 0, 2 * glm::length(*view.eye), 1, vec3(1)};
    EXPECT_NEAR(greyAt({0, 0, 0}), 255 * (1 - 0.5 * 0.75), 3);
}

TEST_F(Shadows, AVertexColourWeakensThemUnlessAProjectorLiesOverIt) {
    shine();
    const Key rug = age.main.object("Rug", translation({0, 0, 1}));
    const Key glowing = age.main.material("Glowing", {{.values = {.ambient = vec4(1)}}});
    age.main.addMesh(rug, ground(vec2(4)).tint(Rgba(51, 51, 51, 255)), glowing).props |=
        format::span_prop::kLiteVtxNonPreshaded | format::span_prop::kRunTimeLight;
    EXPECT_NEAR(greyAt({0, 0, 1}), 255 * (1 - 0.2 * 31 / 40), 2);

    format::Light projector{.projection =
                                age.main.add(Class::plLayer, "Nothing",
                                             format::Layer{age.flatTexture({0, 0, 0, 255}), {format::blend::kAdd}})};
    projector.base.properties = format::light_prop::kOverAll;
    age.main.light("Projector", Class::plDirectionalLightInfo, mat4(1), projector);
    EXPECT_NEAR(greyAt({0, 0, 1}), 255 * 9 / 40.0, 2);
}

TEST_F(Shadows, SpanFlagsAndLightGroupsChooseTheReceivers) {
    namespace prop = format::span_prop;
    shine();
    const std::uint32_t plain = age.icicleOf(floor).props;
    for (const auto& [props, receives] : {std::pair(prop::kNoShadow | prop::kForceShadow, false),
                                          {prop::kSkipProjectors, false},
                                          {prop::kSkipProjectors | prop::kForceShadow, true}}) {
        age.icicleOf(floor).props = plain | props;
        EXPECT_EQ(greyAt({0, 0, 0}) < 100, receives) << props;
    }
    age.icicleOf(lid).props |= prop::kNoShadowCast;
    EXPECT_EQ(greyAt({0, 0, 0}), 255);
}

TEST_F(Shadows, OfALightGroupSpareWhatIsNotInIt) {
    shine(Class::plDirectionalLightInfo, format::light_prop::kShadowLightGroup | format::light_prop::kHasIncludes);
    EXPECT_EQ(greyAt({0, 0, 0}), 255);
}

TEST_F(Shadows, ACasterDarkensItselfOnlyIfAskedAndThenFaintly) {
    shine();
    age.main.addMesh(lid, ground(vec2(8)).move({0, 0, -8}), white);
    EXPECT_EQ(greyAt({0, 0, 2}), 255);
    age.main.get<format::ShadowCaster>(caster).flags = format::ShadowCaster::SelfShadow;
    // The box is 8 ft deep, and the shadow ends 40 ft beyond its middle.
    EXPECT_NEAR(greyAt({0, 0, 2}), 255 * (1 - 0.3 * (1 - 8 / 44.0)), 2);
}

TEST_F(Shadows, BlurSoftensTheEdgeInwardsOnly) {
    shine();
    masterRecord().maxSize = 32;
    age.main.get<format::ShadowCaster>(caster).blurScale = 4;
    EXPECT_NEAR(greyAt({0, 0, 0}), 255 * 10 / 40.0, 2);
    EXPECT_GT(greyAt({3.4F, 0, 0}), 240);
    EXPECT_EQ(greyAt({4.6F, 0, 0}), 255);
}

TEST_F(Shadows, MapsComeFromTheEnginesPool) {
    shine();
    for (int i = 0; i < 70; ++i) {
        const Key more = age.main.object("More", translation({0, 0.1F * static_cast<float>(i + 1), 10}));
        age.main.addMesh(more, ground(vec2(8)), white);
        age.main.addModifier(more, Class::plShadowCaster, format::ShadowCaster{});
    }
    const auto counts = [&] {
        const std::vector<int> all = sides();
        return std::array{std::ranges::count(all, 256), std::ranges::count(all, 128), std::ranges::count(all, 64),
                          std::ranges::count(all, 32)};
    };
    EXPECT_THAT(counts(), testing::ElementsAre(4, 8, 16, 32));
    age.main.get<format::ShadowCaster>(caster).blurScale = 1; // It is the nearest.
    EXPECT_THAT(counts(), testing::ElementsAre(3, 7, 16, 32));
}

TEST_F(Shadows, ShrinkWithDistanceAndEndAt160Feet) {
    shine();
    view.eye = {0, -110, 8};
    EXPECT_THAT(sides(), testing::ElementsAre(64));
    view.eye = {0, -170, 8};
    EXPECT_THAT(sides(), testing::IsEmpty());
}

TEST_F(Shadows, AreViewsOfTheFrameAndNamedInAPixelsHistory) {
    shine();
    const scene::Scene scene = age.scene();
    const viewer::Document document = documentOf(scene, view);
    render::Renderer renderer(scene, device());
    plan::FrameRequest request{document.camera, document.drawnWith(), view.size};
    const plan::Frame frame = renderer.plan(document.pose, request);
    ASSERT_EQ(frame.views.size(), 2U);
    EXPECT_EQ(inspect::viewText(frame.views[0]), "Shadow of Lid from Sun");
    EXPECT_EQ(frame.total(&plan::ViewPlan::drawCalls), frame.main().drawCalls + 1);

    renderer.draw(frame, view.size);
    const std::vector<render::PixelEvent> history = renderer.pixelHistory(frame.main(), view.size, view.size / 2);
    ASSERT_EQ(history.size(), 2U);
    EXPECT_EQ(inspect::drawText(frame.main(), frame.main().draws[history[1].draw]), "Floor (shadow of Lid from Sun)");
    EXPECT_NEAR(history[1].color.r, 0.25, 0.01);

    renderer.draw(frame, view.size, {.view = nameOf(frame.views[0].view)});
    EXPECT_THAT(centerOf(renderer.picture().read()), isColor(255, 255, 255));

    request.settings.shadows = false;
    EXPECT_EQ(renderer.plan(document.pose, request).views.size(), 1U);
}

TEST_F(Shadows, DrawAgainOnlyTheFacesThatTheyFallOn) {
    shine();
    age.main.addMesh(age.main.object("Dome"), sphere(300).invert(), white);
    const scene::Scene scene = age.scene();
    const viewer::Document document = documentOf(scene, view);
    plan::Planner planner(scene);
    const plan::Frame frame = planFrame(planner, document.pose, {document.camera, document.drawnWith(), view.size});
    std::vector<plan::Draw> draws = frame.main().draws;
    std::erase_if(draws, [](const plan::Draw& draw) { return !draw.shadow; });
    ASSERT_EQ(draws.size(), 1U);
    // The lid covers 4 by 4 cells of the floor, and touches those around them.
    EXPECT_THAT(draws[0].faces.value_or(plan::Stretch()).count / 3, testing::AllOf(testing::Ge(32U), testing::Le(72U)));
    EXPECT_LT(glm::distance(draws[0].shadowReach.size(), vec3(8, 8, 0)), 0.01);
}

TEST_F(Shadows, AreTheSameInEveryTile) {
    shine(Class::plOmniLightInfo);
    const scene::Scene scene = age.scene();
    const viewer::Document document = documentOf(scene, view);
    render::Renderer renderer(scene, device());
    render::TiledPicture tiled(view.size, 64);
    while (!tiled.done()) {
        tiled.drawNextTile(renderer, document.pose, document.camera, document.drawnWith());
    }
    EXPECT_LT(shareDiffering(tiled.image(), renderView(scene, view), 3), 0.002);
}

} // namespace
} // namespace ageview::test
