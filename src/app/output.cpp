#include "app/output.h"

#include "app/console.h"
#include "base/error.h"
#include "base/platform.h"
#include "base/text.h"
#include "export/output.h"

#include <iostream>

namespace ageview::app {

Output::Output(fs::path path) : path_(std::move(path)), standardOutput_(platform::isStandardOutput(path_)) {
    if (!standardOutput_) {
        exports::checkOutput(path_);
    } else if (platform::outputGoesToTerminal()) {
        throw Error("standard output is a terminal; redirect it, or name a file after -o");
    }
}

void Output::write(ByteView bytes) const {
    if (standardOutput_) {
        platform::makeOutputBinary();
        print(asText(bytes));
    } else {
        exports::writeOutput(path_, bytes);
    }
}

void Output::report(std::string_view text) const {
    if (standardOutput_) {
        std::cerr << text;
    } else {
        print(text);
    }
}

std::string Output::name() const {
    return standardOutput_ ? "to standard output" : printable(utf8(path_));
}

} // namespace ageview::app
