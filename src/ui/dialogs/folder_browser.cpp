#include "ui/dialogs/folder_browser.h"

#include "base/desktop.h"
#include "base/platform.h"
#include "base/text.h"
#include "ui/widgets/fields.h"

namespace ageview::ui {

std::vector<FolderBrowser::Entry> FolderBrowser::usualPlaces() {
    std::vector<Entry> places{{"Home", Icon::Folder, platform::homeFolder()}};
    using enum platform::UserFolder;
    for (const platform::UserFolder which : {Desktop, Documents, Downloads, Pictures}) {
        if (const fs::path folder = platform::userFolder(which);
            normalPath(folder) != normalPath(places.front().path)) {
            places.push_back({fileNameOf(folder), Icon::Folder, folder});
        }
    }
    for (const fs::path& root : platform::rootFolders()) {
        places.push_back({utf8(root), Icon::Sizes, root});
    }
    return places;
}

void FolderBrowser::enter(const fs::path& folder) {
    folder_ = normalPath(folder);
    typedPath_ = utf8(folder_);
    std::vector<fs::path> paths = listFolder(folder_);
    std::erase_if(paths, [](const fs::path& path) { return utf8(path.filename()).starts_with('.'); });
    std::ranges::sort(paths, inspect::inNaturalOrder, [](const fs::path& path) { return utf8(path.filename()); });
    entries_ = filesIn_(folder_, paths);
    auto place = std::ranges::find_if(entries_, [](const Entry& entry) { return entry.icon != Icon::Age; });
    for (const fs::path& path : paths) {
        if (isFolder(path)) {
            place = entries_.insert(place, {utf8(path.filename()), Icon::Folder, path}) + 1;
        }
    }
    ++listings_;
}

std::optional<fs::path> FolderBrowser::choose(const fs::path& path) {
    if (!isFolder(path)) {
        return path;
    }
    enter(fs::path(path)); // It may be one of the entries.
    return std::nullopt;
}

std::optional<fs::path> FolderBrowser::drawPath(Rect row) {
    if (buttonAtLeft(row, {.name = "The folder above", .icon = Icon::SortUp, .look = Button::Look::Raised}, 8)) {
        enter(folder_.parent_path());
    }
    // A path that was copied from a file manager has quotation marks around it.
    const bool entered = textField(row, {.name = "Path", .flags = ImGuiInputTextFlags_EnterReturnsTrue}, typedPath_);
    const std::vector<std::string_view> unquoted = split(trim(typedPath_), "\"");
    return entered && !unquoted.empty() ? choose(folder_ / pathFromUtf8(unquoted.front())) : std::nullopt;
}

std::optional<fs::path> FolderBrowser::drawList(const char* name, const Rect& area, std::size_t count,
                                                const std::function<const Entry&(std::size_t)>& entry) {
    std::optional<fs::path> chosen;
    scrolling(name, area, 0, [&] {
        visibleRows(count, 26_px, [&](std::size_t i, Rect row) {
            const Touch state = listRow(entry(i).name, row, false);
            row = row.inset(8_px, 0);
            drawIcon(row.cutLeft(16_px), entry(i).icon,
                     entry(i).icon == Icon::Age ? palette::kAccent : palette::kMuted);
            row.cutLeft(8_px);
            takeText(row, entry(i).detail, kRightCaption);
            drawText(row, entry(i).name);
            if (state.lingers) {
                tooltip(utf8(entry(i).path));
            }
            // The second click of a double click would land on whatever the first one brought up.
            if (state && (state.focused || !state.twice)) {
                chosen = entry(i).path;
                ImGui::SetScrollY(isFolder(*chosen) ? 0 : ImGui::GetScrollY());
            }
        });
    });
    return chosen ? choose(*chosen) : std::nullopt;
}

std::optional<fs::path> FolderBrowser::drawPlaces(const Rect& area) {
    return drawList("places", area, places_.size(), [&](std::size_t i) -> const Entry& { return places_[i]; });
}

const std::vector<const FolderBrowser::Entry*>& FolderBrowser::matching(const std::string& filter) {
    return matching_.get(listings_, filter, [&] {
        std::vector<const Entry*> found;
        for (const inspect::Query query(filter); const Entry& entry : entries_) {
            if (query.finds(entry.name)) {
                found.push_back(&entry);
            }
        }
        return found;
    });
}

std::optional<fs::path> FolderBrowser::drawEntries(const Rect& area, const std::string& filter, const char* whenEmpty) {
    const std::vector<const Entry*>& shown = matching(filter);
    if (shown.empty()) {
        emptyState(area, entries_.empty() ? Icon::Folder : Icon::NoMatch,
                   entries_.empty() ? whenEmpty : "Nothing here matches.");
    }
    return drawList("entries", area, shown.size(), [&](std::size_t i) -> const Entry& { return *shown[i]; });
}

std::optional<fs::path> FolderBrowser::chooseFirst(const std::string& filter) {
    return matching(filter).empty() ? std::nullopt : choose(matching(filter).front()->path);
}

} // namespace ageview::ui
