#pragma once

#include "base/files.h"

namespace ageview::app {

/// What `-o` names: a file, or standard output.
class Output {
public:
    /// Throws Error if it cannot be written, so make it before the work.
    explicit Output(fs::path path);

    void write(ByteView bytes) const;

    /// Prints text for the user, where it cannot mix with what was written.
    void report(std::string_view text) const;

    /// For a message.
    [[nodiscard]] std::string name() const;

private:
    fs::path path_;
    bool standardOutput_;
};

} // namespace ageview::app
