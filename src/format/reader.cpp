#include "format/reader.h"

#include <fmt/format.h>

#include <utility>

namespace ageview::format {

void Reader::fail(const std::string& message) const {
    throw FormatError(offset(), message);
}

void Reader::requireLeft(std::size_t wanted) const {
    if (wanted > left()) {
        fail(fmt::format("the data ends early: {} bytes were expected and {} are left", wanted, left()));
    }
}

void Reader::fetchRest(std::size_t wanted) {
    requireLeft(wanted);
    if (!file_) {
        return; // All of it was at hand.
    }
    fetched_ = std::make_shared<const Bytes>(file_->read(offset(), left()));
    next_ = fetched_->data();
    end_ = next_ + fetched_->size();
    endOffset_ += std::exchange(unloaded_, 0);
}

void Reader::skip(std::size_t size) {
    requireLeft(size);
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

void Reader::read(Bits& bits) {
    bits.words.resize(count(4));
    for (std::uint32_t& word : bits.words) {
        word = u32();
    }
}

void Reader::read(std::string& text, StringForm& form) {
    const std::uint16_t header = u16();
    form = {};
    if (isNew(game_)) {
        text = asText(bytes(header));
        for (std::size_t i = 0; i < text.size(); ++i) {
            text[i] = static_cast<char>(text[i] ^ kStringMask[i % kStringMask.size()]);
        }
        return;
    }
    form.marks = header >> 12;
    if (const bool before2003 = header != 0 && form.marks == 0; before2003) {
        form.padding = u16();
    }
    text = asText(bytes(header & 0x0FFF));
    form.plain = !text.empty() && (text.front() & 0x80) == 0;
    if (!form.plain) {
        for (char& c : text) {
            c = static_cast<char>(~c);
        }
    }
}

void Reader::read(WideString& string) {
    const std::uint16_t header = u16();
    string.marks = isNew(game_) ? WideString().marks : header >> 12;
    string.units.resize(fitting(isNew(game_) ? header : header & 0x0FFF, 2));
    for (std::size_t i = 0; i < string.units.size(); ++i) {
        string.units[i] = static_cast<char16_t>(u16() ^ (isNew(game_) ? kStringMask[i % kStringMask.size()] : 0xFFFF));
    }
    string.terminator = u16();
}

void Reader::read(Matrix& matrix) {
    const std::uint8_t flag = hasMatrixFlag(game_) ? u8() : 1;
    if (flag == 0) {
        matrix = {};
        return;
    }
    const auto rows = plain<mat4>();
    inspect({&rows[0][0], 16});
    matrix = glm::transpose(rows);
    // By value, so that an identity with a negative zero in it is spelled out again.
    matrix.unusualFlag = hasMatrixFlag(game_) && (flag > 1 || rows == mat4(1)) ? flag : 0;
}

void Reader::readUoid(Key& key) {
    const std::uint8_t contents = u8();
    read(key.location);
    key.loadMask = !isNew(game_) && (contents & KeyForm::kHasLoadMask) != 0 ? u8() : 0xFF;
    read(key.type);
    key.objectId = isClassic(game_) ? 0 : u32();
    read(key.name, key.form.name);
    const bool cloned = !isNew(game_) && (contents & KeyForm::kHasCloneIds) != 0;
    key.cloneId = cloned ? u32() : 0;
    key.clonePlayerId = cloned ? u32() : 0;
    if (isNew(game_) && (contents & KeyForm::kHasNewLoadMask) != 0) {
        key.loadMask = u8();
    }
    key.form.contents = contents == KeyForm::kHasLoadMask && key.loadMask != 0xFF ? 0 : contents;
}

void Reader::read(Key& key) {
    const std::uint8_t presence = isNew(game_) ? 1 : u8();
    if (presence == 0) {
        key = {};
        return;
    }
    readUoid(key);
    key.form.presence = isNew(game_) || (presence == 1 && key) ? 0 : presence;
}

} // namespace ageview::format
