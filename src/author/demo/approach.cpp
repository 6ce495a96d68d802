// The way up: a jetty, stairs, and the terrace that the observatory stands on.

#include "author/colliders.h"
#include "author/demo/island.h"
#include "author/demo/layout.h"
#include "author/demo/noise.h"
#include "author/demo/shapes.h"

namespace ageview::author::demo {
namespace {

/// Stands on `here`, with its Y level and towards `there`.
mat4 heading(const vec3& here, const vec3& there) {
    return translation(here) * rotation(std::atan2(here.x - there.x, there.y - here.y), kUp);
}

void addJetty(Island& site) {
    constexpr int kPlanks = 38;
    const vec3 shore = stairsAt(0);
    const float length = glm::distance(kJettyEnd, shore);
    Random random(2);
    Model jetty;
    forSteps(kPlanks, [&](float share) {
        Model plank = slab({6.4F, length / kPlanks - 0.07F, 0.25F}).tint(toRgba({vec3(random.between(0.72F, 1)), 1}));
        const vec3 grain{random.within(2), random.within(2), 0};
        for (vec3& uvw : plank.vertices.uvws) {
            uvw += grain;
        }
        jetty.add(plank.move({random.within(0.15F), share * length, -0.25F}));
    });
    for (const float x : {-3.1F, 3.1F}) {
        jetty.add(slab({0.5F, length, 0.7F}).move({0.8F * x, length / 2, -0.95F}));
        forSteps(4, [&](float share) {
            const vec3 foot(x, share * length, -9);
            jetty.add(
                rod(foot, foot + vec3{random.within(0.2F), random.within(0.2F), random.between(10.4F, 11)}, 0.36F));
        });
    }
    site.place({.name = "Jetty",
                .model = jetty.transform(heading(kJettyEnd, shore)),
                .material = site.timber,
                .props = format::span_prop::kRunTimeLight});

    // Unseen walls, so that the visitor need not steer well.
    Model walls = box({7, 0.2F, 9}).move({0, -0.4F, 4});
    for (const float x : {-3.2F, 3.2F}) {
        walls.add(box({0.2F, length, 9}).move({x, length / 2, 4}));
    }
    addCollider(site.page, site.page.object("JettyEdges"), solid(walls.transform(heading(kJettyEnd, shore))));
}

void addStairs(Island& site) {
    constexpr int kSteps = 28;
    constexpr float kShare = 1.0F / kSteps;
    Random random(4);
    Model steps = slab({kStairWidth + 3, 4, 5}).move(stairsAt(0) - vec3(0, 0, 5.02F));
    Model walls;
    forSteps(kSteps, [&](float share) {
        const mat4 frame = heading(stairsAt(share + kShare), stairsAt(share + 2 * kShare));
        const float tone = random.between(0.85F, 1);
        // Feet wear the edges pale.
        const auto worn = [&](const vec3& point, const vec3&) {
            return vec4(vec3(tone * (point.z > 0 && point.y < 0 ? 1 : 0.55F)), 1);
        };
        steps.add(slab({kStairWidth + 0.4F, 1.85F, 0.64F}).shade(worn).move({0, 0.2F, -0.63F}).transform(frame));
    });
    forSteps(kSteps / 4, [&](float share) {
        const vec3 foot = stairsAt(share + kShare / 2);
        const vec3 head = stairsAt(share + 4.5F * kShare);
        const float length = glm::distance(vec2(foot), vec2(head)) + 0.3F;
        for (const float x : {-kStairWidth / 2 - 0.5F, kStairWidth / 2 + 0.5F}) {
            walls.add(slab({1.1F, length, 5.5F}).move({x, length / 2, -2.6F}).transform(heading(foot, head)));
            steps.add(slab({1.4F, length + 0.2F, 0.3F}).move({x, length / 2, 2.9F}).transform(heading(foot, head)));
        }
    });
    site.place({.name = "Stairs", .model = steps, .material = site.stone, .props = format::span_prop::kRunTimeLight});
    site.place(
        {.name = "StairWalls", .model = walls, .material = site.masonry, .props = format::span_prop::kRunTimeLight});
}

void addTerrace(Island& site) {
    constexpr float kEdge = kTerraceRadius;
    const vec3 level = kTerraceHeight * kUp;
    site.place({"Terrace", turned({{14, 0}, {kEdge, 0}}, 120).move(level), site.paving});
    site.place({"TerraceWall", turned({{kEdge, 0}, {kEdge, -0.8F}, {kEdge + 1.2F, -9}}, 96).move(level), site.masonry});

    // The balustrade leaves a gap for the stairs, which arrive from -Y.
    const vec2 turns(-0.221F, 0.721F);
    const auto rail = [&](float bottom, float top, float inner, float outer) {
        return turned({{inner, bottom}, {inner, top}, {outer, top}, {outer, bottom}, {inner, bottom}}, 90, turns);
    };
    Model balustrade = rail(2.6F, 3, kEdge - 0.9F, kEdge + 0.1F).add(rail(-0.5F, 0.35F, kEdge - 0.9F, kEdge + 0.3F));
    const Model baluster = lathe({{0.22F, 2.6F}, {0.13F, 2.1F}, {0.3F, 0.95F}, {0.14F, 0.55F}, {0.24F, 0.35F}}, 6);
    const Model pier = faceted({{0, 3.9F}, {0.8F, 3.5F}, {0.8F, 3.2F}, {0.62F, 3.2F}, {0.62F, -0.5F}}, 4);
    constexpr int kUprights = 110;
    for (int i = 0; i <= kUprights; ++i) {
        const float angle = 2 * kPi * glm::mix(turns.x, turns.y, static_cast<float>(i) / kUprights);
        balustrade.add(Model(i % 10 == 0 ? pier : baluster).move({kEdge - 0.4F, 0, 0}).transform(rotation(angle, kUp)));
    }
    site.place({"Balustrade", balustrade.move(level), site.stone});
}

} // namespace

void addApproach(Island& site) {
    addJetty(site);
    addStairs(site);
    addTerrace(site);
}

} // namespace ageview::author::demo
