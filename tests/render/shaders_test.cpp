#include "app/commands.h"
#include "base/output_file.h"
#include "support/folders.h"
#include "support/pictures.h"
#include "support/process.h"

#include <glad/gl.h>

#include <fmt/format.h>

namespace ageview::test {
namespace {

/// Mesa accepts things that other drivers refuse.
TEST(Shaders, AreValidForKhronosReferenceCompiler) {
    const scene::Scene scene = load(app::demoAgePath());
    for (const plan::ViewModeInfo& info : plan::kViewModes) {
        renderView(scene, {.size = {16, 16}, .settings = {.mode = info.mode}});
    }

    const TempFolder folder;
    Arguments command{"glslangValidator"};
    for (GLuint name = 1; name < 10'000; ++name) {
        if (glIsShader(name)) {
            GLint kind = 0;
            std::string text(100'000, '\0');
            GLsizei length = 0;
            glGetShaderiv(name, GL_SHADER_TYPE, &kind);
            glGetShaderSource(name, static_cast<GLsizei>(text.size()), &length, text.data());
            text.resize(length);
            EXPECT_TRUE(std::ranges::none_of(text, [](unsigned char c) { return c > 127; })) << "GLSL 4.10 is ASCII";
            command.push_back(folder / fmt::format("{}.{}", name, kind == GL_VERTEX_SHADER ? "vert" : "frag"));
            writeFile(command.back(), asBytes(text));
        }
    }
    EXPECT_GT(command.size(), 2 * plan::kViewModes.size());
    const Outcome outcome = run(command);
    EXPECT_EQ(outcome.status, 0) << outcome.output;
}

} // namespace
} // namespace ageview::test
