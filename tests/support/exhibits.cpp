#include "support/exhibits.h"

#include "author/behaviour.h"
#include "author/texture_encoder.h"
#include "format/records/clusters.h"

namespace ageview::test {
namespace {

using namespace author;
using namespace format;

constexpr vec2 kExhibitSize{5};
constexpr float kExhibitBallRadius = 2.4F;

mat4 onTheWall(float x, float z) {
    return translation({x, 44, z});
}

vec4 cardColorAt(vec2 uv) {
    const vec2 fromMiddle = uv - 0.5F;
    if (std::min(std::abs(fromMiddle.x), std::abs(fromMiddle.y)) > 0.25F) {
        constexpr std::array kCorners{vec4(1, 0, 0, 1), vec4(0, 1, 0, 1), vec4(0, 0, 1, 1), vec4(1, 1, 0, 1)};
        return kCorners[(fromMiddle.x > 0 ? 1 : 0) + (fromMiddle.y > 0 ? 2 : 0)];
    }
    const glm::ivec2 cell = 16.0F * uv;
    const bool inLetter = cell.x >= 6 && cell.x <= 10 && cell.y >= 5 && cell.y <= 10;
    return {vec3(inLetter && (cell.x == 6 || cell.y == 5 || cell.y == 7) ? 0 : 1), 1};
}

Key plainMaterial(PageBuilder& page, const vec3& color) {
    return page.material("Plain", {{.values = {.preshade = color}}});
}

Key cubeMapMaterial(PageBuilder& page, PageBuilder& textures, const std::array<Image, 6>& faces) {
    Bitmap cube;
    for (const Image& face : faces) {
        cube.faces.push_back(encodeMipmap(face, Encoding::Dxt1));
    }
    return page.material("Mirror", {{.texture = textures.add(Class::plCubicEnvironmap, "Cube", cube),
                                     .flags = {.misc = misc::kUseReflectionXform},
                                     .uvwSource = uvw_source::kReflect}});
}

/// Quaternion keys at even steps.
Controller keysAbout(const vec3& axis, float seconds, const std::vector<float>& degrees) {
    std::vector<glm::quat> turns;
    turns.reserve(degrees.size());
    for (const float angle : degrees) {
        turns.push_back(glm::angleAxis(glm::radians(angle), axis));
    }
    return rotationKeys(seconds, turns);
}

/// Bezier keys with flat tangents, at even steps.
Controller easedKeys(float seconds, const std::vector<float>& values) {
    Controller controller = scalarKeys(seconds, values);
    controller.keyType = KeyType::BezierScalar;
    return controller;
}

class GalleryBuilder {
public:
    explicit GalleryBuilder(AgeBuilder& age)
        : textures_(age.page("Textures")), hall_(age.page("Hall")), annex_(age.page("Annex")),
          card_(textures_.texture("Card", paint({32, 32}, cardColorAt), Encoding::Dxt1)) {}

    void addSurroundings() {
        hall_.spawnPoint("LinkInPointDefault", vec3(0));
        const Image checker =
            paint({8, 8}, [](vec2 uv) { return vec4(vec3((uv.x < 0.5F) == (uv.y < 0.5F) ? 0.55F : 0.4F), 1); });
        hall_.addMesh(hall_.object("Floor", std::nullopt), ground(vec2(600)).scaleUvs(vec2(60)),
                      hall_.material("Floor", {{.texture = textures_.texture("Checker", checker)}}));
        hall_.addMesh(hall_.object("Wall", translation({0, 46.6F, 16})), card({72, 32}),
                      plainMaterial(hall_, vec3(0.2F)));

        const Model dome = sphere(1500).invert().shade([](const vec3& position, const vec3&) {
            return glm::mix(vec4(0.75F, 0.8F, 0.95F, 1), vec4(0.2F, 0.45F, 0.9F, 1), saturate(position.z / 1500));
        });
        hall_.addMesh(hall_.object("SkyDome"), dome,
                      hall_.material("SkyDome", {{.flags = {.shade = shade::kReallyNoFog}}}));
    }

