#pragma once

#include "scene/build/catalog.h"

#include <set>

namespace ageview::scene {

/// Gathers the keys that name nothing, so that each cause is one problem: a record that its page lacks, however many
/// use it, or a page that is not there, however many of its records are used.
class MissingRecords {
public:
    void note(const format::Key& key, const RecordEntry& user, ProblemKind kind);

    /// Call it once the scene has its spans. A page that is a problem already has that problem extended.
    void report(Scene& scene) const;

private:
    struct Target {
        format::Key key;
        ProblemKind kind;
        const RecordEntry* firstUser;
        std::set<RecordId> users;
    };
    class Reporter;

    std::vector<Target> targets_;
    std::map<std::tuple<std::uint32_t, format::Class, std::string>, std::size_t> positions_;
};

} // namespace ageview::scene
