#include "base/output_file.h"
#include "support/animated_age.h"
#include "support/pictures.h"
#include "support/process.h"
#include "support/sampler_age.h"
#include "support/wired_age.h"

#include <nlohmann/json.hpp>

namespace ageview::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

struct Commands : testing::Test {
    TempFolder folder;
    std::string age = samplerAge(Game::Pots).write(folder / "a gäme/dat");
    std::string png = folder / "out ä.png";

    Image rendered(Arguments arguments) {
        arguments.insert(arguments.begin(), {"render", "-o", png, "--size", "160x90"});
        const Outcome outcome = runAgeview(arguments);
        EXPECT_EQ(outcome.status, 0) << outcome.errors;
        return decodeImageFile(contentOf(png), 1U << 30);
    }
};

std::size_t coveredPixels(const Image& picture) {
    return std::ranges::count_if(picture.pixels,
                                 [&](Rgba pixel) { return glm::distance(vec3(pixel), vec3(picture.at(0, 0))) > 5; });
}

TEST_F(Commands, InfoDescribesEveryPage) {
    const Outcome outcome = runAgeview({"info", age, "--json"});
    const json info = json::parse(outcome.output);
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(info["problems"], json::array());
    EXPECT_EQ(info["pages"][0]["file"], "Sampler_District_Yard.prp");
    EXPECT_EQ(info["pages"][0]["version"], "pots");
    EXPECT_EQ(info["pages"][0]["classes"]["plSpawnModifier"], 1);
    EXPECT_EQ(info["pages"][1]["textures"][0]["format"], "DXT1");
    EXPECT_THAT(runAgeview({"info", folder / "a gäme"}).output, HasSubstr("Link-in points: LinkInPointDefault"));
}

TEST_F(Commands, RenderTakesNegativeNumbersInBothSpellings) {
    const Image spaced = rendered({age, "--eye", "-9,-20,3", "--look-at", "-9,0,-.5"});
    EXPECT_EQ(spaced.size, Extent(160, 90));
    EXPECT_EQ(shareDiffering(spaced, rendered({age, "--eye=-9,-20,3", "--look-at=-9,0,-.5"}), 0), 0);
    EXPECT_GT(shareDiffering(spaced, rendered({age}), 8), 0.2);
}

TEST_F(Commands, RenderShowsAnObjectAloneAndFramed) {
    const Image picture = rendered({age, "--object", "Crate", "--background", "1,0,1"});
    for (int x = 0; x < picture.size.x; ++x) {
        EXPECT_EQ(picture.at(x, 0), Rgba(255, 0, 255, 255));
        EXPECT_EQ(picture.at(x, 89), Rgba(255, 0, 255, 255));
    }
    EXPECT_GT(coveredPixels(picture), 160U * 90 / 12);
}

TEST_F(Commands, RenderWithNoPathDrawsTheDemoAge) {
    EXPECT_GT(coveredPixels(rendered({})), 160U * 90 / 2);
}

TEST_F(Commands, AFolderOfSeveralAgesStandsForTheOneThatIsNamedLikeIt) {
    for (const char* game : {"second", "neither"}) {
        for (const char* name : {"First", "Second"}) {
            WiredAge(Game::Moul, name).write(folder / game / "dat");
        }
    }
    for (const char* path : {"second", "second/", "second/dat"}) {
        EXPECT_THAT(runAgeview({"state", utf8(folder / path), "--json"}).output, testing::HasSubstr("\"Second\""))
            << path;
    }
    EXPECT_THAT(runAgeview({"state", utf8(folder / "neither")}).errors, testing::HasSubstr("holds 2 ages"));
}

TEST_F(Commands, RenderFramesALonePageWithNoLinkInPointAndNoTextures) {
    TestAge lone;
    const Key texture = lone.page("Textures").texture("Absent", Image({4, 4}, {0, 0, 0, 255}));
    lone.main.addMesh(lone.main.object("Slate", author::translation({900, -700, 300})), author::box({4, 3, 2}),
                      lone.main.material("Slate", {{.texture = texture}}));
    lone.write(folder / "lone");
    fs::copy(folder / "lone/Test_District_Main.prp", folder.path());
    const Image picture = rendered({folder / "Test_District_Main.prp"});
    EXPECT_GT(coveredPixels(picture), 200U);
    EXPECT_LT(coveredPixels(picture), 160U * 90 / 2);
}

TEST_F(Commands, RenderFramesARealPageWhoseTexturesAreAbsent) {
    REQUIRE_SAMPLES();
    const Image picture = rendered({sample("real/pages/Laki_District_lakiSlatePower.prp")});
    EXPECT_GT(coveredPixels(picture), 200U);
    EXPECT_LT(coveredPixels(picture), 160U * 90 / 2);
}

