#include "scene/text/journal.h"

#include "base/text.h"

#include <algorithm>
#include <array>

namespace ageview::scene {
namespace {

using JournalPart = Journal::Part;

/// The engine prints anything else between angle brackets.
constexpr std::array<std::string_view, 12> kJournalTags{"p",    "img",   "pb",    "font",     "cover", "margin",
                                                        "book", "decal", "movie", "editable", "a",     "/a"};

std::string attributeOf(std::string_view tag, const std::string& name) {
    const std::size_t start = lowercase(tag).find(' ' + name + '=');
    const std::string_view rest = start == std::string::npos ? "" : tag.substr(start + name.size() + 2);
    return std::string(rest.starts_with('"') ? rest.substr(1, rest.find('"', 1) - 1)
                                             : rest.substr(0, rest.find_first_of(" >")));
}

} // namespace

std::vector<JournalPart> parseJournal(std::string_view markup) {
    std::vector<JournalPart> parts;
    JournalPart text;
    const auto endText = [&] {
        std::erase(text.text, '\r');
        if (!trim(text.text).empty()) {
            parts.push_back({.text = withWindowsPunctuation(trim(text.text)), .centered = text.centered});
        }
        text.text.clear();
    };
    while (!markup.empty()) {
        const std::size_t end = markup.find_first_of("<>", 1);
        const bool closed = markup.starts_with('<') && end != std::string_view::npos && markup[end] == '>';
        const std::string_view piece = markup.substr(0, closed ? end + 1 : end);
        const std::string name = closed ? lowercase(piece.substr(1, piece.find_first_of(" >") - 1)) : "";
        markup.remove_prefix(piece.size());
        if (std::ranges::count(kJournalTags, name) == 0) {
            text.text += piece;
        } else if (name == "p") {
            endText();
            text.centered = equalsIgnoringCase(attributeOf(piece, "align"), "center");
        } else if (name == "pb") {
            endText();
            parts.push_back({JournalPart::Kind::PageBreak});
        } else if (name == "img" || name == "cover") {
            endText();
            parts.push_back({JournalPart::Kind::Picture, attributeOf(piece, "src")});
        }
    }
    endText();
    return parts;
}

} // namespace ageview::scene
