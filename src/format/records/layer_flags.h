#pragma once

#include <cstdint>

// The five flag words of a layer (hsGMatState), under the engine's names. Only bits that affect drawing have a
// constant.
namespace ageview::format {

namespace blend {
constexpr std::uint32_t kTest = 0x1;
constexpr std::uint32_t kAlpha = 0x2;
constexpr std::uint32_t kMult = 0x4;
constexpr std::uint32_t kAdd = 0x8;
constexpr std::uint32_t kAddColorTimesAlpha = 0x10;
constexpr std::uint32_t kDetail = 0x40;
constexpr std::uint32_t kNoColor = 0x80;
constexpr std::uint32_t kMadd = 0x100;
constexpr std::uint32_t kDot3 = 0x200;
constexpr std::uint32_t kAddSigned = 0x400;
constexpr std::uint32_t kAddSigned2X = 0x800;
constexpr std::uint32_t kInvertAlpha = 0x1000;
constexpr std::uint32_t kInvertColor = 0x2000;
constexpr std::uint32_t kAlphaMult = 0x4000;
constexpr std::uint32_t kAlphaAdd = 0x8000;
constexpr std::uint32_t kNoVtxAlpha = 0x10000;
constexpr std::uint32_t kNoTexColor = 0x20000;
constexpr std::uint32_t kNoTexAlpha = 0x40000;
constexpr std::uint32_t kInvertVtxAlpha = 0x80000;
constexpr std::uint32_t kAlphaAlways = 0x100000;
constexpr std::uint32_t kInvertFinalColor = 0x200000;
constexpr std::uint32_t kInvertFinalAlpha = 0x400000;
constexpr std::uint32_t kSubtract = 0x1000000;
constexpr std::uint32_t kRevSubtract = 0x2000000;
constexpr std::uint32_t kAlphaTestHigh = 0x4000000;
constexpr std::uint32_t kAlphaPremultiplied = 0x8000000;
/// The modes, of which a layer should have at most one.
constexpr std::uint32_t kModeMask = 0xF5E;
constexpr const char* kNames =
    "Test Alpha Mult Add AddColorTimesAlpha AntiAlias Detail NoColor MADD Dot3 AddSigned AddSigned2X InvertAlpha "
    "InvertColor AlphaMult AlphaAdd NoVtxAlpha NoTexColor NoTexAlpha InvertVtxAlpha AlphaAlways InvertFinalColor "
    "InvertFinalAlpha EnvBumpNext Subtract RevSubtract AlphaTestHigh AlphaPremultiplied";
} // namespace blend

namespace clamp {
constexpr std::uint32_t kU = 0x1;
constexpr std::uint32_t kV = 0x2;
constexpr const char* kNames = "ClampU ClampV";
} // namespace clamp

namespace shade {
constexpr std::uint32_t kEnvironMap = 0x4;
constexpr std::uint32_t kNoShade = 0x40;
constexpr std::uint32_t kSpecular = 0x80;
constexpr std::uint32_t kWhite = 0x200;
constexpr std::uint32_t kEmissive = 0x10000;
constexpr std::uint32_t kReallyNoFog = 0x20000;
constexpr const char* kNames =
    "SoftShadow NoProjectors EnvironMap - - VertexShade NoShade Specular NoFog White SpecularAlpha SpecularColor "
    "SpecularHighlight VertColShade Inherit IgnoreVtxIllum Emissive ReallyNoFog";
} // namespace shade

namespace z {
constexpr std::uint32_t kIncLayer = 0x1;
constexpr std::uint32_t kClearZ = 0x4;
constexpr std::uint32_t kNoZRead = 0x8;
constexpr std::uint32_t kNoZWrite = 0x10;
constexpr std::uint32_t kLodBias = 0x20;
constexpr const char* kNames = "IncLayer - ClearZ NoZRead NoZWrite LODBias";
} // namespace z

namespace misc {
constexpr std::uint32_t kWireFrame = 0x1;
constexpr std::uint32_t kTwoSided = 0x4;
constexpr std::uint32_t kTroubledLoner = 0x80;
constexpr std::uint32_t kBindNext = 0x400;
constexpr std::uint32_t kLightMap = 0x800;
constexpr std::uint32_t kUseReflectionXform = 0x1000;
constexpr std::uint32_t kPerspProjection = 0x2000;
constexpr std::uint32_t kOrthoProjection = 0x4000;
constexpr std::uint32_t kRestartPassHere = 0x8000;
constexpr std::uint32_t kBumpLayer = 0x10000;
constexpr std::uint32_t kBumpDu = 0x20000;
constexpr std::uint32_t kBumpDv = 0x40000;
constexpr std::uint32_t kBumpDw = 0x80000;
constexpr std::uint32_t kNoShadowAlpha = 0x100000;
constexpr std::uint32_t kUseRefractionXform = 0x200000;
constexpr std::uint32_t kCam2Screen = 0x400000;
constexpr std::uint32_t kBumpRamps = kBumpDu | kBumpDv | kBumpDw;
constexpr const char* kNames =
    "WireFrame DrawMeshOutlines TwoSided DrawAsSplats AdjustPlane AdjustCylinder AdjustSphere TroubledLoner BindSkip "
    "BindMask BindNext LightMap UseReflectionXform PerspProjection OrthoProjection RestartPassHere BumpLayer BumpDu "
    "BumpDv BumpDw NoShadowAlpha UseRefractionXform Cam2Screen";
} // namespace misc

/// Values of a layer's `uvwSource` that generate coordinates in camera space. Below them it names a channel.
namespace uvw_source {
constexpr std::uint32_t kNormal = 0x10000;
constexpr std::uint32_t kPosition = 0x20000;
constexpr std::uint32_t kReflect = 0x30000;
} // namespace uvw_source

struct LayerFlags {
    std::uint32_t blend = 0;
    std::uint32_t clamp = 0;
    std::uint32_t shade = 0;
    std::uint32_t z = 0;
    std::uint32_t misc = 0;

    bool operator==(const LayerFlags&) const = default;
};

} // namespace ageview::format
