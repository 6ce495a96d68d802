#include "support/pictures.h"

#include "app/headless_context.h"
#include "base/output_file.h"
#include "base/platform.h"
#include "render/renderer.h"
#include "support/document.h"
#include "support/folders.h"

namespace ageview::test {
namespace {

glm::ivec3 difference(Rgba a, Rgba b) {
    return glm::abs(glm::ivec3(a) - glm::ivec3(b));
}

} // namespace

render::Device& device() {
    // Never destroyed: drivers do not promise to work while the process exits.
    static auto* const context = new app::HeadlessContext();
    context->device().collectDebugOutput();
    return context->device();
}

void expectQuietDriver() {
    EXPECT_THAT(device().takeDebugOutput(), testing::IsEmpty());
    EXPECT_EQ(glGetError(), GLenum{GL_NO_ERROR});
}

plan::Settings usualQuality() {
    if (platform::environment("AGEVIEW_CARD_QUALITY")) {
        return {.msaa = render::Device::kSamplesOnCard, .anisotropy = render::Device::kAnisotropyOnCard};
    }
    return {.msaa = 1, .anisotropy = 1};
}

viewer::ViewRequest frontView() {
    return {.size = {65, 65}, .eye = vec3(0, -50, 0), .lookAt = vec3(0), .settings = usualQuality()};
}

Image renderView(const scene::Scene& scene, const viewer::ViewRequest& request) {
    const viewer::Document document = documentOf(scene, request);
    const world::Pose& pose = document.pose;
    Image picture = render::Renderer(scene, device()).render(pose, document.camera, document.drawnWith(), request.size);
    expectQuietDriver();
    return picture;
}

glm::ivec3 colorAt(const Image& picture, const viewer::ViewRequest& request, const vec3& point) {
    const vec3 forward = glm::normalize(*request.lookAt - *request.eye);
    const vec3 right = glm::normalize(glm::cross(forward, kUp));
    const vec3 offset = point - *request.eye;
    const float scale = static_cast<float>(picture.size.y) / 2 / std::tan(glm::radians(request.fovDegrees) / 2) /
                        glm::dot(offset, forward);
    const Extent pixel = vec2(picture.size) / 2.0F +
                         scale * vec2(glm::dot(offset, right), -glm::dot(offset, glm::cross(right, forward)));
    return picture.pixels.at(pixel.y * picture.size.x + pixel.x);
}

glm::ivec3 centerOf(const Image& picture) {
    return picture.at(picture.size.x / 2, picture.size.y / 2);
}

double shareDiffering(const Image& a, const Image& b, int tolerance) {
    if (a.size != b.size) {
        return 1;
    }
    double count = 0;
    for (std::size_t i = 0; i < a.pixels.size(); ++i) {
        count += maxComponent(difference(a.pixels[i], b.pixels[i])) > static_cast<float>(tolerance) ? 1 : 0;
    }
    return count / static_cast<double>(a.pixels.size());
}

void expectBaseline(const Image& picture, const std::string& name) {
    const fs::path path = sourceFolder() / "tests/render/baselines" / (name + ".png");
    if (platform::environment("AGEVIEW_UPDATE_BASELINES")) {
        writeFile(path, encodePng(picture));
    }
    Image baseline = decodeImageFile(contentOf(path), 1U << 30);
    // Drivers differ at the edges of triangles and in how they filter.
    const double share = shareDiffering(picture, baseline, 8);
    if (share > 0.01) {
        const fs::path actual = platform::programPath().parent_path() / (name + ".actual.png");
        writeFile(actual, encodePng(picture));
        for (std::size_t i = 0; picture.size == baseline.size && i < picture.pixels.size(); ++i) {
            baseline.pixels[i] = {glm::min(4 * difference(picture.pixels[i], baseline.pixels[i]), 255), 255};
        }
        writeFile(platform::programPath().parent_path() / (name + ".difference.png"), encodePng(baseline));
        ADD_FAILURE() << 100 * share << "% of the pixels differ from " << path << "; see " << actual;
    }
}

} // namespace ageview::test
