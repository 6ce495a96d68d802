#include "format/sdl_file.h"
#include "format/text_file.h"
#include "support/folders.h"
#include "support/test_age.h"

namespace ageview::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

struct SdlFile : testing::Test {
    using Kind = format::StateVariable::Kind;

    std::vector<format::StateDescription> parse(std::string_view text) {
        problems.clear();
        return format::parseSdlFile(text, "A.sdl", problems);
    }

    static auto isVariable(const char* name, Kind kind, double initial) {
        return testing::FieldsAre(name, kind, initial, testing::_);
    }

    Problems problems;
};

TEST_F(SdlFile, ReadsUrusSyntaxWithItsSlips) {
    const auto all = parse("# x\nSTATEDESC A { VERSION 1 }\nstatedesc A\n{\nVERSION 2 # y\n"
                           "VAR BOOL open[1] DEFAULT = true; DEFAULTOPTION=VAULT\n"
                           "VAR POINT3 at[1] DEFAULT=(0, 0,1.5) INTERNAL\nVAR int list[]\n"
                           "VAR STRING32 s[1] DEFAULT=\"a b\" VAR $B inner[1] VAR BYTE n[1] DEFAULT=(3)\n"
                           "VAR FLOAT f[1] DEFAULT=1.5f VAR BOOL lit[1] DEFAULT=1//on at first\n}");
    EXPECT_THAT(described(problems), IsEmpty());
    ASSERT_EQ(all.size(), 2U);
    EXPECT_EQ(all[1].version, 2);
    EXPECT_THAT(all[1].variables, ElementsAre(isVariable("open", Kind::Boolean, 1), isVariable("at", Kind::Other, 0),
                                              isVariable("list", Kind::Integer, 0), isVariable("s", Kind::Other, 0),
                                              isVariable("inner", Kind::Nested, 0), isVariable("n", Kind::Integer, 3),
                                              isVariable("f", Kind::Real, 1.5), isVariable("lit", Kind::Boolean, 1)));
}

TEST_F(SdlFile, ReadsMystVsSyntax) {
    const auto all = parse("struct A // x\n{ version 2; /* y; */ bool open default=false;\n"
                           "int list[4] default=7 private; B inner; agetimeofday day; };");
    EXPECT_THAT(described(problems), IsEmpty());
    EXPECT_THAT(all.at(0).variables,
                ElementsAre(isVariable("open", Kind::Boolean, 0), isVariable("list", Kind::Integer, 7),
                            isVariable("inner", Kind::Nested, 0), isVariable("day", Kind::TimeOfDay, 0)));
}

TEST_F(SdlFile, AMistakeIsToldWithItsLineAndCostsNoOtherVariable) {
    for (const std::string line :
         {"VAR BOOL a[1] DEFAULT=l", "VAR BOOL a[1] DEFAULT=\"1\"", "VAR BOOL a[1] DEFAULT=", "VAR BOOL a[1] DEFALT=1",
          "VAR a[1] DEFAULT=1", "VAR BOLL a[1] DEFAULT=1", "VAR BOOL DEFAULT=1", "VAR BOOL a[1 DEFAULT=1",
          "VAR FLOAT a[1] DEFAULT=0,5", "VAR BOOL a[1] 1", "VAR BOOL\xC2\xA0 a[1]", "VERSION two"}) {
        const auto all = parse("STATEDESC A\r\n{\r\n" + line + "\r\nVAR INT last[1] DEFAULT=7\r\n}");
        EXPECT_THAT(described(problems), ElementsAre(HasSubstr("A.sdl: line 3: "))) << line;
        EXPECT_THAT(all.at(0).variables, testing::Contains(isVariable("last", Kind::Integer, 7))) << line;
    }
}

TEST_F(SdlFile, MistakesInMystVsSyntaxAreTold) {
    for (const char* text : {"struct A { bool a defalt=1; }", "struct A { bool a default=yes; }",
                             "struct A { bool a default=1 bool b; }", "struct A { a; }"}) {
        parse(text);
        EXPECT_EQ(problems.size(), 1U) << text;
    }
}

TEST_F(SdlFile, ABrokenDescriptionCostsNoOther) {
    const auto all = parse("STATEDSC A { VERSION 1 }\nSTATEDESC B { VERSION 1\nSTATEDESC C { VERSION 1 }\n/* the end");
    EXPECT_EQ(all.size(), 2U);
    EXPECT_THAT(described(problems),
                ElementsAre(HasSubstr("line 1: expected STATEDESC"), HasSubstr("line 2: B ends without its }"),
                            HasSubstr("line 4: this comment is never closed")));
}

TEST_F(SdlFile, AllOfMystOnlinesParse) {
    REQUIRE_SAMPLES();
    std::size_t descriptions = 0;
    std::size_t variables = 0;
    for (const fs::path& path : listFolder(sample("real/sdl"))) {
        for (const format::StateDescription& description : parse(format::readTextFile(path))) {
            ++descriptions;
            variables += description.variables.size();
        }
        EXPECT_THAT(described(problems), IsEmpty()) << path;
    }
    EXPECT_EQ(descriptions, 109U);
    EXPECT_EQ(variables, 1920U);
}

} // namespace
} // namespace ageview::test
