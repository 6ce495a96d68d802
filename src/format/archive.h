// A record's layout is one function, `layout(auto& ar, Record&)`, that names its fields in file order. With a
// RecordReader for `ar` it reads the record; with a Visitor it writes it, describes it or lists its keys. So a layout
// must not change the record itself, and may branch only on the version and on fields that it has already named.
#pragma once

#include "format/limits.h"
#include "format/reader.h"

#include <any>
#include <map>
#include <utility>
#include <variant>

namespace ageview::format {

/// A field's name, in snake_case. Items of a list have none.
using Name = const char*;

/// The names of bits, or of an enumeration's values, from 0 and between spaces. "-" passes a number by, and "7=Name"
/// goes on from 7.
using Names = const char*;

/// How to show a number or a vector.
struct Meaning {
    enum class Kind { Plain, Flags, Choice, Color, Hexadecimal };

    Kind kind = Kind::Plain;
    Names names = "";
};

/// Any message of the registry, embedded in another record.
struct Message {
    Class type = Class::None;
    std::any record;

    template <class Record>
    [[nodiscard]] const Record* as() const {
        return std::any_cast<Record>(&record);
    }
};

/// What stored data holds, for whoever wants to look into it.
struct Content {
    std::variant<const struct Mipmap*, const struct Vertices*> source;
};

/// What decides a layout, besides the record's own fields.
struct Version {
    Game game = Game::Moul;
    std::map<Class, std::uint16_t> classVersions; ///< From the page's header.
};

/// A number, or a glm vector of numbers.
template <class T>
concept Numeric = (std::is_arithmetic_v<T> && !std::is_same_v<T, bool>) ||
                  std::is_same_v<T, glm::vec<T::length(), typename T::value_type>>;

template <class T, class... Ts>
concept OneOf = (std::is_same_v<T, Ts> || ...);

template <class T>
concept Primitive = Numeric<T> || OneOf<T, Bool, Bits, String, WideString, Matrix, Class, Location, Key>;

template <class T>
struct ComponentOf {
    using Type = T;
    static constexpr std::size_t kCount = 1;
};
template <glm::length_t N, class T>
struct ComponentOf<glm::vec<N, T>> {
    using Type = T;
    static constexpr std::size_t kCount = N;
};
/// The type of a number, or of a vector's numbers.
template <class T>
using Component = typename ComponentOf<T>::Type;
template <class T>
constexpr std::size_t kComponents = ComponentOf<T>::kCount;

// These say how wide a count or a number is in the file.
constexpr std::uint8_t kU8 = 0;
constexpr std::uint16_t kU16 = 0;
constexpr std::uint32_t kU32 = 0;

/// The classes of the messages that the registry has for a version.
std::span<const Class> messageClasses(Game game);

/// The words in which layouts are written. `Self` is RecordReader or Visitor, which both also have:
///
///     uoid(name, key)                  A key with no flag before it in any version.
///     tag(name, type, classes)         A class index, which must be null or one of these.
///     count(kU16, list)                A count that is stored apart from its items. Returns it.
///     bulk(name, list, count)          That many numbers or vectors, which are shown as one value.
///     chars(name, text, size)          That many plain bytes of text.
///     stored(name, bytes, pass)        Data that stays in the file. Only reading calls `pass(Reader&)`, to get past
///     it. group(name, body)                Fields that belong together. either(name, record, way, body)  The rest of
///     the record, which has two layouts and only its size to tell which. cached(body)                     Values that
///     follow from others. Exporters leave NaNs in them, which is no fault. whileReading(work)               Only
///     reading calls `work(Reader&)`, to decode what has been read. unsupported(message)             No source says
///     what follows, and the record cannot do without it. usable()                         What has been read is of use
///     by itself, should the rest be damaged. unknownRest()                    No source says what follows, so bytes
///     left over are no surprise. fail(message)                    The record is damaged.
template <class Self>
class Archive {
public:
    Archive(const Version& version, Class type) : version_(&version), game_(version.game), type_(type) {}

