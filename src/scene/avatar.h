// The measures of the games' avatar, in feet.
#pragma once

namespace ageview::scene {

constexpr float kAvatarFovDegrees = 66.7F; ///< Vertical.
constexpr float kEyeHeight = 5.5F;
constexpr float kAvatarHeight = 5.8F;
constexpr float kAvatarRadius = 1.25F;

} // namespace ageview::scene
