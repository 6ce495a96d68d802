#pragma once

#include "base/bytes.h"

#include <array>

namespace ageview::format {

enum class Cipher { None, Xtea, Xxtea, Aes };

constexpr std::string_view kXteaMagic = "whatdoyousee";
constexpr std::string_view kEarlyXteaMagic = "BriceIsSmart";
constexpr std::string_view kXxteaMagic = "notthedroids";
constexpr std::string_view kAesMagic = "\x88\x42\x87\x0D";

constexpr std::uint32_t kTeaDelta = 0x9E3779B9;
constexpr std::uint32_t kTeaCycles = 32;
constexpr std::array<std::uint32_t, 4> kTeaKey{0x6C0A5452, 0x03827D0F, 0x3A170B92, 0x16DB7FC2};
constexpr std::array<std::uint8_t, 16> kAesKey{0xF0, 0x4D, 0x25, 0x33, 0xAC, 0x5D, 0x27, 0x5A,
                                               0x9E, 0x18, 0x78, 0x3E, 0x65, 0x2C, 0x48, 0x08};

/// What XTEA adds to one word of a block, given the other.
constexpr std::uint32_t xteaMix(std::uint32_t other, std::uint32_t sum, std::uint32_t keyIndex) {
    return (((other << 4) ^ (other >> 5)) + other) ^ (sum + kTeaKey[keyIndex & 3]);
}

/// What XXTEA adds to word `position` of a two-word message, given the other.
constexpr std::uint32_t xxteaMix(std::uint32_t other, std::uint32_t sum, std::uint32_t position) {
    const std::uint32_t key = kTeaKey[position ^ (sum >> 2 & 3)];
    return ((other >> 5 ^ other << 2) + (other >> 3 ^ other << 4)) ^ ((sum ^ other) + (key ^ other));
}

enum class AesWay { Encrypt, Decrypt };

/// Each block of 16 bytes by itself, with the game's key. Throws Error.
Bytes applyAes(ByteView blocks, AesWay way);

/// The cipher that a file's magic announces.
Cipher cipherOf(ByteView file);

/// The file's plain content; a file with no known magic is plain already. Throws Error if it is cut short.
Bytes decrypt(ByteView file);

} // namespace ageview::format
