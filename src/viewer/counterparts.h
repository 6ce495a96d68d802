#pragma once

#include "viewer/document.h"

namespace ageview::viewer {

/// Ids mean nothing in another load of the same age, so things are found again by name. Namesakes pair off in order.
class Counterparts {
public:
    Counterparts(const scene::Scene& from, const scene::Scene& to) : from_(from), to_(to) {}

    /// Nothing if it has gone.
    [[nodiscard]] Subject of(const Subject& subject) const;
    [[nodiscard]] Selected of(const Selected& selected) const;
    [[nodiscard]] Visibility of(const Visibility& visibility) const;

private:
    template <class T>
    [[nodiscard]] Id<T> idOf(Id<T> id) const;

    const scene::Scene& from_;
    const scene::Scene& to_;
    /// Each is made when it is first needed.
    template <class... T>
    using Tables = std::tuple<std::optional<Table<Id<T>, T>>...>;
    mutable Tables<scene::Page, scene::Object, scene::Span, scene::Material, scene::Layer, scene::Texture, scene::Light>
        tables_;
};

} // namespace ageview::viewer
