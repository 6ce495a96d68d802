#pragma once

#include "base/error.h"
#include "format/data_file.h"
#include "format/key.h"

#include <bit>
#include <cstring>

namespace ageview::format {

static_assert(std::endian::native == std::endian::little, "Plasma's files are little-endian and are read by copying");

/// Bytes that do not follow the format.
class FormatError : public Error {
public:
    FormatError(std::uint64_t offset, const std::string& message) : Error(message), offset_(offset) {}
    [[nodiscard]] std::uint64_t offset() const { return offset_; }

private:
    std::uint64_t offset_;
};

/// Strings in Myst V and Hex Isle are XORed with this.
constexpr std::string_view kStringMask = "mystnerd";

/// Reads the format's primitives from one object's bytes. A read past the end throws FormatError.
class Reader {
public:
    /// `bytes` begin at `fileOffset`.
    Reader(ByteView bytes, Game game, std::uint64_t fileOffset = 0)
        : next_(bytes.data()), end_(bytes.data() + bytes.size()), endOffset_(fileOffset + bytes.size()), game_(game) {}

    /// Reads a stretch of a file whose first bytes are at hand. The rest is fetched only if it is read, not if skipped.
    Reader(const StoredBytes& whole, ByteView start, Game game) : Reader(start, game, whole.offset) {
        file_ = whole.file.get();
        unloaded_ = whole.size - start.size();
    }

    [[nodiscard]] Game game() const { return game_; }
    [[nodiscard]] std::uint64_t offset() const { return endOffset_ - loaded(); }
    [[nodiscard]] std::size_t left() const { return loaded() + unloaded_; }

    /// Notes whether these numbers, which have just been read, are finite.
    void inspect(std::span<const float> numbers) {
        for (const float number : numbers) {
            sawNonFinite |= !std::isfinite(number);
        }
    }

    [[noreturn]] void fail(const std::string& message) const;

    ByteView bytes(std::size_t size) {
        if (size > loaded()) [[unlikely]] {
            fetchRest(size);
        }
        next_ += size;
        return {next_ - size, size};
    }
    void skip(std::size_t size);

    template <class T>
    T plain() {
        T value;
        std::memcpy(static_cast<void*>(&value), bytes(sizeof(T)).data(), sizeof(T));
        return value;
    }
    std::uint8_t u8() { return plain<std::uint8_t>(); }
    std::uint16_t u16() { return plain<std::uint16_t>(); }
    std::uint32_t u32() { return plain<std::uint32_t>(); }

    /// For decoding what is not written back: a NaN or an infinity reads as 0.
    float finiteF32() {
        const auto value = plain<float>();
        if (std::isfinite(value)) [[likely]] {
            return value;
        }
        replacedNonFinite = true;
        return 0;
    }
    vec3 finiteVec3() { return {finiteF32(), finiteF32(), finiteF32()}; }

    void read(Bits& bits);
    void read(String& string) { read(string, string.form); }
    void read(WideString& string);
    void read(Matrix& matrix);
    void read(Class& type) { type = classFromIndex(game_, u16()); }
    void read(Location& location) { location = {u32(), isNew(game_) ? std::uint16_t{u8()} : u16()}; }
    /// A reference, which may be null.
    void read(Key& key);
    /// A key that has no flag before it in any version.
    void readUoid(Key& key);

    /// Returns `count` if that many items of at least `itemBytes` can fit in what is left.
    std::size_t fitting(std::size_t count, std::size_t itemBytes) const;
    /// Reads a 32-bit count and checks it with `fitting`.
    std::size_t count(std::size_t itemBytes) { return fitting(u32(), itemBytes); }

    bool sawNonFinite = false;      ///< A NaN or an infinity was read, and kept.
    bool replacedNonFinite = false; ///< One was decoded as 0.

private:
    [[nodiscard]] std::size_t loaded() const { return static_cast<std::size_t>(end_ - next_); }
    void fetchRest(std::size_t wanted);
    void requireLeft(std::size_t wanted) const;
    void read(std::string& text, StringForm& form);

    const std::uint8_t* next_;
    const std::uint8_t* end_;
    std::uint64_t endOffset_;
    Game game_;
    const DataFile* file_ = nullptr;
    std::size_t unloaded_ = 0;
    std::shared_ptr<const Bytes> fetched_;
};

} // namespace ageview::format
