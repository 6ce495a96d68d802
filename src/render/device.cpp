#include "render/device.h"

#include "base/error.h"
#include "base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace ageview::render {
namespace {

std::string keyOf(const gl::ProgramSource& source) {
    return fmt::format("{} {} {}", source.vertexFiles.back(), source.fragmentFiles.back(), source.defines);
}

void GLAD_API_PTR keepDebugMessage(GLenum /*source*/, GLenum type, GLuint /*id*/, GLenum severity, GLsizei /*length*/,
                                   const GLchar* message, const void* output) {
    if (severity != GL_DEBUG_SEVERITY_NOTIFICATION && type != GL_DEBUG_TYPE_PERFORMANCE) {
        static_cast<std::vector<std::string>*>(const_cast<void*>(output))->emplace_back(message);
    }
}

} // namespace

Device::Device(Loader loader) {
    const int version = gladLoadGL(loader);
    if (version < GLAD_MAKE_VERSION(4, 1)) {
        throw Error(fmt::format("this graphics driver offers OpenGL {}.{} and ageview needs 4.1; update the driver",
                                GLAD_VERSION_MAJOR(version), GLAD_VERSION_MINOR(version)));
    }
    rendererName_ = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    software_ = std::ranges::any_of(std::array{"llvmpipe", "softpipe", "swiftshader", "software", "basic render"},
                                    [&](const char* word) { return containsIgnoringCase(rendererName_, word); });
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &maxTextureSide_);
    glGetIntegerv(GL_MAX_SAMPLES, &maxSamples_);
    if (GLAD_GL_EXT_texture_filter_anisotropic) {
        glGetIntegerv(GL_MAX_TEXTURE_MAX_ANISOTROPY_EXT, &maxAnisotropy_);
    }
    glDisable(GL_DITHER);
    noVertices_ = gl::VertexArray::create();
}

int Device::samplesFor(const plan::Settings& settings) const {
    return std::clamp(settings.msaa.value_or(software_ ? 1 : kSamplesOnCard), 1, std::max(maxSamples_, 1));
}

int Device::anisotropyFor(const plan::Settings& settings) const {
    return std::clamp(settings.anisotropy.value_or(software_ ? 1 : kAnisotropyOnCard), 1, std::max(maxAnisotropy_, 1));
}

gl::Program* Device::findProgram(const gl::ProgramSource& source) {
    const std::string key = keyOf(source);
    try {
        return rejections_.contains(key) ? nullptr : &programs_.try_emplace(key, source).first->second;
    } catch (const Error& error) {
        rejections_[key] = trim(error.what());
        return nullptr;
    }
}

gl::Program& Device::program(const gl::ProgramSource& source) {
    gl::Program* const found = findProgram(source);
    if (!found) {
        throw Error(rejections_[keyOf(source)]);
    }
    return *found;
}

bool Device::hasProgram(const gl::ProgramSource& source) const {
    return programs_.contains(keyOf(source)) || rejections_.contains(keyOf(source));
}

GLuint Device::sampler(bool clampU, bool clampV, float lodBias, int anisotropy) {
    gl::Sampler& sampler = samplers_[{clampU, clampV, lodBias, anisotropy}];
    if (!sampler) {
        sampler = gl::Sampler::create();
        glSamplerParameteri(sampler.name(), GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
        glSamplerParameteri(sampler.name(), GL_TEXTURE_WRAP_S, clampU ? GL_CLAMP_TO_EDGE : GL_REPEAT);
        glSamplerParameteri(sampler.name(), GL_TEXTURE_WRAP_T, clampV ? GL_CLAMP_TO_EDGE : GL_REPEAT);
        glSamplerParameterf(sampler.name(), GL_TEXTURE_LOD_BIAS, lodBias);
        if (anisotropy > 1) {
            glSamplerParameteri(sampler.name(), GL_TEXTURE_MAX_ANISOTROPY_EXT, anisotropy);
        }
    }
    return sampler.name();
}

void Device::drawScreen(bool blended, bool depthTested) {
    gl::setEnabled(GL_DEPTH_TEST, depthTested);
    glDepthFunc(GL_LEQUAL);
    glDepthMask(GL_FALSE);
    glDisable(GL_CULL_FACE);
    gl::setEnabled(GL_BLEND, blended);
    glBlendEquation(GL_FUNC_ADD);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    glBindVertexArray(noVertices_.name());
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

void Device::limitQueue(std::size_t triangles) {
    queuedTriangles_ += triangles;
    if (queuedTriangles_ < kQueuedTriangles) {
        return;
    }
    queuedTriangles_ = 0;
    const auto earlier = std::exchange(fence_, {glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0), glDeleteSync});
    glFlush();
    if (earlier) {
        glClientWaitSync(earlier.get(), 0, GL_TIMEOUT_IGNORED);
    }
}

void Device::collectDebugOutput() {
    if (GLAD_GL_KHR_debug) {
        glEnable(GL_DEBUG_OUTPUT);
        glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
        glDebugMessageCallback(keepDebugMessage, &debugOutput_);
    }
}

} // namespace ageview::render
