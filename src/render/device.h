#pragma once

#include "plan/settings.h"
#include "render/gl/program.h"

#include <map>
#include <memory>
#include <tuple>

namespace ageview::render {

/// The current GL context: what it can do, and the objects that outlast any one scene.
class Device {
public:
    using Loader = void (*(*)(const char*))();

    /// The defaults of any driver but a software one.
    static constexpr int kSamplesOnCard = 4;
    static constexpr int kAnisotropyOnCard = 8;

    /// What `limitQueue` lets a software renderer have waiting, while it draws as many again.
    static constexpr std::size_t kQueuedTriangles = 20'000;

    /// Loads GL through `loader`. Throws Error, saying what to do, if it is older than 4.1.
    explicit Device(Loader loader);
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;

    [[nodiscard]] const std::string& rendererName() const { return rendererName_; }
    [[nodiscard]] bool software() const { return software_; }
    [[nodiscard]] int maxTextureSide() const { return maxTextureSide_; }

    /// What the settings ask for, or the default for this kind of driver, within what it can do.
    [[nodiscard]] int samplesFor(const plan::Settings& settings) const;
    [[nodiscard]] int anisotropyFor(const plan::Settings& settings) const;

    /// Compiles each variant once. Null if the driver rejects it.
    gl::Program* findProgram(const gl::ProgramSource& source);
    /// For one that no picture can do without. Throws Error with the driver's log.
    gl::Program& program(const gl::ProgramSource& source);
    /// What the driver has said of each that it rejected, by variant.
    [[nodiscard]] const std::map<std::string, std::string>& rejections() const { return rejections_; }
    [[nodiscard]] bool hasProgram(const gl::ProgramSource& source) const;
    [[nodiscard]] std::size_t programCount() const { return programs_.size(); }

    GLuint sampler(bool clampU, bool clampV, float lodBias, int anisotropy);

    /// Runs the program in use over the whole of the bound target. It never writes depth.
    void drawScreen(bool blended = false, bool depthTested = false);

    /// A software renderer keeps each triangle until it is drawn, in a few hundred bytes. Call this after each draw,
    /// and it waits where too many would pile up.
    void limitQueue(std::size_t triangles);

    /// Waits until everything that has been asked for is drawn.
    static void finish() { glFinish(); }

    /// From now on the driver's errors and warnings are collected, if it can report them.
    void collectDebugOutput();
    std::vector<std::string> takeDebugOutput() { return std::exchange(debugOutput_, {}); }

private:
    std::string rendererName_;
    bool software_ = false;
    GLint maxTextureSide_ = 0;
    GLint maxSamples_ = 1;
    GLint maxAnisotropy_ = 1;
    std::map<std::string, gl::Program> programs_;
    std::map<std::string, std::string> rejections_;
    std::map<std::tuple<bool, bool, float, int>, gl::Sampler> samplers_;
    gl::VertexArray noVertices_;
    std::vector<std::string> debugOutput_;
    std::size_t queuedTriangles_ = 0;
    std::shared_ptr<std::remove_pointer_t<GLsync>> fence_; ///< After those before them.
};

} // namespace ageview::render
