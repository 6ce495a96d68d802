#pragma once

#include "format/reader.h"

namespace ageview::format {

/// Writes the format's primitives: the reverse of Reader. Throws Error for a value that the version cannot hold.
class Writer {
public:
    explicit Writer(Game game) : game_(game) {}

    [[nodiscard]] Game game() const { return game_; }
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

    void write(const Bits& bits);
    void write(const String& string) { write(string, string.form); }
    void write(const WideString& string);
    void write(const Matrix& matrix);
    void write(Class type);
    void write(const Location& location);
    void write(const Key& key);
    void writeUoid(const Key& key);
    /// The key with which an object starts.
    void writeOwnKey(const Key& key) { game_ == Game::Moul ? write(key) : writeUoid(key); }

private:
    void write(std::string_view text, const StringForm& form);
    void writeLength(std::size_t length, std::uint8_t marks);

    Game game_;
    Bytes bytes_;
};

} // namespace ageview::format
