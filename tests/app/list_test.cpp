#include "base/output_file.h"
#include "support/animated_age.h"
#include "support/process.h"
#include "support/sampler_age.h"
#include "support/test_age.h"

#include <nlohmann/json.hpp>

namespace ageview::test {
namespace {

using nlohmann::json;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

struct Lists : testing::Test {
    TempFolder game;
    fs::path animated = animatedAge(Game::Moul).write(game / "dat");
    fs::path sampler = samplerAge(Game::Pots).write(game / "dat");

    static json rows(Arguments arguments) {
        arguments.emplace_back("--json");
        const Outcome outcome = runAgeview(arguments);
        EXPECT_EQ(outcome.status, 0) << outcome.errors;
        return json::parse(outcome.output);
    }

    static std::vector<std::string> names(const fs::path& path, const std::string& kind) {
        std::vector<std::string> found;
        for (const json& row : rows({"list", path, kind})) {
            found.push_back(row["name"]);
        }
        return found;
    }
};

TEST_F(Lists, HaveARowForEachThingOfEveryKind) {
    EXPECT_THAT(names(animated, "objects"), Contains("Door"));
    EXPECT_THAT(names(animated, "materials"), Contains("Pond").Times(1));
    EXPECT_THAT(names(animated, "textures"), ElementsAre("Stripes"));
    EXPECT_THAT(names(animated, "lights"), ElementsAre("Lamp"));
    EXPECT_THAT(names(animated, "animations"), testing::IsSupersetOf({"Door", "Dial", "Banner_Layer0_Animation"}));
    EXPECT_THAT(names(animated, "variables"), testing::UnorderedElementsAre("gateShown", "sunTimeOfDay"));
    EXPECT_THAT(names(animated, "Pages"), ElementsAre("Yard", "Textures"));
    EXPECT_THAT(names(game.path(), "ages"), ElementsAre("Animated", "Sampler"));
    EXPECT_EQ(rows({"list", animated, "sounds"}).at(0)["object"], "Hum");
    EXPECT_EQ(
        rows({"list", game.path(), "spawns"}).at(1),
        (json{{"name", "LinkInPointDefault"}, {"age", "Sampler"}, {"page", "Yard"}, {"x", 0}, {"y", -20}, {"z", 0}}));
    EXPECT_EQ(runAgeview({"list", animated, "doors"}).status, 2);
    EXPECT_EQ(runAgeview({"list", animated, "objects", "--json", "--csv"}).status, 2);
}

TEST_F(Lists, ANameStaysTextInASpreadsheetAndANumberANumber) {
    TestAge odd;
    for (const char* name : {"=1+1", " @sum", "-a,\"b\"", "\t+c\n"}) {
        odd.main.spawnPoint(name, {-1, 0, 2.5F});
    }
    EXPECT_EQ(runAgeview({"list", odd.write(game / "odd"), "spawns", "--csv"}).output,
              "name,age,page,x,y,z\n"
              "'=1+1,Test,Main,-1,0,2.5\n"
              "' @sum,Test,Main,-1,0,2.5\n"
              "\"'-a,\"\"b\"\"\",Test,Main,-1,0,2.5\n"
              "\\x09+c\\x0A,Test,Main,-1,0,2.5\n");
}

TEST_F(Lists, FindLooksInEveryAgeAndInPagesThatHaveNone) {
    TestAge stray;
    stray.main.sceneNode();
    stray.main.texture("OldLamp", Image({1, 1}));
    writeFile(game / ("dat/" + stray.main.fileName()), stray.main.encode());
    const json found = rows({"find", game.path(), "lAMP"});
    const auto row = [](const char* age, const char* page, const char* type, const char* name) {
        return json{{"age", age}, {"page", page}, {"class", type}, {"name", name}};
    };
    EXPECT_THAT(found, testing::IsSupersetOf({row("Animated", "Yard", "plATCAnim", "Lamp"),
                                              row("Sampler", "Yard", "plOmniLightInfo", "Lamp"),
                                              row("Test", "Main", "plMipmap", "OldLamp")}));
    EXPECT_EQ(rows({"find", animated, "OldLamp"}), json::array());

    writeFile(game / "dat/Sampler_District_Yard.prp", Bytes(99, 7));
    const Outcome partial = runAgeview({"find", game.path(), "lamp"});
    EXPECT_EQ(partial.status, 1);
    EXPECT_THAT(partial.output, HasSubstr("OldLamp"));
    EXPECT_THAT(partial.errors, HasSubstr("Sampler_District_Yard.prp"));
}

json recordOf(const json& dump, const std::string& type) {
    const json& records = dump["records"];
    const auto found = std::ranges::find_if(records, [&](const json& record) { return record["class"] == type; });
    return found == records.end() ? json() : *found;
}

TEST_F(Lists, DumpLeadsFromAnObjectToItsScriptAndTakesAnyRecordsName) {
    const json gate = json::parse(runAgeview({"dump", animated, "--object", "Gate"}).output);
    const json script = recordOf(gate, "plPythonFileMod");
    EXPECT_EQ(script["fields"]["script"], "xAgeSDLBoolShowHide");
    EXPECT_EQ(script["fields"]["parameters"][0], (json{{"id", 1}, {"type", "String"}, {"value", "gateShown"}}));
    EXPECT_EQ(script["used_by"], json::parse(R"([{"class": "plSceneObject", "name": "Gate", "page": "Yard"}])"));
    EXPECT_EQ(recordOf(gate, "plGenericPhysical")["fields"]["group"], "Static");
    EXPECT_EQ(recordOf(gate, "plLayer")["name"], "Stone_Layer0");
    EXPECT_TRUE(recordOf(gate, "plSceneNode").is_null()) << "it would lead to the whole page";

    const json wind = json::parse(runAgeview({"dump", animated, "--object", "breeze"}).output);
    EXPECT_EQ(wind["class"], "plParticleUniformWind");
    EXPECT_EQ(wind["records"][0]["fields"]["strength"], 1);
    EXPECT_EQ(wind["used_by"][0]["class"], "plParticleSystem");
}

} // namespace
} // namespace ageview::test
