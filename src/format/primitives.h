// The format's small values. Where a file can spell one value in several ways, the type keeps the way, so that a
// record is written back byte for byte. A value made in code is spelled as the games spell it.
#pragma once

#include "base/geometry.h"

#include <glm/gtc/quaternion.hpp>

#include <optional>
#include <string>
#include <vector>

namespace ageview::format {

constexpr glm::quat kNoRotation{1, 0, 0, 0};

/// One byte, true unless it is 0.
struct Bool {
    std::uint8_t byte = 0;

    Bool(bool value = false) : byte(value ? 1 : 0) {}
    operator bool() const { return byte != 0; }
};

/// A bit vector. Bits beyond its last word are 0.
struct Bits {
    std::vector<std::uint32_t> words;

    Bits(std::uint32_t first = 0) : words(first != 0 ? 1 : 0, first) {}

    /// Bits 0 to 31.
    [[nodiscard]] std::uint32_t first() const { return words.empty() ? 0 : words.front(); }
    /// Whether any of these among bits 0 to 31 is set.
    [[nodiscard]] bool has(std::uint32_t mask) const { return (first() & mask) != 0; }
};

/// How Uru and Myst Online stored a string. Myst V has one way only.
struct StringForm {
    std::uint8_t marks = 0xF;  ///< The top four bits of the length; none before 2003.
    bool plain = false;        ///< Its bytes are not inverted.
    std::uint16_t padding = 0; ///< Follows a length that has no marks.

    bool operator==(const StringForm&) const = default;
};

/// A "safe string". Its bytes are UTF-8 or Latin-1.
struct String : std::string {
    StringForm form;

    String(std::string text = {}) : std::string(std::move(text)) {}
    String(const char* text) : std::string(text) {}
};

/// A safe string of UTF-16 units.
struct WideString {
    std::u16string units;
    std::uint8_t marks = 0xF;
    std::uint16_t terminator = 0;
};

/// Myst Online and Hex Isle put a flag before a matrix, and usually leave the identity out.
struct Matrix : mat4 {
    std::uint8_t unusualFlag = 0; ///< If not 0, this flag was stored and all the numbers with it.

    Matrix(const mat4& matrix = mat4(1)) : mat4(matrix) {}
};

/// A matrix that is stored with its inverse.
struct Transform : Matrix {
    Matrix inverse;

    Transform() = default;
    Transform(const mat4& matrix) : Matrix(matrix), inverse(inverseOrIdentity(matrix)) {}
};

} // namespace ageview::format
