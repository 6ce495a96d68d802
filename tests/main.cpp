#include <gtest/gtest.h>

#include <cstdlib>
#include <iostream>

int main(int argc, char** argv) {
    setenv("ALSOFT_DRIVERS", "null", 1); // Tests that open an age in the interface must not be heard.
    // With threads, llvmpipe keeps 4 MB for each batch that has ever waited at once, which would pass for a leak.
    setenv("LP_NUM_THREADS", "0", 1);
    testing::InitGoogleTest(&argc, argv);
    const int status = RUN_ALL_TESTS();
    const testing::UnitTest& tests = *testing::UnitTest::GetInstance();
    if (tests.skipped_test_count() > 0) {
        std::cout << "Tests that need the sample ages were skipped: set AGEVIEW_SAMPLES to their folder.\n";
    }
    std::cout << tests.successful_test_count() << " passed, " << tests.failed_test_count() << " failed, "
              << tests.skipped_test_count() << " skipped\n";
    return status;
}
