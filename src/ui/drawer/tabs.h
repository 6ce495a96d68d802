// What the drawer's tabs hold. Each has a file to itself.
#pragma once

#include "inspect/offers.h"
#include "inspect/problem_groups.h"
#include "inspect/sizes.h"
#include "ui/workspace.h"

namespace ageview::ui {

class TexturesTab {
public:
    void draw(Workspace& workspace, const Rect& area);

private:
    Memo<std::set<scene::TextureId>, std::uint64_t, viewer::Selected> selected_;
    std::optional<scene::TextureId> followed_;
};

class SizesTab {
public:
    void draw(Workspace& workspace, Rect area);

private:
    void drawHeadings(const inspect::SizeTable& table, Rect row);

    Memo<std::vector<inspect::SizeTable>, std::uint64_t> tables_;
    Memo<std::vector<Subject>, std::uint64_t, std::size_t, std::optional<std::size_t>, bool, std::string> rows_;
    Memo<std::vector<Subject>, std::uint64_t, std::size_t, std::optional<std::size_t>, bool> sorted_;
    std::size_t table_ = 0;
    std::optional<std::size_t> column_; ///< Otherwise the weight.
    bool reversed_ = false;
    bool rewinds_ = false;
};

/// The frame's draws, and the history of a pixel.
void drawFrameTab(Workspace& workspace, Rect area);

/// The log, and all that can be worked by hand.
class StateTab {
public:
    void draw(Workspace& workspace, Rect area);

private:
    Memo<std::vector<inspect::Offer>, std::uint64_t, std::string> offers_;
};

class ProblemsTab {
public:
    void draw(Workspace& workspace, Rect area);

private:
    Memo<std::vector<inspect::ProblemGroup>, std::uint64_t, std::size_t> groups_;
    std::optional<ProblemKind> kind_;
};

/// What the last reload found changed.
class ChangesTab {
public:
    void draw(Workspace& workspace, Rect area);

private:
    std::size_t chosen_ = 0;
};

} // namespace ageview::ui
