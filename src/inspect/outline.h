#pragma once

#include "inspect/subject.h"

#include <functional>

namespace ageview::inspect {

struct OutlineRow {
    Subject subject;
    int depth = 0;
    bool expandable = false;
    bool open = false;
};

/// An age as a tree: its pages, their objects in natural order, and the children of those. The scene must outlive it.
class Outline {
public:
    explicit Outline(const scene::Scene& scene);

    /// `isOpen` is asked only of rows that are listed and have something under them.
    [[nodiscard]] std::vector<OutlineRow> rows(const std::function<bool(const Subject&)>& isOpen) const;
    /// The rows that must be open for a subject to be listed, from its own parent up to its page.
    [[nodiscard]] std::vector<Subject> ancestorsOf(const Subject& subject) const;
    [[nodiscard]] std::size_t objectCount(scene::PageId page) const { return objectCounts_[page]; }

private:
    const scene::Scene& scene_;
    std::vector<Subject> pages_;
    std::map<Subject, std::vector<Subject>> children_;
    Table<std::size_t, scene::Page> objectCounts_;
};

} // namespace ageview::inspect
