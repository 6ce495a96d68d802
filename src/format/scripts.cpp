#include "format/scripts.h"

#include "format/modifiers.h"

#include <fmt/format.h>

namespace ageview::format {
namespace {

/// With `older`, type 23 of Myst Online has no value, as before H-uru gave that number to layers.
Script::Parameter readParameter(Reader& in, bool older) {
    const std::uint32_t id = in.u32();
    const std::uint32_t type = in.u32();
    const std::uint32_t none = in.newEngine() ? 26 : in.classic() || older ? 23 : 24;
    if (type == 0 || type > none) {
        in.fail(fmt::format("parameter type {} is unknown", type));
    }
    if (type == 4 || type == 13 || (in.newEngine() && (type == 20 || type == 23))) {
        const std::string text = in.text(in.u32());
        return {id, text.substr(0, text.find('\0'))};
    }
    switch (type) {
    case 1: return {id, in.i32()};
    case 2: return {id, in.f32()};
    case 3: return {id, in.u32() != 0};
    default: return type == none ? Script::Parameter{id} : Script::Parameter{id, in.key()};
    }
}

} // namespace

Script readScript(Reader& in) {
    readModifierFlags(in);
    std::string name = in.string();
    in.keys(); // receivers
    return {std::move(name), readEitherWay(in, [](Reader& way, bool older) {
                return way.list(way.u32(), 8, [&](Reader& r) { return readParameter(r, older); });
            })};
}

} // namespace ageview::format
