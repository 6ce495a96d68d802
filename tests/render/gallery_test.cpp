#include "support/exhibits.h"
#include "support/folders.h"
#include "support/pictures.h"

// The exhibits of `galleryAge`, against what their stored values and the engine's rules say should be seen.
namespace ageview::test {
namespace {

constexpr vec3 kEye{0, 0, 5};

struct Gallery : testing::TestWithParam<Game> {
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
    TempFolder folder_;
    scene::Scene gallery_ = load(galleryAge(GetParam()).write(folder_ / "dat"));
};

INSTANTIATE_TEST_SUITE_P(, Gallery, testing::Values(Game::Prime, Game::Pots, Game::Moul, Game::Eoa),
                         [](const auto& instance) { return std::string(nameOf(instance.param)); });

/// At the start, and between the keys of every animation.
void expectGalleriesLookAlike(const scene::Scene& one, const scene::Scene& other) {
    for (const double seconds : {0.0, 1.3}) {
        const viewer::ViewRequest view{.size = {640, 360}, .seconds = seconds};
        EXPECT_LT(shareDiffering(renderView(one, view), renderView(other, view), 12), 0.002) << seconds << " s";
    }
}

TEST_P(Gallery, LooksTheSameInEveryVersion) {
    EXPECT_THAT(described(gallery().problems), testing::IsEmpty());
    expectGalleriesLookAlike(gallery(), sceneOf(galleryAge(GetParam() == Game::Moul ? Game::Eoa : Game::Moul)));
}

/// H-uru/libhsplasma wrote these, so they show a mistake that our reader and our writer share.
TEST(SampleGallery, LooksTheSameInEveryVersion) {
    REQUIRE_SAMPLES();
    const scene::Scene moul = load(sample("Gallery/moul"));
    for (const char* version : {"prime", "pots", "eoa"}) {
        SCOPED_TRACE(version);
        expectGalleriesLookAlike(load(sample("Gallery") / version), moul);
    }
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
    // Off the middle of each face, so that all five are on the side of the ball that the eye sees.
    EXPECT_THAT(seen(reflecting(center, glm::normalize(vec3(-1, 0.6F, -0.6F)))), isColor(255, 0, 0, 12));
    EXPECT_THAT(seen(reflecting(center, glm::normalize(vec3(1, -0.6F, -0.6F)))), isColor(0, 255, 0, 12));
    EXPECT_THAT(seen(reflecting(center, glm::normalize(vec3(0.6F, -1, -0.6F)))), isColor(255, 255, 0, 12));
    EXPECT_THAT(seen(reflecting(center, glm::normalize(vec3(0.6F, -0.6F, 1)))), isColor(0, 255, 255, 12));
    EXPECT_THAT(seen(reflecting(center, glm::normalize(vec3(0.6F, 0.6F, -1)))), isColor(255, 0, 255, 12));
}

TEST_P(Gallery, FogEnvIsHalfMagentaByDepthNotDistance) {
    const viewer::ViewRequest view{.size = {320, 180}, .eye = kEye, .lookAt = vec3(0, 1, 5)};
    EXPECT_THAT(colorAt(renderView(gallery(), view), view, {-29.2F, 44, 11.2F}), isColor(255, 128, 255));
}

TEST_P(Gallery, FogPostsFadeFromBlackTowardsTheFog) {
    // The six posts are stored one after another in one mesh.
    const world::Pose pose(gallery());
    const scene::SpanId span = spanNamed(gallery(), "FogPosts");
    const scene::Mesh& mesh = gallery().spans[span].mesh;
    const std::size_t trianglesInPost = mesh.triangleCount() / 6;
    const viewer::ViewRequest view{.size = {1440, 400}, .eye = kEye, .lookAt = vec3(0, 1, 5), .fovDegrees = 38};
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

/// Where a point of an object is, from where the description puts the exhibit.
vec3 offsetAt(const scene::Scene& gallery, double seconds, const char* name, const vec3& local, const vec3& exhibit) {
    world::Pose pose(gallery);
    pose.update(pose.appearance(), {}, seconds, {});
    return transformPoint(pose.objects[gallery.findObject(name)], local) - exhibit;
}

TEST_P(Gallery, SpinnerTurnsAnticlockwiseAndRises) {
    const auto front = [&](double time) { return offsetAt(gallery(), time, "Spinner", {0, -1, 0}, {7.3F, 44, 4.2F}); };
    EXPECT_THAT(front(0), isNear(vec3(0, -1, -1), 0.01));
    EXPECT_THAT(front(1), isNear(vec3(1, 0, 0), 0.01));
    EXPECT_THAT(front(2), isNear(vec3(0, 1, 1), 0.01));
    EXPECT_THAT(front(4003), isNear(vec3(-1, 0, 0), 0.01));
}

TEST_P(Gallery, PendulumSwingsFromLeftToRight) {
    const auto down = [&](double time) {
        return offsetAt(gallery(), time, "Pendulum", -kUp, offsetAt(gallery(), time, "Pendulum", {}, {}));
    };
    EXPECT_THAT(down(0), isNear(vec3(-0.5F, 0, -0.866F), 0.01));
    EXPECT_THAT(down(1), isNear(-kUp, 0.01));
    EXPECT_THAT(down(2), isNear(vec3(0.5F, 0, -0.866F), 0.01));
    seconds = 1;
    const glm::ivec3 bar = seen({14.6F, 44, 3.5F});
    EXPECT_GT(std::min(bar.r, bar.g), bar.b + 100) << "yellow, where the track's stored position puts it";
}

TEST_P(Gallery, SkinnedBendsRightThenLeft) {
    const auto blueAt = [&](double time) {
        const viewer::ViewRequest view{.size = {64, 64},
                                       .eye = vec3(21.9F, 24, 4.2F),
                                       .lookAt = vec3(21.9F, 44, 4.2F),
                                       .fovDegrees = 18,
                                       .seconds = time};
        const Image picture = renderView(gallery(), view);
        vec2 sum(0);
        for (int i = 0; const Rgba& pixel : picture.pixels) {
            const int x = i++ % 64;
            sum += pixel.b > pixel.r + 100 ? vec2(x - 31.5, 1) : vec2(0);
        }
        return sum.x / sum.y;
    };
    EXPECT_GT(blueAt(0), 8);
    EXPECT_NEAR(blueAt(1), 0, 1);
    EXPECT_LT(blueAt(2), -8);
}

TEST_P(Gallery, ScrollUvSlidesLeftByOneWidthInFourSeconds) {
    const vec3 topLeft(-1.7F, 44, 5.9F);
    for (const auto& [time, color] : {std::pair(0.0, glm::ivec3(255, 0, 0)), {2.7, {0, 255, 0}}, {4.0, {255, 0, 0}}}) {
        seconds = time;
        EXPECT_THAT(seen(topLeft), isNear(color, 12)) << time;
    }
}

TEST_P(Gallery, LitAnimatedIsRedThenGreenThenBlue) {
    for (int channel = 0; channel < 3; ++channel) {
        glm::ivec3 color(26);
        color[channel] = 255;
        seconds = 2 * channel;
        EXPECT_THAT(seen({-29.2F, 44, 4.2F}), isNear(color, 3));
    }
}

TEST_P(Gallery, ParticlesAreAboutFiftyAndRiseFourFeet) {
    world::Pose pose(gallery());
    pose.update(pose.appearance(), {}, 0, {.eye = kEye});
    const scene::SpanId span = spanNamed(gallery(), "Particles");
    EXPECT_NEAR(pose.meshOf(span).triangleCount() / 2.0, 50, 1);
    EXPECT_NEAR(pose.spans[span].bounds.size().z, 4.8, 0.7);
}

} // namespace
} // namespace ageview::test
