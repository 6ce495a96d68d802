#include "format/age_file.h"

#include "base/error.h"
#include "base/text.h"
#include "format/limits.h"
#include "format/text_file.h"

#include <fmt/format.h>

namespace ageview::format {
namespace {

template <class Number>
Number number(std::string_view text) {
    if (const auto value = parseNumber<Number>(text)) {
        return *value;
    }
    const bool comma = text.find(',') != std::string_view::npos;
    throw Error(fmt::format("\"{}\" is not a number{}", text, comma ? "; write a decimal point, not a comma" : ""));
}

void addPage(AgeFile& age, std::string_view value) {
    const std::vector<std::string_view> fields = split(value, ", \t");
    if (fields.empty()) {
        throw Error("the page has no name");
    }
    // The page is listed before its numbers are read, so that a slip in them does not lose it.
    age.pages.push_back({std::string(fields[0]), static_cast<std::int32_t>(age.pages.size())});
    if (fields.size() > 1) {
        age.pages.back().number = number<std::int32_t>(fields[1]);
    }
    if (fields.size() > 2) {
        age.pages.back().flags = number<std::uint32_t>(fields[2]);
    }
}

void parseLine(AgeFile& age, std::string_view line) {
    const std::size_t equals = line.find('=');
    if (equals == std::string_view::npos) {
        throw Error(fmt::format("expected Name=value, not \"{:.60}\"", line));
    }
    const std::string name = lowercase(trim(line.substr(0, equals)));
    const std::string_view value = trim(line.substr(equals + 1, line.find('#', equals) - equals - 1));
    if (name == "page") {
        addPage(age, value);
    } else if (name == "startdatetime") {
        age.startDateTime = number<std::int64_t>(value);
    } else if (name == "daylength") {
        age.dayLengthHours = number<float>(value);
    } else if (name == "sequenceprefix") {
        age.sequencePrefix = number<std::int32_t>(value);
    } else if (name != "maxcapacity" && name != "lingertime" && name != "releaseversion") {
        throw Error(fmt::format("\"{:.60}\" is not a setting of an age", trim(line.substr(0, equals))));
    }
}

} // namespace

AgeFile parseAgeFile(std::string_view text, const std::string& fileName, Problems& problems) {
    AgeFile age;
    for (const Line& line : meaningfulLines(text)) {
        try {
            parseLine(age, line.text);
        } catch (const Error& error) {
            problems.push_back({Severity::Warning, ProblemKind::BadText, fileName, "",
                                fmt::format("line {}: {}", line.number, error.what())});
        }
        if (age.pages.size() > limits::kListedPages) {
            throw Error(fmt::format("it lists more than the limit of {} pages", limits::kListedPages));
        }
    }
    return age;
}

} // namespace ageview::format
