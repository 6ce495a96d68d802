#include "author/demo/dusk.h"
#include "author/demo/island.h"
#include "author/demo/layout.h"
#include "author/demo/noise.h"
#include "author/demo/patterns.h"
#include "author/demo/shapes.h"
#include "base/parallel.h"
#include "format/records/waves.h"

namespace ageview::author::demo {
namespace {

using namespace format;

constexpr LayerFlags kCutOutFlags{.blend = blend::kTest | blend::kAlphaTestHigh, .misc = misc::kTwoSided};

/// Pines that the wind has bent, and the shrubs between them.
struct Grove {
    /// A flattened cloud of cards, which is lit as one round body.
    void addCrown(const vec3& center, float radius) {
        const vec3 radii = radius * vec3(1, 1, 0.36F);
        for (int i = 0; i < static_cast<int>(8 + 2.2F * radius * radius); ++i) {
            const vec3 out = glm::normalize(vec3{random.within(1), random.within(1), random.between(-0.3F, 1)});
            const vec3 position = center + radii * out * random.between(0.6F, 1);
            const mat4 turn = rotation(random.within(kPi), kUp);
            Model sprig = card(vec2(3.4F)).transform(turn * rotation(random.within(1.2F), {1, 0, 0})).move(position);
            for (std::size_t k = 0; k < sprig.vertices.size(); ++k) {
                sprig.vertices.normals[k] = glm::normalize((sprig.vertices.positions[k] - center) / radii + 0.7F * kUp);
            }
            foliage.add(sprig);
        }
        shade.add(sphere(0.6F, 4).transform(translation(center) * scaling(radii)));
    }

    void addPine(vec2 place, float height) {
        const vec3 root = groundAt(place) - kUp;
        const vec3 lean = height * vec3{random.between(0.1F, 0.4F), random.within(0.15F), 0};
        const float girth = height / 26;
        const auto trunkAt = [&](float share) {
            const vec3 bend = lean * (share * share + 0.13F * std::sin(7 * share));
            return vec4(root + height * share * kUp + bend, girth * (1.15F - 0.85F * share));
        };
        wood.add(tube({8, 14}, trunkAt));
        addCrown(vec3(trunkAt(1)), 0.24F * height);
        forSteps(6, [&](float step) {
            const vec4 fork = trunkAt(0.45F + 0.5F * step);
            const vec3 reach =
                height * (0.38F - 0.16F * step) * outwards(15 * step + random.within(0.5F)) + 0.3F * lean;
            const auto branchAt = [&](float share) {
                return vec4(vec3(fork) + reach * share + 0.16F * height * share * share * kUp,
                            fork.w * (0.6F - 0.4F * share));
            };
            wood.add(tube({5, 5}, branchAt));
            addCrown(vec3(branchAt(1)), height * random.between(0.13F, 0.2F));
        });
    }

    Random random{5};
    Model wood;
    Model foliage;
    Model shade; ///< Stands in for the foliage when shadows are traced.
};

Model tuft(const vec3& root, const vec3& light, Random random) {
    const vec2 size = random.between(0.7F, 1.3F) * vec2(2.3F, 1.7F);
    Model blades = card(size).move(0.42F * size.y * kUp).scaleUvs({0.5F, 1});
    const bool flowering = mottle(vec2(root) / kIslandSide, vec2(14), 1) + random.within(0.25F) > 0.2F;
    for (vec3& uvw : blades.vertices.uvws) {
        uvw.x += flowering ? 0.5F : 0;
    }
    return Model(blades)
        .add(blades.transform(rotation(kPi / 2, kUp)))
        .transform(translation(root) * rotation(random.within(kPi), kUp))
        .tint(toRgba({light, 1}));
}

} // namespace

void addTrees(Island& site) {
    Grove grove;
    // Place and height.
    for (const vec3 pine : {vec3(33, -22, 27), vec3(56, -6, 34), vec3(74, -24, 24), vec3(80, 8, 28), vec3(42, 26, 26),
                            vec3(-41, 22, 33), vec3(-12, 44, 22)}) {
        grove.addPine(pine, pine.z);
    }
    for (int count = 0; count < 44;) {
        const vec2 place{grove.random.within(100), grove.random.within(60)};
        if (turfAt(place) > 0.9F && sandAt(place) == 0 && !isBuiltOn(place, 2.5F)) {
            grove.addCrown(groundAt(place) + 0.6F * kUp, grove.random.between(1.5F, 3));
            ++count;
        }
    }

    Layer needles = site.layer("Needles", {256, 256}, pattern::needles, 1, Encoding::Dxt5);
    needles.flags = kCutOutFlags;
    site.castShadow(grove.shade);
    site.place({"Trunks", grove.wood.tint({170, 160, 160, 255}), site.timber});
    site.place({"Foliage", grove.foliage, site.page.material("Needles", {needles}), false, false, kCutOut});
}

void addGrass(Island& site, const Baker& baker) {
    Random random(9);
    std::vector<vec3> roots;
    while (roots.size() < 5000) {
        const vec2 place{random.between(-90, 110), random.between(-70, 65)};
        if (!isBuiltOn(place, 0.3F) && turfAt(place) - 2 * sandAt(place) > random.between(0.3F, 1)) {
            roots.push_back(groundAt(place));
        }
    }
    std::vector<Model> tufts(roots.size());
    parallelFor(roots.size(), [&](std::size_t i) {
        // Blades stand upright, and so catch more of a low sun than the ground does.
        const vec3 normal = glm::normalize(groundNormal(roots[i]) + 0.4F * towardsSun());
        tufts[i] = tuft(roots[i], baker.lightAt({roots[i] + 0.8F * kUp, normal}, 16), Random(i));
    });
    std::array<Model, 4> quarters;
    for (std::size_t i = 0; i < roots.size(); ++i) {
        quarters[(roots[i].x > 0 ? 1 : 0) + (roots[i].y > 0 ? 2 : 0)].add(tufts[i]);
    }

    Layer blades = site.layer("Tufts", {512, 256}, pattern::tufts, 1, Encoding::Dxt5);
    blades.flags = kCutOutFlags;
    blades.flags.clamp = clamp::kV;
    const Key material = site.page.material("Grass", {blades});
    const Key object = site.page.object("Grass");
    for (const Model& quarter : quarters) {
        site.page.addMesh(object, quarter, material, kCutOut);
    }
    site.page.addModifier(
        object, Class::plGrassShaderMod,
        GrassShader{material,
                    {{{{0.16F, -0.1F, 0}, {-0.03F, 0.02F, 0.3F}}, {{0.06F, 0.06F, 0}, {0.11F, 0.17F, 0.7F}}}}});
}

} // namespace ageview::author::demo
