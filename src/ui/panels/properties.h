#pragma once

#include "ui/panels/logic_section.h"
#include "ui/panels/property_rows.h"

namespace ageview::ui {

/// How the selection is made, and why it looks as it does. A section's lists are made only while it is unfolded.
class Properties {
public:
    void draw(Workspace& workspace, Rect area);

private:
    /// Draws its heading, and returns whether it is unfolded.
    bool section(const char* title, const std::function<void(Rect)>& summary);
    bool section(const char* title, const std::string& summary);
    void drawSections(Workspace& workspace, const Subject& subject);
    void drawSurface(Workspace& workspace, const Subject& subject, scene::SpanId part);
    void drawGeometry(Workspace& workspace, const Subject& subject, scene::SpanId part);
    void drawOwnSection(Workspace& workspace, const Subject& subject);
    void drawSounds(Workspace& workspace, scene::ObjectId object);
    void drawLogic(Workspace& workspace, const LogicSection& logic);
    void drawUsers(Workspace& workspace, const Subject& subject);
    void drawRecord(Workspace& workspace, const Subject& subject);

    std::set<std::string> unfolded_{"Material", "Layer",  "Texture", "Light", "Page",
                                    "Effect",   "Sounds", "Logic",   "Fields"};
    std::set<std::string> toggledFields_;
    std::optional<std::string> shownName_;
    int scrollsToUsers_ = 0; ///< In so many more frames.
    Memo<LogicSection, std::uint64_t, Subject> logic_;
    Memo<std::vector<Subject>, std::uint64_t, std::uint64_t, Subject> users_;
    Memo<FieldTree, std::uint64_t, Subject> fields_;
};

} // namespace ageview::ui
