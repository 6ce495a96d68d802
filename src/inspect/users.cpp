#include "inspect/users.h"

#include <algorithm>

namespace ageview::inspect {
namespace {

using namespace scene;

class UserFinder {
public:
    explicit UserFinder(const Scene& scene) : scene_(scene) {}

    void operator()(std::monostate /*nothing*/) {}
    void operator()(PageId /*id*/) {}

    void operator()(ObjectId id) {
        collect(scene_.textures, [&](const Texture& each) { return each.rendered() && each.rendered()->root == id; });
    }

    void operator()(SpanId id) {
        if (const ObjectId object = scene_.spans[id].object) {
            users.emplace_back(object);
        }
    }

    void operator()(MaterialId id) {
        collect(scene_.spans, [&](const Span& each) { return each.material == id; });
    }

    void operator()(LayerId id) {
        collect(scene_.materials, [&](const Material& each) { return each.has(id); });
        collect(scene_.lights, [&](const Light& each) { return each.projection == id; });
        collectWrappersOf(scene_.layers[id].origin);
    }

    void operator()(TextureId id) {
        collect(scene_.layers, [&](const Layer& each) { return each.texture == id; });
    }

    void operator()(LightId id) {
        collect(scene_.objects, [&](const Object& each) { return std::ranges::count(each.lights, id) > 0; });
    }

    void operator()(const Origin& record) {
        const auto isVolume = [&](VolumeId id) { return id && scene_.volumes[id].origin == record; };
        const auto isRegion = [&](VisRegionId id) { return scene_.visRegions[id].origin == record; };
        collect(scene_.objects, [&](const Object& each) { return std::ranges::count(each.attachments, record) > 0; });
        collectWrappersOf(record);
        collect(scene_.lights, [&](const Light& each) { return isVolume(each.softVolume); });
        collect(scene_.volumes, [&](const SoftVolume& each) { return std::ranges::any_of(each.parts, isVolume); });
        collect(scene_.visRegions, [&](const VisRegion& each) { return isVolume(each.volume); });
        collect(scene_.spans, [&](const Span& each) {
            return scene_.drawables[each.drawable] == record || (each.fog && scene_.fogs[each.fog].origin == record) ||
                   std::ranges::any_of(each.visRegions, isRegion);
        });
    }

    std::vector<Subject> users;

private:
    template <class T, class Uses>
    void collect(const Table<T>& table, Uses uses) {
        for (const Id<T> id : table.ids()) {
            if (!uses(table[id])) {
                continue;
            }
            if constexpr (std::is_constructible_v<Subject, Id<T>>) {
                users.emplace_back(id);
            } else {
                users.emplace_back(table[id].origin);
            }
        }
    }

    void collectWrappersOf(const Origin& layer) {
        collect(scene_.layers, [&](const Layer& each) { return std::ranges::count(each.underlays, layer) > 0; });
    }

    const Scene& scene_;
};

} // namespace

std::vector<Subject> usersOf(const Scene& scene, const Subject& subject) {
    UserFinder finder(scene);
    std::visit(finder, subject);
    return std::move(finder.users);
}

} // namespace ageview::inspect
