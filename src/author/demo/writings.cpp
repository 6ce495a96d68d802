// The sign on the jetty, and the keeper's desk with a note on it.

#include "author/demo/fittings.h"
#include "author/demo/island.h"
#include "author/demo/layout.h"
#include "author/demo/patterns.h"
#include "author/demo/shapes.h"
#include "author/wiring.h"

namespace ageview::author::demo {
namespace {

constexpr const char* kSignText = "The Observatory\nPlease come on foot.\nThe door knows a step.";

constexpr const char* kNoteText = R"(<p align=center>To whoever comes after me<p align=left>
I have stopped the orrery, for its ticking kept me from my sums. The lever beside it will set it going. The lift is geared to the same works, and will not stir until it turns.

For eleven years I looked for a certain blue star, and never found it. So I wrote a place where it would have to be. The book lies by the telescope.

The stars there turned out to be underground, and alive. I think that I prefer them. There is a book on the islet that will bring you home.

Please leave the beacon burning.)";

} // namespace

void addSign(Island& site) {
    PageBuilder& page = site.page;
    const mat4 place =
        translation(glm::mix(kJettyEnd, stairsAt(0), 0.42F) + vec3(-4.6F, 0, 4.1F)) * rotation(0.3F, kUp);
    Model board = slab({4.4F, 0.2F, 2.1F}).move(-1.05F * kUp).tint({150, 130, 120, 255});
    for (const float x : {-1.8F, 1.8F}) {
        board.add(rod({x, 0.25F, -13}, {x, 0.25F, 1.3F}, 0.16F));
    }
    const Key sign = site.place({"Sign", board.transform(place), site.timber, false});

    const Key canvas = page.add(Class::plDynamicTextMap, "Sign", format::TextMap{{512, 256}, true});
    const format::Layer letters{
        .texture = canvas, .flags = {.blend = format::blend::kAlpha, .z = format::z::kNoZWrite | format::z::kIncLayer}};
    page.addMesh(sign, card({4.2F, 2.1F}).move({0, -0.11F, 0}).transform(place), page.material("Lettering", {letters}),
                 kCutOut);
    site.age.texts["Demo.Signs.Jetty"] = kSignText;
    addScript(page, sign, "xDynTextLoc",
              {keyParameter(1, canvas), textParameter(2, "Demo.Signs.Jetty"), integerParameter(4, 32),
               realParameter(5, 1), realParameter(6, 0.85F), realParameter(7, 0.55F), integerParameter(9, 44),
               integerParameter(13, 8), textParameter(14, "center"), booleanParameter(19, true)});
}

void addDesk(Island& site) {
    PageBuilder& page = site.page;
    const mat4 place = translation({-9.6F, -1.5F, kFloorHeight}) * rotation(kPi / 2, kUp);
    Model desk = slab({5, 2.4F, 0.22F}).move(2.7F * kUp);
    for (const vec2 corner : {vec2(-2.2F, -0.95F), vec2(2.2F, -0.95F), vec2(-2.2F, 0.95F), vec2(2.2F, 0.95F)}) {
        desk.add(rod({corner, 0}, {corner, 2.7F}, 0.14F));
    }
    const Model stool = turned({{0, 1.8F}, {0.75F, 1.8F}, {0.75F, 1.6F}, {0, 1.6F}}, 12)
                            .add(around(3, rod({0.8F, 0, 0}, {0.4F, 0, 1.6F}, 0.08F)));
    const Keys casters{
        site.place({"Desk", desk.tint({170, 150, 140, 255}).transform(place), site.timber, true, false}),
        site.place({"Stool", Model(stool).move({-3.9F, -1.4F, 0}).transform(place), site.timber, true, false})};

    const vec3 hook{-8.6F, -3.4F, kFloorHeight + 14};
    site.place({"LanternBracket",
                rod({-12.9F, -5.3F, hook.z}, hook, 0.09F).add(rod({-12.9F, -5.3F, hook.z - 2.5F}, hook, 0.06F)),
                site.iron, false, false});
    addSwingingLantern(site, hook, 5.5F, casters, 1.2F);

    const Key note = site.place(
        {.name = "Note",
         .model = ground({2.1F, 1.9F}).transform(place * translation({0, -0.1F, 2.95F}) * rotation(0.2F, kUp)),
         .material = site.material("Note", 256, pattern::handwriting, 1),
         .castsShadow = false,
         .clickable = true});
    site.age.texts["Demo.Journals.The keeper's note"] = kNoteText;
    addScript(page, note, "xSimpleJournal",
              {keyParameter(1, addClickable(page, note, {})), textParameter(2, "Demo.Journals.The keeper's note")});
}

} // namespace ageview::author::demo
