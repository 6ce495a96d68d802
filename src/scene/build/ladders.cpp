#include "format/records/ladders.h"

#include "base/text.h"
#include "scene/build/builder.h"
#include "scene/scripts/stock_scripts.h"

namespace ageview::scene {
namespace {

vec3 levelled(const vec3& direction) {
    return unitOr(direction * vec3(1, 1, 0), vec3(0));
}

/// Mounting and stepping off take 6 feet between them, and each loop of the animation 2 more.
float heightOf(const format::LadderEnd& end) {
    using Kind = format::LadderEnd::Kind;
    return end.kind == Kind::TwoFeet ? 2 : end.kind == Kind::FourFeet ? 4 : 6 + 2 * static_cast<float>(end.loops);
}

/// The files do not say which two ends belong together. Each takes the end of the opposite sense that is nearest to
/// where it should lead or, if it does not know its height, nearest in plan.
void pairLadders(Builder& builder) {
    constexpr float kFarthestMiss = 8;
    constexpr float kFarthestInPlan = 20;
    Table<Ladder>& ladders = builder.scene.ladders;
    for (Ladder& ladder : ladders) {
        float nearest = ladder.height > 0 ? kFarthestMiss : kFarthestInPlan;
        for (const Ladder& other : ladders) {
            const vec3 way = translationOf(builder.places[other.object]) - translationOf(builder.places[ladder.object]);
            const float miss = ladder.height > 0 ? glm::distance(way, ladder.likelyWay()) : glm::length(vec2(way));
            if (other.leadsUp != ladder.leadsUp && (ladder.leadsUp ? way.z > 0 : way.z < 0) && miss < nearest) {
                nearest = miss;
                ladder.otherEnd = other.object;
                ladder.facing = ladder.height > 0 ? ladder.facing : levelled(way);
            }
        }
    }
}

/// Some climbs are behaviours that a script starts. Their ends are the regions of the script's activators.
void addScriptedLadders(Builder& builder, const Script& script) {
    const Wiring& wiring = builder.scene.wiring;
    for (const LadderParameter& parameter : script.stock->ladders) {
        const std::string direction = script.text(parameter.direction);
        const bool leadsUp = direction.empty() ? parameter.leadsUp : equalsIgnoringCase(direction, "up");
        for (const RecordId record : script.records(parameter.activator)) {
            if (const TriggerId id = wiring.idAt<Trigger>(record)) {
                const Trigger& trigger = wiring.triggers[id];
                const ObjectId object =
                    trigger.regions.empty() ? trigger.object : wiring.regions[trigger.regions.front()].object;
                builder.scene.ladders.add({object, builder.scene.objects[object].collider, leadsUp});
                break;
            }
        }
    }
}

} // namespace

void buildLadders(Builder& builder) {
    Scene& scene = builder.scene;
    builder.forEachModifier<format::LadderEnd>([&](ObjectId id, const RecordEntry& item, const format::LadderEnd& end) {
        scene.wiring.receivers[item.record] = scene.ladders.add(
            {id, scene.objects[id].collider, end.leadsUp, levelled(end.facing), heightOf(end), {}, end.enabled});
    });
    for (const Script& script : scene.wiring.scripts) {
        if (script.stock) {
            addScriptedLadders(builder, script);
        }
    }
    pairLadders(builder);
    builder.forEachModifier<format::Ladder>([&](ObjectId, const RecordEntry& item, const format::Ladder& ladder) {
        const ObjectId top = builder.id<Object>(ladder.topExit, item);
        const ObjectId bottom = builder.id<Object>(ladder.bottomExit, item);
        if (top && bottom) {
            const vec3 facing = levelled(translationOf(builder.places[top]) - translationOf(builder.places[bottom]));
            scene.ladders.add({.object = bottom, .leadsUp = true, .facing = facing, .otherEnd = top});
            scene.ladders.add({.object = top, .leadsUp = false, .facing = -facing, .otherEnd = bottom});
        }
    });
}

} // namespace ageview::scene
