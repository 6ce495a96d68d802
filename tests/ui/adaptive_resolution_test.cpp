#include "ui/adaptive_resolution.h"

#include <gtest/gtest.h>

namespace ageview::test {
namespace {

/// A machine on which a frame takes a fixed time, and more for each pixel.
struct Resolution : testing::Test {
    ui::AdaptiveResolution resolution;
    double seconds = 0;

    /// Returns the share of the last frame.
    float move(int frames, double fixedMs, double pixelsMs) {
        float share = 1;
        for (int i = 0; i < frames; ++i) {
            share = resolution.shareAt(seconds, true);
            const double milliseconds = fixedMs + pixelsMs * share * share;
            resolution.note(share, milliseconds);
            seconds += milliseconds / 1000;
        }
        return share;
    }
};

TEST_F(Resolution, StaysWholeOnAFastMachineEvenAfterAHitch) {
    EXPECT_EQ(move(20, 2, 10), 1);
    EXPECT_EQ(move(1, 300, 10), 1);
    EXPECT_EQ(move(1, 2, 10), 1);
    EXPECT_EQ(move(5, 2, 10), 1);
}

TEST_F(Resolution, FallsUntilFramesAreQuickAndIsWholeAtRest) {
    const float share = move(12, 5, 100);
    EXPECT_LE(5 + 100 * share * share, 40);
    EXPECT_EQ(move(30, 5, 100), share);
    EXPECT_EQ(resolution.shareAt(seconds + 0.01, false), share);
    EXPECT_EQ(resolution.shareAt(seconds + 0.5, false), 1);
}

TEST_F(Resolution, IsWholeAfterOneJumpOfTheCamera) {
    move(12, 5, 100);
    EXPECT_EQ(resolution.shareAt(seconds + 2, true), 1);
}

TEST_F(Resolution, RisesAgainWhereThereIsLessToDraw) {
    EXPECT_LT(move(12, 5, 200), 1);
    EXPECT_EQ(move(30, 2, 10), 1);
}

TEST_F(Resolution, IsNotLoweredWhereThatGainsNothing) {
    EXPECT_EQ(move(20, 80, 2), 1);
}

} // namespace
} // namespace ageview::test
