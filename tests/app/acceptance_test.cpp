#include "base/platform.h"
#include "support/process.h"

#include <gmock/gmock.h>

// The sample ages come with a checker of their own, which compares us with another library and with worked-out colours.
namespace ageview::test {
namespace {

struct Acceptance : testing::TestWithParam<Arguments> {};

TEST_P(Acceptance, Passes) {
    REQUIRE_SAMPLES();
    Arguments command{"env", "AGEVIEW=" + utf8(platform::programPath().parent_path() / "ageview"), "python3",
                      sample("../tools/accept")};
    command.insert(command.end(), GetParam().begin(), GetParam().end());
    const Outcome outcome = run(command);
    EXPECT_EQ(outcome.status, 0) << outcome.output << outcome.errors;
}

INSTANTIATE_TEST_SUITE_P(, Acceptance,
                         testing::Values(Arguments{"decode"}, Arguments{"probes"}, Arguments{"modes"},
                                         Arguments{"banding"}),
                         [](const auto& instance) { return instance.param[0]; });

} // namespace
} // namespace ageview::test
