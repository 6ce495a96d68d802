#include "author/behaviour.h"
#include "base/output_file.h"
#include "format/records/messages.h"
#include "format/records/responders.h"
#include "scene/build/builder.h"
#include "scene/checks/checks.h"
#include "support/folders.h"
#include "support/test_age.h"

namespace ageview::test {
namespace {

using format::AnimationMessage;
using format::Message;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

struct Warnings : testing::Test {
    TempFolder folder;
    TestAge age;

    void SetUp() override { age.main.spawnPoint("LinkInPointDefault", {}); }

    fs::path write() { return age.write(folder / "dat"); }

    static std::vector<std::string> of(const fs::path& path, const scene::LoadOptions& options = {}) {
        scene::Scene scene = load(path, options);
        std::ranges::move(examineStoredData(scene), std::back_inserter(scene.problems));
        return described(scene.problems);
    }

    void paintCardsFrom(const std::string& page) {
        for (const char* name : {"Brick", "Moss", "Sand"}) {
            const Key texture = age.page(page).texture(name, Image({4, 4}));
            age.card("Wall", {}, age.main.material("Wall", {{texture}}));
            age.card("Floor", {}, age.main.material("Floor", {{texture}}));
        }
    }

    void addSoundFile(const std::string& name) {
        age.main.add(Class::plSoundBuffer, name, format::SoundBuffer{.fileName = name});
    }

    void addScript(const std::string& script, std::uint32_t id, const std::string& variable) {
        age.main.addModifier(age.main.object("Switch"), Class::plPythonFileMod,
                             format::Script{script, {author::textParameter(id, variable)}});
    }
};

TEST_F(Warnings, AMissingTexturesPageIsOneThatNamesIt) {
    paintCardsFrom("Textures");
    const fs::path path = write();
    fs::remove(folder / "dat/Test_District_Textures.prp");
    EXPECT_THAT(of(path), ElementsAre(AllOf(HasSubstr("Textures: this page has no file"), HasSubstr("3 records"))));
}

TEST_F(Warnings, APageForAnotherGameIsToldAsThatAndNotAsAMissingOne) {
    paintCardsFrom("Textures");
    const fs::path path = write();
    TestAge older(Game::Pots);
    older.page("Textures").texture("Brick", Image({4, 4}));
    older.write(folder / "older");
    const char* name = "Test_District_Textures.prp";
    fs::copy_file(folder / "older" / name, folder / "dat" / name, fs::copy_options::overwrite_existing);
    EXPECT_THAT(of(path),
                ElementsAre(AllOf(HasSubstr("for moul and the page Textures is for pots"), HasSubstr("3 records"))));
}

TEST_F(Warnings, AListedPageThatIsMissingOrUnreadableIsOneWhateverUsesIt) {
    paintCardsFrom("Annex");
    const fs::path path = write();
    writeFile(folder / "dat/Test_District_Annex.prp", {});
    EXPECT_THAT(of(path), ElementsAre(AllOf(HasSubstr("Annex"), HasSubstr("empty"), HasSubstr("3 records"))));
    fs::remove(folder / "dat/Test_District_Annex.prp");
    EXPECT_THAT(of(path), ElementsAre(AllOf(HasSubstr("Annex"), HasSubstr("no file"), HasSubstr("3 records"))));
}

TEST_F(Warnings, AMissingTextureIsOneAndToldOfAnObject) {
    Key gone = age.page("Textures").texture("Brick", Image({4, 4}));
    gone.name = "Gone";
    gone.objectId = 7;
    age.card("Wall", {}, age.main.material("Wall", {{gone}}));
    age.card("Floor", {}, age.main.material("Floor", {{gone}}));
    EXPECT_THAT(of(write()), ElementsAre(AllOf(HasSubstr(": Wall: "), HasSubstr("\"Gone\""), HasSubstr("2 records"))));
}

TEST_F(Warnings, APageThatLendsOnlyItsTexturesIsNotBlamedForItsObjects) {
    paintCardsFrom("Annex");
    const Key place = age.main.get<format::SceneObject>(age.main.object("Parent")).coordinate;
    age.main.get<format::CoordinateInterface>(place).children = {age.page("Annex").object("Child")};
    EXPECT_THAT(of(write(), {.pages = {{"Annex", false}}}), ElementsAre(HasSubstr("page Annex, which is not loaded")));
}

TEST_F(Warnings, AnIdThatDisagreesWithItsNameSaysWhatTheGameTakes) {
    const Key brick = age.page("Textures").texture("Brick", Image({4, 4}));
    Key moss = age.page("Textures").texture("Moss", Image({4, 4}));
    moss.objectId = brick.objectId;
    age.card("Wall", {}, age.main.material("Wall", {{moss}, {moss}}));
    EXPECT_THAT(of(write()),
                ElementsAre(AllOf(HasSubstr("\"Moss\""), HasSubstr("take \"Brick\""), HasSubstr("2 keys"))));
}

TEST_F(Warnings, ALayerAnimationWithNothingUnderIt) {
    const Key material = age.paint(vec3(1));
    age.main.get<format::Material>(material).layers.push_back(
        age.main.add(Class::plLayerAnimation, "Flicker", format::LayerAnimation()));
    EXPECT_THAT(of(write()), ElementsAre(AllOf(HasSubstr("Flicker"), HasSubstr("crashes the game"))));
}

TEST_F(Warnings, TheFileOfAnySoundAndOneIfAllAreMissing) {
    addSoundFile("Creak.ogg");
    addSoundFile("Thud.ogg");
    const fs::path path = write();
    EXPECT_THAT(of(path), ElementsAre(HasSubstr("\"Creak.ogg\", \"Thud.ogg\"")));
    fs::create_directory(folder / "sfx");
    writeFile(folder / "sfx/creak.OGG", {});
    EXPECT_THAT(of(path), ElementsAre(HasSubstr("Thud.ogg is not in")));
}

TEST_F(Warnings, AVariableThatAScriptNamesAndNothingDeclares) {
    addScript("xStandardDoor", 13, "DoorClosed");
    addScript("xAgeSDLBoolToggle", 2, "LampOn");
    addScript("xAgeSDLBoolRespond", 1, "lampon");
    addScript("myOwnScript", 1, "Hello");
    EXPECT_THAT(of(write()),
                ElementsAre(AllOf(HasSubstr("no .sdl file describes"), HasSubstr("\"DoorClosed\", \"LampOn\""))));
    age.variables = {{"doorclosed", scene::Variable::Kind::Boolean}};
    EXPECT_THAT(of(write()), ElementsAre(HasSubstr("variable \"LampOn\"")));
    age.variables.push_back({"LampOn", scene::Variable::Kind::Boolean});
    EXPECT_THAT(of(write()), IsEmpty());
}

/// A responder that plays a door's animation, and then waits for its end.
struct StuckResponder : Warnings {
    Key door = age.main.object("Door");
    Key responder = age.main.addModifier(door, Class::plResponderModifier, format::Responder());
    format::CallbackMessage callback{.header = {.receivers = {responder}}, .user = 0};
    AnimationMessage play{.commands = AnimationMessage::Continue | AnimationMessage::AddCallbacks, .animation = "OPEN"};
    format::Responder::State state{.callbackCount = 1};
    std::int8_t wait = 0;

