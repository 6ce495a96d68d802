#include "scene/build/resources.h"

#include "format/records/clusters.h"
#include "format/records/regions.h"

#include <algorithm>
#include <set>

namespace ageview::scene {
namespace {

using format::Class;

bool isRegionOrFog(Class type) {
    return type == Class::plVisRegion || type == Class::plFogEnvironment || type == Class::plSoftVolumeSimple ||
           type == Class::plSoftVolumeUnion || type == Class::plSoftVolumeIntersect ||
           type == Class::plSoftVolumeInvert;
}

} // namespace

bool isResource(Class type) {
    return type == Class::hsGMaterial || type == Class::plMipmap || type == Class::plCubicEnvironmap ||
           type == Class::plLODMipmap || type == Class::plDynamicTextMap || type == Class::plDynamicEnvMap ||
           type == Class::plDynamicCamMap || isRegionOrFog(type) || nameOf(type).starts_with("plLayer");
}

void forEachResourceKey(const format::Entry& entry, const std::function<void(const format::Key&)>& visit) {
    if (entry.key.type == Class::plSceneObject || entry.key.type == Class::plCoordinateInterface) {
        return; // The bulk of a page, and quickly told.
    }
    if (const auto* interface = entry.as<format::DrawInterface>()) {
        std::ranges::for_each(interface->visRegions, visit);
    } else if (const auto* drawable = entry.as<format::Drawable>()) {
        std::ranges::for_each(drawable->materials, visit);
        for (const format::DrawableSpan& span : drawable->spans) {
            visit(span.fog);
        }
    } else if (const auto* material = entry.as<format::Material>()) {
        std::ranges::for_each(material->layers, visit);
        std::ranges::for_each(material->piggybacks, visit);
    } else if (const auto* layer = entry.as<format::Layer>()) {
        visit(layer->texture);
    } else if (const format::Key* underlay = underlayOf(entry.record)) {
        visit(*underlay);
    } else if (const auto* group = entry.as<format::ClusterGroup>()) {
        visit(group->material);
        std::ranges::for_each(group->visRegions, visit);
    } else if (const auto* particles = entry.as<format::ParticleSystem>()) {
        visit(particles->material);
    } else if (const auto* water = entry.as<format::WaveSet>()) {
        visit(water->environment);
    } else if (const auto* light = entry.as<format::Light>()) {
        visit(light->projection);
        visit(light->softVolume);
        std::ranges::for_each(light->visRegions, visit);
    } else if (const auto* region = entry.as<format::VisRegion>()) {
        visit(region->volume);
    } else if (const auto* volume = entry.as<format::SoftVolume>()) {
        std::ranges::for_each(volume->parts, visit);
    }
}

const format::Key* underlayOf(const std::any& record) {
    if (const auto* animation = std::any_cast<format::LayerAnimation>(&record)) {
        return &animation->base.underlay;
    }
    const auto* opaque = std::any_cast<format::Opaque<format::LayerWrapper>>(&record);
    const auto* wrapper = opaque ? &opaque->start : std::any_cast<format::LayerWrapper>(&record);
    return wrapper ? &wrapper->underlay : nullptr;
}

void listBorrowedRegions(const Scene& scene, Catalog& catalog) {
    if (std::ranges::count(scene.pages, Page::Use::Resources, &Page::use) == 0) {
        return;
    }
    const auto isLoaded = [&](const RecordEntry& item) { return scene.pages[item.page].use == Page::Use::Whole; };
    std::vector<const RecordEntry*> users;
    for (const RecordId id : scene.records->ids()) {
        if (isLoaded(catalog[id])) {
            users.push_back(&catalog[id]);
        }
    }
    std::set<RecordId> borrowed;
    while (!users.empty()) {
        const RecordEntry& user = *users.back();
        users.pop_back();
        forEachResourceKey(*user.entry, [&](const format::Key& key) {
            RecordEntry* item = isRegionOrFog(key.type) ? catalog.find(key, user) : nullptr;
            if (item && !isLoaded(*item) && borrowed.insert(item->record).second) {
                catalog.list(*item);
                users.push_back(item);
            }
        });
    }
}

} // namespace ageview::scene
