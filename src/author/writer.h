#pragma once

#include "format/reader.h"

namespace ageview::author {

using format::Class;
using format::Game;
using format::Key;
using format::Keys;

/// Writes the format's primitives: the reverse of format::Reader.
class Writer {
public:
    explicit Writer(Game game) : game_(game) {}

    [[nodiscard]] Game game() const { return game_; }
    [[nodiscard]] bool classic() const { return isClassic(game_); }
    [[nodiscard]] bool newEngine() const { return isNew(game_); }
    [[nodiscard]] const Bytes& written() const { return bytes_; }
    [[nodiscard]] std::uint32_t offset() const { return static_cast<std::uint32_t>(bytes_.size()); }

    void bytes(ByteView data) { bytes_.insert(bytes_.end(), data.begin(), data.end()); }
    void zeros(std::size_t count) { bytes_.resize(bytes_.size() + count); }

    template <class T>
    void plain(const T& value) {
        zeros(sizeof(T));
        std::memcpy(&bytes_[bytes_.size() - sizeof(T)], &value, sizeof(T));
    }
    void u8(std::size_t value) { plain(static_cast<std::uint8_t>(value)); }
    void u16(std::size_t value) { plain(static_cast<std::uint16_t>(value)); }
    void u32(std::size_t value) { plain(static_cast<std::uint32_t>(value)); }
    void f32(float value) { plain(value); }
    void vec3(const glm::vec3& value) { plain(value); }
    void vec4(const glm::vec4& value) { plain(value); }
    void quat(const glm::quat& value) { vec4({value.x, value.y, value.z, value.w}); }
    void argb(const glm::u8vec4& color) { plain(glm::u8vec4(color.b, color.g, color.r, color.a)); }

    /// Overwrites a 32-bit value that was not known when its place was passed.
    void patch(std::uint32_t at, std::uint32_t value) { std::memcpy(&bytes_[at], &value, sizeof(value)); }

    void matrix(const mat4& value);
    void matrixAndInverse(const mat4& value);
    void bounds(const Box& box);
    void bits(std::uint32_t value);
    void string(std::string_view text);
    /// Throws Error if the class does not exist in this version.
    void type(Class value);
    void location(const format::Location& value);
    void uoid(const Key& value);
    void key(const Key& value);
    void keys(const Keys& values);

    /// A 32-bit count and the items, which must be plain numbers or vectors.
    template <class T>
    void array(const std::vector<T>& items) {
        u32(items.size());
        for (const T& item : items) {
            plain(item);
        }
    }

    // The headers that most classes start with.
    void synched();
    void modifier(std::uint32_t flags = 0);

private:
    Game game_;
    Bytes bytes_;
};

} // namespace ageview::author