    void addFog() {
        Model posts;
        for (int post = 0; post < 6; ++post) {
            const auto distance = static_cast<float>(70 + 60 * post);
            const float leftRadians = glm::radians(static_cast<float>(49 - 2 * post));
            const vec3 middle = distance * vec3(-std::sin(leftRadians), std::cos(leftRadians), 0.1F);
            posts.add(box({0.02F * distance, 1, 0.2F * distance}).move(middle));
        }
        hall_.addMesh(hall_.object("FogPosts"), posts, plainMaterial(hall_, vec3(0)));

        const Key magenta = hall_.add(
            Class::plFogEnvironment, "Magenta",
            FogEnvironment{{.kind = Fog::Kind::Linear, .start = 0, .end = 88, .density = 1, .color = {1, 0, 1}}});
        const Key quad = hall_.object("FogEnv", onTheWall(-29.2F, 11.2F));
        hall_.addMesh(quad, card(kExhibitSize), plainMaterial(hall_, vec3(1)));
        hall_.lastSpanOf(quad).fog = magenta;
    }

    /// Four rows of five tufts, 2 feet high. The far two rows have offsets that raise their tops by 1.
    void addGrass() {
        const Model blade = card(vec2(2)).move(kUp);
        const Model tuft = Model(blade).add(Model(blade).transform(rotation(kPi / 2, kUp)));
        Bytes raised;
        for (const vec3& position : tuft.vertices.positions) {
            raised.push_back(position.z > 1 ? 1 : 0);
        }
        std::vector<Cluster> clusters{{}, {.code = Cluster::OffsetZ}};
        for (int row = 0; row < 4; ++row) {
            for (int column = 0; column < 5; ++column) {
                clusters[row / 2].instances.emplace_back(translation({7 + 3 * column, 17.5 + 3 * row, 0}),
                                                         row < 2 ? Bytes() : raised);
            }
        }
        const Image leaf =
            paint({16, 16}, [](vec2 uv) { return vec4(0, 0.75F, 0, std::abs(uv.x - 0.5F) < uv.y / 2 ? 1 : 0); });
        const Key material = annex_.material(
            "Grass",
            {{.texture = textures_.texture("Leaf", leaf),
              .flags = {.blend = blend::kTest | blend::kAlphaTestHigh, .clamp = clamp::kV, .misc = misc::kTwoSided}}});
        annex_.add(Class::plClusterGroup, "Grass",
                   ClusterGroup{.vertices = tuft.vertices,
                                .indices = tuft.indices,
                                .material = material,
                                .clusters = clusters,
                                .renderLevel = kCutOut.renderLevel});
    }

    void addEnvSphere() {
        const auto face = [](int red, int green, int blue) { return Image({8, 8}, Rgba(red, green, blue, 255)); };
        annex_.addMesh(annex_.object("EnvSphere", onTheWall(29.2F, 25.2F)), sphere(kExhibitBallRadius, 16),
                       cubeMapMaterial(annex_, textures_,
                                       {face(255, 0, 0), face(0, 255, 0), face(0, 0, 255), face(255, 255, 0),
                                        face(0, 255, 255), face(255, 0, 255)}));
    }

    void addLitExhibits() {
        addLit(annex_, "LitDir", onTheWall(29.2F, 11.2F), sphere(kExhibitBallRadius, 16), {1, 1, -1},
               {0.9F, 0.9F, 0.3F});
        const Key lamp = addLit(hall_, "LitAnimated", onTheWall(-29.2F, 4.2F), card(kExhibitSize), {0, 1, 0}, vec3(1));
        animate(hall_, lamp,
                {.tracks = {{.applicator = Class::plLightDiffuseApplicator,
                             .controller = pointKeys(6, {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {1, 0, 0}})}},
                 .clock = looping(6)});
    }