    [[nodiscard]] Game game() const { return game_; }
    [[nodiscard]] bool classic() const { return isClassic(game_); }
    [[nodiscard]] bool moul() const { return game_ == Game::Moul; }
    [[nodiscard]] bool newEngine() const { return isNew(game_); }
    [[nodiscard]] bool hexIsle() const { return game_ == Game::Hex; }

    /// The exact class of the record, or of the embedded one that is being laid out.
    [[nodiscard]] Class type() const { return type_; }
    /// Whether that is one of these.
    [[nodiscard]] bool is(std::same_as<Class> auto... types) const { return ((type_ == types) || ...); }
    /// What the page's header says of a class; 0 if nothing.
    [[nodiscard]] std::uint16_t classVersion(Class type) const {
        const auto found = version_->classVersions.find(type);
        return found == version_->classVersions.end() ? 0 : found->second;
    }

    /// A primitive, a rotation, a message, a std::array, or anything that has a layout.
    template <class T>
    void field(Name name, T& value) {
        if constexpr (Primitive<T>) {
            self().primitive(name, value, {});
        } else if constexpr (std::is_same_v<T, glm::quat>) {
            const vec4 before(value.x, value.y, value.z, value.w);
            through(
                before, [&](vec4& xyzw) { field(name, xyzw); },
                [&](vec4 v) {
                    value = {v.w, v.x, v.y, v.z};
                });
        } else if constexpr (std::is_same_v<T, Message>) {
            embedded(name, value, messageClasses(game_));
        } else if constexpr (requires { std::tuple_size<T>::value; }) {
            each(name, value, [&](auto& item) { field(nullptr, item); });
        } else {
            self().group(name, [&] { layout(self(), value); });
        }
    }

    /// A number that is narrower in the file, as in `fieldAs(kU8, "id", id)`.
    template <class Stored, class T>
    void fieldAs(Stored /*width*/, Name name, T& value, Meaning meaning = {}) {
        through(
            static_cast<Stored>(value), [&](Stored& stored) { self().primitive(name, stored, meaning); },
            [&](Stored stored) { value = static_cast<T>(stored); });
    }

    /// A matrix and then its inverse.
    void transform(Name name, Name inverseName, Transform& value) {
        field(name, static_cast<Matrix&>(value));
        self().cached([&] { field(inverseName, value.inverse); });
    }

    /// An integer or Bits.
    template <class T>
    void flags(Name name, T& value, Names names) {
        self().primitive(name, value, {Meaning::Kind::Flags, names});
    }

    /// An integer or an enumeration.
    template <class T>
    void choice(Name name, T& value, Names names) {
        if constexpr (std::is_enum_v<T>) {
            fieldAs(std::underlying_type_t<T>(), name, value, {Meaning::Kind::Choice, names});
        } else {
            self().primitive(name, value, {Meaning::Kind::Choice, names});
        }
    }

    /// An integer that is best read in hexadecimal.
    template <class T>
    void hexadecimal(Name name, T& value) {
        self().primitive(name, value, {Meaning::Kind::Hexadecimal});
    }

    void color(Name name, vec4& value) { self().primitive(name, value, {Meaning::Kind::Color}); }
    /// A colour whose alpha is kept apart.
    void color(Name name, vec3& rgb, float& alpha) {
        through(
            vec4(rgb, alpha), [&](vec4& rgba) { color(name, rgba); },
            [&](const vec4& rgba) {
                rgb = rgba;
                alpha = rgba.a;
            });
    }

    /// A length and that many plain bytes.
    void text16(Name name, std::string& value) { self().chars(name, value, self().count(kU16, value)); }
    void text32(Name name, std::string& value) { self().chars(name, value, self().count(kU32, value)); }

    /// A count of 32, 16 or 8 bits and that many items, each laid out by `item(T&)` if that is given.
    void list(Name name, auto& values, auto... item) { listOf(name, values, self().count(kU32, values), item...); }
    void list16(Name name, auto& values, auto... item) { listOf(name, values, self().count(kU16, values), item...); }
    void list8(Name name, auto& values, auto... item) { listOf(name, values, self().count(kU8, values), item...); }

