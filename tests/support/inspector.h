#pragma once

#include "support/folders.h"
#include "support/interface_driver.h"
#include "support/pictures.h"
#include "support/sampler_age.h"

#include <GLFW/glfw3.h>

namespace ageview::test {

constexpr vec3 kOnCrate{-9, -2.5F, 2.5F};
constexpr vec3 kOnFloor{0, -9, 0};

/// The window, in Inspect, with the sampler age open.
struct Inspector : testing::Test {
    TempFolder folder;
    fs::path age = samplerAge(Game::Moul).write(folder / "game/dat");
    std::optional<InterfaceDriver> ui{std::in_place, folder / "settings"};

    void SetUp() override { ui->drop(age); }

    Image picture() { return ui->picture().target().read(); }

    std::set<std::string> drawn() {
        std::set<std::string> names;
        for (const plan::Item& item : ui->picture().plan().items) {
            names.insert(inspect::originOf(ui->document().scene, item.span).name);
        }
        return names;
    }

    void open(const author::AgeBuilder& other) { ui->drop(other.write(folder / "other")); }

    /// Gives Properties most of the column.
    void enlargeProperties() {
        ui->workspace().preferences.outlinerShare = 0.15F;
        ui->settle();
    }
};

} // namespace ageview::test
