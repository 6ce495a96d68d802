#include "render/surroundings.h"
#include "support/document.h"
#include "support/pictures.h"

namespace ageview::test {
namespace {

using render::Surroundings;

struct AllRound : testing::Test {
    TestAge age;

    void block(const vec3& position, const vec3& size, const vec3& color) {
        age.main.addMesh(age.main.object("Block", author::translation(position)), author::box(size), age.paint(color));
    }

    template <class Result>
    Result from(const vec3& lookAt, const std::function<Result(const Surroundings&)>& draw) {
        const scene::Scene scene = age.scene();
        const viewer::Document document = documentOf(scene, {.eye = vec3(0), .lookAt = lookAt});
        render::Renderer renderer(scene, device());
        return draw(Surroundings(renderer, document.pose, document.camera, document.drawnWith()));
    }

    /// A pixel for each degree.
    Image panorama(const vec3& lookAt = {0, 1, 0}) {
        return from<Image>(lookAt, [](const Surroundings& surroundings) {
            Image picture({360, 180});
            for (int face = 0; face < Surroundings::kFaces; ++face) {
                surroundings.addToPanorama(face, picture);
            }
            return picture;
        });
    }
};

TEST_F(AllRound, APanoramaHasTheHeadingInItsMiddleAndALevelHorizon) {
    block({50, 0, 0}, vec3(10), {1, 0, 0});
    block({0, -50, 50}, vec3(10), {0, 1, 0});
    block({-50, 0, 0}, vec3(10), {0, 0, 1});
    const Image picture = panorama({1, 0, 1});
    EXPECT_THAT(glm::ivec3(picture.at(180, 90)), isColor(255, 0, 0));
    EXPECT_THAT(glm::ivec3(picture.at(270, 45)), isColor(0, 255, 0));
    EXPECT_THAT(glm::ivec3(picture.at(0, 90)), isColor(0, 0, 255));
    EXPECT_THAT(glm::ivec3(picture.at(359, 90)), isColor(0, 0, 255));
}

TEST_F(AllRound, FogGoesByDistanceSoThatTheFacesDoNotShow) {
    age.environment.fog = {format::Fog::Kind::Linear, 0, 200, 1, vec3(0)};
    age.main.addMesh(age.main.object("Dome"), author::sphere(100, 48),
                     age.paint(vec3(1), {.misc = format::misc::kTwoSided}));
    EXPECT_EQ(shareDiffering(panorama(), Image({360, 180}, Rgba(128, 128, 128, 255)), 2), 0);
}

TEST_F(AllRound, EachFaceOfACubeLiesAsAnEnvironmentMapStoresIt) {
    // The engine's table: where each face looks, and what is at its top.
    const std::array<vec3, 6> forwards{{{-1, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, -1, 0}, kUp, -kUp}};
    const std::array<vec3, 6> ups{{kUp, kUp, kUp, kUp, {0, -1, 0}, {0, 1, 0}}};
    for (int face = 0; face < 6; ++face) {
        const vec3 right = glm::cross(forwards.at(face), ups.at(face));
        block(40.0F * forwards.at(face) + 20.0F * ups.at(face) + 10.0F * right, vec3(6),
              {1, 0.2F * static_cast<float>(face), 0});
    }
    for (int face = 0; face < 6; ++face) {
        const auto picture =
            from<Image>({3, 1, -1}, [&](const Surroundings& surroundings) { return surroundings.cubeFace(face, 64); });
        EXPECT_THAT(glm::ivec3(picture.at(40, 16)), isColor(255, 51 * face, 0)) << face;
    }
}

} // namespace
} // namespace ageview::test
