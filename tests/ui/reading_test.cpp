#include "base/output_file.h"
#include "format/records/gui_controls.h"
#include "support/interface_driver.h"
#include "support/pictures.h"
#include "support/process.h"
#include "support/wired_age.h"

#include <GLFW/glfw3.h>

namespace ageview::test {
namespace {

using namespace author;

constexpr vec3 kOnPaper{0, 9, 5};

/// A paper to click on, and a page that holds a dialog: a red card, 10 feet before a camera of 90 degrees.
struct Reading : testing::Test {
    TempFolder folder;
    WiredAge age;
    PageBuilder& note = age.page("Note", 1);
    Key click = addClickable(age.main, age.block("Paper", {0, 10, 5}), {});
    Key card = note.object("Card", translation({0, 30, 5}));
    viewer::ViewRequest view{.size = {200, 100}, .eye = vec3(0, 0, 5), .lookAt = kOnPaper, .settings = {.msaa = 1}};

    void SetUp() override {
        note.addMesh(card, author::card(vec2(10)), note.material("Red", {{.values = {.preshade = {1, 0, 0}}}}));
        const Key camera = note.object("Camera", translation({0, 20, 5}) * rotation(kPi / 2, {1, 0, 0}));
        const Key effect = note.addModifier(camera, Class::plPostEffectMod,
                                            format::PostEffect{.fovDegrees = {120, 90}, .sceneNode = note.sceneNode()});
        note.addModifier(camera, Class::pfGUIDialogMod,
                         format::GuiDialog{.name = std::string(128, '\0'), .postEffect = effect});
    }

    scene::Scene loadWithNote() { return load(age.write(folder / "dat"), {.pages = {{"Note", true}}}); }
};

TEST_F(Reading, ADialogIsOutOfTheWorldAndIsDrawnOverItThroughItsOwnCamera) {
    const scene::Scene scene = loadWithNote();
    EXPECT_EQ(world::Pose(scene).spans[spanNamed(scene, "Card")].absence, scene::Absence::InDialog);
    const Image without = renderView(scene, view);
    view.events = {{0, action::Show{"Note"}}};
    const Image with = renderView(scene, view);
    // The card fills half of the height, and is as wide.
    for (const Extent pixel : {Extent(100, 50), Extent(76, 26), Extent(123, 73)}) {
        EXPECT_THAT(glm::ivec3(with.at(pixel.x, pixel.y)), isColor(255, 0, 0));
    }
    EXPECT_NEAR(shareDiffering(with, without, 2), 50.0 * 50 / (200 * 100), 1e-3);
}

TEST_F(Reading, ADialogThatTheAgeLoadsByItselfStaysInTheWorld) {
    age.description.pages.back().flags = 0;
    const scene::Scene scene = loadWithNote();
    EXPECT_EQ(world::Pose(scene).spans[spanNamed(scene, "Card")].absence, scene::Absence::None);
}

TEST_F(Reading, ATextBoxRemakesItsCanvasAtItsSizeOnTheScreen) {
    const Key canvas = note.add(Class::plDynamicTextMap, "Canvas", format::TextMap{{8, 8}, true});
    note.addModifier(card, Class::pfGUITextBoxMod,
                     format::GuiTextBox{{.hasCanvas = true, .canvas = canvas}, std::string("Hello\0", 6)});
    const Image image = loadWithNote().textures[{0}].readFaces().front().image(0);
    EXPECT_EQ(image.size, Extent(384));
    EXPECT_EQ(image.at(3, 10), Rgba(0, 0, 0, 255));
    EXPECT_TRUE(std::ranges::any_of(image.pixels, [](Rgba pixel) { return pixel.r > 200; }));
}

TEST_F(Reading, AClickOnANoteLoadsAndShowsItAndAnotherPutsItDown) {
    age.script("xDialogToggle", {keyParameter(1, click), textParameter(4, "Note")});
    InterfaceDriver ui(folder / "settings");
    const auto middle = [&] {
        ui.settle();
        const Extent place(ui.placeOf("Scene"));
        return glm::ivec3(ui.screenshot().at(place.x, place.y));
    };
    ui.drop(age.write(folder / "dat"));
    ui.press(GLFW_KEY_TAB);
    ui.clickWorld(kOnPaper);
    ui.wait(0.3F);
    EXPECT_THAT(middle(), isColor(255, 0, 0));
    ui.clickWorld(kOnPaper);
    EXPECT_THAT(middle(), testing::Not(isColor(255, 0, 0)));
}

TEST_F(Reading, TheCommandLineShowsADialogByItsPage) {
    const std::string path = utf8(age.write(folder / "dat"));
    const std::string picture = utf8(folder / "note.png");
    ASSERT_EQ(runAgeview({"render", path, "--do", "0:show=note", "--size", "65x65", "-o", picture}).status, 0);
    EXPECT_THAT(centerOf(decodeImageFile(contentOf(picture), 1 << 20)), isColor(255, 0, 0));
    EXPECT_THAT(runAgeview({"state", path, "--do", "0:show=Main"}).errors, testing::HasSubstr("holds a dialog"));
}

TEST_F(Reading, AClickOnAJournalShowsItsTextAndPicturesUntilEscape) {
    age.main.texture("sketch*0#0.hsm", Image({8, 8}, Rgba(255)));
    age.script("xJournalBookGUIPopup", {keyParameter(1, click), textParameter(13, "Test.Journals.Diary")});
    const fs::path path = age.write(folder / "dat");
    writeFile(folder / "dat/Test.loc",
              asBytes(R"(<localizations><age name="Test"><set name="Journals"><element name="Diary">)"
                      R"(<translation language="English"><![CDATA[<font size=9><P align=center>100%s <b>true)"
                      R"(<pb><img src="sketch" align=center><img src=lost>]]></translation>)"
                      "</element></set></age></localizations>"));
    InterfaceDriver ui(folder / "settings");
    ui.drop(path);
    ui.press(GLFW_KEY_TAB);
    ui.clickWorld(kOnPaper);
    EXPECT_TRUE(ui.shows("100%s <b>true"));
    EXPECT_FALSE(ui.shows("font size"));
    EXPECT_TRUE(ui.shows("Picture sketch"));
    EXPECT_TRUE(ui.shows("The picture lost is not in the loaded pages"));
    ui.press(GLFW_KEY_ESCAPE);
    EXPECT_FALSE(ui.shows("100%s"));
}

} // namespace
} // namespace ageview::test
