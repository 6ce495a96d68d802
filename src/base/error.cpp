#include "base/error.h"

namespace ageview {
namespace {

std::string withNulsSpelledOut(std::string_view message) {
    std::string text;
    for (const char& c : message) {
        text += c == '\0' ? "\\x00" : std::string_view(&c, 1);
    }
    return text;
}

} // namespace

Error::Error(const std::string& message) : std::runtime_error(withNulsSpelledOut(message)) {}

} // namespace ageview
