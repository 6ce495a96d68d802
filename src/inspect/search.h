// Finding things by name.
#pragma once

#include "inspect/kinds.h"

#include <set>

namespace ageview::inspect {

/// Without regard to case, and with runs of digits as numbers: Rock2 comes before Rock10.
bool inNaturalOrder(std::string_view a, std::string_view b);

/// How well a name matches what was typed, the best first.
enum class Match {
    Exact,
    Start,
    Inside,    ///< It contains each word.
    Scattered, ///< It has the letters in order, and not far apart.
    None,
};

/// What was typed, ready to be held against many names.
class Query {
public:
    explicit Query(std::string_view text);

    /// The name must be in lower case. An empty query is at the start of every name.
    [[nodiscard]] Match match(std::string_view name) const;
    /// Whether a name in any case contains each word.
    [[nodiscard]] bool finds(std::string_view name) const;

private:
    std::string text_;
    std::vector<std::string> words_;
    std::string letters_;
};

/// The names of all that a scene holds, in natural order. The scene need not outlive it.
class NameIndex {
public:
    struct Hit {
        Subject subject;
        Kind kind = Kind::Record;
        Match match = Match::None;
    };

    explicit NameIndex(const scene::Scene& scene);

    /// Those that match at least so well, the best first, and among them plain records last. These match by their
    /// class too. An empty set of kinds stands for all.
    [[nodiscard]] std::vector<Hit> find(const Query& query, Match worst, const std::set<Kind>& kinds = {}) const;

private:
    struct Entry {
        Subject subject;
        Kind kind;
        format::Class type;
        std::string name; ///< In lower case.
    };

    std::vector<Entry> entries_;
    std::set<format::Class> types_;
};

} // namespace ageview::inspect
