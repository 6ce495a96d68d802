#include <gtest/gtest.h>

#include <iostream>

int main(int argc, char** argv) {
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
