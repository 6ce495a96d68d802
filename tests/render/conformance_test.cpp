#include "author/texture_encoder.h"
#include "format/records/regions.h"
#include "support/pictures.h"

// Pixels worked out from the rules of the engine's Direct3D 9 back end, independently of this renderer.
namespace ageview::test {
namespace {

using namespace format;
using namespace format::blend;

constexpr Rgba kA{200, 120, 40, 255};
constexpr Rgba kB{200, 120, 40, 128};
constexpr Rgba kC{40, 160, 240, 64};
constexpr Rgba kG{128, 192, 64, 255};
constexpr Rgba kM{255, 255, 255, 96};
constexpr Rgba kV1{128, 192, 255, 128};
constexpr vec3 kSunDirection{0, 0.6F, -0.8F};
constexpr LightValues kSun{.diffuse = {1, 0.8F, 0.5F}};
constexpr LayerFlags kMaskedBase{.blend = kAlpha, .misc = misc::kBindNext};
constexpr LayerFlags kMask{.blend = kAlpha | kAlphaMult | kNoTexColor, .z = z::kNoZWrite};

constexpr LayerFlags joined(std::uint32_t mode) {
    return {.blend = mode, .z = z::kNoZWrite};
}

constexpr LayerFlags restarted(LayerFlags flags) {
    flags.misc |= misc::kRestartPassHere;
    return flags;
}

/// One small card, seen from 50 feet against (60, 20, 150).
struct Conformance : testing::Test {
    TestAge age;
    std::vector<Layer> layers;
    std::vector<Layer> piggybacks;
    Rgba vertexColor{255};
    vec3 position{0};
    vec3 normal{0, -1, 0};
    std::uint32_t props = 0;
    Keys permaLights;
    Keys permaProjectors;
    std::vector<vec3> extraChannels;

    void layer(Rgba texel, LayerFlags flags = {}, LayerValues values = {}) {
        layers.push_back({age.flatTexture(texel), flags, values});
    }

    void lightmap() {
        piggybacks.push_back({age.flatTexture(kG), {.blend = kMult, .z = z::kNoZWrite, .misc = misc::kLightMap}});
    }

    void cube(std::uint32_t mapping) {
        Bitmap bitmap;
        for (const Rgba color : {Rgba(255, 0, 0, 255),
                                 {0, 255, 0, 255},
                                 {0, 0, 255, 255},
                                 {255, 255, 0, 255},
                                 {255, 0, 255, 255},
                                 {0, 255, 255, 255}}) {
            bitmap.faces.push_back(author::encodeMipmap(Image({4, 4}, color), Encoding::Argb8888));
        }
        layers.push_back(
            {age.main.add(Class::plCubicEnvironmap, "Cube", bitmap), {.misc = mapping}, {}, uvw_source::kReflect});
    }

    Key light(Class type, const vec3& direction, const Light& record, const vec3& place = vec3(0)) {
        const mat4 turn = glm::mat4_cast(glm::quat(-kUp, glm::normalize(direction)));
        return age.main.light("Light", type, author::translation(place) * turn, record);
    }

    void projector(std::uint32_t mode, std::uint32_t properties) {
        const Layer projected{
            age.flatTexture(kG), {.blend = mode, .misc = misc::kOrthoProjection}, {}, uvw_source::kPosition};
        permaProjectors = {light(
            Class::plDirectionalLightInfo, kSunDirection,
            {{.properties = properties}, kSun, mat4(1), mat4(1), age.main.add(Class::plLayer, "Beam", projected)})};
    }

    void fog(Fog::Kind kind, float start, float end, float density) {
        age.environment.fog = {kind, start, end, density, {0.6F, 0.8F, 1}};
    }

