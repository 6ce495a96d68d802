// What the readers of .age, .fni and .sdl files share.
#pragma once

#include "base/problem.h"

#include <functional>

namespace ageview::format {

/// The problems of one text file: the first few bad lines, each once, and then one that counts the rest.
class BadLines {
public:
    BadLines(std::string fileName, Problems& problems) : fileName_(std::move(fileName)), problems_(problems) {}

    /// Lines count from 1, and come in order.
    void add(int line, std::string_view message);

private:
    std::string fileName_;
    Problems& problems_;
    std::size_t count_ = 0;
    int lastLine_ = 0;
};

/// What is wrong with a line, if anything.
using LineFault = std::optional<std::string>;

/// Hands `read` each line that holds more than a `#` comment, trimmed and without that comment. Lines may end in LF,
/// CR or CRLF.
void readLines(std::string_view text, BadLines badLines, const std::function<LineFault(std::string_view)>& read);

/// The text with a name for each character that cannot be seen, as a web page or a word processor leaves them.
std::string revealInvisible(std::string_view text);

} // namespace ageview::format
