// Two pages, ages or games, record by record.
#pragma once

#include "format/game_index.h"
#include "inspect/diff/bulk.h"
#include "inspect/diff/field_changes.h"

namespace ageview::inspect {

/// A record that was added, removed or changed. An age's two text files count as one of the class "age", and a page's
/// header as one of the class "page".
struct RecordChange {
    enum class Kind { Added, Removed, Changed };

    Kind kind = Kind::Changed;
    std::string age;
    std::string page;
    std::string type;
    std::string name;
    std::vector<FieldChange> fields;
    std::vector<MeshChange> meshes;
    std::string problem; ///< Why one of the two could not be read to its end.
};

/// Nothing if the two are alike. The entries are those of `before` and `after`, whose records have been read.
std::optional<RecordChange> compareRecords(const format::Page& before, const format::Entry& entryBefore,
                                           const KeyScope& scopeBefore, const format::Page& after,
                                           const format::Entry& entryAfter, const KeyScope& scopeAfter);

/// Page by page. Two lone pages are compared whatever their names, and so are two ages. A page that cannot be opened
/// on one side is left out. Throws Error if a file cannot be read any more.
std::vector<RecordChange> compareGames(const format::GameIndex& before, const format::GameIndex& after);

Json toJson(const std::vector<RecordChange>& changes);
std::string toText(const std::vector<RecordChange>& changes);

} // namespace ageview::inspect
