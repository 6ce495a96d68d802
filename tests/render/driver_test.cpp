// What a graphics driver can do wrong. The faults are made by replacing the loader's pointers to GL.
#include "render/doctor/examination.h"
#include "render/tiled_picture.h"
#include "support/document.h"
#include "support/pictures.h"
#include "support/process.h"

#define EGL_NO_X11
#include <glad/egl.h>

#include <nlohmann/json.hpp>

namespace ageview::test {
namespace {

using testing::HasSubstr;

/// Its device has compiled nothing yet.
struct Driver : testing::Test {
    render::Device& shared = device();
    render::Device fresh{eglGetProcAddress};

    void TearDown() override {
        gladLoadGL(eglGetProcAddress);
        shared.takeDebugOutput();
        glGetError();
    }

    /// From now on, any shader with this in its source fails to compile.
    static void reject(const char* text) {
        static const char* rejected = nullptr;
        static const auto real = glad_glShaderSource;
        rejected = text;
        glad_glShaderSource = [](GLuint shader, GLsizei count, const GLchar* const* source, const GLint* length) {
            const char* broken = "#version 410 core\n#error The driver dislikes this";
            real(shader, count, std::string_view(*source).find(rejected) == std::string_view::npos ? source : &broken,
                 length);
        };
    }

    render::Examination examined() {
        render::Examination examination(fresh);
        while (!examination.done()) {
            examination.step();
        }
        return examination;
    }
};

TEST_F(Driver, TheDoctorFindsNothingWrongWithMesaAndNamesIt) {
    const Outcome outcome = runAgeview({"doctor", "--json"});
    EXPECT_EQ(outcome.status, 0) << outcome.output;
    const nlohmann::json report = nlohmann::json::parse(outcome.output);
    EXPECT_EQ(report["renderer"], shared.rendererName());
    EXPECT_EQ(report["texture_side"], shared.maxTextureSide());
    EXPECT_THAT(outcome.output, HasSubstr("MSAA (MSAA 4, anisotropy 8)"));
    EXPECT_THAT(outcome.output, HasSubstr("anisotropic filtering"));
}

TEST_F(Driver, TheDoctorSaysWhichScenesAndShadersAreWrong) {
    reject("#define MOTION 2");
    glad_glBlendFunc = [](GLenum, GLenum) { glBlendFuncSeparate(GL_ONE, GL_ZERO, GL_ONE, GL_ZERO); };
    const std::string report = examined().report();
    EXPECT_THAT(report,
                HasSubstr("WRONG  adding (MSAA 1, anisotropy 1): pixel 16,32 is 200,100,40 and should be 240,180,200"));
    EXPECT_THAT(report, testing::ContainsRegex("WRONG  shader for water: .*The driver dislikes this"));
    EXPECT_THAT(report, testing::Not(HasSubstr("WRONG  fog")));
}

TEST_F(Driver, ARejectedShaderCostsItsOwnLookAndIsOneProblem) {
    TestAge age;
    age.card("Textured", {-8, 0, 0}, age.main.material("Textured", {{.texture = age.flatTexture({255, 0, 0, 255})}}));
    age.card("Painted", {8, 0, 0}, age.paint({0, 1, 0}));
    const scene::Scene scene = age.scene();
    const viewer::Document document = documentOf(scene, frontView());
    reject(" STAGE(0");
    render::Renderer renderer(scene, fresh);
    for (int frame = 0; frame < 2; ++frame) {
        const Image picture = renderer.render(document.pose, document.camera, document.drawnWith(), document.size);
        EXPECT_THAT(colorAt(picture, frontView(), {-8, 0, 0}), isColor(128, 128, 128));
        EXPECT_THAT(colorAt(picture, frontView(), {8, 0, 0}), isColor(0, 255, 0));
    }
    EXPECT_THAT(described(renderer.problems()), testing::ElementsAre(HasSubstr("The driver dislikes this")));
    EXPECT_FALSE(glIsEnabled(GL_CLIP_DISTANCE0));
}

TEST_F(Driver, WithoutRoomForMsaaThePictureIsDrawnWithLess) {
    static const auto real = glad_glRenderbufferStorageMultisample;
    glad_glRenderbufferStorageMultisample = [](GLenum target, GLsizei samples, GLenum format, GLsizei, GLsizei) {
        real(target, samples, format, 0, 0);
    };
    TestAge age;
    age.card("Painted", {}, age.paint({0, 1, 0}));
    const scene::Scene scene = age.scene();
    const viewer::Document document = documentOf(scene, frontView());
    render::Renderer renderer(scene, fresh);
    EXPECT_THAT(centerOf(renderer.render(document.pose, document.camera, {.msaa = 4}, document.size)),
                isColor(0, 255, 0));
    EXPECT_THAT(described(renderer.problems()), testing::ElementsAre(HasSubstr("65x65 with MSAA 1 are drawn")));
    renderer.render(document.pose, document.camera, {.msaa = 1}, document.size);
    EXPECT_THAT(renderer.problems(), testing::IsEmpty());
}

TEST(TiledPicture, NoTileTakesMoreThanAQuarterOfAGigabyte) {
    for (const int msaa : {1, 4, 32}) {
        for (const float scale : {1.0F, 2.0F}) {
            const double side =
                scale * static_cast<float>(render::TiledPicture::tileSideFor({.msaa = msaa, .scale = scale}));
            EXPECT_THAT(side * side * 12 * (msaa > 1 ? msaa + 1 : 1),
                        testing::AllOf(testing::Le(256 << 20), testing::Gt(128 << 20)));
        }
    }
}

TEST(Picture, ADecalFarFromTheOriginDoesNotFlicker) {
    constexpr vec3 kFar{8000, -6000, 200};
    const mat4 place = author::translation(kFar) * author::rotation(0.4F, kUp);
    TestAge age;
    age.main.addMesh(age.main.object("Wall", place), author::card(vec2(30), {3, 3}), age.paint({1, 0, 0}));
    age.main.addMesh(age.main.object("Decal", place), author::card(vec2(20), {9, 9}),
                     age.paint({0, 1, 0}, {.z = format::z::kIncLayer | format::z::kNoZWrite}), author::kCutOut);
    const scene::Scene scene = age.scene();
    viewer::ViewRequest view = frontView();
    view.lookAt = kFar;
    for (int step = 0; step < 20; ++step) {
        view.eye = kFar + vec3(1, -5, 0) + static_cast<float>(step) * vec3(0.037F, 0.011F, 0.023F);
        EXPECT_THAT(renderView(scene, view).pixels, testing::Each(isNear(Rgba(0, 255, 0, 255), 1))) << step;
    }
}

} // namespace
} // namespace ageview::test