    /// Items whose count is known already. Each takes at least a byte.
    template <class T, class Item>
    void listOf(Name name, std::vector<T>& values, std::size_t count, Item item) {
        self().items(name, values, count, item);
    }
    template <class T>
    void listOf(Name name, std::vector<T>& values, std::size_t count) {
        self().items(name, values, count, [&](T& item) { field(nullptr, item); });
    }

    /// A 32-bit count and that many numbers or vectors, which are shown as one value.
    void array(Name name, auto& values) { self().bulk(name, values, self().count(kU32, values)); }

    /// More of each item of a list that has been named before, or of an array.
    template <class Range, class Item>
    void each(Name name, Range& values, Item item) {
        self().sequence(name, [&] {
            for (auto& value : values) {
                self().group(nullptr, [&] { item(value); });
            }
        });
    }

    /// A class index, in `value.type`, and unless that is null `layout(ar, value, arguments...)`.
    template <class T>
    void embedded(Name name, T& value, std::span<const Class> classes, auto... arguments) {
        self().group(name, [&] {
            self().tag("class", value.type, classes);
            if (value.type != Class::None) {
                bare(value.type, value, arguments...);
            }
        });
    }

    /// The layout of an embedded record whose class index is not stored.
    template <class T>
    void bare(Class type, T& value, auto... arguments) {
        require(depth_ < limits::kEmbedding, "its parts exceed the limit on nesting");
        const Class outer = std::exchange(type_, type);
        ++depth_;
        layout(self(), value, arguments...);
        --depth_;
        type_ = outer;
    }

    /// A bool, and if it is set a key or a message.
    template <class T>
    void optional(Name flagName, Bool& present, Name name, T& value) {
        field(flagName, present);
        if (present) {
            field(name, value);
        }
    }

    /// `size` bytes that stay in the file.
    void storedBytes(Name name, StoredBytes& bytes, std::size_t size) {
        self().stored(name, bytes, [&](Reader& in) { in.skip(size); });
    }

    /// `either` in the versions that need it.
    template <class Record, class Body>
    void eitherIf(bool ambiguous, Name name, Record& record, bool& way, Body body) {
        ambiguous ? self().either(name, record, way, body) : body();
    }

    /// `either`, by `record.unusualMessages`, for the rest of a record that may hold a message with two layouts:
    /// MagiQuest Online has a longer plCameraMsg, and libhsplasma writes a shorter plOneShotMsg than Hex Isle's.
    template <class Record, class Body>
    void eitherMessages(Record& record, Body body) {
        eitherIf(moul() || hexIsle(), "unusual_messages", record, record.unusualMessages, [&] {
            unusualMessages_ = record.unusualMessages;
            body();
        });
    }
    [[nodiscard]] bool unusualMessages() const { return unusualMessages_; }

    /// A member that is not stored, but follows from what is.
    template <class T>
    void derive(T& member, T value) {
        if (member != value) { // Records are shared between threads, and one that was read agrees already.
            member = value;
        }
    }

    void require(bool condition, const char* otherwise) {
        if (!condition) [[unlikely]] {
            self().fail(otherwise);
        }
    }

    /// Refuses a record that has more of something than one of the `limits`.
    void limit(std::size_t count, std::size_t most, const char* what) {
        if (count > most) [[unlikely]] {
            self().fail("it has " + std::to_string(count) + " " + what + ", above the limit of " +
                        std::to_string(most));
        }
    }

private:
    Self& self() { return static_cast<Self&>(*this); }

    /// Lays out a stand-in for a value. Records are shared between threads, so it is stored only if it has changed.
    template <class T, class Visit, class Store>
    static void through(const T& before, Visit visit, Store store) {
        T after = before;
        visit(after);
        if (std::bit_cast<std::array<char, sizeof(T)>>(after) != std::bit_cast<std::array<char, sizeof(T)>>(before)) {
            store(after);
        }
    }

    const Version* version_;
    Game game_;
    Class type_;
    int depth_ = 0;
    bool unusualMessages_ = false;
};

} // namespace ageview::format
