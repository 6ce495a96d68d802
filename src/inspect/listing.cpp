#include "inspect/listing.h"

#include "base/text.h"
#include "inspect/fields.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace ageview::inspect {
namespace {

/// Code points, which is near enough to the columns that a terminal gives them.
std::size_t displayWidth(std::string_view text) {
    return std::ranges::count_if(text, [](char c) { return (c & 0xC0) != 0x80; });
}

std::string csvCell(const Json& value) {
    if (!value.is_string()) {
        return value.is_null() ? "" : value.is_boolean() ? value.dump() : lineOf(value);
    }
    std::string text = lineOf(value);
    if (trim(text).find_first_of("=+-@") == 0) {
        text.insert(0, "'");
    }
    // Where the decimal sign is a comma, spreadsheets split cells at semicolons.
    if (text.find_first_of(",;\"") == std::string::npos) {
        return text;
    }
    std::string quoted = "\"";
    for (const char c : text) {
        quoted.append(c == '"' ? 2 : 1, c);
    }
    return quoted + '"';
}

} // namespace

Json toJson(const Listing& listing) {
    Json list = Json::array();
    for (const std::vector<Json>& row : listing.rows) {
        Json& object = list.emplace_back();
        for (std::size_t i = 0; i < row.size(); ++i) {
            object[listing.columns[i]] = row[i];
        }
    }
    return list;
}

std::string toText(const Listing& listing) {
    constexpr std::size_t kWidestColumn = 60;
    std::vector<std::vector<std::string>> lines{listing.columns};
    for (const std::vector<Json>& row : listing.rows) {
        std::ranges::transform(row, std::back_inserter(lines.emplace_back()),
                               [](const Json& value) { return value.is_null() ? "-" : lineOf(value); });
    }
    std::vector<std::size_t> widths(listing.columns.size());
    for (const std::vector<std::string>& line : lines) {
        for (std::size_t i = 0; i < line.size(); ++i) {
            widths[i] = std::clamp(displayWidth(line[i]), widths[i], kWidestColumn);
        }
    }
    std::string text;
    for (const std::vector<std::string>& line : lines) {
        for (std::size_t i = 0; i + 1 < line.size(); ++i) {
            text += line[i] + std::string(2 + widths[i] - std::min(widths[i], displayWidth(line[i])), ' ');
        }
        text += line.back() + "\n";
    }
    return text;
}

std::string toCsv(const Listing& listing) {
    std::string text = fmt::format("{}\n", fmt::join(listing.columns, ","));
    for (const std::vector<Json>& row : listing.rows) {
        std::vector<std::string> cells;
        std::ranges::transform(row, std::back_inserter(cells), csvCell);
        text += fmt::format("{}\n", fmt::join(cells, ","));
    }
    return text;
}

} // namespace ageview::inspect
