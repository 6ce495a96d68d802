#include "format/reader.h"

#include <fmt/format.h>

namespace ageview::format {
namespace {

constexpr std::uint32_t kAxisAligned = 0x1;
constexpr std::size_t kOrientedBoxBytes = 12 + 3 * 20;

constexpr std::uint8_t kHasCloneIds = 0x1;
constexpr std::uint8_t kHasLoadMask = 0x2;
constexpr std::uint8_t kHasNewLoadMask = 0x6;

} // namespace

void Reader::fail(const std::string& message) const {
    throw FormatError(offset(), message);
}

void Reader::failShort(std::size_t wanted) const {
    fail(fmt::format("the data ends early: {} bytes were expected and {} are left", wanted, left()));
}

void Reader::skip(std::size_t size) {
    if (size > left()) {
        failShort(size);
    }
    const std::size_t beyond = size - std::min(size, loaded());
    next_ += size - beyond;
    unloaded_ -= beyond;
    endOffset_ += beyond;
}

std::size_t Reader::fitting(std::size_t count, std::size_t itemBytes) const {
    if (count > left() / std::max<std::size_t>(itemBytes, 1)) {
        fail(fmt::format("a count of {} cannot fit in the {} bytes that are left", count, left()));
    }
    return count;
}

glm::quat Reader::quat() {
    const glm::vec4 v = vec4();
    return {v.w, v.x, v.y, v.z};
}

bool Reader::matrixIsIdentity() {
    const bool hasFlag = game_ == Game::Moul || game_ == Game::Hex;
    return hasFlag && !boolean();
}

mat4 Reader::matrix() {
    return matrixIsIdentity() ? mat4(1) : glm::transpose(mat4{vec4(), vec4(), vec4(), vec4()});
}

void Reader::skipMatrix() {
    if (!matrixIsIdentity()) {
        skip(sizeof(mat4));
    }
}

mat4 Reader::matrixAndInverse() {
    const mat4 forward = matrix();
    skipMatrix();
    return forward;
}

Box Reader::bounds() {
    const std::uint32_t flags = u32();
    const std::uint32_t kind = u32();
    const Box box{plain<glm::vec3>(), plain<glm::vec3>()};
    if ((flags & kAxisAligned) == 0) {
        skip(kOrientedBoxBytes);
    }
    return kind == 0 && isFinite(box.size()) ? box : Box{};
}

void Reader::skipBounds() {
    bounds();
}

std::uint32_t Reader::bits() {
    const std::size_t words = count(4);
    if (words == 0) {
        return 0;
    }
    const std::uint32_t first = u32();
    skip((words - 1) * 4);
    return first;
}

std::string Reader::string() {
    const std::uint16_t header = u16();
    if (newEngine()) {
        std::string result = text(header);
        for (std::size_t i = 0; i < result.size(); ++i) {
            result[i] = static_cast<char>(result[i] ^ kStringMask[i % kStringMask.size()]);
        }
        return result;
    }
    const bool before2003 = header != 0 && (header & 0xF000) == 0;
    if (before2003) {
        skip(2);
    }
    std::string result = text(header & 0x0FFF);
    if (!result.empty() && (result.front() & 0x80) != 0) {
        for (char& c : result) {
            c = static_cast<char>(~c);
        }
    }
    return result;
}

Location Reader::location() {
    return {u32(), newEngine() ? std::uint16_t{u8()} : u16()};
}

Key Reader::uoid() {
    const std::uint8_t contents = u8();
    Key result{.location = location()};
    if (!newEngine() && (contents & kHasLoadMask) != 0) {
        result.loadMask = u8();
    }
    result.type = type();
    if (!classic()) {
        result.objectId = u32();
    }
    result.name = string();
    if (!newEngine() && (contents & kHasCloneIds) != 0) {
        skip(8);
    }
    if (newEngine() && (contents & kHasNewLoadMask) != 0) {
        result.loadMask = u8();
    }
    return result;
}

Key Reader::key() {
    if (!newEngine() && !boolean()) {
        return {};
    }
    Key result = uoid();
    if (!result) {
        result = {};
    }
    return result;
}

Keys Reader::keys(std::size_t count) {
    return list(count, 1, [](Reader& in) { return in.key(); });
}

} // namespace ageview::format
