#include "format/writer.h"

#include <fmt/format.h>

namespace ageview::format {

void Writer::write(const Bits& bits) {
    u32(bits.words.size());
    for (const std::uint32_t word : bits.words) {
        u32(word);
    }
}

void Writer::writeLength(std::size_t length, std::uint8_t marks) {
    if (length > (isNew(game_) ? 0xFFFFU : 0x0FFFU)) {
        throw Error(fmt::format("a string of {} characters is too long for {}", length, nameOf(game_)));
    }
    u16(isNew(game_) ? length : length | marks << 12);
}

void Writer::write(std::string_view text, const StringForm& form) {
    writeLength(text.size(), form.marks);
    if (!isNew(game_) && form.marks == 0 && !text.empty()) {
        u16(form.padding);
    }
    for (std::size_t i = 0; i < text.size(); ++i) {
        u8(text[i] ^ (isNew(game_) ? kStringMask[i % kStringMask.size()] : form.plain ? 0 : 0xFF));
    }
}

void Writer::write(const WideString& string) {
    writeLength(string.units.size(), string.marks);
    for (std::size_t i = 0; i < string.units.size(); ++i) {
        u16(string.units[i] ^ (isNew(game_) ? kStringMask[i % kStringMask.size()] : 0xFFFF));
    }
    u16(string.terminator);
}

void Writer::write(const Matrix& matrix) {
    if (hasMatrixFlag(game_)) {
        const std::uint8_t flag = matrix.unusualFlag != 0 ? matrix.unusualFlag : matrix != mat4(1) ? 1 : 0;
        u8(flag);
        if (flag == 0) {
            return;
        }
    }
    plain(glm::transpose(matrix));
}

void Writer::write(Class type) {
    const std::optional<std::uint16_t> index = indexOf(game_, type);
    if (!index) {
        throw Error(fmt::format("{} does not exist in {}", nameOf(type), nameOf(game_)));
    }
    u16(*index);
}

void Writer::write(const Location& location) {
    u32(location.sequence);
    isNew(game_) ? u8(location.flags) : u16(location.flags);
}

void Writer::writeUoid(const Key& key) {
    const std::uint8_t usual = key.loadMask != 0xFF ? KeyForm::kHasLoadMask : 0;
    const std::uint8_t contents = key.form.contents != 0 ? key.form.contents : usual;
    u8(contents);
    write(key.location);
    if (!isNew(game_) && (contents & KeyForm::kHasLoadMask) != 0) {
        u8(key.loadMask);
    }
    write(key.type);
    if (!isClassic(game_)) {
        u32(key.objectId);
    }
    write(key.name, key.form.name);
    if (!isNew(game_) && (contents & KeyForm::kHasCloneIds) != 0) {
        u32(key.cloneId);
        u32(key.clonePlayerId);
    }
    if (isNew(game_) && (contents & KeyForm::kHasNewLoadMask) != 0) {
        u8(key.loadMask);
    }
}

void Writer::write(const Key& key) {
    if (!isNew(game_)) {
        const std::uint8_t presence = key.form.presence != 0 ? key.form.presence : key ? 1 : 0;
        u8(presence);
        if (presence == 0) {
            return;
        }
    }
    writeUoid(key);
}

} // namespace ageview::format
