#include "author/writer.h"

#include <fmt/format.h>

namespace ageview::author {

void Writer::matrix(const mat4& value) {
    if (game_ == Game::Moul || game_ == Game::Hex) {
        u8(value != mat4(1));
        if (value == mat4(1)) {
            return;
        }
    }
    plain(glm::transpose(value));
}

void Writer::matrixAndInverse(const mat4& value) {
    matrix(value);
    matrix(inverseOrIdentity(value));
}

void Writer::bounds(const Box& box) {
    u32(1);                   // axis-aligned
    u32(box.empty() ? 2 : 0); // empty or normal
    vec3(box.empty() ? glm::vec3(0) : box.min);
    vec3(box.empty() ? glm::vec3(0) : box.max);
}

void Writer::bits(std::uint32_t value) {
    u32(value != 0);
    if (value != 0) {
        u32(value);
    }
}

void Writer::string(std::string_view text) {
    u16(newEngine() ? text.size() : text.size() | 0xF000);
    for (std::size_t i = 0; i < text.size(); ++i) {
        plain(
            static_cast<char>(newEngine() ? text[i] ^ format::kStringMask[i % format::kStringMask.size()] : ~text[i]));
    }
}

void Writer::type(Class value) {
    const std::optional<std::uint16_t> index = indexOf(game_, value);
    if (!index) {
        throw Error(fmt::format("{} does not exist in {}", nameOf(value), nameOf(game_)));
    }
    u16(*index);
}

void Writer::location(const format::Location& value) {
    u32(value.sequence);
    if (newEngine()) {
        u8(value.flags);
    } else {
        u16(value.flags);
    }
}

void Writer::uoid(const Key& value) {
    const bool masked = value.loadMask != 0xFF;
    u8(masked ? 0x2 : 0);
    location(value.location);
    if (masked && !newEngine()) {
        u8(value.loadMask);
    }
    type(value.type);
    if (!classic()) {
        u32(value.objectId);
    }
    string(value.name);
    if (masked && newEngine()) {
        u8(value.loadMask);
    }
}

void Writer::key(const Key& value) {
    if (!newEngine()) {
        u8(static_cast<bool>(value));
    }
    if (newEngine() || value) {
        uoid(value);
    }
}

void Writer::keys(const Keys& values) {
    u32(values.size());
    for (const Key& value : values) {
        key(value);
    }
}

void Writer::synched() {
    u32(0);
    if (newEngine()) {
        u16(0); // With no flags set, a list of excluded states follows.
    }
}

void Writer::modifier(std::uint32_t flags) {
    synched();
    bits(flags);
}

} // namespace ageview::author