    /// Stored side-on. Its local Y is up and it faces its local -Z, because the engine turns +Z away from the camera.
    void addBillboard() {
        const mat4 sideOn = onTheWall(-7.3F, 4.2F) * rotation(kPi / 2, kUp) * rotation(kPi / 2, {1, 0, 0});
        const Key object = hall_.object("Billboard", sideOn);
        hall_.addMesh(object, card(kExhibitSize).transform(rotation(kPi, {0, 1, 1})),
                      hall_.material("Billboard", {{.texture = card_}}));
        hall_.addModifier(object, Class::plViewFaceModifier,
                          ViewFaceModifier{.modifier = {ViewFaceModifier::FaceCamera | ViewFaceModifier::PivotY},
                                           .restLocalToParent = sideOn});
    }

    void addScrollUv() {
        const Key material = hall_.material("ScrollUV", {{.texture = card_}});
        animateLayer(hall_, material, 0,
                     {.transform = matrixKeys(4, {mat4(1), translation({1, 0, 0})}), .clock = looping(4)});
        hall_.addMesh(hall_.object("ScrollUV", onTheWall(0, 4.2F)), card(kExhibitSize), material);
    }

    void addSpinner() {
        const Key cube = annex_.object("Spinner", mat4(1), annex_.object("SpinnerRoot", onTheWall(7.3F, 4.2F)));
        annex_.addMesh(cube, box(vec3(2.4F)), annex_.material("Spinner", {{.texture = card_}}));
        animate(annex_, cube,
                {.tracks = {{.controller =
                                 triple(pointKeys(4, {-kUp, kUp, -kUp}), keysAbout(kUp, 4, {0, 90, 180, 270, 360}))}},
                 .clock = looping(4)});
    }

    /// Euler angles, and no keys for the position, which therefore comes from the track's affine parts.
    void addPendulum() {
        const mat4 pivot = onTheWall(14.6F, 6.4F);
        const Key bar = hall_.object("Pendulum", pivot);
        hall_.addMesh(bar, box({0.6F, 0.6F, 4.4F}).move({0, 0, -2.2F}), plainMaterial(hall_, {1, 1, 0}));
        const Controller still = easedKeys(4, {0, 0});
        animate(hall_, bar,
                {.tracks = {{.controller = triple({}, triple(still, easedKeys(4, {kPi / 6, -kPi / 6, kPi / 6}), still)),
                             .rest = {.translation = translationOf(pivot)}}},
                 .clock = looping(4)});
    }

    /// A tube with an orange foot on one bone and a blue top on another, which turns about the tube's middle.
    void addSkinned() {
        constexpr float kHalfHeight = 2.4F;
        const auto upperShare = [](const vec3& position) { return saturate(position.z + 0.5F); };
        Model tube = lathe({{0.5F, kHalfHeight}, {0.5F, 0.5F}, {0.5F, 0}, {0.5F, -0.5F}, {0.5F, -kHalfHeight}}, 8);
        tube.shade([&](const vec3& position, const vec3&) {
            return glm::mix(vec4(1, 0.5F, 0, 1), vec4(0, 0.5F, 1, 1), upperShare(position));
        });
        tube.vertices.weightCount = 2;
        for (const vec3& position : tube.vertices.positions) {
            tube.vertices.weights.emplace_back(1 - upperShare(position), upperShare(position), 0);
            tube.vertices.bones.emplace_back(1, 2, 0, 0);
        }
        const mat4 place = onTheWall(21.9F, 4.2F);
        hall_.addMesh(hall_.object("Skinned", place), tube, plainMaterial(hall_, vec3(1))).matrixCount = 3;

        const Key lower = hall_.object("BoneLower", place * translation(-kHalfHeight * kUp));
        const Key upper = hall_.object("BoneUpper", translation(kHalfHeight * kUp), lower);
        const Key drawableKey = hall_.drawable({});
        auto& drawable = hall_.get<Drawable>(drawableKey);
        drawable.palette = {{}}; // The first slot stands for the span's own transform.
        for (const Key& bone : {lower, upper}) {
            const mat4 boneToWorld = hall_.localToWorld(bone);
            hall_.drawInterface(bone).parts.push_back(
                {.group = static_cast<std::int32_t>(drawable.spanGroups.size()), .drawable = drawableKey});
            drawable.spanGroups.push_back(
                {.flags = SpanGroup::kBones, .indices = {static_cast<std::uint32_t>(drawable.palette.size())}});
            drawable.palette.push_back({.localToWorld = place, .localToBone = glm::inverse(boneToWorld) * place});
        }
        animate(hall_, upper,
                {.tracks = {{.controller = triple({}, keysAbout({0, 1, 0}, 4, {60, 0, -60, 0, 60})),
                             .rest = {.translation = kHalfHeight * kUp}}},
                 .clock = looping(4)});
    }

