#pragma once

#include "plan/view_plan.h"
#include "render/gl/handle.h"

namespace ageview::render {

/// The values that differ between the spans of one call, and the lights, in buffer textures for the vertex shader.
class SpanTable {
public:
    explicit SpanTable(const scene::Scene& scene);

    /// Brings the plan's spans up to date, and binds both textures.
    void prepare(const world::Pose& pose, const plan::ViewPlan& plan);

private:
    using Record = std::array<vec4, 6>;

    /// Records, of which only the changed stretch is uploaded.
    class Records {
    public:
        explicit Records(std::size_t count);
        void set(std::size_t index, const Record& record);
        void uploadAndBind(int unit);

    private:
        std::vector<Record> records_;
        std::size_t firstChanged_ = 0;
        std::size_t endChanged_;
        gl::Buffer buffer_ = gl::Buffer::create();
        gl::Texture texture_ = gl::Texture::create();
    };

    Records spans_;
    Records lights_;
};

/// How the shader is told of a light and its scale.
int lightCode(const world::LightUse& use);

} // namespace ageview::render
