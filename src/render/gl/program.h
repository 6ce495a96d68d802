#pragma once

#include "base/geometry.h"
#include "render/gl/handle.h"

#include <span>
#include <string>
#include <unordered_map>
#include <vector>

namespace ageview::render::gl {

/// Names the files under shaders/ that make up a program, and the variant of it.
struct ProgramSource {
    std::vector<std::string_view> vertexFiles;
    std::vector<std::string_view> fragmentFiles;
    std::string defines;
};

class Program {
public:
    /// Throws Error with the driver's log if it does not compile.
    explicit Program(const ProgramSource& source);
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    ~Program() { glDeleteProgram(name_); }

    void use() const { glUseProgram(name_); }

    // These act on the program in use, and ignore a uniform that this variant lacks. Names must be literals.
    void set(const char* uniform, int value) { glUniform1i(locate(uniform), value); }
    void set(const char* uniform, float value) { glUniform1f(locate(uniform), value); }
    void set(const char* uniform, const vec2& value) { glUniform2fv(locate(uniform), 1, &value.x); }
    void set(const char* uniform, const vec3& value) { glUniform3fv(locate(uniform), 1, &value.x); }
    void set(const char* uniform, const vec4& value) { glUniform4fv(locate(uniform), 1, &value.x); }
    void set(const char* uniform, const mat4& value) { set(uniform, std::span(&value, 1)); }
    void set(const char* uniform, std::span<const vec4> values) {
        glUniform4fv(locate(uniform), static_cast<GLsizei>(values.size()), &values.front().x);
    }
    void set(const char* uniform, std::span<const mat4> values) {
        glUniformMatrix4fv(locate(uniform), static_cast<GLsizei>(values.size()), GL_FALSE, &values.front()[0].x);
    }

private:
    GLint locate(const char* uniform);

    GLuint name_;
    std::unordered_map<const char*, GLint> locations_;
};

} // namespace ageview::render::gl
