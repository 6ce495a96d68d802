#include "inspect/describe.h"

#include "base/text.h"
#include "inspect/bounds.h"
#include "inspect/figures.h"
#include "inspect/users.h"
#include "inspect/wording.h"
#include "plan/culling.h"

#include <fmt/format.h>

#include <algorithm>

namespace ageview::inspect {
namespace {

using namespace world;

constexpr const char* kFeet = "ft";

class Describer {
public:
    Describer(const Pose& pose, const plan::ViewPlan& plan)
        : scene_(pose.scene()), pose_(pose), plan_(plan), absences_(plan), lights_(pose, visSetFor(pose, plan.view)) {}

    [[nodiscard]] Reference referenceTo(const Subject& subject) const {
        Origin origin = originOf(scene_, subject);
        return {std::holds_alternative<SpanId>(subject) ? "plIcicle" : format::nameOf(origin.type),
                std::move(origin.name), subject};
    }

    void fill(Property& /*to*/, std::monostate /*nothing*/) const {}

    void fill(Property& to, PageId id) const {
        const Page& page = scene_.pages[id];
        to.add("File", page.file.path.empty() ? "none" : page.fileName());
        to.add("Loaded", page.use == Page::Use::Resources ? "only for its textures and materials"
                         : page.use == Page::Use::Whole   ? "yes"
                                                          : "no");
        if (page.header) {
            to.add("Version", format::nameOf(page.header->game));
            to.add("Sequence", fmt::format("0x{:X}", page.header->location.sequence));
        }
        to.add("Objects",
               std::ranges::count(scene_.objects, id, [](const Object& object) { return object.origin.page; }));
        to.add("Textures",
               std::ranges::count(scene_.textures, id, [](const Texture& texture) { return texture.origin.page; }));
    }

    void fill(Property& to, ObjectId id) const {
        const Object& object = scene_.objects[id];
        link(to, "Page", object.origin.page);
        fillPlacement(to, id);
        nestAll(to, "Parts", "Part", object.spans, object.spans.size() > 2);
        nestAll(to, "Lights", "Light", object.lights, false);
        links(to, "Children", object.children);
        fillAttachments(to, object.origin);
    }

    void fill(Property& to, SpanId id) const {
        const Span& span = scene_.spans[id];
        const Absence absence = absences_[id];
        to.add("Drawn", absence == Absence::None);
        if (absence != Absence::None) {
            to.add("Reason", whyAbsent(pose_, id, absence)).prominent = true;
        }
        to.add("Triangles", pose_.meshOf(id).triangleCount());
        if (pose_.spans[id].fade < 1) {
            to.add("Fade", pose_.spans[id].fade);
        }
        fillGeometry(to.add("Details", Group()), id);
        to.children.back().folded = true;
        fillLights(to, id);
        nest(to, "Material", span.material);
    }

    void fill(Property& to, MaterialId id) const {
        const Material& material = scene_.materials[id];
        Property& passes = to.add("Passes", List());
        for (const Pass& pass : material.passes) {
            fillPass(passes.add(fmt::format("Pass {}", passes.children.size() + 1), Group()), pass);
        }
    }

    void fill(Property& to, LayerId id) const {
        const Layer& layer = scene_.layers[id];
        const format::LayerValues& values = pose_.layers[id];
        nest(to, "Texture", layer.texture, true);
        if (!layer.missingTexture.empty()) {
            to.add("Missing texture", layer.missingTexture);
        }
        addLayerFlags(to, layer.flags);
        to.add("Opacity", values.opacity).minor = values.opacity == 1;
        to.add("Preshade", Color{values.preshade}).minor = values.preshade == vec3(1);
        to.add("Runtime", Color{values.runtime}).minor = values.runtime == vec3(1);
        to.add("Ambient", Color{values.ambient}).minor = vec3(values.ambient) == vec3(0);
        if (layer.flags.shade & format::shade::kSpecular) {
            to.add("Specular", Color{values.specular});
            to.add("Specular power", layer.specularPower);
        }
        to.add("Coordinates", coordinatesText(layer));
        if (values.transform != mat4(1)) {
            to.add("U axis", vec3(values.transform[0])).minor = true;
            to.add("V axis", vec3(values.transform[1])).minor = true;
            to.add("UV offset", translationOf(values.transform)).minor = true;
        }
        records(to, "Underlays", layer.underlays);
    }

