#include "format/scene_objects.h"

namespace ageview::format {
namespace {

void skipStateNames(Reader& in) {
    for (std::size_t count = in.u16(); count > 0; --count) {
        in.skip(in.u16());
    }
}

} // namespace

void skipSynchedObject(Reader& in) {
    const std::uint32_t flags = in.u32();
    const bool listsExcluded = in.newEngine() ? (flags & 0x6) == 0 : (flags & 0x10) != 0;
    const bool listsVolatile = !in.newEngine() && (flags & 0x40) != 0;
    if (listsExcluded) {
        skipStateNames(in);
    }
    if (listsVolatile) {
        skipStateNames(in);
    }
}

Interface readInterface(Reader& in) {
    skipSynchedObject(in);
    return {.owner = in.key(), .properties = in.bits()};
}

SceneNode readSceneNode(Reader& in) {
    return {.objects = in.keys(), .pool = in.keys()};
}

SceneObject readSceneObject(Reader& in) {
    skipSynchedObject(in);
    return {.draw = in.key(),
            .simulation = in.key(),
            .coordinate = in.key(),
            .audio = in.key(),
            .interfaces = in.keys(),
            .modifiers = in.keys(),
            .sceneNode = in.key()};
}

CoordinateInterface readCoordinateInterface(Reader& in, Class type) {
    CoordinateInterface result{.base = readInterface(in),
                               .localToParent = in.matrixAndInverse(),
                               .localToWorld = in.matrixAndInverse(),
                               .children = in.keys()};
    if (type == Class::plFilterCoordInterface) {
        result.filter = {.parts = in.u32(), .restParentToWorld = in.matrix()};
    }
    return result;
}

DrawInterface readDrawInterface(Reader& in, Class type) {
    DrawInterface result{.base = readInterface(in)};
    result.parts = in.list(in.u32(), 5, [](Reader& part) { return DrawInterface::Part{part.i32(), part.key()}; });
    result.visRegions = in.keys();
    if (type == Class::plInstanceDrawInterface) {
        in.skip(4); // An avatar's geometry is attached at run time.
        in.key();
    }
    return result;
}

} // namespace ageview::format