    void addFountain() {
        const Image puff = paint({16, 16}, [](vec2 uv) { return vec4(1, 1, 1, 1 - 2 * glm::length(uv - 0.5F)); });
        const Key material = annex_.material(
            "Particles", {{.texture = textures_.texture("Puff", puff, Encoding::Dxt5),
                           .flags = {.blend = blend::kAlpha, .shade = shade::kEmissive, .z = z::kNoZWrite}}});
        const Controller halfSize = scalarKeys(1, {0.3F, 0.6F});
        addParticles(annex_, annex_.object("Particles", onTheWall(29.2F, 4.2F)),
                     {.material = material,
                      .ambient = pointKeys(1, {{1, 1, 0}, {1, 0, 0}}),
                      .opacity = scalarKeys(1, {100, 0}),
                      .width = halfSize,
                      .height = halfSize,
                      .preSimSeconds = 2,
                      .acceleration = -0.5F * kUp,
                      .emitters = {{.generator = {.life = vec2(2),
                                                  .rate = 25,
                                                  .sources = {{.position = -2.0F * kUp}},
                                                  .spreadRadians = 0.3F,
                                                  .speed = {2.4F, 2.8F},
                                                  .halfSize = vec2(0.3F)},
                                    .maxParticles = 100,
                                    .flags = ParticleEmitter::NeedsUpdate | ParticleEmitter::Upright |
                                             ParticleEmitter::Emissive}}});
    }

private:
    /// An exhibit with an ambient colour of 0.1 and a directional light of its own. Returns the light's object.
    static Key addLit(PageBuilder& page, const std::string& name, const mat4& place, const Model& model,
                      const vec3& direction, const vec3& color) {
        const Key light = page.light(name + "Light", Class::plDirectionalLightInfo,
                                     place * glm::mat4_cast(glm::quat(-kUp, glm::normalize(direction))),
                                     {.base = {.properties = light_prop::kHasIncludes}, .values = {.diffuse = color}});
        const Key material = page.material(name, {{.values = {.preshade = vec3(0), .ambient = {vec3(0.1F), 1}}}});
        const Key object = page.object(name, place);
        page.addMesh(object, model, material).props = span_prop::kRunTimeLight;
        page.lastSpanOf(object).lights = {light};
        return page.get<Light>(light).base.owner;
    }