    void fill(Property& to, TextureId id) const {
        const Texture& texture = scene_.textures[id];
        link(to, "Page", texture.origin.page);
        to.add("Format", texture.formatName());
        to.add("Width", texture.size().x);
        to.add("Height", texture.size().y);
        if (const format::Bitmap* bitmap = texture.bitmap()) {
            to.add("Levels", std::min<int>(bitmap->faces.front().levelCount, format::limits::kTextureLevels));
        } else if (texture.rendered()) {
            link(to, "Root", texture.rendered()->root);
        }
    }

    void fill(Property& to, LightId id) const {
        const Light& light = scene_.lights[id];
        const LightPose& pose = pose_.lights[id];
        to.add("Kind", nameOf(light.kind));
        to.add("Shines", !pose.idle() && !light.has(format::light_prop::kShadowOnly));
        to.add("Flags", lightFlagNames(light));
        to.add("Diffuse", Color{pose.values.diffuse});
        to.add("Specular", Color{pose.values.specular});
        to.add("Position", pose.position()).unit = kFeet;
        if (light.kind != Light::Kind::Omni) {
            to.add("Direction", pose.direction());
        }
        if (!light.directional()) {
            to.add("Attenuation", pose.values.attenuation);
            to.add("Range", pose.range()).unit = kFeet;
        }
        if (light.kind == Light::Kind::Spot) {
            to.add("Inner degrees", glm::degrees(pose.values.innerRadians));
            to.add("Outer degrees", glm::degrees(pose.values.outerRadians));
        }
        if (light.softVolume) {
            records(to, "Soft volume", {scene_.volumes[light.softVolume].origin.record});
        }
        nest(to, "Projection", light.projection);
    }

    void fill(Property& to, RecordId record) const {
        link(to, "Page", scene_.originOf(record).page);
        fillFrom(to, scene_.volumes, record);
        fillFrom(to, scene_.visRegions, record);
        fillFrom(to, scene_.fogs, record);
    }

    void fillUsers(Property& to, const Subject& subject) const { links(to, "Used by", usersInFrame(subject, plan_)); }

    void fillPlacement(Property& to, ObjectId id) const {
        const mat4& toWorld = pose_.objects[id];
        link(to, "Parent", scene_.objects[id].parent);
        to.add("Position", translationOf(toWorld)).unit = kFeet;
        const vec3 scale(glm::length(toWorld[0]), glm::length(toWorld[1]), glm::length(toWorld[2]));
        if (maxComponent(glm::abs(scale - 1.0F)) > 1e-3F || isMirrored(toWorld)) {
            to.add("Scale", scale);
            to.add("Mirrored", isMirrored(toWorld));
        }
    }

    void fillCollider(Property& to, ColliderId id) const {
        const Collider& collider = scene_.colliders[id];
        const Box bounds = colliderBounds(pose_, id);
        to.add(collider.physical.role == Physical::Role::Detector ? "Region" : "Collider",
               referenceTo(collider.origin.record));
        if (!bounds.empty()) {
            to.add("Its centre", bounds.center()).unit = kFeet;
            to.add("Its size", bounds.size()).unit = kFeet;
        }
    }

    void fillGeometry(Property& to, SpanId id) const {
        const Span& span = scene_.spans[id];
        const Mesh& mesh = pose_.meshOf(id);
        to.add("Vertices", mesh.vertexCount);
        to.add("UV channels", mesh.vertices ? mesh.vertices->uvChannels : 0);
        to.add("Size", pose_.spans[id].bounds.empty() ? vec3(0) : pose_.spans[id].bounds.size()).unit = kFeet;
        to.add("Render level", renderLevelText(span.renderLevel));
        to.add("Lighting", nameOf(span.lighting()));
        to.add("Flags", spanFlagNames(span));
        to.add("Sky", pose_.spans[id].sky);
        if (span.minDistance < span.maxDistance) {
            to.add("Drawn from", span.minDistance).unit = kFeet;
            to.add("Drawn to", span.maxDistance).unit = kFeet;
        }
        std::vector<RecordId> ids{scene_.drawables[span.drawable].record};
        for (const VisRegionId region : span.visRegions) {
            ids.push_back(scene_.visRegions[region].origin.record);
        }
        if (span.fog) {
            ids.push_back(scene_.fogs[span.fog].origin.record);
        }
        records(to, "Records", ids);
    }

    static void fillPassState(Property& to, const Pass& pass) {
        to.add("Blend", blendName(pass.blend));
        to.add("Depth", depthText(pass));
        fillPassTests(to, pass);
    }

