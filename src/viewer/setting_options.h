// Each picture setting is declared here once, for the command line, the settings file and "Copy this view".
#pragma once

#include "plan/settings.h"

namespace ageview::viewer {

struct SettingOption {
    /// In the settings file. Only the quality has one: the rest changes what is seen, and belongs to one age.
    const char* key;
    const char* option; ///< That of a `bool` takes no value, and flips it.
    const char* placeholder = "";
    const char* help = "";
    float least = 0; ///< Of a number, or of each of three.
    float most = 0;
};

/// Calls `visit(option, member)`, the second being a pointer to a member of plan::Settings.
void forEachSetting(auto visit) {
    using plan::Settings;
    using Option = SettingOption;
    visit(Option{nullptr, "--mode", "MODE", "[shaded]"}, &Settings::mode);
    visit(Option{nullptr, "--wire", "", "Draw the edges of triangles over the picture"}, &Settings::wire);
    visit(Option{nullptr, "--far", "FEET", "Far plane [the age's]", 1, plan::kMaxFeet}, &Settings::farPlane);
    visit(Option{nullptr, "--background", "R,G,B", "Clear colour, 0 to 1 [the age's]", 0, 1}, &Settings::background);
    visit(Option{nullptr, "--no-fog", "", "Switch fog off"}, &Settings::fog);
    visit(Option{nullptr, "--no-shadows", "", "Switch run-time shadows off"}, &Settings::shadows);
    visit(Option{"cull", "--no-cull", "", "Draw what cannot be seen too; the age's LOD and vis rules still apply"},
          &Settings::cull);
    visit(Option{"msaa", "--msaa", "N", "Samples in a pixel [4 on a GPU, 1 in software]", 0, plan::kMaxMsaa},
          &Settings::msaa);
    visit(Option{"anisotropy", "--anisotropy", "N", "Anisotropic filtering [8 on a GPU, 1 in software]", 0,
                 plan::kMaxAnisotropy},
          &Settings::anisotropy);
    visit(Option{"scale", "--scale", "FACTOR", "Internal resolution, 0.1 to 2 [1]", plan::kMinScale, plan::kMaxScale},
          &Settings::scale);
}

inline plan::Settings withQualityOf(const plan::Settings& quality, plan::Settings settings = {}) {
    forEachSetting([&](const SettingOption& option, auto member) {
        settings.*member = option.key ? quality.*member : settings.*member;
    });
    return settings;
}

} // namespace ageview::viewer
