#include "format/controllers.h"

#include "format/limits.h"

#include <fmt/format.h>

#include <algorithm>

namespace ageview::format {
namespace {

using Kind = Controller::Kind;

enum class Payload { Scalar, Point, Scale, Rotation, Packed32, Packed64, Affine, Matrix33, Matrix44 };

Kind kindOf(Payload payload) {
    constexpr std::array kKinds{Kind::Scalar,   Kind::Point, Kind::Scale, Kind::Rotation, Kind::Rotation,
                                Kind::Rotation, Kind::None,  Kind::None,  Kind::Matrix};
    return kKinds[static_cast<std::size_t>(payload)];
}

/// The top two bits say which component is left out, and the other three follow with these widths.
glm::quat unpackRotation(std::uint64_t word, const std::array<int, 3>& widths) {
    int shift = widths[0] + widths[1] + widths[2];
    const auto missing = static_cast<int>(word >> shift);
    vec4 xyzw(0);
    for (int i = 0; i < 3; ++i) {
        shift -= widths[i];
        const std::uint64_t most = (std::uint64_t{1} << widths[i]) - 1;
        xyzw[i < missing ? i : i + 1] =
            std::sqrt(2.0F) * (static_cast<float>(word >> shift & most) / static_cast<float>(most) - 0.5F);
    }
    xyzw[missing] = std::sqrt(std::max(0.0F, 1 - glm::dot(xyzw, xyzw)));
    return {xyzw.w, xyzw.x, xyzw.y, xyzw.z};
}

void readPayload(Reader& in, Payload payload, KeyFrame& key, Controller& controller) {
    const auto value = [&] { return payload == Payload::Scalar ? vec3(in.f32(), 0, 0) : in.vec3(); };
    switch (payload) {
    case Payload::Scalar:
    case Payload::Point:
    case Payload::Scale:
        if (key.bezier) {
            key.in = value();
            key.out = value();
        }
        key.value = value();
        key.rotation = payload == Payload::Scale ? in.quat() : kNoRotation;
        break;
    case Payload::Rotation: key.rotation = in.quat(); break;
    case Payload::Packed32: key.rotation = unpackRotation(in.u32(), {10, 10, 10}); break;
    case Payload::Packed64: {
        const std::uint64_t high = in.u32();
        key.rotation = unpackRotation(high << 32 | in.u32(), {20, 21, 21});
        break;
    }
    case Payload::Affine: readAffineParts(in); break;
    case Payload::Matrix33: in.skip(sizeof(mat3)); break;
    case Payload::Matrix44: controller.matrices.push_back(in.matrix()); break;
    }
}

/// A count and the keys. In Classic each key says for itself whether it has tangents.
Controller readKeys(Reader& in, Payload payload, bool bezier = false) {
    Controller controller{kindOf(payload)};
    float latest = -kInfinity;
    controller.keys = in.list(in.u32(), 3, [&](Reader& r) {
        KeyFrame key{.bezier = bezier};
        if (r.classic()) {
            key.bezier = (r.u32() & 0x2) != 0 && payload <= Payload::Scale;
            r.skip(4); // frame
        }
        latest = key.seconds = std::max(latest, r.game() == Game::Moul ? r.u16() / kFramesPerSecond : r.f32());
        readPayload(r, payload, key, controller);
        return key;
    });
    return controller.kind == Kind::None ? Controller() : controller;
}

Controller readTypedLeaf(Reader& in) {
    using enum Payload;
    constexpr std::array kPayloads{Point,    Point,    Scalar,   Scalar, Scale,    Scale,
                                   Rotation, Packed32, Packed64, Affine, Matrix33, Matrix44};
    std::size_t type = in.u8();
    type += in.newEngine() && type >= 9 ? 1 : 0; // Myst V has no 64-bit rotations.
    if (type == 0) {
        in.skip(4);
        return {};
    }
    if (type > kPayloads.size()) {
        in.fail(fmt::format("key type {} is unknown", type));
    }
    return readKeys(in, kPayloads[type - 1], type <= 6 && type % 2 == 0);
}

Controller readClassicLeaf(Reader& in, Payload payload, int depth = 0) {
    in.skip(4);
    for (std::size_t eases = in.count(16); eases > 0; --eases) {
        if (depth > limits::kControllerNesting) {
            in.fail("its ease controllers exceed the limit on nesting");
        }
        readClassicLeaf(in, Payload::Scalar, depth + 1); // No source says how these warp time.
    }
    in.skip(4);
    const bool present = payload > Payload::Point || in.u32() != 0;
    return present ? readKeys(in, payload) : Controller();
}

Controller readOptionalLeaf(Reader& in, Payload payload) {
    return in.u32() != 0 ? readClassicLeaf(in, payload) : Controller();
}

template <class ReadPart>
Controller readTriple(ReadPart readPart) {
    return {.kind = Kind::Triple, .parts = {readPart(0), readPart(1), readPart(2)}};
}

Controller readScalarTriple(Reader& in) {
    return readTriple([&](int) { return readOptionalLeaf(in, Payload::Scalar); });
}

Controller readTransformSlot(Reader& in, int slot) {
    const std::uint32_t selector = in.u32();
    if (selector == 1) {
        return readOptionalLeaf(in, std::array{Payload::Point, Payload::Rotation, Payload::Scale}[slot]);
    }
    if (slot < 2 && selector == 2U + slot) {
        return readScalarTriple(in);
    }
    if (selector != 0) {
        in.fail(fmt::format("part {} of a transform controller has the unknown kind {}", slot, selector));
    }
    return {};
}

Controller readBody(Reader& in, Class type, int depth) {
    using enum Class;
    switch (type) {
    case None: return {};
    case plLeafController: return readTypedLeaf(in);
    case plCompoundController:
        if (depth > limits::kControllerNesting) {
            in.fail("its controllers exceed the limit on nesting");
        }
        return readTriple([&](int) { return readBody(in, in.type(), depth + 1); });
    case plScalarController:
    case plEaseController: return readClassicLeaf(in, Payload::Scalar);
    case plPoint3Controller: return readClassicLeaf(in, Payload::Point);
    case plQuatController: return readClassicLeaf(in, Payload::Rotation);
    case plScaleValueController: return readClassicLeaf(in, Payload::Scale);
    case plMatrix33Controller: return readClassicLeaf(in, Payload::Matrix33);
    case plMatrix44Controller: return readClassicLeaf(in, Payload::Matrix44);
    case plSimplePosController: return readOptionalLeaf(in, Payload::Point);
    case plSimpleRotController: return readOptionalLeaf(in, Payload::Rotation);
    case plSimpleScaleController: return readOptionalLeaf(in, Payload::Scale);
    case plCompoundPosController:
    case plCompoundRotController: return readScalarTriple(in);
    case plTMController: return readTriple([&](int slot) { return readTransformSlot(in, slot); });
    default: in.fail(fmt::format("a controller was expected, not a {}", nameOf(type)));
    }
}

} // namespace

bool Controller::empty() const {
    return keys.empty() && std::ranges::all_of(parts, &Controller::empty);
}

float Controller::length() const {
    float longest = keys.empty() ? 0 : keys.back().seconds;
    for (const Controller& part : parts) {
        longest = std::max(longest, part.length());
    }
    return longest;
}

AffineParts readAffineParts(Reader& in) {
    in.skip(in.game() == Game::Moul ? 0 : 4);
    return {in.vec3(), in.quat(), in.quat(), in.vec3(), in.f32() < 0 ? -1.0F : 1.0F};
}

Controller readController(Reader& in) {
    return readBody(in, in.type(), 0);
}

Controller readController(Reader& in, Class type) {
    return readBody(in, type, 0);
}

} // namespace ageview::format
