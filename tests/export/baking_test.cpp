#include "author/texture_encoder.h"
#include "base/random.h"
#include "support/glb_file.h"
#include "support/pictures.h"

namespace ageview::test {
namespace {

using namespace author;
using namespace format;
using exports::Loss;
using nlohmann::json;

/// A wall of 10 feet at the origin. Both its UV channels run from 0 at the top left to 1, until a test changes them.
struct Baking : testing::Test {
    static constexpr vec3 kBehind{40, 80, 160};
    static constexpr vec2 kLeft{-2.6F, 0.3F};
    static constexpr vec2 kRight{2.6F, 0.3F};

    TestAge age;
    Model wall = card(vec2(10));
    std::uint32_t props = 0;

    void SetUp() override {
        wall.addChannel([&](std::size_t i) { return wall.vertices.uvw(i, 0); });
    }

    Key halves(const vec4& left, const vec4& right, int side = 16) {
        return age.main.texture("Halves", paint(Extent(side), [=](vec2 uv) { return uv.x < 0.5F ? left : right; }));
    }

    Layer lightmap(const Key& texture) {
        return {.texture = texture,
                .flags = {blend::kMult, clamp::kU | clamp::kV, 0, z::kNoZWrite, misc::kLightMap},
                .uvwSource = 1};
    }

    /// A texture of 64 texels in stripes, of which so many lie across the wall.
    Layer stripes(float repeats, const vec4& first = vec4(1), const vec4& second = {0.2F, 0.2F, 0.2F, 1}) {
        return {
            .texture = age.main.texture(
                "Stripes", paint(Extent(64), [=](vec2 uv) { return glm::fract(8 * uv.x) < 0.5F ? first : second; })),
            .values = {.transform = scaling(vec3(repeats))}};
    }

    /// The middle of a first stripe near this X, or of a second.
    static vec2 onStripe(float x, float repeats, bool second) {
        const float feet = 10 / (8 * repeats);
        return {(std::floor((x + 5) / feet) + (second ? 0.75F : 0.25F)) * feet - 5, 0.3F};
    }

    GlbFile exported(const std::vector<Layer>& layers, const std::vector<Layer>& piggybacks = {},
                     const exports::GlbRequest& request = {}) {
        age.main.addMesh(age.main.object("Wall"), wall, age.main.material("Wall", layers, piggybacks)).props = props;
        return GlbFile(age.scene(), request);
    }

