#pragma once

#include "base/stopwatch.h"

#include <optional>

namespace ageview::render {

/// How long one frame may spend on a kind of work that is done only once, such as compiling shaders. The first piece
/// of it is always allowed, so a few frames finish the rest.
class TimeBudget {
public:
    /// With no limit, nothing is ever put off.
    explicit TimeBudget(std::optional<double> milliseconds = {}) : left_(milliseconds) {}

    /// Does the work, unless the time is used up.
    template <class Work>
    void attempt(Work work) {
        if (left_ && *left_ <= 0) {
            putOff_ = true;
            return;
        }
        const Stopwatch watch;
        work();
        left_ = left_ ? std::optional(*left_ - watch.milliseconds()) : std::nullopt;
    }

    /// Calls `wait` with the milliseconds that are left, if they are limited. It returns whether they were enough.
    template <class Wait>
    void await(Wait wait) {
        const Stopwatch watch;
        putOff_ |= !wait(left_);
        left_ = left_ ? std::optional(*left_ - watch.milliseconds()) : std::nullopt;
    }

    [[nodiscard]] bool putAnythingOff() const { return putOff_; }

private:
    std::optional<double> left_;
    bool putOff_ = false;
};

} // namespace ageview::render
