#pragma once

#include "format/archive.h"

#include <algorithm>

namespace ageview::format {

/// Something embedded whose layout is unknown. It has no length either, so the rest of its record cannot be read.
class UnknownLayoutError : public FormatError {
public:
    using FormatError::FormatError;
};

/// Fills in a record from bytes by its layout. Throws FormatError, and leaves in the record what came before the fault.
class RecordReader : public Archive<RecordReader> {
public:
    /// `file` is where the bytes came from, for the data that stays there.
    RecordReader(Reader& in, const Version& version, Class type, const std::shared_ptr<const DataFile>* file = nullptr)
        : Archive(version, type), in_(&in), file_(file) {}

    [[nodiscard]] bool becameUsable() const { return usable_; }
    [[nodiscard]] bool expectsUnknownRest() const { return unknownRest_; }

    template <Primitive T>
    void primitive(Name /*name*/, T& value, Meaning /*meaning*/) {
        if constexpr (Numeric<T>) {
            value = in_->plain<T>();
            inspect(&value, 1);
        } else if constexpr (std::is_same_v<T, Bool>) {
            value.byte = in_->u8();
        } else {
            in_->read(value);
        }
    }

    void uoid(Name /*name*/, Key& key) { in_->readUoid(key); }
    void tag(Name name, Class& type, std::span<const Class> classes);
    void chars(Name /*name*/, std::string& text, std::size_t size) { text = asText(in_->bytes(size)); }

    template <class Count>
    std::size_t count(Count /*width*/, const auto& /*list*/) {
        return in_->plain<Count>();
    }

    template <class T, class Item>
    void items(Name /*name*/, std::vector<T>& values, std::size_t count, Item item) {
        // An item can be far larger than its bytes, so room is made ahead only in step with the bytes that are left.
        values.reserve(std::min(in_->fitting(count, 1), 1 + 8 * in_->left() / sizeof(T)));
        for (std::size_t i = 0; i < count; ++i) {
            item(values.emplace_back());
        }
    }

    template <Numeric T>
    void bulk(Name /*name*/, std::vector<T>& values, std::size_t count) {
        values.resize(in_->fitting(count, sizeof(T)));
        std::ranges::copy(in_->bytes(count * sizeof(T)), reinterpret_cast<std::uint8_t*>(values.data()));
        inspect(values.data(), count);
    }

    /// Data that is cut short keeps what there is of it.
    template <class Pass>
    void stored(Name /*name*/, StoredBytes& bytes, Pass pass, const Content* /*content*/ = nullptr) {
        bytes = {file_ ? *file_ : nullptr, in_->offset(), in_->left()};
        pass(*in_);
        bytes.size = in_->offset() - bytes.offset;
    }

    template <class Body>
    void group(Name /*name*/, Body body) {
        body();
    }
    template <class Body>
    void sequence(Name /*name*/, Body body) {
        body();
    }

    /// Tries `body()` with `other` clear, and if that does not end with the record, with `other` set. If neither way
    /// ends there, the first stands. `other` is a member of `record`.
    template <class Record, class Body>
    void either(Name /*name*/, Record& record, bool& other, Body body) {
        const Reader start = *in_;
        const RecordReader state = *this;
        const Record before = record;
        for (const bool way : {false, true}) {
            try {
                other = way;
                if (body(); in_->left() == 0) {
                    return;
                }
            } catch (const FormatError&) {
                // If the other way does no better, the last call below throws this again.
            }
            *in_ = start;
            *this = state;
            record = before;
        }
        other = false;
        body();
    }

    void cached(auto body) {
        const bool before = in_->sawNonFinite;
        body();
        in_->sawNonFinite = before;
    }
    void whileReading(auto work) { work(*in_); }
    [[noreturn]] void unsupported(const char* why) const { throw UnknownLayoutError(in_->offset(), why); }
    void usable() { usable_ = true; }
    void unknownRest() { unknownRest_ = true; }
    [[noreturn]] void fail(const std::string& message) const { in_->fail(message); }

private:
    template <class T>
    void inspect(const T* values, std::size_t count) {
        if constexpr (std::is_same_v<Component<T>, float>) {
            in_->inspect({reinterpret_cast<const float*>(values), count * kComponents<T>});
        }
    }

    Reader* in_;
    const std::shared_ptr<const DataFile>* file_;
    bool usable_ = false;
    bool unknownRest_ = false;
};

/// By the registry.
void layout(RecordReader& ar, Message& message);

} // namespace ageview::format
