#include "author/behaviour.h"
#include "format/records/characters.h"
#include "support/test_age.h"
#include "world/pose.h"

namespace ageview::test {
namespace {

TEST(Characters, ShowOnlyTheirFinestBodyAndPlayTheirOwnAnimations) {
    for (const Game game : {Game::Moul, Game::Pots, Game::Eoa}) {
        TestAge age(game);
        const Key root = age.main.object("Actor");
        const Key paint = age.paint(vec3(1));
        const auto body = [&](const char* name, const Key& parent) {
            Key object = age.main.object(name, mat4(1), parent);
            age.main.addMesh(object, author::card(vec2(1)), paint);
            return object;
        };
        const Key fine = body("Fine", root);
        const Key coarse = body("Coarse", root);
        body("FineHat", fine);
        body("CoarseHat", coarse);

        // The armature takes the place of the ordinary master.
        author::animate(age.main, root, {.tracks = {author::turning(4, {})}, .clock = author::looping(4)});
        format::Keys& modifiers = age.main.get<format::SceneObject>(root).modifiers;
        const format::AnimationMaster master = age.main.get<format::AnimationMaster>(modifiers.back());
        modifiers.pop_back();
        age.main.addModifier(root, game == Game::Eoa ? Class::plArmatureMod : Class::plArmatureLODMod,
                             format::Armature{.master = master, .levels = {{fine}, {coarse}}});

        const scene::Scene scene = age.scene();
        world::Pose pose(scene);
        pose.update(pose.appearance(), {}, 1, {});
        for (const char* name : {"Fine", "FineHat"}) {
            EXPECT_EQ(pose.spans[spanNamed(scene, name)].absence, scene::Absence::None) << name;
        }
        for (const char* name : {"Coarse", "CoarseHat"}) {
            EXPECT_EQ(pose.spans[spanNamed(scene, name)].absence, scene::Absence::CoarseBody) << name;
        }
        EXPECT_THAT(vec3(pose.objects[scene.findObject("Fine")][0]), isNear(vec3(0, 1, 0), 1e-3));
    }
}

} // namespace
} // namespace ageview::test
