#pragma once

#include <stdexcept>
#include <string>

namespace ageview {

/// A failure that the user can act on. Its message is a sentence that names the cause.
class Error : public std::runtime_error {
public:
    /// A NUL, which a name from a file may hold, is spelled out so that it does not end `what()`.
    explicit Error(const std::string& message);
};

} // namespace ageview
