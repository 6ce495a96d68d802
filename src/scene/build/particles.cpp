#include "format/drawables.h"
#include "format/limits.h"
#include "scene/build/builder.h"

#include <fmt/format.h>

namespace ageview::scene {
namespace {

using format::ParticleEmitter;
using format::ParticleSystem;

void addObstacle(Builder& builder, const Item& effect, const format::ParticleCollision& collision,
                 Emitter::Effects& effects) {
    const Item* owner = builder.resolve(collision.object, effect);
    const auto* object = owner ? owner->as<format::SceneObject>() : nullptr;
    for (const format::Key& key : object ? object->interfaces : format::Keys()) {
        if (const auto* bound = builder.record<format::BoundInterface>(key, *owner); bound && owner->id<Object>()) {
            effects.obstacles.push_back({owner->id<Object>(), bound->planes, effect.key().type, collision});
        }
    }
}

Emitter::Effects effectsOf(Builder& builder, const Item& item, const ParticleSystem& system) {
    Emitter::Effects effects;
    for (const format::Key& key :
         std::span(system.effects).first(std::min(system.effects.size(), format::limits::kParticleEffects))) {
        const Item* effect = builder.resolve(key, item);
        if (!effect) {
            continue;
        }
        effects.followSystem |= key.type == format::Class::plParticleFollowSystemEffect;
        if (const auto* wind = effect->as<format::ParticleWind>()) {
            effects.winds.push_back(*wind);
        } else if (const auto* volume = effect->as<format::ParticleFadeVolume>()) {
            effects.fadeVolume = *volume;
        } else if (const auto* flock = effect->as<format::ParticleFlock>()) {
            effects.flock = *flock;
        } else if (const auto* collision = effect->as<format::ParticleCollision>()) {
            addObstacle(builder, *effect, *collision, effects);
        }
    }
    return effects;
}

/// The object's draw interface names a drawable that holds no geometry for it, only its place in the order.
std::optional<Span> prototypeSpan(Builder& builder, ObjectId object, const Item& item, const ParticleSystem& system) {
    const Item& owner = builder.itemOf(object);
    const auto* interface = builder.record<format::DrawInterface>(owner.as<format::SceneObject>()->draw, owner);
    if (!interface) {
        return std::nullopt;
    }
    Span span{.drawable = builder.scene.drawables.add(item.origin()),
              .object = object,
              .material = materialFor(builder, system.material, item),
              .renderLevel = format::render_level::kBlended,
              .props = format::span_prop::kLiteVtxPreshaded | format::span_prop::kRunTimeLight,
              .visRegions = builder.ids<VisRegion>(interface->visRegions, owner),
              .permaLights = builder.ids<Light>(system.lights, item),
              .deforms = true};
    for (const format::DrawInterface::Part& part : interface->parts) {
        if (const auto* drawable = builder.record<format::Drawable>(part.drawable, owner); drawable && part.group < 0) {
            span.renderLevel = drawable->renderLevel;
            span.drawableProps = drawable->props;
        }
    }
    span.stored = !span.material               ? Absence::NoMaterial
                  : interface->base.disabled() ? Absence::InterfaceDisabled
                                               : Absence::None;
    return span;
}

} // namespace

void buildParticles(Builder& builder) {
    Scene& scene = builder.scene;
    std::size_t budget = format::limits::kParticlesInAge;
    builder.forEachModifier<ParticleSystem>([&](ObjectId object, Item& item, const ParticleSystem& system) {
        const std::optional<Span> span = prototypeSpan(builder, object, item, system);
        Emitter emitter{.system = item.share<ParticleSystem>(),
                        .effects = std::make_shared<Emitter::Effects>(effectsOf(builder, item, system))};
        for (; span && emitter.index < system.emitters.size(); ++emitter.index) {
            const ParticleEmitter& settings = emitter.settings();
            const bool updates = (settings.flags & ParticleEmitter::NeedsUpdate) != 0 || settings.generator.oneTime;
            if (!updates || (settings.flags & ParticleEmitter::InReserve) != 0) {
                continue;
            }
            emitter.maxParticles =
                std::min({std::size_t{settings.maxParticles}, format::limits::kParticlesInEmitter, budget});
            budget -= emitter.maxParticles;
            if (emitter.maxParticles < settings.maxParticles) {
                builder.report(
                    Severity::Warning, ProblemKind::BadValue, item,
                    fmt::format("its {} particles are cut to the limits of {} in an emitter and {} in an age",
                                settings.maxParticles, format::limits::kParticlesInEmitter,
                                format::limits::kParticlesInAge));
            }
            emitter.span = scene.spans.add(*span);
            scene.objects[object].spans.push_back(emitter.span);
            scene.emitters.push_back(emitter);
        }
    });
}

} // namespace ageview::scene
