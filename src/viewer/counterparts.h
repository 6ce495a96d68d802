#pragma once

#include "viewer/document.h"

namespace ageview::viewer {

/// Ids mean nothing in another load of the same age, so things are found again by name. Namesakes pair off in order.
class Counterparts {
public:
    Counterparts(const scene::Scene& from, const scene::Scene& to);

    /// Nothing if it has gone.
    [[nodiscard]] Subject of(const Subject& subject) const;
    [[nodiscard]] Visibility of(const Visibility& visibility) const;

private:
    const scene::Scene& from_;
    const scene::Scene& to_;
    Table<scene::ObjectId, scene::Object> objects_;
    Table<scene::SpanId, scene::Span> spans_;
};

} // namespace ageview::viewer
