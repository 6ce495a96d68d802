#include "ui/panels/outliner.h"

#include "base/text.h"
#include "inspect/wording.h"
#include "ui/widgets.h"

#include <algorithm>

namespace ageview::ui {
namespace {

using scene::ObjectId;
using scene::PageId;

enum Kind { Objects, Materials, Textures, Lights, Records };

std::string detailOf(const scene::Scene& scene, const Subject& subject) {
    if (const auto* id = std::get_if<ObjectId>(&subject)) {
        const scene::Object& object = scene.objects[*id];
        if (!object.spans.empty()) {
            return scene.spans[object.spans.front()].sky ? "sky" : "";
        }
        return !object.lights.empty() ? "light" : std::ranges::count(scene.spawnPoints, *id) > 0 ? "link-in" : "";
    }
    if (const auto* texture = std::get_if<scene::TextureId>(&subject)) {
        return std::string(scene.textures[*texture].formatName());
    }
    if (const auto* light = std::get_if<scene::LightId>(&subject)) {
        return std::string(inspect::nameOf(scene.lights[*light].kind));
    }
    if (const auto* record = std::get_if<format::RecordId>(&subject)) {
        return nameOf((*scene.records)[*record].key.type);
    }
    return std::holds_alternative<PageId>(subject) ? "page" : "";
}

bool canBeHidden(const scene::Scene& scene, const Subject& subject) {
    const auto* id = std::get_if<ObjectId>(&subject);
    return id ? !scene.objects[*id].spans.empty() || !scene.objects[*id].children.empty()
              : !std::holds_alternative<scene::LightId>(subject) && !std::holds_alternative<format::RecordId>(subject);
}

/// A small control of one line's height that draws itself.
bool icon(const char* id, const std::function<void(ImDrawList&, vec2 center, float radius, ImU32 color)>& paint) {
    const float side = ImGui::GetTextLineHeight();
    const vec2 center = fromIm(ImGui::GetCursorScreenPos()) + side / 2;
    const bool pressed = ImGui::InvisibleButton(id, {side, side});
    paint(*ImGui::GetWindowDrawList(), center, side / 4, ImGui::IsItemHovered() ? palette::kText : palette::kMuted);
    return pressed;
}

bool expander(bool open) {
    return icon("expand", [&](ImDrawList& list, vec2 center, float radius, ImU32 color) {
        const vec2 tip = radius * (open ? vec2(0, 1) : vec2(1, 0));
        const vec2 side(-tip.y, tip.x);
        list.AddTriangleFilled(toIm(center + 0.8F * tip), toIm(center - 0.7F * tip + side),
                               toIm(center - 0.7F * tip - side), color);
    });
}

bool visibilityDot(bool shown) {
    return icon("show", [&](ImDrawList& list, vec2 center, float radius, ImU32 color) {
        list.AddCircle(toIm(center), 1.25F * radius, color, 16);
        if (shown) {
            list.AddCircleFilled(toIm(center), 0.7F * radius, color, 12);
        }
    });
}

} // namespace

void Outliner::listFamily(const scene::Scene& scene, ObjectId id, int depth) {
    const std::vector<ObjectId>& children = scene.objects[id].children;
    rows_.emplace_back(id, depth, !children.empty());
    for (std::size_t i = 0; i < children.size() && toggled_.contains(id); ++i) {
        listFamily(scene, children[i], depth + 1);
    }
}

void Outliner::listHierarchy(const scene::Scene& scene) {
    Table<std::vector<Subject>, scene::Page> roots(scene.pages.size());
    for (const ObjectId id : scene.objects.ids()) {
        if (!scene.objects[id].parent) {
            roots[scene.objects[id].origin.page].emplace_back(id);
        }
    }
    for (const scene::SpanId id : scene.spans.ids()) {
        if (!scene.spans[id].object) {
            roots[scene.drawables[scene.spans[id].drawable].page].emplace_back(id);
        }
    }
    for (const PageId page : scene.pages.ids()) {
        if (!roots[page].empty()) {
            rows_.emplace_back(page, 0, true);
        }
        for (std::size_t i = 0; i < roots[page].size() && !toggled_.contains(page); ++i) {
            if (const auto* object = std::get_if<ObjectId>(&roots[page][i])) {
                listFamily(scene, *object, 1);
            } else {
                rows_.emplace_back(roots[page][i], 1);
            }
        }
    }
}

void Outliner::listRows(const scene::Scene& scene) {
    rows_.clear();
    const auto listMatches = [&](const auto& table) {
        for (const auto id : table.ids()) {
            if (containsIgnoringCase(table[id].origin.name, filter_)) {
                rows_.emplace_back(id);
            }
        }
    };
    switch (kind_) {
    case Materials: listMatches(scene.materials); break;
    case Textures: listMatches(scene.textures); break;
    case Lights: listMatches(scene.lights); break;
    case Records:
        for (const format::RecordId id : scene.records->ids()) {
            const scene::Origin origin = scene.originOf(id);
            if (containsIgnoringCase(origin.name, filter_) || containsIgnoringCase(nameOf(origin.type), filter_)) {
                rows_.emplace_back(id);
            }
        }
        break;
    default:
        if (filter_.empty()) {
            listHierarchy(scene);
        } else {
            listMatches(scene.objects);
            for (const scene::SpanId id : scene.spans.ids()) {
                if (!scene.spans[id].object && containsIgnoringCase(scene.nameOf(id), filter_)) {
                    rows_.emplace_back(id);
                }
            }
        }
    }
    stale_ = false;
}

/// Opens the way to something that was selected elsewhere, and scrolls to it.
void Outliner::follow(const scene::Scene& scene, const Subject& selected) {
    followed_ = selected;
    if (const auto* object = std::get_if<ObjectId>(&selected)) {
        ObjectId root = *object;
        for (; scene.objects[root].parent; root = scene.objects[root].parent) {
            toggled_.insert(scene.objects[root].parent);
        }
        toggled_.erase(scene.objects[root].origin.page);
        listRows(scene);
    }
    if (const auto found = std::ranges::find(rows_, selected, &Row::subject); found != rows_.end()) {
        const float top = static_cast<float>(found - rows_.begin()) * ImGui::GetTextLineHeightWithSpacing();
        if (top < ImGui::GetScrollY() ||
            top > ImGui::GetScrollY() + ImGui::GetWindowHeight() - ImGui::GetFrameHeight()) {
            ImGui::SetScrollY(top - ImGui::GetWindowHeight() / 2);
        }
    }
}

bool Outliner::isHidden(const Document& document, const Subject& subject) {
    const std::set<scene::SpanId>& hidden = document.visibility.overrides.hidden;
    if (hiddenVersion_ != document.pose.version()) {
        hiddenVersion_ = document.pose.version();
        hidden_.clear();
    }
    const auto [entry, added] = hidden_.try_emplace(subject, false);
    if (added && !hidden.empty()) {
        const std::vector<scene::SpanId> spans = inspect::spansOf(document.scene, subject);
        entry->second =
            !spans.empty() && std::ranges::all_of(spans, [&](scene::SpanId span) { return hidden.contains(span); });
    }
    return entry->second;
}

void Outliner::drawRow(Workspace& workspace, const Row& entry) {
    const Document& document = workspace.document();
    const Subject& listed = entry.subject;
    const Subject subject = inspect::builtFrom(document.scene, listed);
    const float side = ImGui::GetTextLineHeight();
    const bool solid = canBeHidden(document.scene, listed);
    const bool hidden = solid && isHidden(document, subject);
    if (solid) {
        if (visibilityDot(!hidden)) {
            workspace.run(command::Hide{{subject}, !hidden});
        }
        tooltip(hidden ? "Show" : "Hide");
    } else {
        ImGui::Dummy({side, side});
    }
    ImGui::SameLine(0, scaled(9) * static_cast<float>(std::min(entry.depth, 8)) +
                           (entry.expandable || entry.depth == 0 ? 2 : side + 2));
    if (entry.expandable) {
        if (expander(toggled_.contains(subject) != std::holds_alternative<PageId>(subject))) {
            stale_ = toggled_.erase(subject) > 0 || toggled_.insert(subject).second;
        }
        ImGui::SameLine(0, 0);
    }
    if (row(inspect::originOf(document.scene, subject).name, subject == document.selection.current(),
            detailOf(document.scene, listed),
            (solid && !hidden) || kind_ == Records ? palette::kText : palette::kMuted)) {
        workspace.reveal(followed_ = subject);
        if (ImGui::IsMouseDoubleClicked(0)) {
            workspace.run(command::Frame{subject});
        }
    }
}

void Outliner::draw(Workspace& workspace) {
    const Document& document = workspace.document();
    if (std::exchange(workspace.screen.focusSearch, false)) {
        ImGui::SetKeyboardFocusHere();
    }
    stale_ |= textField("##Search", filter_, "Search by name");
    ImGui::SetNextItemWidth(-scaled(92));
    stale_ |= choice("##Kind", kind_, {"Objects", "Materials", "Textures", "Lights", "Records"});
    if (stale_) {
        listRows(document.scene);
    }
    for (const bool hide : {false, true}) {
        ImGui::SameLine();
        if (button(hide ? "None" : "All", hide ? "Hide everything listed" : "Show everything listed")) {
            std::vector<Subject> listed(rows_.size());
            std::ranges::transform(rows_, listed.begin(), &Row::subject);
            workspace.run(command::Hide{listed, hide});
        }
    }

    ImGui::BeginChild("rows");
    if (followed_ != document.selection.current()) {
        follow(document.scene, document.selection.current());
    }
    if (rows_.empty()) {
        wrapped(filter_.empty() ? "The loaded pages have none." : "Nothing matches.", palette::kMuted);
    }
    visibleRows(rows_.size(), [&](std::size_t i) { drawRow(workspace, rows_[i]); });
    ImGui::EndChild();
}

} // namespace ageview::ui
