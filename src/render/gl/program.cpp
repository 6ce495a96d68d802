#include "render/gl/program.h"

#include "base/error.h"

#include <fmt/format.h>

namespace ageview {

/// Made by the build from the files under shaders/.
std::string_view embeddedShader(std::string_view fileName);

} // namespace ageview

namespace ageview::render::gl {
namespace {

/// Returns the driver's log if the shader does not compile.
std::string attachShader(GLuint program, GLenum kind, const std::vector<std::string_view>& files,
                         const std::string& defines) {
    std::string text = fmt::format("#version 410 core\n{}\n{}", defines, embeddedShader("common.glsl"));
    for (const std::string_view file : files) {
        text += embeddedShader(file);
    }
    // A backslash joins lines only from GLSL 4.20 on.
    for (std::size_t at = text.find('\\'); at != std::string::npos; at = text.find('\\', at)) {
        text.erase(at, text.find('\n', at) + 1 - at);
    }
    const GLuint shader = glCreateShader(kind);
    const char* start = text.c_str();
    glShaderSource(shader, 1, &start, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);

    GLint compiled = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    std::array<char, 4096> log{};
    if (!compiled) {
        glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    }
    glDeleteShader(shader); // It lives on for as long as the program does.
    return log.data();
}

} // namespace

Program::Program(const ProgramSource& source) : name_(glCreateProgram()) {
    const std::string compileLog = attachShader(name_, GL_VERTEX_SHADER, source.vertexFiles, source.defines) +
                                   attachShader(name_, GL_FRAGMENT_SHADER, source.fragmentFiles, source.defines);
    glLinkProgram(name_);
    GLint linked = 0;
    glGetProgramiv(name_, GL_LINK_STATUS, &linked);
    if (!linked) {
        std::array<char, 4096> log{};
        glGetProgramInfoLog(name_, log.size(), nullptr, log.data());
        glDeleteProgram(name_);
        throw Error(fmt::format("the graphics driver rejected the shader {}: {}{}", source.fragmentFiles.back(),
                                compileLog, log.data()));
    }
}

GLint Program::locate(const char* uniform) {
    const auto [entry, added] = locations_.try_emplace(uniform);
    if (added) {
        entry->second = glGetUniformLocation(name_, uniform);
    }
    return entry->second;
}

} // namespace ageview::render::gl
