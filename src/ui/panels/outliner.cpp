#include "ui/panels/outliner.h"

#include "inspect/figures.h"
#include "inspect/verdict.h"
#include "ui/dialogs/dialogs.h"
#include "ui/menus/menu_rows.h"
#include "ui/things.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/focus.h"
#include "viewer/differences.h"

#include <GLFW/glfw3.h>
#include <fmt/format.h>

namespace ageview::ui {
namespace {

struct KindFilter {
    const char* label;
    std::set<inspect::Kind> kinds;
};

const std::vector<KindFilter>& kindFilters() {
    using enum inspect::Kind;
    static const std::vector<KindFilter> filters{{"All kinds", {}},
                                                 {"Objects", {Mesh, Collider, Empty, Light, Place}},
                                                 {"Materials", {Material}},
                                                 {"Textures", {Texture}},
                                                 {"Lights", {Light}},
                                                 {"Sounds", {Sound}},
                                                 {"Regions and colliders", {Collider}},
                                                 {"Records", {Record}}};
    return filters;
}

std::string lastingName(const scene::Scene& scene, const Subject& subject) {
    const scene::Origin origin = inspect::originOf(scene, subject);
    return origin.page ? fmt::format("{}/{}/{}", subject.index(), scene.pages[origin.page].file.name, origin.name) : "";
}

/// Empty if it is drawn, or is nothing that could be.
std::pair<std::string, bool> absenceAndDimming(Workspace& workspace, const Subject& subject) {
    const Document& document = workspace.document();
    if (const auto* id = std::get_if<scene::PageId>(&subject)) {
        const scene::Page& page = document.scene.pages[*id];
        const bool loaded = page.use != scene::Page::Use::None;
        return {loaded ? "" : page.file.path.empty() ? "It has no file." : "It is not loaded.", !loaded};
    }
    if (const std::vector<scene::SpanId>& spans = workspace.catalog->spansOf(subject); !spans.empty()) {
        const inspect::Verdict verdict = inspect::verdictOn(spans, document.pose, workspace.picture->plan());
        return {verdict.state == inspect::Verdict::State::Drawn ? "" : verdict.reason,
                verdict.state == inspect::Verdict::State::Absent};
    }
    const std::vector<scene::LightId> lights = inspect::lightsOf(document.scene, subject);
    const std::string reason = lights.empty() ? "" : inspect::whyDark(document.pose, lights.front());
    return {reason, !reason.empty()};
}

std::string rowDetail(Workspace& workspace, const Subject& subject, bool inTree) {
    if (const auto* id = std::get_if<scene::PageId>(&subject)) {
        const scene::Page& page = workspace.scene().pages[*id];
        const std::size_t objects = workspace.catalog->outline().objectCount(*id);
        return page.file.path.empty()                              ? "no file"
               : page.file.role == format::PageFile::Role::Foreign ? "borrowed"
               : page.use == scene::Page::Use::None                ? "not loaded"
               : objects > 0                                       ? inspect::countText(objects, "object")
                                                                   : "";
    }
    if (inTree) {
        return "";
    }
    const std::string& page = workspace.scene().pages[inspect::originOf(workspace.scene(), subject).page].file.name;
    return inspect::isShape(subject) ? page : inspect::kindText(workspace.scene(), subject) + " · " + page;
}

/// The control at a row's right end: an eye, or for a page that is not loaded, a way to load it.
std::optional<Button> eyeOf(Workspace& workspace, const Subject& subject, const std::string& name, bool selected) {
    const auto* id = std::get_if<scene::PageId>(&subject);
    if (const scene::Page* page = id ? &workspace.scene().pages[*id] : nullptr;
        page && page->use == scene::Page::Use::None) {
        return page->file.path.empty() ? std::nullopt : std::optional(Button{"Load " + name, Icon::Add});
    }
    if (std::holds_alternative<format::RecordId>(subject) || !hasAnythingToHide(workspace, subject)) {
        return std::nullopt;
    }
    return isHidden(workspace, subject)
               ? Button{.name = "Show " + name, .icon = Icon::Hidden, .iconColor = palette::kWarn}
               : Button{.name = "Hide " + name,
                        .icon = Icon::Shown,
                        .iconColor = selected ? palette::kText : palette::faint(palette::kMuted, 0.6F)};
}

} // namespace

void drawNoMatches(Workspace& workspace, const Rect& area) {
    if (emptyState(area, Icon::NoMatch, fmt::format("Nothing here matches “{}”.", workspace.screen.filter),
                   "Search everything")) {
        workspace.openDialog(paletteDialog(std::exchange(workspace.screen.filter, "")));
    }
}

const Outliner::Rows& Outliner::rows(Workspace& workspace) {
    return rows_.get(workspace.viewer.documentCount(), workspace.screen.filter, kind_, toggles_, [&] {
        if (isTree(workspace)) {
            return workspace.catalog->outline().rows([&](const Subject& subject) {
                return toggled_.contains(lastingName(workspace.scene(), subject)) !=
                       std::holds_alternative<scene::PageId>(subject);
            });
        }
        Rows found;
        for (const auto& hit : workspace.catalog->names().find(inspect::Query(workspace.screen.filter),
                                                               inspect::Match::Inside, kindFilters()[kind_].kinds)) {
            found.push_back({hit.subject});
        }
        return found;
    });
}

void Outliner::setOpen(const scene::Scene& scene, const Subject& subject, bool open) {
    const std::string name = lastingName(scene, subject);
    const bool changed = open == std::holds_alternative<scene::PageId>(subject) ? toggled_.erase(name) > 0
                                                                                : toggled_.insert(name).second;
    toggles_ += changed ? 1 : 0;
}

void Outliner::openFilterMenu(Workspace& workspace, const Rect& anchor) {
    workspace.openMenu({anchor, 220_px, [this](Workspace& w) {
                            for (std::size_t i = 0; i < kindFilters().size(); ++i) {
                                kind_ = menuItem(w, {.label = kindFilters()[i].label, .on = i == kind_}) ? i : kind_;
                            }
                            divider(4_px);
                            for (const bool hides : {true, false}) {
                                if (menuItem(w, {hides ? "Hide all that is listed" : "Show all that is listed",
                                                 hides ? Icon::Hidden : Icon::Shown})) {
                                    w.run(command::Hide{listed(w), hides});
                                }
                            }
                        }});
}

/// Records lead to the same things again, and more slowly.
std::vector<Subject> Outliner::listed(Workspace& workspace) {
    std::vector<Subject> subjects;
    for (const inspect::OutlineRow& row : rows(workspace)) {
        if (row.depth == 0 && !std::holds_alternative<format::RecordId>(row.subject)) {
            subjects.push_back(row.subject);
        }
    }
    return subjects;
}

/// Opens the way to something that was selected elsewhere, and scrolls to it.
void Outliner::follow(Workspace& workspace) {
    const Subject selected = workspace.selected().main();
    for (const Subject& ancestor : workspace.catalog->outline().ancestorsOf(selected)) {
        setOpen(workspace.scene(), ancestor, true);
    }
    const Rows& all = rows(workspace);
    if (const auto found = std::ranges::find(all, selected, &inspect::OutlineRow::subject); found != all.end()) {
        scrollToRow(found - all.begin(), 24_px);
        focusesSelection_ = true;
    }
}

void Outliner::answerKeys(Workspace& workspace, const inspect::OutlineRow& entry) {
    const KeyPress key = workspace.input.struck.value_or(KeyPress());
    const std::vector<Subject> ancestors = workspace.catalog->outline().ancestorsOf(entry.subject);
    if (key == KeyPress{GLFW_KEY_RIGHT} || (key == KeyPress{GLFW_KEY_LEFT} && entry.open)) {
        setOpen(workspace.scene(), entry.subject, key.key == GLFW_KEY_RIGHT);
    } else if (key == KeyPress{GLFW_KEY_LEFT} && entry.depth > 0) {
        workspace.run(command::Select{ancestors.front()});
    }
}

void Outliner::drawRow(Workspace& workspace, const inspect::OutlineRow& entry, Rect row) {
    const Subject& subject = entry.subject;
    const std::string name = inspect::originOf(workspace.scene(), subject).name;
    const inspect::Kind kind = inspect::kindOf(workspace.scene(), subject);
    const bool selected = workspace.selected().has(subject);
    const Rect whole = row;
    const std::optional<Button> eye = eyeOf(workspace, subject, name, selected);
    const Rect eyePlace = row.cutRight(eye ? 28_px : 8_px);
    row.cutLeft(std::min(16_px * static_cast<float>(entry.depth), row.width() / 3));
    const Rect arrowPlace = row.cutLeft(isTree(workspace) ? 24_px : 8_px);

    // These two lie on the row, and so come first.
    const Touch eyeState = eye ? touch(eye->name, eyePlace, Sighting::Role::Control, false) : Touch();
    const Touch arrow =
        entry.expandable ? touch("Unfold " + name, arrowPlace, Sighting::Role::Control, false) : Touch();
    const Touch state = listRow(name, whole, selected);
    if (focusesSelection_ && subject == workspace.selected().main()) {
        focusesSelection_ = false;
        focusLastControl();
    }
    if (ImGui::IsItemFocused() && panelsHaveKeys()) {
        keepSidewaysKeys();
        answerKeys(workspace, entry);
    }

    const auto [absence, dimmed] = absenceAndDimming(workspace, subject);
    const bool isPage = kind == inspect::Kind::Page;
    if (entry.expandable) {
        drawIcon(arrowPlace, entry.open ? Icon::Down : Icon::Right, arrow.hovered ? palette::kText : palette::kMuted);
    }
    if (eye) {
        drawIcon(eyePlace, eye->icon,
                 eyeState.hovered      ? palette::kText
                 : eye->iconColor != 0 ? eye->iconColor
                                       : palette::kMuted);
    }
    drawIcon(row.cutLeft(16_px), iconOf(kind),
             selected ? palette::kAccent
             : dimmed ? palette::kDisabled
                      : palette::kMuted);
    row.cutLeft(8_px);
    const std::string detail = rowDetail(workspace, subject, isTree(workspace));
    const TextStyle style{dimmed ? palette::faint(palette::kMuted, 0.85F) : palette::kText,
                          isPage ? Font::Heading : Font::Body};
    if (!isPage) {
        takeText(row, detail, kRightCaption, 0.45F);
    }
    const bool cut = textWidth(name, style.font) > row.width();
    takeText(row, name, style);
    drawText(row, isPage && row.width() > 40_px ? detail : "",
             {.color = palette::kMuted, .font = Font::Caption, .sentence = true});
    if (eyeState.lingers || (state.lingers && (cut || !absence.empty()))) {
        eyeState.lingers ? tooltip(eye->name) : tooltip(name, absence);
    }

    if (arrow) {
        setOpen(workspace.scene(), subject, !entry.open);
    }
    if (eyeState) {
        workspace.run(eye->icon == Icon::Add
                          ? viewer::Command(choosingPage(workspace.document(), std::get<scene::PageId>(subject), true))
                          : command::Hide{{subject}, eye->icon == Icon::Shown});
    }
    answerRow(workspace, subject, state);
    if (state.pressed || state.arrived) {
        followed_ = lastingName(workspace.scene(), workspace.selected().main());
    }
}

void Outliner::draw(Workspace& workspace, Rect area) {
    Rect top = area.cutTop(44_px).inset(12_px, 0).cutBottom(34_px).cutTop(28_px);
    const Rect filterPlace = top.cutRight(28_px);
    top.cutRight(8_px);
    std::string& filter = workspace.screen.filter;
    const Rect clearPlace = filter.empty() ? Rect() : top.cutRight(28_px);
    textField(top,
              {.name = "Filter",
               .placeholder = kind_ == 0 ? "Filter" : kindFilters()[kind_].label,
               .icon = Icon::Search,
               .takesKeys = enteredByKey() && workspace.selected().subjects.empty()},
              filter);
    if (!clearPlace.empty() && button(clearPlace, {"Clear the filter", Icon::Close})) {
        filter.clear();
        followed_.reset();
    }
    if (button(filterPlace, {.name = "Kinds to list", .icon = Icon::Filter, .on = kind_ != 0})) {
        openFilterMenu(workspace, filterPlace);
    }

    area.cutBottom(4_px);
    if (rows(workspace).empty() && filter.empty()) {
        emptyState(area, Icon::NoMatch, "The loaded pages have none.");
    } else if (rows(workspace).empty()) {
        drawNoMatches(workspace, area);
    } else {
        scrolling("rows", area.inset(4_px, 0), 4_px, [&] {
            if (std::exchange(scrolledFor_, filter) != filter) {
                ImGui::SetScrollY(0);
            }
            const std::string selected = lastingName(workspace.scene(), workspace.selected().main());
            if (std::exchange(followed_, selected) != selected || enteredByKey()) {
                follow(workspace);
            }
            const Rows& all = rows(workspace);
            visibleRows(all.size(), 24_px, [&](std::size_t i, Rect row) { drawRow(workspace, all[i], row); });
        });
    }
}

} // namespace ageview::ui