    void SetUp() override {
        Warnings::SetUp();
        author::animate(age.main, door, {"open", {author::turning(1, {})}, author::stopped(1)});
        for (const Key& modifier : age.main.get<format::SceneObject>(door).modifiers) {
            if (modifier.type == Class::plAGMasterMod) {
                play.header.receivers = {modifier};
            }
        }
    }

    std::vector<std::string> warnings() {
        play.callbacks = {{Class::plEventCallbackMsg, callback}};
        state.commands = {
            {Message{Class::plAnimCmdMsg, play}},
            {Message{Class::plTimerCallbackMsg, format::TimerMessage{{.receivers = {responder}}, 1}}, wait}};
        age.main.get<format::Responder>(responder).states = {state};
        return of(write());
    }
};

TEST_F(StuckResponder, NotIfEachCallbackIsAskedForInTime) {
    state.callbackCount = 2;
    EXPECT_THAT(warnings(), IsEmpty());
}

TEST_F(StuckResponder, IfACommandWaitsForItself) {
    wait = 1;
    EXPECT_THAT(warnings(), ElementsAre(HasSubstr("command 1 waits for callback 1, but no earlier command asks")));
}

TEST_F(StuckResponder, IfItCountsMoreCallbacksThanItAsksFor) {
    state.callbackCount = 3;
    EXPECT_THAT(warnings(), ElementsAre(HasSubstr("its end waits for callback 2")));
}

TEST_F(StuckResponder, IfTheAnimationOrItsMasterDoesNotExist) {
    play.animation = "shut";
    EXPECT_THAT(warnings(), ElementsAre(HasSubstr("has no animation \"shut\"")));
    play.header.receivers[0].name = "Gate";
    play.header.receivers[0].objectId = 9;
    EXPECT_THAT(warnings(), ElementsAre(HasSubstr("\"Gate\", which should send it, does not exist")));
}

TEST_F(StuckResponder, IfTheCallbackIsNeverRegisteredOrGoesElsewhere) {
    callback.header.receivers = {door};
    EXPECT_THAT(warnings(), ElementsAre(HasSubstr("not addressed to this responder")));
    play.commands = AnimationMessage::Continue;
    EXPECT_THAT(warnings(), ElementsAre(HasSubstr("lacks AddCallbacks")));
}

TEST(Building, StopsWhenItIsCancelled) {
    TestAge age;
    age.main.object("Thing");
    const scene::Scene loaded = age.scene();
    scene::Scene scene{.pages = loaded.pages, .records = loaded.records};
    Progress progress;
    progress.cancel();
    EXPECT_THROW(buildScene(scene, {}, nullptr, {}, progress), Cancelled);
}

} // namespace
} // namespace ageview::test
