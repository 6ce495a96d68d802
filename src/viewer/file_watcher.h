#pragma once

#include "scene/scene.h"

namespace ageview::viewer {

/// Notices when the files of an age have changed and then stopped changing.
class FileWatcher {
public:
    /// How often `settled` is meant to be asked.
    static constexpr float kPollSeconds = 0.4F;

    /// A file that was written after `readSince` counts as changed.
    FileWatcher(const scene::Scene& scene, fs::file_time_type readSince);

    /// True once for each change, at the first look that finds the files as the one before did.
    bool settled();

private:
    using Stamps = std::map<fs::path, std::pair<std::uintmax_t, fs::file_time_type>>;

    [[nodiscard]] Stamps look() const;

    fs::path folder_;
    std::string age_;
    std::set<fs::path> pages_; ///< Some may not be named after the age.
    Stamps reported_;
    Stamps seen_;
};

} // namespace ageview::viewer
