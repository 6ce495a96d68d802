#pragma once

#include <compare>
#include <cstdint>
#include <utility>
#include <vector>

namespace ageview {

/// Names one T in a Table, or none.
template <class T>
struct Id {
    static constexpr std::uint32_t kNone = 0xFFFFFFFF;
    std::uint32_t index = kNone;

    explicit operator bool() const { return index != kNone; }
    auto operator<=>(const Id&) const = default;
};

/// A vector that only the right kind of id can index. With a second argument it holds one value for each Owner.
template <class Value, class Owner = Value>
class Table {
public:
    /// The ids of a table, for range-based loops.
    struct Ids {
        struct Iterator {
            std::uint32_t index;
            Id<Owner> operator*() const { return {index}; }
            void operator++() { ++index; }
            bool operator==(const Iterator&) const = default;
        };
        std::uint32_t count;
        [[nodiscard]] Iterator begin() const { return {0}; }
        [[nodiscard]] Iterator end() const { return {count}; }
    };

    Table() = default;
    explicit Table(std::size_t count, const Value& value = {}) : values_(count, value) {}

    Id<Owner> add(Value value) {
        values_.push_back(std::move(value));
        return {static_cast<std::uint32_t>(values_.size() - 1)};
    }
    void reserve(std::size_t count) { values_.reserve(count); }

    decltype(auto) operator[](Id<Owner> id) { return values_[id.index]; }
    decltype(auto) operator[](Id<Owner> id) const { return values_[id.index]; }

    [[nodiscard]] bool holds(Id<Owner> id) const { return id.index < values_.size(); }
    [[nodiscard]] std::size_t size() const { return values_.size(); }
    [[nodiscard]] bool empty() const { return values_.empty(); }
    [[nodiscard]] Ids ids() const { return {static_cast<std::uint32_t>(values_.size())}; }

    auto begin() { return values_.begin(); }
    auto end() { return values_.end(); }
    [[nodiscard]] auto begin() const { return values_.begin(); }
    [[nodiscard]] auto end() const { return values_.end(); }

    bool operator==(const Table&) const = default;

private:
    std::vector<Value> values_;
};

} // namespace ageview