    PageBuilder& textures_;
    PageBuilder& hall_;
    PageBuilder& annex_;
    Key card_;
};

void addQuirksMistakes(PageBuilder& page, PageBuilder& textures, PageBuilder& lost) {
    const auto exhibit = [&](const std::string& name, float x, float z, const Key& material) {
        page.addMesh(page.object(name, onTheWall(x, z)), card(kExhibitSize), material);
    };
    const Image green({8, 8}, {0, 198, 0, 255});
    const Key texture = textures.texture("Green", green);
    exhibit("AbsentTexture", 13.2F, 18.2F, page.material("Bare", {{.texture = lost.texture("Gone", green)}}));
    exhibit("AbsentMaterial", 19.8F, 18.2F, plainMaterial(lost, vec3(1)));
    exhibit("UvOutOfRange", 26.4F, 18.2F, page.material("Fourth", {{.texture = texture, .uvwSource = 3}}));
    exhibit("CubeOddFace", -13.2F, 11.2F,
            cubeMapMaterial(page, textures, {green, green, green, green, Image({16, 16}, {0, 132, 255, 255}), green}));
    exhibit(
        "TwoBlendModes", -6.6F, 11.2F,
        page.material("Both", {{.texture = texture, .flags = {.blend = blend::kAlpha | blend::kAddColorTimesAlpha}}}));
}

/// A collider with no mass.
void addStaticCollider(PageBuilder& page, const std::string& name, Solid body, const mat4& place = mat4(1)) {
    body.hasMass = false;
    addCollider(page, page.object(name, place), body);
}

void addQuirksObstacles(PageBuilder& page, Game game) {
    addStaticCollider(page, "Floor", solid(ground(vec2(200))));

    // Five risers of 0.6 with treads of 1.5, from y = 8 to a platform 12 long.
    Model stairs;
    for (int step = 0; step < 5; ++step) {
        const vec3 size(8, 18 - 1.5 * step, 0.6F);
        stairs.add(box(size).move({-30, 26 - size.y / 2, 0.3 + 0.6 * step}));
    }
    addStaticCollider(page, "Stairs", solid(stairs));

    // A slope of 30 degrees from y = 8 to a platform 4 high. Myst V has no hulls.
    Model wedge = box({8, 18, 4}).move({-44, 17, 2});
    for (vec3& corner : wedge.vertices.positions) {
        corner.y += corner.y < 17 ? corner.z / std::tan(kPi / 6) : 0;
    }
    Solid ramp = solid(wedge);
    ramp.shape = isNew(game) ? Solid::Shape::Triangles : Solid::Shape::Hull;
    addStaticCollider(page, "Ramp", ramp);

    // Havok keeps a static box's corners in world space; the later engines place the box.
    const auto addBox = [&](const std::string& name, const vec3& center, const vec3& size, Solid::Role role) {
        const vec3 stored = isClassic(game) ? center : vec3(0);
        addStaticCollider(page, name,
                          {.shape = Solid::Shape::Box, .center = stored, .halfSize = size / 2.0F, .role = role},
                          translation(center - stored));
    };
    addBox("Barrier", {30, 12.5F, 4}, {10, 1, 8}, Solid::Role::Blocker);
    addBox("Detector", {44, 11, 4}, {10, 6, 8}, Solid::Role::Detector);
}

void addQuirksHum(PageBuilder& page) {
    constexpr std::uint32_t kRate = 22050;
    addAmbience(page, page.object("Hum", translation({12, 16, 5})),
                {.properties = Sound::Positional, .minDistance = 5, .maxDistance = 100, .volume = 0.8F}, {}, kRate);
    page.get<SoundBuffer>({.type = Class::plSoundBuffer, .name = "Hum"}) = {.fileName = "Hum.ogg", .rate = kRate};
}

} // namespace

AgeBuilder galleryAge(Game game) {
    AgeBuilder age("Gallery", game);
    age.environment = {
        .yon = 1000,
        .clearColor = {0.2F, 0.1F, 0.3F},
        .fog = {.kind = Fog::Kind::Linear, .start = 80, .end = 400, .density = 1, .color = {0.7F, 0.75F, 0.8F}}};
    GalleryBuilder gallery(age);
    gallery.addSurroundings();
    gallery.addFog();
    gallery.addGrass();
    gallery.addEnvSphere();
    gallery.addLitExhibits();
    gallery.addBillboard();
    gallery.addScrollUv();
    gallery.addSpinner();
    gallery.addPendulum();
    gallery.addSkinned();
    gallery.addFountain();
    return age;
}

AgeBuilder quirksAge(Game game) {
    AgeBuilder unwritten("Quirks", game);
    PageBuilder& lost = unwritten.page("Lost");
    AgeBuilder age("Quirks", game);
    age.description = unwritten.description;
    PageBuilder& hall = age.page("Hall");
    hall.spawnPoint("LinkInPointDefault", vec3(0));
    addQuirksMistakes(hall, age.page("Textures"), lost);
    addQuirksObstacles(hall, game);
    addQuirksHum(hall);
    return age;
}

} // namespace ageview::test
