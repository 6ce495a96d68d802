#include "render/span_table.h"

#include "render/surface_programs.h"

namespace ageview::render {
namespace {

/// Three rows of the matrix; the number of lights, the fade, and two pairs of layers of mip tails; eight light codes.
std::array<vec4, 6> spanRecord(const plan::ViewPlan& plan, const plan::Item& item) {
    const world::SpanPose& span = plan.pose->spans[item.span];
    const std::vector<world::LightUse>& lights = item.lights.ordinary;
    const auto [a, b, c, d] = plan.tails->members[item.material].layers;
    const mat4 rows = glm::transpose(span.localToWorld);
    std::array<vec4, 6> record{rows[0], rows[1], rows[2], vec4(lights.size(), span.fade, a | b << 12, c | d << 12)};
    for (std::size_t i = 0; i < lights.size(); ++i) {
        record[4 + i / 4][static_cast<int>(i % 4)] = static_cast<float>(lightCode(lights[i]));
    }
    return record;
}

/// One layout serves every kind: a directional light is a point at infinity, and a light with no cone has one that
/// holds every direction.
std::array<vec4, 6> lightRecord(const scene::Light& light, const scene::LightPose& pose) {
    const format::LightValues& values = pose.values;
    const bool cone = light.kind == scene::Light::Kind::Spot && !light.projection;
    const float edge = cone ? std::cos(values.outerRadians) : -2;
    const float coneScale = cone ? 1 / std::max(std::cos(values.innerRadians) - edge, 1e-6F) : 1;
    const bool attenuated = !light.directional() && values.attenuation != vec3(0);
    return {light.directional() ? vec4(-pose.direction(), 0) : vec4(pose.position(), 1),
            vec4(pose.direction(), light.directional() ? 2 : pose.range()),
            vec4(attenuated ? values.attenuation : vec3(1, 0, 0), coneScale),
            vec4(values.diffuse, edge),
            vec4(values.ambient, values.falloff),
            vec4(values.specular, 0)};
}

} // namespace

int lightCode(const world::LightUse& use) {
    return static_cast<int>(use.light.index * 16 + std::lround(use.scale * 10));
}

SpanTable::Records::Records(std::size_t count)
    : records_(std::max<std::size_t>(count, 1)), endChanged_(records_.size()) {
    glBindBuffer(GL_TEXTURE_BUFFER, buffer_.name());
    glBufferData(GL_TEXTURE_BUFFER, static_cast<GLsizeiptr>(records_.size() * sizeof(Record)), nullptr,
                 GL_DYNAMIC_DRAW);
    glBindTexture(GL_TEXTURE_BUFFER, texture_.name());
    glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, buffer_.name());
}

void SpanTable::Records::set(std::size_t index, const Record& record) {
    if (records_[index] != record) {
        records_[index] = record;
        firstChanged_ = std::min(firstChanged_, index);
        endChanged_ = std::max(endChanged_, index + 1);
    }
}

void SpanTable::Records::uploadAndBind(int unit) {
    if (firstChanged_ < endChanged_) {
        glBindBuffer(GL_TEXTURE_BUFFER, buffer_.name());
        glBufferSubData(GL_TEXTURE_BUFFER, static_cast<GLintptr>(firstChanged_ * sizeof(Record)),
                        static_cast<GLsizeiptr>((endChanged_ - firstChanged_) * sizeof(Record)),
                        &records_[firstChanged_]);
    }
    firstChanged_ = records_.size();
    endChanged_ = 0;
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_BUFFER, texture_.name());
}

SpanTable::SpanTable(const scene::Scene& scene) : spans_(scene.spans.size()), lights_(scene.lights.size()) {}

void SpanTable::prepare(const world::Pose& pose, const plan::ViewPlan& plan) {
    for (const plan::Item& item : plan.items) {
        spans_.set(item.span.index, spanRecord(plan, item));
    }
    for (const scene::LightId id : pose.lights.ids()) {
        lights_.set(id.index, lightRecord(pose.scene().lights[id], pose.lights[id]));
    }
    spans_.uploadAndBind(kSpanTableUnit);
    lights_.uploadAndBind(kLightTableUnit);
}

} // namespace ageview::render
