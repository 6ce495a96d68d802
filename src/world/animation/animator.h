#pragma once

#include "world/appearance.h"

namespace ageview::world {

/// Evaluates a scene's animations at any time. It only refers to its arguments, and costs nothing to make.
class Animator {
public:
    Animator(const Scene& scene, const Appearance& appearance) : scene_(scene), appearance_(appearance) {}

    /// Nothing for a variable that is neither declared nor set.
    [[nodiscard]] std::optional<double> valueOf(VariableId id, double seconds) const;
    /// The clock's own time.
    [[nodiscard]] float timeOf(ClockId id, double seconds) const;
    /// Whether it has yet to come to rest.
    [[nodiscard]] bool moves(ClockId id, double seconds) const;
    /// Whether that is so of any clock that sets a value.
    [[nodiscard]] bool changesWithTime(double seconds) const;

    [[nodiscard]] mat4 localToParent(ObjectId id, double seconds) const;
    /// By animation alone: billboards and followers are left out.
    [[nodiscard]] mat4 localToWorld(ObjectId id, double seconds) const;
    [[nodiscard]] format::LayerValues layerValues(LayerId id, double seconds) const;
    [[nodiscard]] format::LightValues lightValues(LightId id, double seconds) const;

    /// The track that sets a property of an object, if any does.
    [[nodiscard]] const Driver* driver(ObjectId id, format::Class applicator, std::uint32_t sound = 0) const;
    /// That track's value times `unit`, or else `rest`.
    [[nodiscard]] float scalar(const Driver* driver, double seconds, float rest, float unit = 1) const;

    /// Calls `visit` with the track that wins each of the object's properties.
    template <class Visit>
    void forEachDriver(ObjectId id, Visit visit) const {
        const std::vector<Driver>& drivers = scene_.objects[id].drivers;
        for (auto next = drivers.begin(); next != drivers.end();) {
            auto best = next;
            for (; next != drivers.end() && next->property() == best->property(); ++next) {
                best = appearance_.clocks[next->clock].turn > appearance_.clocks[best->clock].turn ? next : best;
            }
            visit(*best);
        }
    }

private:
    const Scene& scene_;
    const Appearance& appearance_;
};

} // namespace ageview::world
