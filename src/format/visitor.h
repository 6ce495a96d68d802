#pragma once

#include "format/archive.h"

#include <functional>
#include <variant>

namespace ageview::format {

/// Is shown each field of a record by its layout. Every use of a layout but reading derives from this, so that the
/// layouts are compiled twice and no more. Only a visitor that is given a record of its own may change it.
class Visitor : public Archive<Visitor> {
public:
    /// A number, the numbers of a vector, or those of a whole array.
    using Numbers =
        std::variant<std::span<std::uint8_t>, std::span<std::int8_t>, std::span<std::uint16_t>, std::span<std::int16_t>,
                     std::span<std::uint32_t>, std::span<std::int32_t>, std::span<float>, std::span<double>>;
    /// Numbers that are shown as one value, `width` of them to an item.
    struct Array {
        Numbers numbers;
        std::size_t width = 1;
    };
    struct Uoid {
        Key* key;
    };
    struct Tag {
        Class* type;
        std::span<const Class> classes;
    };
    struct Chars {
        std::string* text;
        std::size_t size;
    };
    struct Stored {
        StoredBytes* bytes;
        const Content* content;
        std::function<void(Reader&)> pass;
    };
    /// Which of two layouts the record has. No byte says so.
    struct Way {
        bool* other;
    };
    using Value = std::variant<Numbers, Array, Bool*, Bits*, String*, WideString*, Matrix*, Class*, Location*, Key*,
                               Uoid, Tag, Chars, Stored, Way>;

    static ByteView bytesOf(const Numbers& numbers) {
        return std::visit(
            [](auto span) { return ByteView(reinterpret_cast<const std::uint8_t*>(span.data()), span.size_bytes()); },
            numbers);
    }

    using Archive::Archive;
    Visitor(const Visitor&) = delete;
    Visitor& operator=(const Visitor&) = delete;
    virtual ~Visitor() = default;

    template <Primitive T>
    void primitive(Name name, T& value, Meaning meaning) {
        if constexpr (Numeric<T>) {
            visit(name, numbersOf(&value, 1), meaning);
        } else {
            visit(name, &value, meaning);
        }
    }

    void uoid(Name name, Key& key) { visit(name, Uoid{&key}, {}); }
    void tag(Name name, Class& type, std::span<const Class> classes) { visit(name, Tag{&type, classes}, {}); }
    void chars(Name name, std::string& text, std::size_t size) { visit(name, Chars{&text, size}, {}); }

    template <class Count>
    std::size_t count(Count /*width*/, const auto& list) {
        return visitCount(list.size(), sizeof(Count));
    }

    template <class T, class Item>
    void items(Name name, std::vector<T>& values, std::size_t count, Item item) {
        fit(name, values, count);
        each(name, values, item);
    }

    template <Numeric T>
    void bulk(Name name, std::vector<T>& values, std::size_t count) {
        fit(name, values, count);
        visit(name, Array{numbersOf(values.data(), values.size()), kComponents<T>}, {});
    }

    void stored(Name name, StoredBytes& bytes, std::function<void(Reader&)> pass, const Content* content = nullptr) {
        visit(name, Stored{&bytes, content, std::move(pass)}, {});
    }

    template <class Body>
    void group(Name name, Body body) {
        enter(name, false);
        body();
        leave();
    }
    template <class Body>
    void sequence(Name name, Body body) {
        enter(name, true);
        body();
        leave();
    }

    template <class Record, class Body>
    void either(Name name, Record& /*record*/, bool& other, Body body) {
        visit(name, Way{&other}, {});
        body();
    }

    void cached(auto body) { body(); }
    void whileReading(auto /*work*/) {}
    [[noreturn]] void unsupported(const char* why) const { fail(why); }
    void usable() {}
    void unknownRest() {}
    /// Throws Error: the record contradicts its layout.
    [[noreturn]] void fail(const std::string& message) const;

protected:
    virtual void visit(Name name, const Value& value, Meaning meaning) = 0;
    /// A list's count, which takes `bytes` bytes. Returns the count to go on with.
    virtual std::size_t visitCount(std::size_t count, std::size_t /*bytes*/) { return count; }
    /// A list whose size is not the one that earlier fields give. Returns whether to resize it.
    virtual bool mismatch(Name /*name*/, std::size_t /*size*/, std::size_t /*expected*/) { return false; }
    virtual void enter(Name /*name*/, bool /*isList*/) {}
    virtual void leave() {}

private:
    template <class T>
    static Numbers numbersOf(T* values, std::size_t count) {
        return std::span(reinterpret_cast<Component<T>*>(values), count * kComponents<T>);
    }

    template <class T>
    void fit(Name name, std::vector<T>& values, std::size_t count) {
        if (values.size() != count && mismatch(name, values.size(), count)) {
            values.resize(count);
        }
    }
};

/// By the registry.
void layout(Visitor& ar, Message& message);

} // namespace ageview::format
