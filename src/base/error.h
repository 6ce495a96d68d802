#pragma once

#include <stdexcept>

namespace ageview {

/// A failure that the user can act on. Its message is a sentence that names the cause.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace ageview
