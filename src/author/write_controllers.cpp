#include "author/records.h"

namespace ageview::author {
namespace {

using format::Controller;
using Kind = Controller::Kind;

void writeKeys(Writer& out, const Controller& controller) {
    out.u32(controller.keys.size());
    for (std::size_t i = 0; i < controller.keys.size(); ++i) {
        const format::KeyFrame& key = controller.keys[i];
        const auto frame = static_cast<std::size_t>(std::lround(key.seconds * format::kFramesPerSecond));
        if (out.classic()) {
            out.u32(key.bezier ? 0x2 : 0);
            out.u32(frame);
        }
        out.game() == Game::Moul ? out.u16(frame) : out.f32(key.seconds);

        const auto value = [&](const vec3& v) { controller.kind == Kind::Scalar ? out.f32(v.x) : out.vec3(v); };
        if (key.bezier) {
            value(key.in);
            value(key.out);
        }
        if (controller.kind == Kind::Matrix) {
            out.matrix(controller.matrices[i]);
        } else if (controller.kind != Kind::Rotation) {
            value(key.value);
        }
        if (controller.kind == Kind::Rotation || controller.kind == Kind::Scale) {
            out.quat(key.rotation);
        }
    }
}

/// Either all of a controller's keys have tangents, or none.
void writeTypedLeaf(Writer& out, const Controller& controller) {
    const std::array<std::size_t, 6> types{0, 3, 1, 5, 7, out.newEngine() ? 11U : 12U};
    out.u8(types[static_cast<std::size_t>(controller.kind)] +
           (!controller.keys.empty() && controller.keys[0].bezier ? 1 : 0));
    writeKeys(out, controller);
}

void writeClassicLeaf(Writer& out, const Controller& controller) {
    out.zeros(12); // no ease controllers
    if (controller.kind == Kind::Scalar || controller.kind == Kind::Point) {
        out.u32(1);
    }
    writeKeys(out, controller);
}

/// The body of a simple or a compound position, rotation or scale controller.
void writeClassicPart(Writer& out, const Controller& controller) {
    for (const Controller& leaf :
         controller.kind == Kind::Triple ? std::span(controller.parts) : std::span(&controller, 1)) {
        out.u32(leaf.kind != Kind::None);
        if (leaf.kind != Kind::None) {
            writeClassicLeaf(out, leaf);
        }
    }
}

void writeClassic(Writer& out, const Controller& controller) {
    using enum Class;
    const auto isScalar = [](const Controller& part) { return part.kind == Kind::Scalar; };
    if (controller.kind == Kind::Scalar || controller.kind == Kind::Matrix) {
        out.type(isScalar(controller) ? plScalarController : plMatrix44Controller);
        writeClassicLeaf(out, controller);
    } else if (controller.kind != Kind::Triple || std::ranges::any_of(controller.parts, isScalar)) {
        out.type(controller.kind == Kind::Point      ? plSimplePosController
                 : controller.kind == Kind::Rotation ? plSimpleRotController
                 : controller.kind == Kind::Scale    ? plSimpleScaleController
                                                     : plCompoundPosController);
        writeClassicPart(out, controller);
    } else {
        out.type(plTMController);
        writeClassicTransform(out, controller);
    }
}

} // namespace

void writeClassicTransform(Writer& out, const Controller& controller) {
    for (std::size_t slot = 0; const Controller& part : controller.parts) {
        out.u32(part.kind == Kind::None ? 0 : part.kind == Kind::Triple ? 2 + slot : 1);
        if (part.kind != Kind::None) {
            writeClassicPart(out, part);
        }
        ++slot;
    }
}

void writeController(Writer& out, const Controller& controller) {
    if (controller.kind == Kind::None) {
        out.type(Class::None);
    } else if (out.classic()) {
        writeClassic(out, controller);
    } else if (controller.kind == Kind::Triple) {
        out.type(Class::plCompoundController);
        for (const Controller& part : controller.parts) {
            writeController(out, part);
        }
    } else {
        out.type(Class::plLeafController);
        writeTypedLeaf(out, controller);
    }
}

void writeAffineParts(Writer& out, const format::AffineParts& parts) {
    out.zeros(out.game() == Game::Moul ? 0 : 4);
    out.vec3(parts.translation);
    out.quat(parts.rotation);
    out.quat(parts.scaleAxes);
    out.vec4({parts.scale, parts.sign});
}

} // namespace ageview::author