    void expect(const std::vector<std::size_t>& layersInPasses, int red, int green, int blue) {
        age.environment.clearColor = vec3(60, 20, 150) / 255.0F;
        author::Model model = author::card(vec2(0.125F)).tint(vertexColor);
        model.vertices.normals.assign(4, glm::normalize(normal));
        for (const vec3& uvw : extraChannels) {
            model.addChannel([&](std::size_t) { return uvw; });
        }
        const Key card = age.main.object("Card", author::translation(position));
        age.main.addMesh(card, model, age.main.material("Material", layers, piggybacks)).props = props;
        age.main.lastSpanOf(card).lights = permaLights;
        age.main.lastSpanOf(card).projectors = permaProjectors;
        const scene::Scene scene = age.scene();

        std::vector<std::size_t> counts;
        for (const scene::Pass& pass : scene.materials[{0}].passes) {
            counts.push_back(pass.layers.size());
        }
        EXPECT_EQ(counts, layersInPasses);

        // A long, narrow strip of pixels, each smaller than the card.
        viewer::ViewRequest view = frontView();
        view.size = {1001, 11};
        view.fovDegrees = 1.2F;
        EXPECT_THAT(colorAt(renderView(scene, view), view, position), isColor(red, green, blue));
    }
};

TEST_F(Conformance, Case01PreshadeAndAmbient) {
    layer(kA, {}, {.preshade = {0.8F, 0.6F, 0.4F}, .ambient = {0.1F, 0.1F, 0.1F, 1}});
    vertexColor = kV1;
    expect({1}, 100, 66, 20);
}

TEST_F(Conformance, Case02NoShadeSquaresPreshade) {
    layers = {{{}, {.shade = shade::kNoShade}, {.preshade = {0.8F, 0.6F, 0.4F}}}};
    vertexColor = kV1;
    expect({1}, 163, 92, 41);
}

TEST_F(Conformance, Case03WhiteKeepsTheVertexColour) {
    layer(kA, {.shade = shade::kWhite}, {.preshade = vec3(0)});
    vertexColor = kV1;
    expect({1}, 100, 90, 40);
}

TEST_F(Conformance, Case04MaterialTakesOpacity) {
    layer(kB, {kAlpha}, {.opacity = 0.8F});
    vertexColor = kV1;
    expect({1}, 76, 48, 106);
}

TEST_F(Conformance, Case05NonPreshadedTakesVertexAlpha) {
    layer(kB, {kAlpha}, {.opacity = 0.8F});
    props = span_prop::kLiteVtxNonPreshaded;
    vertexColor = kV1;
    expect({1}, 70, 38, 122);
}

TEST_F(Conformance, Case06PreshadedAndUnlitIsBlack) {
    layer(kA);
    props = span_prop::kLiteVtxPreshaded;
    vertexColor = kV1;
    expect({1}, 0, 0, 0);
}

TEST_F(Conformance, Case07PreshadedEmissiveWithInvertedVertexAlpha) {
    layer(kA, {.blend = kAlpha | kInvertVtxAlpha, .shade = shade::kEmissive});
    props = span_prop::kLiteVtxPreshaded;
    vertexColor = {128, 192, 255, 64};
    expect({1}, 90, 73, 68);
}

TEST_F(Conformance, Case08AlphaTestRejects64) {
    layer(kC, {kTest | kAlphaTestHigh});
    expect({1}, 60, 20, 150);
}

TEST_F(Conformance, Case09AlphaTestKeeps65) {
    layer({40, 160, 240, 65}, {kTest | kAlphaTestHigh});
    expect({1}, 40, 160, 240);
}

TEST_F(Conformance, Case10Premultiplied) {
    layer(kB, {kAlpha | kAlphaPremultiplied});
    expect({1}, 230, 130, 115);
}

TEST_F(Conformance, Case11InvertedSourceWeight) {
    layer(kC, {kAddColorTimesAlpha | kInvertFinalAlpha});
    expect({1}, 90, 140, 255);
}

TEST_F(Conformance, Case12MaddThenReverseSubtract) {
    layer(kA, {kMadd});
    layer({15, 15, 15, 255}, restarted({kAdd | kRevSubtract}));
    expect({1, 1}, 92, 14, 159);
}

TEST_F(Conformance, Case13TargetSaturatesBetweenPasses) {
    layer(kA);
    layer(kA, restarted(joined(kAdd)));
    layer(kG, restarted(joined(kMult)));
    expect({1, 1, 1}, 128, 181, 20);
}

TEST_F(Conformance, Case14JoinedLayerIgnoresItsColours) {
    layer(kA);
    layer(kC, joined(kAlpha), {.preshade = vec3(0), .opacity = 0.5F});
    vertexColor = kV1;
    expect({2}, 80, 98, 90);
}

TEST_F(Conformance, Case15SplitLayerUsesItsColours) {
    layer(kA);
    layer(kC, {kAlpha}, {.preshade = vec3(0), .opacity = 0.5F});
    vertexColor = kV1;
    expect({1, 1}, 87, 79, 35);
}

TEST_F(Conformance, Case16StageSaturatesBeforeLighting) {
    layer(kA);
    layer(kG, joined(kAdd));
    vertexColor = {128, 128, 128, 255};
    expect({2}, 128, 128, 52);
}

TEST_F(Conformance, Case17AddSigned2X) {
    layer(kA);
    layer({40, 100, 160, 255}, joined(kAddSigned2X));
    expect({2}, 225, 185, 145);
}

TEST_F(Conformance, Case18UpperInvertAlpha) {
    layer(kA);
    layer(kC, joined(kAlpha | kInvertAlpha));
    expect({2}, 190, 250, 255);
}

TEST_F(Conformance, Case19AlphaMask) {
    layer(kA, kMaskedBase);
    layer(kM, kMask);
    vertexColor = kV1;
    expect({2}, 75, 46, 109);
}

TEST_F(Conformance, Case20MaskAndLightmapLightTwice) {
    layer(kA, kMaskedBase);
    layer(kM, kMask);
    lightmap();
    vertexColor = kV1;
    expect({2}, 47, 32, 97);
}

TEST_F(Conformance, Case21UntexturedBaseUnderAlphaLayer) {
    layers = {{{}, kMaskedBase}};
    layer(kB, joined(kAlpha));
    props = span_prop::kLiteVtxNonPreshaded;
    vertexColor = kV1;
    expect({2}, 70, 38, 122);
}

TEST_F(Conformance, Case22LightmapOnEveryPass) {
    layer(kA);
    layer(kC, joined(kAddColorTimesAlpha));
    lightmap();
    expect({1, 1}, 105, 120, 25);
}

TEST_F(Conformance, Case23EmissiveDropsLightmapAndLighting) {
    layer(kA, {.shade = shade::kEmissive}, {.preshade = vec3(0), .ambient = {0.5F, 0.5F, 0.5F, 1}});
    lightmap();
    expect({1}, 200, 120, 40);
}

TEST_F(Conformance, Case24StaticLightMissesAPrelitSpan) {
    layer(kA, {}, {.preshade = vec3(0.2F)});
    light(Class::plDirectionalLightInfo, kSunDirection, {.values = kSun});
    expect({1}, 40, 24, 8);
}

TEST_F(Conformance, Case25SoftVolumeScalesInSteps) {
    layer(kA, {}, {.preshade = vec3(0.2F)});
    props = span_prop::kRunTimeLight;
    const Key volume =
        age.main.addInterface(age.main.object("Volume"), Class::plSoftVolumeSimple, SoftVolume{.outside = 0.57F});
    light(Class::plDirectionalLightInfo, kSunDirection, {.values = kSun, .softVolume = volume});
    expect({1}, 100, 53, 14);
}

TEST_F(Conformance, Case26SpotConeAndAttenuation) {
    layer(kA, {}, {.preshade = vec3(0)});
    const LightValues spot{.diffuse = vec3(2),
                           .intensity = 2,
                           .attenuation = {1, 0.1F, 0},
                           .falloff = 2,
                           .innerRadians = 0.3F,
                           .outerRadians = 0.6F};
    permaLights = {light(Class::plSpotLightInfo, {0.5F, 1, 0}, {.values = spot}, {0, -10, 0})};
    expect({1}, 56, 34, 11);
}

TEST_F(Conformance, Case27RangeComesFromIntensity) {
    layer(kA, {}, {.preshade = vec3(0.2F)});
    permaLights = {
        light(Class::plOmniLightInfo, -kUp, {.values = {.attenuation = {1, 1, 0}, .cutoff = 100}}, {0, -15, 0})};
    expect({1}, 40, 24, 8);
}

TEST_F(Conformance, Case28NegativeLight) {
    layer(kA);
    permaLights = {light(Class::plDirectionalLightInfo, {0, 1, 0}, {.values = {.diffuse = vec3(-0.4F)}})};
    expect({1}, 120, 72, 24);
}

TEST_F(Conformance, Case29SpecularAfterTexturing) {
    layer(kA, {.shade = shade::kSpecular}, {.preshade = vec3(0), .specular = vec3(0.5F)});
    layers[0].specularPower = 8;
    permaLights = {light(Class::plDirectionalLightInfo, kSunDirection,
                         {.values = {.diffuse = kSun.diffuse, .specular = vec3(1)}})};
    expect({1}, 172, 110, 64);
}

TEST_F(Conformance, Case30ProjectorOnEachPass) {
    layer(kA, {}, {.preshade = vec3(0.2F)});
    projector(kMult, 0);
    expect({1}, 100, 67, 11);
}

TEST_F(Conformance, Case31ProjectorOverAll) {
    layer(kA, {}, {.preshade = vec3(0.2F)});
    projector(kAdd, light_prop::kOverAll);
    expect({1}, 117, 116, 27);
}

TEST_F(Conformance, Case32LinearFogIsPlanar) {
    layer(kA);
    fog(Fog::Kind::Linear, 10, 110, 0.5F);
    position = {40, 0, 0};
    expect({1}, 191, 137, 83);
}

TEST_F(Conformance, Case33ExpFogIsBlackOnAdd) {
    layer(kA, {kAdd});
    fog(Fog::Kind::Exp, 0, 400, 1);
    expect({1}, 160, 80, 170);
}

TEST_F(Conformance, Case34Exp2FogIsWhiteOnMult) {
    layer(kA, {kMult});
    fog(Fog::Kind::Exp2, 0, 300, 2);
    expect({1}, 53, 14, 82);
}

TEST_F(Conformance, Case35DistanceRamp) {
    layer(kA, kMaskedBase);
    const Image alphas = author::paint({256, 1}, [](vec2 uv) { return vec4(1, 1, 1, (uv.x * 256 - 0.5F) / 255); });
    Layer ramp{age.main.texture("Ramp", alphas), kMask, {}, uvw_source::kPosition};
    ramp.flags.clamp = clamp::kU | clamp::kV;
    ramp.values.transform = glm::transpose(mat4({0, 0, -0.01F, 0.75F}, vec4(0), vec4(0), {0, 0, 0, 1}));
    layers.push_back(ramp);
    expect({2}, 95, 45, 123);
}

TEST_F(Conformance, Case36CubeReflection) {
    cube(misc::kUseReflectionXform);
    normal = {0, -1, 1};
    expect({1}, 255, 0, 255);
}

TEST_F(Conformance, Case37CubeRefraction) {
    cube(misc::kUseRefractionXform);
    expect({1}, 0, 0, 255);
}

TEST_F(Conformance, ABumpGroupBrightensWhereItsNormalsLeanToTheLight) {
    // Red along the top rows of the ramp, green along the middle ones, blue along the bottom.
    const Key ramp =
        age.main.texture("Ramp", author::paint({256, 16}, [](vec2 uv) { return vec4(mat3(uv.x)[int(uv.y * 3)], 1); }));
    const auto lookUp = [&](std::uint32_t mode, std::uint32_t part, std::uint32_t channel) {
        layers.push_back({ramp, {mode, clamp::kU | clamp::kV, 0, z::kNoZWrite, part | misc::kBindNext}, {}, channel});
    };
    layer({100, 100, 100, 255}, {}, {.runtime = vec3(0)});
    lookUp(kMadd, misc::kBumpDu | misc::kRestartPassHere, 1);
    lookUp(kAdd, misc::kBumpDw, uvw_source::kNormal);
    lookUp(kAdd, misc::kBumpDv, 2);
    layer({255, 128, 128, 255}, {.blend = kDot3, .z = z::kNoZWrite, .misc = misc::kBumpLayer}, {.runtime = vec3(0.5F)});
    extraChannels = {{1, 0, 0}, {0, 0, 1}};
    permaLights = {light(Class::plDirectionalLightInfo, {-0.6F, 0.8F, 0}, {})};
    // a = 0.5 + 0.5 * 0.6, so the dot product is 4 * 0.3 * 0.5, and the surface is 1.6 times as bright.
    expect({1, 4}, 160, 160, 160);
}

TEST_F(Conformance, AnOverAllProjectorCanDarken) {
    layer(kA);
    projector(kMult | kInvertColor | kInvertFinalColor, light_prop::kOverAll);
    // The surface times 1 - (1 - G)(1 - D), with D = 0.6 times the sun.
    expect({1}, 160, 105, 19);
}

} // namespace
} // namespace ageview::test
