#include "format/age_file.h"

#include "base/error.h"
#include "base/text.h"
#include "format/limits.h"
#include "format/text_lines.h"

#include <fmt/format.h>

namespace ageview::format {
namespace {

template <class Number>
LineFault readNumber(std::string_view text, Number& number) {
    if (const auto value = parseNumber<Number>(text)) {
        number = *value;
        return std::nullopt;
    }
    const bool comma = std::is_floating_point_v<Number> && text.find(',') != std::string_view::npos;
    return fmt::format("\"{:.60}\" is not a number{}", text, comma ? "; write a decimal point, not a comma" : "");
}

LineFault addPage(AgeFile& age, std::string_view value) {
    const std::vector<std::string_view> fields = split(value, ", \t");
    if (fields.empty()) {
        return "the page has no name";
    }
    if (age.pages.size() == limits::kListedPages) {
        throw Error(fmt::format("it lists more than the limit of {} pages", limits::kListedPages));
    }
    // The page is listed before its numbers are read, so that a slip in them does not lose it.
    age.pages.push_back({std::string(fields[0]), static_cast<std::int32_t>(age.pages.size())});
    ListedPage& page = age.pages.back();
    if (revealInvisible(page.name) != page.name) {
        return fmt::format("the name \"{:.60}\" holds a character that cannot be seen", page.name);
    }
    const LineFault number = fields.size() > 1 ? readNumber(fields[1], page.number) : std::nullopt;
    const LineFault flags = fields.size() > 2 ? readNumber(fields[2], page.flags) : std::nullopt;
    return number ? number : flags;
}

LineFault readSetting(AgeFile& age, std::string_view line) {
    const std::size_t equals = line.find('=');
    if (equals == std::string_view::npos) {
        return fmt::format("expected Name=value, not \"{:.60}\"", line);
    }
    const std::string name = lowercase(trim(line.substr(0, equals)));
    const std::string_view value = trim(line.substr(equals + 1));
    if (value.find('=') != std::string_view::npos) {
        return "each setting needs a line of its own";
    }
    if (name == "page") {
        return addPage(age, value);
    }
    if (name == "startdatetime") {
        return readNumber(value, age.startDateTime);
    }
    if (name == "daylength") {
        return readNumber(value, age.dayLengthHours);
    }
    if (name == "sequenceprefix") {
        return readNumber(value, age.sequencePrefix);
    }
    if (name != "maxcapacity" && name != "lingertime" && name != "releaseversion") {
        return fmt::format("\"{:.60}\" is not a setting of an age", trim(line.substr(0, equals)));
    }
    return std::nullopt;
}

} // namespace

AgeFile parseAgeFile(std::string_view text, const std::string& fileName, Problems& problems) {
    AgeFile age;
    readLines(text, {fileName, problems}, [&](std::string_view line) { return readSetting(age, line); });
    return age;
}

} // namespace ageview::format