    [[nodiscard]] SpanLights lightsActingOn(SpanId id) const {
        return pose_.spans[id].bounds.empty() ? SpanLights() : lights_.gather(id);
    }

    [[nodiscard]] float strengthOf(const LightUse& use, SpanId on) const {
        return use.scale *
               strengthAt(scene_.lights[use.light], pose_.lights[use.light], pose_.spans[on].bounds.center());
    }

private:
    template <class Items>
    void links(Property& to, const char* label, const Items& subjects) const {
        if (!subjects.empty()) {
            Property& list = to.add(label, List());
            for (const auto& subject : subjects) {
                list.add("", referenceTo(subject));
            }
        }
    }

    template <class T>
    void link(Property& to, const char* label, Id<T> id) const {
        if (id) {
            to.add(label, referenceTo(id));
        }
    }

    template <class T>
    void nest(Property& to, const std::string& label, Id<T> id, bool folded = false) const {
        if (id) {
            Property& child = to.add(label, referenceTo(id));
            child.folded = folded;
            fill(child, id);
        }
    }

    template <class T>
    void nestAll(Property& to, const char* listLabel, const char* label, const std::vector<Id<T>>& ids,
                 bool folded) const {
        if (!ids.empty()) {
            Property& list = to.add(listLabel, List());
            for (const Id<T> id : ids) {
                nest(list, label, id, folded);
            }
        }
    }

    void records(Property& to, const char* label, const std::vector<RecordId>& ids) const {
        links(to, label, ids);
        if (ids.size() > 1) {
            to.children.back().folded = true;
        }
    }

    /// Whether they can be found or not.
    void fillAttachments(Property& to, const Origin& object) const {
        const auto& record = *(*scene_.records)[object.record].as<format::SceneObject>();
        format::Keys keys{record.coordinate, record.draw, record.simulation, record.audio};
        keys.insert(keys.end(), record.interfaces.begin(), record.interfaces.end());
        keys.insert(keys.end(), record.modifiers.begin(), record.modifiers.end());
        Property list{"Interfaces and modifiers", List()};
        for (const format::Key& key : keys) {
            const RecordId found = scene_.records->find(key, object.page.index);
            if (key) {
                list.add("", Reference{format::nameOf(key.type), toUtf8(key.name), found ? Subject(found) : Subject()});
            }
        }
        if (!list.children.empty()) {
            to.children.push_back(std::move(list));
        }
    }

    template <class T>
    void fillFrom(Property& to, const Table<T>& table, RecordId record) const {
        for (const Id<T> id : table.ids()) {
            if (table[id].origin.record == record) {
                return fillRecord(to, id);
            }
        }
    }

    void fillRecord(Property& to, VolumeId id) const {
        const SoftVolume& volume = scene_.volumes[id];
        to.add("Inside", volume.inside);
        to.add("Outside", volume.outside);
        to.add("Soft distance", volume.softDistance);
        to.add("At the camera", strengthAt(pose_, id, plan_.view.eye()));
        std::vector<RecordId> parts;
        parts.reserve(volume.parts.size());
        for (const VolumeId part : volume.parts) {
            parts.push_back(scene_.volumes[part].origin.record);
        }
        links(to, "Made of", parts);
    }

    void fillRecord(Property& to, VisRegionId id) const {
        const VisRegion& region = scene_.visRegions[id];
        to.add("Effect", effectText(region));
        if (region.volume) {
            records(to, "Soft volume", {scene_.volumes[region.volume].origin.record});
        }
    }

    void fillRecord(Property& to, FogId id) const {
        const format::Fog& fog = scene_.fogs[id].fog;
        to.add("Kind", nameOf(fog.kind));
        to.add("Start", fog.start);
        to.add("End", fog.end);
        to.add("Density", fog.density);
        to.add("Colour", Color{fog.color});
    }

    void fillLights(Property& to, SpanId id) const {
        const SpanLights acting = lightsActingOn(id);
        Property list{"Lights acting", List()};
        for (const std::vector<LightUse>* uses : {&acting.ordinary, &acting.projectors}) {
            for (const LightUse& use : *uses) {
                Property& entry = list.add(uses == &acting.ordinary ? "Light" : "Projector", referenceTo(use.light));
                entry.add("Strength", strengthOf(use, id));
            }
        }
        to.children.push_back(std::move(list));
    }

