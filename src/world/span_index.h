#pragma once

#include "base/box_tree.h"
#include "world/face_runs.h"

#include <atomic>
#include <mutex>

namespace ageview::world {

/// Finds spans and faces by where they are. It holds for every pose of a scene, and any thread may use it.
class SpanIndex {
public:
    SpanIndex(const Scene& scene, BoxTree stillSpans, std::vector<SpanId> looseSpans)
        : still(std::move(stillSpans)), loose(std::move(looseSpans)), scene_(scene), runs_(scene.spans.size()) {}

    /// Of the stored mesh. They are found when first asked for.
    [[nodiscard]] std::span<const FaceRun> runsOf(SpanId span) const {
        Runs& runs = runs_[span.index];
        if (!runs.found.load(std::memory_order_acquire)) {
            std::call_once(runs.once, [&] { runs.all = faceRunsOf(scene_.spans[span].mesh); });
            runs.found.store(true, std::memory_order_release);
        }
        return runs.all;
    }

    const BoxTree still;             ///< The spans that never move, by their index.
    const std::vector<SpanId> loose; ///< The others.

private:
    struct Runs {
        std::vector<FaceRun> all;
        std::once_flag once;
        std::atomic<bool> found = false; ///< Much quicker to ask than `once`.
    };

    const Scene& scene_;
    mutable std::vector<Runs> runs_;
};

} // namespace ageview::world
