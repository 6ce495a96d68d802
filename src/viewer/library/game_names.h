#pragma once

#include "inspect/search.h"

namespace ageview::viewer {

/// The names of a game's objects, materials, textures and sounds, from the indexes of its pages alone.
class GameNames {
public:
    struct Page {
        fs::path age; ///< Its .age file.
        std::string name;
    };
    struct Entry {
        std::size_t page = 0;
        format::Class type = format::Class::None;
        inspect::Kind kind = inspect::Kind::Mesh;
        std::string name;
        std::string lowercaseName;
    };
    struct Hit {
        const Page* page;
        const Entry* entry;
        inspect::Match match;
    };

    /// What cannot be read is left out.
    explicit GameNames(const fs::path& game);

    /// Those that contain each word, in no particular order. An empty set of kinds stands for all.
    [[nodiscard]] std::vector<Hit> find(const inspect::Query& query, const std::set<inspect::Kind>& kinds) const;

private:
    std::vector<Page> pages_;
    std::vector<Entry> entries_;
};

/// What was built from a record of that page, class and name; nothing if the scene has none.
inspect::Subject subjectNamed(const scene::Scene& scene, const std::string& page, const GameNames::Entry& entry);

} // namespace ageview::viewer
