#pragma once

#include "ui/workspace.h"

namespace ageview::ui {

/// Lists what an age holds. Rows are worked out only when the list changes, and drawn only where they are in view.
class Outliner {
public:
    void draw(Workspace& workspace);

private:
    struct Row {
        Subject subject;
        int depth = 0;
        bool expandable = false;
    };

    void listRows(const scene::Scene& scene);
    void listHierarchy(const scene::Scene& scene);
    void listFamily(const scene::Scene& scene, scene::ObjectId id, int depth);
    void follow(const scene::Scene& scene, const Subject& selected);
    void drawRow(Workspace& workspace, const Row& entry);
    bool isHidden(const Document& document, const Subject& subject);

    int kind_ = 0;
    std::string filter_;
    std::set<Subject> toggled_; ///< Pages start open and objects closed; these are the other way.
    std::vector<Row> rows_;
    bool stale_ = true;
    Subject followed_;
    std::map<Subject, bool> hidden_;
    std::uint64_t hiddenVersion_ = 0;
};

} // namespace ageview::ui