TEST_F(Commands, DumpFollowsAnObjectDownToItsTextures) {
    const json object = json::parse(runAgeview({"dump", age, "--object", "Floor"}).output);
    const json& material = object["parts"][0]["material"];
    const json& layers = material["passes"][0]["layers"];
    EXPECT_EQ(object["class"], "plSceneObject");
    EXPECT_EQ(material["class"], "hsGMaterial");
    EXPECT_EQ(layers[0]["class"], "plLayer");
    EXPECT_EQ(layers[0]["texture"]["class"], "plMipmap");
    EXPECT_EQ(layers[0]["texture"]["name"], "Checker");
    EXPECT_EQ(layers[1]["misc_flags"], json::array({"LightMap"}));
    EXPECT_EQ(runAgeview({"dump", age, "--object", "Nothing"}).status, 1);
    EXPECT_EQ(runAgeview({"dump", age}).status, 2);
}

TEST_F(Commands, BenchCountsWhatItDraws) {
    const json figures = json::parse(runAgeview({"bench", age, "--frames", "1", "--size", "64x36", "--json"}).output);
    for (const char* name : {"load_ms", "first_frame_ms", "frame_ms", "plan_ms", "peak_rss_mb"}) {
        EXPECT_TRUE(figures[name].is_number()) << name;
    }
    EXPECT_EQ(figures["spans"], 7);
    EXPECT_EQ(figures["draw_calls"], 7);
    EXPECT_EQ(figures["triangles"], 256 + 8 + 2 * 12 + 4 + 144 + 2);
}

TEST_F(Commands, SetChangesAnAgeVariable) {
    const std::string animated = animatedAge(Game::Pots).write(folder / "animated/dat");
    const auto gate = [&](const char* setting) {
        return json::parse(
            runAgeview({"dump", animated, "--object", "Gate", "--set", setting}).output)["parts"][0]["drawn"];
    };
    EXPECT_EQ(gate("gateshown=true"), true);
    EXPECT_EQ(gate("gateShown=0"), false);
    EXPECT_THAT(runAgeview({"render", animated, "-o", png, "--set", "gate=1"}).errors, HasSubstr("no variable named"));
    EXPECT_EQ(runAgeview({"render", animated, "-o", png, "--set", "gateShown"}).status, 2);
}

TEST_F(Commands, WhatCannotBeOpenedOrWrittenIsStatusOne) {
    writeFile(folder / "notes.txt", asBytes("These are not the ages you are looking for."));
    fs::create_directory(folder / "bad");
    writeFile(folder / "bad/Bad.age", asBytes("Page=Main,0"));
    writeFile(folder / "bad/Bad_District_Main.prp", {});
    for (const auto& [arguments, cause] : std::vector<std::pair<Arguments, std::string>>{
             {{"info", folder / "None.age"}, "no such file"},
             {{"info", folder / "notes.txt"}, "not a Plasma page"},
             {{"info", folder.path()}, "no .age file"},
             {{"render", age, "-o", folder / "none/a.png"}, "cannot write"},
             {{"render", age, "-o", png, "--spawn", "Nowhere"}, "it has LinkInPointDefault"},
             {{"render", age, "-o", png, "--object", "Crat"}, "Did you mean Crate?"},
             {{"render", age, "-o", png, "--page", "Attic"}, "no page named"},
             {{"render", age, "-o", png, "--no-page", "Attic"}, "no page named"},
             {{"info", folder / "bad/Bad.age"}, "none of its pages"},
             {{age}, "ageview render"}}) {
        const Outcome outcome = runAgeview(arguments);
        EXPECT_EQ(outcome.status, 1) << cause;
        EXPECT_THAT(outcome.errors, HasSubstr(cause));
    }
}

TEST_F(Commands, WrongUsageIsStatusTwo) {
    for (const Arguments& extra : std::vector<Arguments>{{"--size", "0x5"},
                                                         {"--eye", "1,2"},
                                                         {"--mode", "pretty"},
                                                         {"--scale", "3"},
                                                         {"--fov", "nan"},
                                                         {"--bogus"},
                                                         {"--spawn", "A", "--eye", "1,2,3"},
                                                         {"--eye", "1,2,3", "--look-at", "1,2,3"}}) {
        Arguments arguments{"render", age, "-o", png};
        arguments.insert(arguments.end(), extra.begin(), extra.end());
        const Outcome outcome = runAgeview(arguments);
        EXPECT_EQ(outcome.status, 2) << extra[0];
        EXPECT_THAT(outcome.errors, HasSubstr(extra[0]));
    }
    EXPECT_EQ(runAgeview({"render", age}).status, 2);
    EXPECT_EQ(runAgeview({"stray", "check", age}).status, 2);
    EXPECT_EQ(runAgeview({"--help"}).status, 0);
}

} // namespace
} // namespace ageview::test
