#pragma once

#include "render/device.h"
#include "render/doctor/exhibits.h"

#include <functional>

namespace ageview::render {

/// Tries the graphics driver on every kind of shader, and on scenes whose colours are known. It goes in short steps,
/// so that a window can draw between them. Nothing that it says is of a game or of the user's files.
class Examination {
public:
    struct Check {
        std::string name;
        std::string fault; ///< Empty if it is right.
    };

    /// The device must outlive it.
    explicit Examination(Device& device);

    [[nodiscard]] bool done() const { return checks.size() == steps_.size(); }
    /// "Check 3 of 55"
    [[nodiscard]] std::string progress() const;
    void step();

    [[nodiscard]] std::size_t faultCount() const;
    /// For pasting into a message: the driver, what is wrong, and a count of what is right.
    [[nodiscard]] std::string report() const;

    std::vector<std::pair<const char*, std::string>> driver; ///< Its names and limits, under keys in snake case.
    std::vector<Check> checks;

private:
    void addShaders(Device& device);
    void addExhibits(Device& device);

    std::vector<std::pair<std::string, std::function<std::string()>>> steps_; ///< Each returns its fault.
};

} // namespace ageview::render
