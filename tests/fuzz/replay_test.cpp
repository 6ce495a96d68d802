#include "support/folders.h"
#include "support/fuzz_targets.h"

#include <gtest/gtest.h>

namespace ageview::test {
namespace {

struct Fuzz : testing::TestWithParam<FuzzTarget> {};
INSTANTIATE_TEST_SUITE_P(, Fuzz, testing::ValuesIn(fuzzTargets().begin(), fuzzTargets().end()),
                         [](const auto& instance) { return instance.param.name; });

TEST_P(Fuzz, SurvivesSeededDamageToWhatTheWriterMakes) {
    const std::vector<Bytes> seeds = GetParam().seeds();
    Random random(1);
    for (int round = 0; round < 400; ++round) {
        Bytes input = seeds[random.below(seeds.size())];
        mutate(input, random);
        EXPECT_NO_THROW(GetParam().run(Bytes(input))) << round; // A copy of exactly its size shows an overrun.
    }
}

/// Each file is an input that once crashed, hung or tripped a sanitizer, named after the cause.
TEST(FuzzFindings, StayMended) {
    int replayed = 0;
    for (const FuzzTarget& target : fuzzTargets()) {
        for (const fs::path& path : listFolder(sourceFolder() / "tests/fuzz/findings" / target.name)) {
            EXPECT_NO_THROW(target.run(contentOf(path))) << path;
            ++replayed;
        }
    }
    EXPECT_GT(replayed, 0);
}

} // namespace
} // namespace ageview::test
