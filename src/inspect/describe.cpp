#include "inspect/describe.h"

#include "base/text.h"
#include "inspect/users.h"
#include "inspect/wording.h"
#include "plan/culling.h"

#include <fmt/format.h>

#include <algorithm>

namespace ageview::inspect {
namespace {

using namespace world;

class Describer {
public:
    Describer(const Pose& pose, const plan::ViewPlan& plan)
        : scene_(pose.scene()), pose_(pose), plan_(plan), lights_(pose, visSetFor(pose, plan.view)) {}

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
        const mat4& toWorld = pose_.objects[id];
        link(to, "Page", object.origin.page);
        link(to, "Parent", object.parent);
        to.add("Position", translationOf(toWorld));
        const vec3 scale(glm::length(toWorld[0]), glm::length(toWorld[1]), glm::length(toWorld[2]));
        if (maxComponent(glm::abs(scale - 1.0F)) > 1e-3F || isMirrored(toWorld)) {
            to.add("Scale", scale);
            to.add("Mirrored", isMirrored(toWorld));
        }
        nestAll(to, "Parts", "Part", object.spans, object.spans.size() > 2);
        nestAll(to, "Lights", "Light", object.lights, false);
        links(to, "Children", object.children);
        fillAttachments(to, object.origin);
    }

    void fill(Property& to, SpanId id) const {
        const Span& span = scene_.spans[id];
        const Absence absence = plan_.absences[id];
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
        to.add("Opacity", values.opacity);
        to.add("Preshade", Color{values.preshade});
        to.add("Runtime", Color{values.runtime});
        to.add("Ambient", Color{values.ambient});
        if (layer.flags.shade & format::shade::kSpecular) {
            to.add("Specular", Color{values.specular});
            to.add("Specular power", layer.specularPower);
        }
        to.add("Coordinates", coordinatesText(layer));
        if (values.transform != mat4(1)) {
            to.add("U axis", vec3(values.transform[0]));
            to.add("V axis", vec3(values.transform[1]));
            to.add("UV offset", translationOf(values.transform));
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
        to.add("Position", pose.position());
        if (light.kind != Light::Kind::Omni) {
            to.add("Direction", pose.direction());
        }
        if (!light.directional()) {
            to.add("Attenuation", pose.values.attenuation);
            to.add("Range", pose.range());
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

    /// A light's include the parts that it shines on in this frame.
    void fillUsers(Property& to, const Subject& subject) const {
        std::vector<Subject> users = usersOf(scene_, subject);
        if (const auto* light = std::get_if<LightId>(&subject)) {
            addLitSpans(*light, users);
        }
        links(to, "Used by", users);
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

    void fillGeometry(Property& to, SpanId id) const {
        const Span& span = scene_.spans[id];
        const Mesh& mesh = pose_.meshOf(id);
        to.add("Vertices", mesh.vertexCount);
        to.add("UV channels", mesh.vertices ? mesh.vertices->uvChannels : 0);
        to.add("Size", pose_.spans[id].bounds.empty() ? vec3(0) : pose_.spans[id].bounds.size());
        to.add("Render level", renderLevelText(span.renderLevel));
        to.add("Lighting", nameOf(span.lighting()));
        to.add("Flags", spanFlagNames(span));
        to.add("Sky", pose_.spans[id].sky);
        if (span.minDistance < span.maxDistance) {
            to.add("Drawn from", span.minDistance);
            to.add("Drawn to", span.maxDistance);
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

    void fillLights(Property& to, SpanId id) const {
        const SpanLights acting = pose_.spans[id].bounds.empty() ? SpanLights() : lights_.gather(id);
        Property list{"Lights acting", List()};
        for (const std::vector<LightUse>* uses : {&acting.ordinary, &acting.projectors}) {
            for (const LightUse& use : *uses) {
                Property& entry = list.add(uses == &acting.ordinary ? "Light" : "Projector", referenceTo(use.light));
                entry.add("Strength", use.scale * strengthAt(scene_.lights[use.light], pose_.lights[use.light],
                                                             pose_.spans[id].bounds.center()));
            }
        }
        to.children.push_back(std::move(list));
    }

    void fillPass(Property& to, const Pass& pass) const {
        to.add("Blend", blendText(pass.blend));
        to.add("Depth", depthText(pass));
        if (pass.alphaThreshold > 0) {
            to.add("Alpha above", std::floor(pass.alphaThreshold * 255));
        }
        if (pass.fog != FogColor::Environment) {
            to.add("Fog", nameOf(pass.fog));
        }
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

    void addLitSpans(LightId light, std::vector<Subject>& users) const {
        const auto has = [&](const std::vector<LightUse>& uses) {
            return std::ranges::count(uses, light, &LightUse::light) > 0;
        };
        for (const plan::Item& item : plan_.items) {
            if (has(item.lights.ordinary) || has(item.lights.projectors)) {
                users.emplace_back(item.span);
            }
        }
    }

    const Scene& scene_;
    const Pose& pose_;
    const plan::ViewPlan& plan_;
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

} // namespace ageview::inspect
