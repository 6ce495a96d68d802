#include "support/folders.h"
#include "support/pictures.h"

// The Gallery's exhibits that have no probes, against its description. It was written by H-uru/libhsplasma.
namespace ageview::test {
namespace {

constexpr vec3 kEye{0, 0, 5};

struct Gallery : testing::TestWithParam<const char*> {
    void SetUp() override {
        REQUIRE_SAMPLES();
        gallery_ = load(sample("Gallery") / GetParam() / "Gallery.age");
    }

    /// The colour of a point, seen along a narrow beam.
    glm::ivec3 seen(const vec3& point, const vec3& eye = kEye) {
        return centerOf(renderView(
            gallery_, {.size = {33, 33}, .eye = eye, .lookAt = point, .fovDegrees = 1.5F, .seconds = seconds}));
    }

    /// Where the ball at `center` reflects the eye's ray into `direction`.
    static vec3 reflecting(const vec3& center, const vec3& direction) {
        return center + 2.4F * glm::normalize(direction + glm::normalize(kEye - center));
    }

    [[nodiscard]] const scene::Scene& gallery() const { return gallery_; }

    double seconds = 0;

private:
    scene::Scene gallery_;
};

INSTANTIATE_TEST_SUITE_P(, Gallery, testing::Values("prime", "pots", "moul", "eoa"),
                         [](const auto& instance) { return instance.param; });

TEST_P(Gallery, LooksTheSameInEveryVersion) {
    const render::ViewRequest view{.size = {640, 360}};
    EXPECT_LT(
        shareDiffering(renderView(gallery(), view), renderView(load(sample("Gallery/moul/Gallery.age")), view), 12),
        0.002);
}

TEST_P(Gallery, SkyDomeIsAnUnfoggedBlueBeyondTheFarPlane) {
    for (const scene::SpanId id : gallery().spans.ids()) {
        EXPECT_EQ(gallery().spans[id].sky, gallery().nameOf(id) == "SkyDome") << gallery().nameOf(id);
    }
    const glm::ivec3 high = seen({0, -100, 200});
    EXPECT_GT(high.b, high.r + 80);
    EXPECT_GT(seen({0, -100, 10}).r, high.r + 30) << "a gradient";
}

TEST_P(Gallery, GrassHasTwentyTuftsAndTheFarOnesAreRaised) {
    std::vector<float> heights;
    for (const scene::Span& span : gallery().spans) {
        if (gallery().drawables[span.drawable].type == Class::plClusterGroup) {
            EXPECT_EQ(span.mesh.triangleCount(), 40U);
            heights.push_back(span.localBounds.max.z);
        }
    }
    EXPECT_THAT(heights, testing::ElementsAre(testing::FloatNear(2, 0.02F), testing::FloatNear(3, 0.02F)));
    const Image picture =
        renderView(gallery(), {.size = {64, 32}, .eye = kEye, .lookAt = vec3(13, 22, 1), .fovDegrees = 10});
    EXPECT_GT(std::ranges::count_if(picture.pixels, [](Rgba pixel) { return pixel.g > 150 && pixel.r < 30; }), 400);
}

TEST_P(Gallery, EnvSphereReflectsEachFaceInItsDirection) {
    const vec3 center(29.2F, 44, 25.2F);
    // Off the middle of each face, where its label is.
    EXPECT_THAT(seen(reflecting(center, glm::normalize(vec3(-1, 0.6F, -0.6F)))), isColor(255, 0, 0, 12));
    EXPECT_THAT(seen(reflecting(center, glm::normalize(vec3(1, -0.6F, -0.6F)))), isColor(0, 255, 0, 12));
    EXPECT_THAT(seen(reflecting(center, glm::normalize(vec3(0.6F, -1, -0.6F)))), isColor(255, 255, 0, 12));
    EXPECT_THAT(seen(reflecting(center, glm::normalize(vec3(0.6F, -0.6F, 1)))), isColor(0, 255, 255, 12));
    EXPECT_THAT(seen(reflecting(center, glm::normalize(vec3(0.6F, 0.6F, -1)))), isColor(255, 0, 255, 12));
}

TEST_P(Gallery, FogEnvIsHalfMagentaByDepthNotDistance) {
    const render::ViewRequest view{.size = {320, 180}, .eye = kEye, .lookAt = vec3(0, 1, 5)};
    EXPECT_THAT(colorAt(renderView(gallery(), view), view, {-29.2F, 44, 11.2F}), isColor(255, 128, 255));
}

TEST_P(Gallery, FogPostsFadeFromBlackTowardsTheFog) {
    // The six posts are stored one after another in one mesh.
    const scene::Pose pose(gallery());
    const scene::SpanId span = spanNamed(gallery(), "FogPosts");
    const scene::Mesh& mesh = gallery().spans[span].mesh;
    const std::size_t trianglesInPost = mesh.triangleCount() / 6;
    const render::ViewRequest view{.size = {1440, 400}, .eye = kEye, .lookAt = vec3(0, 1, 5), .fovDegrees = 38};
    const Image picture = renderView(gallery(), view);
    for (std::size_t post = 0; post < 6; ++post) {
        Box bounds;
        for (std::size_t i = 0; i < trianglesInPost; ++i) {
            for (const vec3& corner : mesh.triangle(post * trianglesInPost + i)) {
                bounds.add(transformPoint(pose.spans[span].localToWorld, corner));
            }
        }
        // The age's fog is linear from 80 to 400, in (0.70, 0.75, 0.80).
        const glm::ivec3 expected = 255 * saturate((bounds.center().y - 80) / 320) * vec3(0.7F, 0.75F, 0.8F);
        EXPECT_THAT(colorAt(picture, view, bounds.center()), isNear(expected, 5)) << "post " << post;
    }
}

TEST_P(Gallery, LitDirIsYellowAtTheUpperLeftAndDarkAtTheLowerRight) {
    const vec3 center(29.2F, 44, 11.2F);
    const glm::ivec3 lit = seen(center + 2.4F * glm::normalize(vec3(-1, -1, 1)));
    EXPECT_THAT(lit, isColor(255, 255, 102, 25));
    EXPECT_THAT(seen(center + 2.4F * glm::normalize(vec3(0.35F, -0.6F, -1))), isColor(26, 26, 26, 12));
}

TEST_P(Gallery, BillboardShowsItsCardUprightFromAnywhere) {
    const vec3 center(-7.3F, 44, 4.2F);
    for (const vec3& eye : {kEye, vec3(-17, 36, 5), vec3(2, 38, 4)}) {
        const vec3 right = glm::normalize(glm::cross(center - eye, kUp));
        EXPECT_THAT(seen(center - 1.7F * right + 1.7F * kUp, eye), isColor(255, 0, 0, 12));
        EXPECT_THAT(seen(center + 1.7F * right - 1.7F * kUp, eye), isColor(255, 255, 0, 12));
    }
}

} // namespace
} // namespace ageview::test
