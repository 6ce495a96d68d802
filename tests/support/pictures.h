#pragma once

#include "render/device.h"
#include "support/test_age.h"
#include "viewer/view_request.h"

namespace ageview::test {

/// One GL context for all tests, with the driver's debug output switched on.
render::Device& device();

/// Fails the test if GL has complained since the last call.
void expectQuietDriver();

/// No MSAA or anisotropy; or with AGEVIEW_CARD_QUALITY set, the defaults of a graphics card.
plan::Settings usualQuality();

/// From (0, -50, 0) towards the origin, on 65x65 pixels, so that the origin is in the middle of one.
viewer::ViewRequest frontView();

Image renderView(const scene::Scene& scene, const viewer::ViewRequest& request = frontView());

/// The colour that a world point has in a picture made with that request, which must give eye and target.
glm::ivec3 colorAt(const Image& picture, const viewer::ViewRequest& request, const vec3& point);
glm::ivec3 centerOf(const Image& picture);

/// The share of pixels that differ by more than `tolerance` in some channel.
double shareDiffering(const Image& a, const Image& b, int tolerance);

/// Compares with tests/render/baselines/<name>.png. On a mismatch the picture and the difference are written beside
/// the test program. Set AGEVIEW_UPDATE_BASELINES to replace the baseline, and then look at it.
void expectBaseline(const Image& picture, const std::string& name);

inline auto isColor(int red, int green, int blue, int tolerance = 2) {
    return isNear(glm::ivec3(red, green, blue), tolerance);
}

} // namespace ageview::test
