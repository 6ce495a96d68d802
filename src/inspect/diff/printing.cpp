#include "base/text.h"
#include "inspect/diff/diff.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace ageview::inspect {
namespace {

Json changeJson(const RecordChange& change) {
    Json json{{"age", change.age}, {"page", change.page}, {"class", change.type}, {"name", change.name}};
    if (change.kind != RecordChange::Kind::Changed) {
        return json;
    }
    Json& fields = json["fields"] = Json::array();
    for (const FieldChange& field : change.fields) {
        fields.push_back(
            {{"path", field.path}, {"before", field.before}, {"after", field.after}, {"summary", field.summary}});
    }
    for (const MeshChange& mesh : change.meshes) {
        json["meshes"].push_back({{"object", mesh.object}, {"summary", mesh.summary}});
    }
    if (!change.problem.empty()) {
        json["problem"] = change.problem;
    }
    return json;
}

std::string detailsOf(const RecordChange& change) {
    constexpr std::size_t kMostFields = 20;
    std::string text;
    if (!change.problem.empty()) {
        text += fmt::format("    {}\n", printable(change.problem));
    }
    for (const MeshChange& mesh : change.meshes) {
        text += fmt::format("    mesh of {}: {}\n", printable(mesh.object), mesh.summary);
    }
    // A mesh that changes size moves all that follow it in its buffers, which is no news.
    const std::size_t shown = std::min(change.fields.size(), change.meshes.empty() ? kMostFields : kMostFields / 4);
    for (const FieldChange& field : std::span(change.fields).first(shown)) {
        text += fmt::format("    {}: {}\n", field.path, field.summary);
    }
    if (shown < change.fields.size()) {
        text += fmt::format("    and {} more, which --json lists\n", change.fields.size() - shown);
    }
    return text;
}

/// Records of one class that changed in the same way share an entry.
std::string changedText(std::span<const RecordChange> changes) {
    constexpr std::size_t kMostNames = 6;
    using Way = std::pair<std::string_view, std::string>;
    std::map<Way, std::vector<std::string>> names;
    std::vector<const Way*> ways;
    for (const RecordChange& change : changes) {
        if (change.kind == RecordChange::Kind::Changed) {
            const auto [entry, isNew] = names.try_emplace({change.type, detailsOf(change)});
            entry->second.push_back(printable(change.name));
            if (isNew) {
                ways.push_back(&entry->first);
            }
        }
    }
    std::string text;
    for (const Way* way : ways) {
        const std::span<const std::string> all = names[*way];
        const std::size_t shown = std::min(all.size(), kMostNames);
        text += fmt::format("~ {}{} ({})\n{}", fmt::join(all.first(shown), ", "),
                            shown < all.size() ? fmt::format(" and {} more", all.size() - shown) : "", way->first,
                            way->second);
    }
    return text;
}

/// An object and its interfaces mostly share a name, and then a line.
std::string linesOf(std::span<const RecordChange> changes, RecordChange::Kind kind, char sign) {
    std::map<std::string, std::vector<std::string_view>> classesByName;
    for (const RecordChange& change : changes) {
        if (change.kind == kind) {
            classesByName[change.name].push_back(change.type);
        }
    }
    std::string text;
    for (const auto& [name, classes] : classesByName) {
        text += fmt::format("{} {} ({})\n", sign, printable(name), fmt::join(classes, ", "));
    }
    return text;
}

/// The changes of one page, or of an age's text files.
std::string sectionText(std::span<const RecordChange> changes) {
    const RecordChange& first = changes.front();
    const std::string title = printable(first.page.empty() ? first.age : first.age + ", page " + first.page);
    if (first.kind != RecordChange::Kind::Changed && (first.type == "page" || first.type == "age")) {
        return fmt::format("{}: {}{}\n\n", title, first.kind == RecordChange::Kind::Added ? "added" : "removed",
                           first.type == "age" ? "" : ", with " + counted(changes.size() - 1, "record"));
    }
    return title + "\n" + linesOf(changes, RecordChange::Kind::Removed, '-') +
           linesOf(changes, RecordChange::Kind::Added, '+') + changedText(changes) + "\n";
}

} // namespace

Json toJson(const std::vector<RecordChange>& changes) {
    constexpr std::array kLists{"added", "removed", "changed"};
    Json json;
    for (const char* list : kLists) {
        json[list] = Json::array();
    }
    for (const RecordChange& change : changes) {
        json[kLists[static_cast<std::size_t>(change.kind)]].push_back(changeJson(change));
    }
    return json;
}

std::string toText(const std::vector<RecordChange>& changes) {
    std::string text;
    for (auto first = changes.begin(), end = first; first != changes.end(); first = end) {
        end = std::find_if(first, changes.end(), [&](const RecordChange& each) {
            return each.age != first->age || each.page != first->page;
        });
        text += sectionText({first, end});
    }
    const auto count = [&](RecordChange::Kind kind) { return std::ranges::count(changes, kind, &RecordChange::kind); };
    return changes.empty() ? ""
                           : text + fmt::format("{} added, {} removed, {} changed\n", count(RecordChange::Kind::Added),
                                                count(RecordChange::Kind::Removed), count(RecordChange::Kind::Changed));
}

} // namespace ageview::inspect
