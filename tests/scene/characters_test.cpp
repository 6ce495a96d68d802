#include "author/behaviour.h"
#include "author/wiring.h"
#include "format/records/characters.h"
#include "support/folders.h"
#include "support/test_age.h"
#include "viewer/viewer.h"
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

TEST(Characters, IdleAndPlayAnyMoveOfTheGameOnTheSpot) {
    const TempFolder folder;
    author::AgeBuilder moves("GlobalAnimations", Game::Moul, -1);
    for (const auto& [name, reach] : {std::pair("MaleIdle", 4.0F), std::pair("MaleWave", 40.0F)}) {
        author::PageBuilder& page = moves.page(name);
        const format::Controller rising = author::triple(author::pointKeys(4, {vec3(0), reach * kUp}));
        author::animate(
            page, page.object(name),
            {.name = name,
             .tracks = {{.target = "Bone_Hand", .controller = rising}, {.target = "Handle", .controller = rising}},
             .clock = author::stopped(4)});
        page.get<format::AnimationMaster>(author::masterOf(page, {.type = Class::plSceneObject, .name = name})) = {};
    }
    moves.write(folder / "dat");

    TestAge age;
    age.main.spawnPoint("LinkInPointDefault", {0, -20, 0});
    const Key root = age.card("Actor", vec3(0), age.paint(vec3(1)));
    age.main.addModifier(root, Class::plAGModifier, format::AnimationTarget{"Handle"});
    age.main.addModifier(age.main.object("Hand", mat4(1), root), Class::plAGModifier,
                         format::AnimationTarget{"Bone_Hand"});
    age.main.addModifier(root, Class::plArmatureLODMod, format::Armature{.animationPrefix = {"Male"}});
    const fs::path path = age.write(folder / "dat");

    const auto handAt = [&](double seconds, std::vector<world::Event> events) {
        viewer::Viewer viewer;
        viewer.run(viewer::command::Open{path, {}, {.events = std::move(events), .seconds = seconds}});
        viewer.finishLoading();
        const viewer::Document& document = viewer.document();
        EXPECT_THAT(described(document.scene.problems), testing::IsEmpty());
        return translationOf(document.pose.objects[document.scene.findObject("Hand")]);
    };
    EXPECT_THAT(handAt(5, {}), isNear(vec3(0, 0, 1), 1e-3));
    EXPECT_THAT(handAt(3, {{1, world::action::Play{{"malewave"}}}}), isNear(vec3(0, 0, 20), 1e-3));
}

} // namespace
} // namespace ageview::test
