#include "format/records/drawables.h"
#include "scene/build/builder.h"
#include "scene/build/curves.h"

#include <fmt/format.h>

namespace ageview::scene {
namespace {

using format::ParticleEmitter;
using format::ParticleSystem;

void addObstacle(Builder& builder, const RecordEntry& effect, const format::ParticleCollision& collision,
                 Emitter::Effects& effects) {
    const RecordEntry* owner = builder.resolve(collision.object, effect);
    const auto* object = owner ? owner->as<format::SceneObject>() : nullptr;
    for (const format::Key& key : object ? std::span(object->interfaces) : std::span<const format::Key>()) {
        if (const auto* bound = builder.record<format::BoundInterface>(key, *owner); bound && owner->id<Object>()) {
            if (builder.afford(sizeof(Emitter::Obstacle), effect, "an obstacle")) {
                effects.obstacles.push_back({owner->id<Object>(), bound->volume.planes, effect.key().type, &collision});
            }
        }
    }
}

Emitter::Effects effectsOf(Builder& builder, const RecordEntry& item, const ParticleSystem& system) {
    Emitter::Effects effects;
    format::Keys keys = system.forces;
    keys.insert(keys.end(), system.effects.begin(), system.effects.end());
    keys.insert(keys.end(), system.constraints.begin(), system.constraints.end());
    if (keys.size() > format::limits::kParticleEffects) {
        builder.report(
            Severity::Warning, ProblemKind::BadValue, item,
            fmt::format("its {} effects are cut to the limit of {}", keys.size(), format::limits::kParticleEffects));
    }
    for (const format::Key& key : std::span(keys).first(std::min(keys.size(), format::limits::kParticleEffects))) {
        const RecordEntry* effect = builder.resolve(key, item);
        if (!effect) {
            continue;
        }
        effects.followSystem |= key.type == format::Class::plParticleFollowSystemEffect;
        if (const auto* wind = effect->as<format::ParticleWind>()) {
            effects.winds.push_back({wind, key.type == format::Class::plParticleLocalWind,
                                     unitOr(unitOr(wind->direction, vec3(0)) + wind->referenceDirection, vec3(0))});
        } else if (const auto* volume = effect->as<format::ParticleFadeVolume>()) {
            effects.fadeVolume = volume;
        } else if (const auto* flock = effect->as<format::ParticleFlock>()) {
            effects.flock = flock;
        } else if (const auto* collision = effect->as<format::ParticleCollision>()) {
            addObstacle(builder, *effect, *collision, effects);
        }
    }
    return effects;
}

Emitter::Curves lifeCurvesOf(const ParticleSystem& system, format::Game game) {
    return {curveOf(system.ambient, game), curveOf(system.diffuse, game), curveOf(system.opacity, game),
            curveOf(system.width, game), curveOf(system.height, game)};
}

/// The object's draw interface names a drawable that holds no geometry for it, only its place in the order.
std::optional<Span> prototypeSpan(Builder& builder, ObjectId object, const RecordEntry& item,
                                  const ParticleSystem& system) {
    const RecordEntry& owner = builder.itemOf(object);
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

std::uint64_t bytesOf(const Emitter& emitter, const Span& span) {
    constexpr std::size_t kParticleBytes = 256; // Its state, and four vertices.
    return sizeof(Emitter) + sizeof(Span) + sizeof(LightId) * (span.permaLights.size() + span.visRegions.size()) +
           kParticleBytes * emitter.maxParticles;
}

} // namespace

void buildParticles(Builder& builder) {
    Scene& scene = builder.scene;
    std::size_t particlesLeft = format::limits::kParticlesInAge;
    builder.forEachModifier<ParticleSystem>([&](ObjectId object, RecordEntry& item, const ParticleSystem& system) {
        const std::optional<Span> span = prototypeSpan(builder, object, item, system);
        Emitter emitter{.system = &system,
                        .curves = item.share([&] { return lifeCurvesOf(system, item.game()); }),
                        .effects = std::make_shared<Emitter::Effects>(effectsOf(builder, item, system))};
        for (; span && emitter.index < system.emitters.size(); ++emitter.index) {
            const ParticleEmitter& settings = emitter.settings();
            const bool updates = (settings.flags & ParticleEmitter::NeedsUpdate) != 0 || settings.generator.oneTime();
            if (settings.type == format::Class::None || !updates ||
                (settings.flags & ParticleEmitter::InReserve) != 0) {
                continue;
            }
            emitter.maxParticles =
                std::min({std::size_t{settings.maxParticles}, format::limits::kParticlesInEmitter, particlesLeft});
            if (!builder.afford(bytesOf(emitter, *span), item, "an emitter")) {
                return;
            }
            particlesLeft -= emitter.maxParticles;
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
