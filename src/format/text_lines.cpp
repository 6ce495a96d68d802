#include "format/text_lines.h"

#include "base/text.h"
#include "format/limits.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

namespace ageview::format {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 6> kInvisibles{{
    {"\xC2\xA0", "<no-break space>"},
    {"\xC2\xAD", "<soft hyphen>"},
    {"\xE2\x80\x8B", "<zero-width space>"},
    {"\xE2\x80\xAF", "<narrow no-break space>"},
    {"\xE3\x80\x80", "<ideographic space>"},
    {"\xEF\xBB\xBF", "<byte-order mark>"},
}};

} // namespace

void BadLines::add(int line, std::string_view message) {
    if (std::exchange(lastLine_, line) == line) {
        return;
    }
    if (++count_ <= limits::kBadLinesListed + 1) {
        problems_.push_back({Severity::Warning, ProblemKind::BadText, fileName_});
    }
    problems_.back().message = count_ <= limits::kBadLinesListed
                                   ? fmt::format("line {}: {}", line, revealInvisible(message))
                                   : "and " + counted(count_ - limits::kBadLinesListed, "more bad line");
}

void readLines(std::string_view text, BadLines badLines, const std::function<LineFault(std::string_view)>& read) {
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view whole = text.substr(0, text.find_first_of("\r\n"));
        const std::string_view line = trim(whole.substr(0, whole.find('#')));
        if (const LineFault fault = line.empty() ? std::nullopt : read(line)) {
            badLines.add(number, *fault);
        }
        text.remove_prefix(whole.size());
        text.remove_prefix(std::min<std::size_t>(text.size(), text.starts_with("\r\n") ? 2 : 1));
    }
}

std::string revealInvisible(std::string_view text) {
    std::string revealed;
    while (!text.empty()) {
        const auto found =
            std::ranges::find_if(kInvisibles, [&](const auto& it) { return text.starts_with(it.first); });
        revealed += found == kInvisibles.end() ? text.substr(0, 1) : found->second;
        text.remove_prefix(found == kInvisibles.end() ? 1 : found->first.size());
    }
    return revealed;
}

} // namespace ageview::format
