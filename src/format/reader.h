#pragma once

#include "base/bytes.h"
#include "base/error.h"
#include "base/geometry.h"
#include "format/key.h"

#include <glm/gtc/quaternion.hpp>

#include <bit>
#include <cstring>
#include <memory>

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
    /// `bytes` begin at `fileOffset`. `unloaded` more bytes belong to the object, and can be skipped but not read.
    Reader(ByteView bytes, Game game, std::uint64_t fileOffset = 0, std::size_t unloaded = 0)
        : next_(bytes.data()), end_(bytes.data() + bytes.size()), endOffset_(fileOffset + bytes.size()),
          unloaded_(unloaded), game_(game) {}

    [[nodiscard]] Game game() const { return game_; }
    [[nodiscard]] bool classic() const { return isClassic(game_); }
    [[nodiscard]] bool newEngine() const { return isNew(game_); }
    [[nodiscard]] std::uint64_t offset() const { return endOffset_ - loaded(); }
    [[nodiscard]] std::size_t left() const { return loaded() + unloaded_; }

    /// Whether `f32` has met a NaN or an infinity.
    [[nodiscard]] bool sawNonFinite() const { return sawNonFinite_; }

    /// Gives up on the rest of an object whose first part is of use by itself. The error becomes a listed problem.
    void abandon(const FormatError& error) {
        abandoned_ = std::make_shared<FormatError>(error);
        skipRest();
    }
    [[nodiscard]] const FormatError* abandoned() const { return abandoned_.get(); }

    [[noreturn]] void fail(const std::string& message) const;

    ByteView bytes(std::size_t size) {
        if (size > loaded()) [[unlikely]] {
            failShort(size);
        }
        next_ += size;
        return {next_ - size, size};
    }
    void skip(std::size_t size);
    void skipRest() { skip(left()); }

    template <class T>
    T plain() {
        T value;
        std::memcpy(&value, bytes(sizeof(T)).data(), sizeof(T));
        return value;
    }
    std::uint8_t u8() { return plain<std::uint8_t>(); }
    std::uint16_t u16() { return plain<std::uint16_t>(); }
    std::uint32_t u32() { return plain<std::uint32_t>(); }
    std::int32_t i32() { return plain<std::int32_t>(); }
    bool boolean() { return u8() != 0; }

    /// A NaN or an infinity reads as 0, so that records hold only finite numbers.
    float f32() {
        const auto value = plain<float>();
        if (std::isfinite(value)) [[likely]] {
            return value;
        }
        sawNonFinite_ = true;
        return 0;
    }
    glm::vec3 vec3() { return {f32(), f32(), f32()}; }
    glm::vec4 vec4() { return {f32(), f32(), f32(), f32()}; }
    glm::quat quat();
    mat4 matrix();
    void skipMatrix();
    /// A matrix followed by its inverse, which is dropped.
    mat4 matrixAndInverse();
    Box bounds();
    void skipBounds();

    /// The first 32 bits of a bit vector; no class uses more.
    std::uint32_t bits();

    std::string string();
    std::string text(std::size_t size) { return std::string(asText(bytes(size))); }

    Class type() { return classFromIndex(game_, u16()); }
    Location location();
    /// A key that cannot be null.
    Key uoid();
    Key key();
    /// A 32-bit count and that many keys.
    Keys keys() { return keys(u32()); }
    Keys keys(std::size_t count);

    /// Returns `count` if that many items of at least `itemBytes` can fit in what is left.
    std::size_t fitting(std::size_t count, std::size_t itemBytes) const;
    /// Reads a 32-bit count and checks it with `fitting`.
    std::size_t count(std::size_t itemBytes) { return fitting(u32(), itemBytes); }

    /// `count` items, each made by `read(*this)` from at least `itemBytes`.
    template <class Read>
    auto list(std::size_t count, std::size_t itemBytes, Read read) {
        std::vector<decltype(read(*this))> items;
        items.reserve(fitting(count, itemBytes));
        for (std::size_t i = 0; i < count; ++i) {
            items.push_back(read(*this));
        }
        return items;
    }

    /// `count` integers.
    template <class T>
    std::vector<T> array(std::size_t count) {
        std::vector<T> items(fitting(count, sizeof(T)));
        if (count > 0) {
            std::memcpy(items.data(), bytes(count * sizeof(T)).data(), count * sizeof(T));
        }
        return items;
    }

private:
    [[nodiscard]] std::size_t loaded() const { return static_cast<std::size_t>(end_ - next_); }
    [[noreturn]] void failShort(std::size_t wanted) const;
    bool matrixIsIdentity();

    const std::uint8_t* next_;
    const std::uint8_t* end_;
    std::uint64_t endOffset_;
    std::size_t unloaded_;
    Game game_;
    bool sawNonFinite_ = false;
    std::shared_ptr<const FormatError> abandoned_;
};

/// For the end of an object that has two layouts and nothing to tell them apart but its size. Calls `read(in, false)`,
/// and if that does not end exactly with the object, `read(in, true)` from the same place.
template <class Read>
auto readEitherWay(Reader& in, Read read) {
    const Reader start = in;
    try {
        if (auto record = read(in, false); in.left() == 0) {
            return record;
        }
    } catch (const FormatError&) {
        // The other way may do better.
    }
    in = start;
    return read(in, true);
}

} // namespace ageview::format