    static json baseOf(const GlbFile& gltf) { return gltf.named("materials", "Wall")["pbrMetallicRoughness"]; }
};

TEST_F(Baking, ASimpleMaterialKeepsItsTextureItsColourAndItsTriangles) {
    const Image picture = paint({8, 8}, [](vec2 uv) { return vec4(uv, 0.5F, 1); });
    wall.shade([](const vec3& position, const vec3&) { return vec4(vec3(position.x < 0 ? 0 : 1), 1); });
    const GlbFile gltf =
        exported({{.texture = age.main.texture("Brick", picture), .values = {.preshade = {1, 0.5F, 1}}}});
    EXPECT_EQ(gltf.root["images"].size(), 1U);
    EXPECT_TRUE(gltf.pixelsOf(baseOf(gltf)["baseColorTexture"]).pixels == picture.pixels);
    EXPECT_NEAR(baseOf(gltf)["baseColorFactor"][1], 0.23, 0.02);
    EXPECT_EQ(gltf.trianglesOf("Wall").size(), 2U);
    EXPECT_TRUE(gltf.glb.losses.empty());
}

TEST_F(Baking, ATurnedOrShearedTextureLiesAsInTheAge) {
    for (const mat4& transform : {rotation(kPi / 2, kUp), mat4(mat3({0, 1, 0}, {-1, 3, 0}, kUp))}) {
        TestAge own;
        const Key texture =
            own.main.texture("Halves", paint({16, 16}, [](vec2 uv) { return vec4(uv.x < 0.5F, 0, 1, 1); }));
        own.card("Wall", vec3(0),
                 own.main.material("Wall", {{.texture = texture, .values = {.transform = transform}}}));
        const GlbFile gltf(own.scene());
        // Either takes v to -u.
        EXPECT_THAT(gltf.colorAt({1, 2.5F}), isColor(0, 0, 255));
        EXPECT_THAT(gltf.colorAt({1, -2.5F}), isColor(255, 0, 255));
    }
}

TEST_F(Baking, LayersThatRepeatTogetherShareOneSmallTile) {
    wall.scaleUvs(vec2(100));
    Layer detail = stripes(2, vec4(1), {0.5F, 0.5F, 0.5F, 1});
    detail.flags = {.blend = blend::kMult, .z = z::kNoZWrite};
    const GlbFile gltf = exported({{.texture = age.flatTexture({200, 100, 50, 255})}, detail});
    EXPECT_EQ(gltf.pixelsOf(baseOf(gltf)["baseColorTexture"]).size, Extent(128));
    EXPECT_THAT(gltf.colorAt(onStripe(3, 200, false)), isColor(200, 100, 50));
    EXPECT_THAT(gltf.colorAt(onStripe(3, 200, true)), isColor(100, 50, 25));
}

TEST_F(Baking, ALightmapOnASmallWallIsBakedIntoOneTexture) {
    const GlbFile gltf = exported({stripes(2)}, {lightmap(halves(vec4(1), {0.5F, 0.25F, 0, 1}))});
    EXPECT_EQ(gltf.trianglesOf("Wall").size(), 2U);
    EXPECT_THAT(gltf.colorAt(onStripe(-2.5F, 2, false)), isColor(255, 255, 255, 4));
    EXPECT_THAT(gltf.colorAt(onStripe(2.5F, 2, false)), isColor(128, 64, 0, 4));
    EXPECT_THAT(gltf.colorAt(onStripe(2.5F, 2, true)), isColor(26, 13, 0, 4));
}

TEST_F(Baking, ALightmapOnAWideWallGoesIntoTheVerticesAndLeavesTheTileSharp) {
    const auto spot = [](vec2 uv) { return vec4(vec3(glm::distance(uv, {0.7F, 0.47F}) < 0.12F ? 0.5F : 1), 1); };
    const GlbFile gltf = exported({stripes(200)}, {lightmap(age.main.texture("Spot", paint({32, 32}, spot)))});
    EXPECT_EQ(gltf.imageOf(baseOf(gltf)["baseColorTexture"])["name"], "Stripes");
    EXPECT_THAT(gltf.colorAt(onStripe(-2, 200, false)), isColor(255, 255, 255, 8));
    EXPECT_THAT(gltf.colorAt(onStripe(-2, 200, true)), isColor(51, 51, 51, 8));
    EXPECT_THAT(gltf.colorAt(onStripe(2, 200, false)), isColor(128, 128, 128, 8));

    // With no crack, the edges that only one triangle has go once round the wall.
    std::map<std::array<float, 4>, int> edges;
    for (const Triangle& t : gltf.trianglesOf("Wall")) {
        for (int i = 0; i < 3; ++i) {
            const vec3 a = t[i];
            const vec3 b = t[(i + 1) % 3];
            ++edges[std::min(std::array{a.x, a.z, b.x, b.z}, std::array{b.x, b.z, a.x, a.z})];
        }
    }
    float open = 0;
    for (const auto& [edge, uses] : edges) {
        open += uses == 1 ? std::hypot(edge[0] - edge[2], edge[1] - edge[3]) : 0;
    }
    EXPECT_NEAR(open, 40, 1e-3);
    EXPECT_LT(edges.size(), 5000U);
}

TEST_F(Baking, OverlappingLightmapCoordinatesAreNotBakedOverEachOther) {
    wall.add(Model(wall).move({20, 0, 0}).tint({255, 0, 0, 255}));
    const GlbFile gltf =
        exported({{.texture = age.flatTexture(Rgba(255))}}, {lightmap(halves(vec4(1), {0.5F, 0.5F, 0.5F, 1}))});
    EXPECT_THAT(gltf.colorAt(kRight), isColor(128, 128, 128, 4));
    EXPECT_THAT(gltf.colorAt(kRight + vec2(20, 0)), isColor(128, 0, 0, 4));
}

TEST_F(Baking, TwoTilesThroughAStencilBothStaySharpAndBlendOnlyWhereTheyMeet) {
    Layer cover = stripes(130, {1, 0, 0, 1}, {0, 0, 1, 1});
    cover.flags = {.blend = blend::kAlpha, .z = z::kNoZWrite, .misc = misc::kRestartPassHere | misc::kBindNext};
    const Layer stencil{.texture = halves({1, 1, 1, 0}, vec4(1)),
                        .flags = {blend::kAlpha | blend::kAlphaMult | blend::kNoTexColor, clamp::kU, 0, z::kNoZWrite},
                        .uvwSource = 1};
    const GlbFile gltf = exported({stripes(200), cover, stencil});
    EXPECT_THAT(gltf.colorAt(onStripe(-3, 200, false)), isColor(255, 255, 255, 4));
    EXPECT_THAT(gltf.colorAt(onStripe(-3, 200, true)), isColor(51, 51, 51, 4));
    EXPECT_THAT(gltf.colorAt(onStripe(3, 130, false)), isColor(255, 0, 0, 4));
    EXPECT_THAT(gltf.colorAt(onStripe(3, 130, true)), isColor(0, 0, 255, 4));
    EXPECT_THAT(gltf.root.dump(), testing::Not(testing::HasSubstr("MASK")));
    float area = 0;
    for (const auto& [a, b, c] : gltf.trianglesOf("Wall")) {
        area += glm::length(glm::cross(b - a, c - a)) / 2;
    }
    EXPECT_LT(area, 140);
}

TEST_F(Baking, ASignOnAnotherChannelOverAWideWallKeepsItsOwnTexture) {
    const Layer sign{.texture = halves({0, 0, 0, 0}, {0, 1, 0, 1}),
                     .flags = {.blend = blend::kAlpha, .z = z::kNoZWrite},
                     .uvwSource = 1};
    const GlbFile gltf = exported({stripes(200), sign});
    EXPECT_THAT(gltf.colorAt(onStripe(-3, 200, true)), isColor(51, 51, 51));
    EXPECT_THAT(gltf.colorAt(kRight), isColor(0, 255, 0));
    EXPECT_EQ(gltf.root["images"].size(), 2U);
}

TEST_F(Baking, WhatAddsBrightensAndItsBlackIsClear) {
    const GlbFile gltf = exported({{.texture = halves({0, 0, 0, 1}, vec4(1)), .flags = {.blend = blend::kAdd}}});
    EXPECT_THAT(gltf.colorAt(kLeft, kBehind), isNear(kBehind, 1));
    EXPECT_THAT(gltf.colorAt(kRight, kBehind), isColor(255, 255, 255));
    EXPECT_EQ(gltf.glb.losses.at("Wall"), exports::Losses{Loss::Adding});
}

TEST_F(Baking, ARayFadesToNothingWithItsVertexColours) {
    wall = card(vec2(10), {4, 1}).shade([](const vec3& position, const vec3&) {
        return vec4(vec3(position.x < 1 ? 0 : 1), 1);
    });
    const GlbFile gltf = exported({{.texture = age.flatTexture(Rgba(255)), .flags = {.blend = blend::kAdd}}});
    EXPECT_THAT(gltf.colorAt(kLeft, kBehind), isNear(kBehind, 1));
    EXPECT_THAT(gltf.colorAt(kRight, kBehind), isColor(255, 255, 255));
}

TEST_F(Baking, WhatMultipliesDarkensAndItsWhiteIsClear) {
    const GlbFile gltf =
        exported({{.texture = halves(vec4(1), {0.5F, 0.5F, 0.5F, 1}), .flags = {.blend = blend::kMult}}});
    EXPECT_THAT(gltf.colorAt(kLeft, kBehind), isNear(kBehind, 1));
    EXPECT_THAT(gltf.colorAt(kRight, kBehind), isNear(kBehind / 2.0F, 14));
}

TEST_F(Baking, InvertedAlphaIsClearWhereTheTextureIsOpaque) {
    for (const std::uint32_t inversion : {blend::kInvertAlpha, blend::kInvertFinalAlpha}) {
        TestAge own;
        const Key texture =
            own.main.texture("Halves", paint({16, 16}, [](vec2 uv) { return vec4(1, 0, 0, uv.x < 0.5F); }));
        own.card("Wall", vec3(0),
                 own.main.material("Wall", {{.texture = texture,
                                             .flags = {.blend = blend::kAlpha | blend::kAlphaAlways | inversion}}}));
        const GlbFile gltf(own.scene());
        EXPECT_THAT(gltf.colorAt(kLeft, kBehind), isNear(kBehind, 1));
        EXPECT_THAT(gltf.colorAt(kRight, kBehind), isColor(255, 0, 0));
    }
}

TEST_F(Baking, VertexAlphaFadesEvenWhenInverted) {
    props = span_prop::kLiteVtxNonPreshaded;
    wall = card(vec2(10), {4, 1}).shade([](const vec3& position, const vec3&) {
        return vec4(1, 1, 1, position.x < 1 ? 1 : 0);
    });
    const GlbFile gltf = exported(
        {{.texture = age.flatTexture({0, 255, 0, 255}), .flags = {.blend = blend::kAlpha | blend::kInvertVtxAlpha}}});
    EXPECT_THAT(gltf.colorAt(kLeft, kBehind), isNear(kBehind, 1));
    EXPECT_THAT(gltf.colorAt(kRight, kBehind), isColor(0, 255, 0));
}

TEST_F(Baking, BlendedLeavesBecomeCutOuts) {
    const GlbFile gltf = exported({{.texture = halves({0, 1, 0, 0}, {0, 1, 0, 1}), .flags = {.blend = blend::kAlpha}}});
    EXPECT_EQ(gltf.named("materials", "Wall")["alphaMode"], "MASK");
}

TEST_F(Baking, ALayerOfNoOpacityIsClearWhateverItsVertexAlpha) {
    props = span_prop::kLiteVtxNonPreshaded;
    const GlbFile gltf = exported(
        {{.texture = age.flatTexture(Rgba(255)), .flags = {.blend = blend::kAlpha}, .values = {.opacity = 0}}});
    EXPECT_THAT(gltf.colorAt(kLeft, kBehind), isNear(kBehind, 1));
}

TEST_F(Baking, ASmallClampedSignKeepsItsDetail) {
    Layer sign = stripes(1, {0, 1, 0, 1}, {1, 0, 0, 1});
    sign.values.transform = translation({-5, -5, 0}) * scaling(vec3(10));
    sign.flags = {.blend = blend::kAlpha, .clamp = clamp::kU | clamp::kV, .z = z::kNoZWrite};
    sign.uvwSource = 1;
    const GlbFile gltf = exported({{.texture = age.flatTexture(Rgba(255))}, sign});
    EXPECT_THAT(gltf.colorAt(onStripe(0.5F, 10, false)), isColor(0, 255, 0, 8));
    EXPECT_THAT(gltf.colorAt(onStripe(0.5F, 10, true)), isColor(255, 0, 0, 8));
}

TEST_F(Baking, ForRelightingAGlowingPassStaysUnlitOverItsWall) {
    const Layer glyphs{.texture = halves({0, 0, 0, 1}, vec4(1)),
                       .flags = {.blend = blend::kAdd, .misc = misc::kRestartPassHere}};
    const GlbFile gltf = exported({stripes(1), glyphs}, {}, {.flavour = exports::Flavour::Relighting});
    ASSERT_EQ(gltf.root["materials"].size(), 2U);
    EXPECT_FALSE(gltf.root["materials"][0].contains("extensions"));
    EXPECT_TRUE(gltf.root["materials"][1].contains("extensions"));
}

TEST_F(Baking, ATextureThatClaimsAHugeSizeCostsNothing) {
    const Key texture = halves(vec4(1), vec4(0));
    age.main.get<Bitmap>(texture).faces.front().size = Extent(8192);
    const GlbFile gltf = exported({{.texture = texture, .flags = {.blend = blend::kMult}}});
    EXPECT_EQ(gltf.pixelsOf(baseOf(gltf)["baseColorTexture"]).size, Extent(1));
    EXPECT_EQ(gltf.glb.problems.size(), 1U);
}

TEST_F(Baking, ALampIsBakedIntoTheVertices) {
    props = span_prop::kRunTimeLight;
    age.main.light("Sun", Class::plDirectionalLightInfo, rotation(kPi / 6, {1, 0, 0}),
                   {.values = {.diffuse = {1, 0.5F, 0}}});
    // It comes in at 60° to the normal.
    EXPECT_THAT(exported({{.values = {.preshade = vec3(0.2F)}}}).colorAt(kLeft),
                isNear(255.0F * vec3(0.7F, 0.45F, 0.2F), 1.5));
}

TEST_F(Baking, AProjectorBrightensAWideWallBeyondItsTexture) {
    props = span_prop::kRunTimeLight;
    const Layer beam{.texture = halves({0, 0, 0, 1}, {0.4F, 0.4F, 0.4F, 1}),
                     .flags = {.blend = blend::kAdd, .clamp = clamp::kU | clamp::kV, .misc = misc::kOrthoProjection},
                     .uvwSource = uvw_source::kPosition};
    age.main.light("Beam", Class::plLimitedDirLightInfo, translation({0, -5, 0}) * rotation(kPi / 2, {1, 0, 0}),
                   {.base = {.properties = light_prop::kOverAll},
                    .values = {.diffuse = vec3(1)},
                    .projection = age.main.add(Class::plLayer, "Beam", beam),
                    .boxSize = {10, 10, 20}});
    const GlbFile gltf =
        exported({{.texture = age.flatTexture({102, 102, 102, 255}), .values = {.transform = scaling(vec3(5000))}}});
    EXPECT_THAT(gltf.colorAt(kLeft), isColor(102, 102, 102, 4));
    EXPECT_THAT(gltf.colorAt(kRight), isColor(204, 204, 204, 4));
}

struct Reflections : Baking {
    Layer reflection(float strength) {
        const Key cube =
            age.main.add(Class::plCubicEnvironmap, "Cube",
                         Bitmap{std::vector(6, encodeMipmap(Image({4, 4}, {180, 180, 180, 255}), Encoding::Argb8888))});
        return {.texture = cube,
                .flags = {blend::kAdd, 0, shade::kEnvironMap, z::kNoZWrite,
                          misc::kUseReflectionXform | misc::kRestartPassHere},
                .values = {.preshade = strength * vec3(1, 0.8F, 0.4F)},
                .uvwSource = uvw_source::kReflect};
    }
};

TEST_F(Reflections, MakeMetalOfTheirOwnColour) {
    const std::vector<Layer> brass{{.values = {.preshade = vec3(0)}}, reflection(1)};
    const GlbFile asItLooks = exported(brass);
    EXPECT_EQ(baseOf(asItLooks).value("metallicFactor", 1.0), 1);
    EXPECT_FALSE(asItLooks.named("materials", "Wall").contains("extensions"));
    EXPECT_THAT(asItLooks.colorAt(kLeft), isColor(180, 144, 72));
    const GlbFile relit(age.scene(), {.flavour = exports::Flavour::Relighting});
    EXPECT_EQ(baseOf(relit).value("metallicFactor", 1.0), 1);
    EXPECT_THAT(relit.colorAt(kLeft), isColor(255, 204, 102));
}

TEST_F(Reflections, ThatAreFaintLeaveAWallAWall) {
    const GlbFile gltf = exported({{.values = {.preshade = vec3(0.6F)}}, reflection(0.1F)});
    EXPECT_EQ(baseOf(gltf)["metallicFactor"], 0);
    EXPECT_THAT(gltf.colorAt(kLeft), isColor(153 + 18, 153 + 14, 153 + 7));
}

TEST_F(Reflections, ThatAreDimLeaveADarkWallAWall) {
    Layer dim = reflection(1);
    dim.texture =
        age.main.add(Class::plCubicEnvironmap, "Dim",
                     Bitmap{std::vector(6, encodeMipmap(Image({4, 4}, {20, 20, 20, 255}), Encoding::Argb8888))});
    EXPECT_EQ(baseOf(exported({{.values = {.preshade = vec3(0.3F)}}, dim}))["metallicFactor"], 0);
}

/// The shaders are held to the engine's rules by the conformance tests.
TEST(BakedLayers, LookAsTheRendererDrawsThem) {
    constexpr std::array kModes{0U,
                                blend::kAlpha,
                                blend::kMult,
                                blend::kAdd,
                                blend::kAddSigned,
                                blend::kAddSigned2X,
                                blend::kDot3,
                                blend::kAddColorTimesAlpha,
                                blend::kMadd};
    constexpr std::array kExtras{0U,
                                 0U,
                                 blend::kInvertAlpha,
                                 blend::kInvertColor,
                                 blend::kNoTexColor,
                                 blend::kNoTexAlpha,
                                 blend::kAlphaMult,
                                 blend::kAlphaAdd};
    constexpr int kAcross = 6;
    Random random(5);
    const auto anyColor = [&] { return vec4{random.unit(), random.unit(), random.unit(), random.between(0.1F, 1)}; };
    const auto middleOf = [](int i) {
        return 8.0F * vec2(i % kAcross, i / kAcross) - 20.0F;
    }; // NOLINT(bugprone-integer-division)
    TestAge age;
    for (int i = 0; i < kAcross * kAcross; ++i) {
        std::vector<Layer> layers;
        for (std::size_t count = 2 + random.below(2); layers.size() < count;) {
            const std::array colors{anyColor(), anyColor()};
            Layer layer{.texture = age.main.texture(
                            "Any", paint({16, 16}, [&](vec2 uv) { return colors[uv.x < 0.5F ? 0 : 1]; }))};
            if (!layers.empty()) {
                layer.flags = {.blend = kModes[random.below(kModes.size())] | kExtras[random.below(kExtras.size())],
                               .z = z::kNoZWrite,
                               .misc = random.below(3) == 0 ? misc::kRestartPassHere : 0};
                layer.uvwSource = random.below(2);
            }
            layers.push_back(layer);
        }
        Model model = card(vec2(7));
        model.addChannel([&](std::size_t vertex) { return model.vertices.uvw(vertex, 0); });
        age.main.addMesh(age.main.object("Card", translation({middleOf(i).x, 0, middleOf(i).y})), model,
                         age.main.material("Card", layers));
    }
    const scene::Scene scene = age.scene();
    viewer::ViewRequest view = frontView();
    view.size = {400, 400};
    const Image drawn = renderView(scene, view);
    const GlbFile gltf(scene);
    for (int i = 0; i < 2 * kAcross * kAcross; ++i) {
        const vec2 place = middleOf(i / 2) + vec2(i % 2 == 0 ? -1.7F : 1.7F, 0.3F);
        EXPECT_THAT(gltf.colorAt(place), isNear(colorAt(drawn, view, {place.x, 0, place.y}), 4)) << "card " << i / 2;
    }
}

} // namespace
} // namespace ageview::test
