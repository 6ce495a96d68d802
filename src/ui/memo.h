#pragma once

#include <optional>
#include <tuple>

namespace ageview::ui {

/// A value that is worked out again only when what it depends on has changed.
template <class Value, class... Keys>
class Memo {
public:
    Value& get(const Keys&... keys, auto make) {
        if (!value_ || keys_ != std::tie(keys...)) {
            value_.reset();
            value_.emplace(make());
            keys_ = std::tie(keys...);
        }
        return *value_;
    }

private:
    std::tuple<Keys...> keys_;
    std::optional<Value> value_;
};

} // namespace ageview::ui