    static void fillPassTests(Property& to, const Pass& pass) {
        if (pass.alphaThreshold > 0) {
            to.add("Alpha above", std::floor(pass.alphaThreshold * 255));
        }
        if (pass.fog != FogColor::Environment) {
            to.add("Fog", nameOf(pass.fog));
        }
    }

    void fillPass(Property& to, const Pass& pass) const {
        to.add("Blend", blendText(pass.blend));
        to.add("Depth", depthText(pass));
        fillPassTests(to, pass);
        Property& layers = to.add("Layers", List());
        for (const LayerId layer : pass.layers) {
            nest(layers, "Layer", layer, layer != pass.base());
        }
        for (const Stage& stage : pass.stages) {
            if (std::ranges::count(pass.layers, stage.layer) == 0) {
                nest(layers, "Piggyback", stage.layer, true);
            }
        }
    }

    const Scene& scene_;
    const Pose& pose_;
    const plan::ViewPlan& plan_;
    plan::Absences absences_;
    LightGatherer lights_;
};

} // namespace

Property describe(const Subject& subject, const Pose& pose, const plan::ViewPlan& plan) {
    const Describer describer(pose, plan);
    Property root{"Record", describer.referenceTo(subject)};
    std::visit([&](const auto& id) { describer.fill(root, id); }, subject);
    describer.fillUsers(root, subject);
    return root;
}

Property describeGeometry(ObjectId object, SpanId part, const Pose& pose, const plan::ViewPlan& plan) {
    const Describer describer(pose, plan);
    Property facts;
    if (object) {
        describer.fillPlacement(facts, object);
        if (const ColliderId collider = pose.scene().objects[object].collider) {
            describer.fillCollider(facts, collider);
        }
    }
    if (part) {
        facts.add("Triangles", pose.meshOf(part).triangleCount());
        describer.fillGeometry(facts, part);
    }
    return facts;
}

Property describeLayer(LayerId layer, MaterialId material, const Pose& pose, const plan::ViewPlan& plan) {
    Property facts;
    for (const Pass& pass : material ? std::span(pose.scene().materials[material].passes) : std::span<const Pass>()) {
        if (std::ranges::count(pass.layers, layer) + std::ranges::count(pass.stages, layer, &Stage::layer) > 0) {
            Describer::fillPassState(facts, pass);
            break;
        }
    }
    Describer(pose, plan).fill(facts, layer);
    return facts;
}

Property describeLayerBriefly(LayerId layer, MaterialId material, const Pose& pose, const plan::ViewPlan& plan) {
    Property facts = describeLayer(layer, material, pose, plan);
    std::erase_if(facts.children, [](const Property& fact) { return fact.minor; });
    // The transform's scale stands for all of it.
    const mat4& transform = pose.layers[layer].transform;
    const std::string u = figure(glm::length(vec3(transform[0])));
    const std::string v = figure(glm::length(vec3(transform[1])));
    if (transform != mat4(1)) {
        std::get<std::string>(std::ranges::find(facts.children, "Coordinates", &Property::label)->value) +=
            u == v ? ", × " + u : fmt::format(", × {} by {}", u, v);
    }
    return facts;
}

Property describeAlone(const Subject& subject, const Pose& pose, const plan::ViewPlan& plan) {
    const Describer describer(pose, plan);
    Property facts;
    std::visit([&](const auto& id) { describer.fill(facts, id); }, subject);
    return facts;
}

std::vector<std::pair<LightId, float>> lightsOn(SpanId part, const Pose& pose, const plan::ViewPlan& plan) {
    const Describer describer(pose, plan);
    const SpanLights acting = describer.lightsActingOn(part);
    std::vector<std::pair<LightId, float>> lights;
    for (const std::vector<LightUse>* uses : {&acting.ordinary, &acting.projectors}) {
        for (const LightUse& use : *uses) {
            lights.emplace_back(use.light, describer.strengthOf(use, part));
        }
    }
    return lights;
}

std::vector<Subject> usersInFrame(const Subject& subject, const plan::ViewPlan& plan) {
    std::vector<Subject> users = usersOf(plan.pose->scene(), subject);
    const auto* light = std::get_if<LightId>(&subject);
    const auto has = [&](const std::vector<LightUse>& uses) {
        return light && std::ranges::count(uses, *light, &LightUse::light) > 0;
    };
    for (const plan::Item& item : plan.items) {
        if (has(item.lights.ordinary) || has(item.lights.projectors)) {
            users.emplace_back(item.span);
        }
    }
    return users;
}

} // namespace ageview::inspect
