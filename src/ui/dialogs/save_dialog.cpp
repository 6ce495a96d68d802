#include "base/output_file.h"
#include "base/text.h"
#include "export/file_names.h"
#include "export/output.h"
#include "ui/dialogs/file_dialogs.h"
#include "ui/dialogs/folder_browser.h"
#include "ui/dialogs/system_dialog.h"
#include "ui/popups.h"
#include "ui/widgets/fields.h"

namespace ageview::ui {
namespace {

/// -1 if it has none of the request's extensions.
int formatOf(const SaveRequest& request, const fs::path& path) {
    const auto found = std::ranges::find(request.extensions, "." + exports::extensionOf(path));
    return found == request.extensions.end() ? -1 : static_cast<int>(found - request.extensions.begin());
}

/// A name without one of the extensions gets the first.
fs::path withExtension(const SaveRequest& request, fs::path path) {
    return formatOf(request, path) < 0 ? path += request.extensions.front() : path;
}

/// Throws Error.
void saveTo(Workspace& workspace, const SaveRequest& request, const fs::path& path) {
    request.extensions.front().empty() ? checkWritableFolder(path) : exports::checkOutput(path);
    request.save(workspace, path);
    workspace.preferences.exportFolder = utf8(path.parent_path());
}

class SaveDialog : public Dialog {
public:
    SaveDialog(const fs::path& folder, SaveRequest request)
        : request_(std::move(request)),
          browser_([this](const fs::path&, const std::vector<fs::path>& paths) { return filesAmong(paths); },
                   FolderBrowser::usualPlaces()),
          name_(utf8(exports::unusedPath(folder, request_.name, request_.extensions.front()).filename())) {
        closesOnNewAge = true;
        browser_.enter(folder);
    }

    [[nodiscard]] Rect place() const override { return centeredDialog(680, 460); }

    bool takeError(const std::string& text) override {
        error_ = text;
        return true;
    }

    void draw(Workspace& workspace, Rect area) override {
        drawDialogTitle(workspace, area, request_.title);
        area = area.inset(12_px, 0);
        area.cutBottom(12_px);
        take(browser_.drawPath(area.cutTop(28_px)));
        const Rect nameRow = area.cutBottom(28_px);
        Rect optionsRow = area.cutBottom(request_.drawOptions ? 36_px : 0);
        if (error_.empty()) {
            drawRemark(area, &Rect::cutBottom, Icon::Warning, palette::kWarn,
                       replaces() ? "There is a file of that name." : "");
        }
        drawRemark(area, &Rect::cutBottom, Icon::Error, palette::kError, error_);
        area = area.inset(0, 8_px);
        take(browser_.drawPlaces(area.cutLeft(std::min(160_px, area.width() / 3))));
        area.cutLeft(8_px);
        take(browser_.drawEntries(area, "", "Nothing of this kind has been saved here yet."));
        if (request_.drawOptions) {
            request_.drawOptions(optionsRow.cutTop(28_px));
        }
        drawName(workspace, nameRow);
    }

private:
    [[nodiscard]] std::vector<FolderBrowser::Entry> filesAmong(const std::vector<fs::path>& paths) const {
        std::vector<FolderBrowser::Entry> entries;
        for (const fs::path& path : paths) {
            if (formatOf(request_, path) >= 0) {
                entries.push_back({utf8(path.filename()), Icon::File, path});
            }
        }
        return entries;
    }

    void take(const std::optional<fs::path>& file) {
        name_ = !file ? name_ : utf8(file->parent_path() == browser_.folder() ? file->filename() : *file);
    }

    [[nodiscard]] fs::path target() const {
        return withExtension(request_, browser_.folder() / pathFromUtf8(trim(name_)));
    }

    [[nodiscard]] bool replaces() const {
        std::error_code ignored;
        return fs::exists(target(), ignored);
    }

    void drawName(Workspace& workspace, Rect row) {
        const std::string label = replaces() ? "Replace" : "Save";
        bool saves =
            buttonAtRight(row, {.name = label, .label = label, .look = Button::Look::Accent, .font = Font::Heading}, 8)
                .pressed;
        std::vector<Button> formats;
        formats.reserve(request_.extensions.size());
        for (const std::string& extension : request_.extensions) {
            formats.push_back({.name = extension, .label = extension});
        }
        if (int format = formatOf(request_, target()); formats.size() > 1) {
            if (segmented(row.cutRight(segmentedWidth(formats, 28_px)), formats, format)) {
                take(target().replace_extension(request_.extensions[format]));
            }
            row.cutRight(8_px);
        }
        const std::string before = name_;
        const ImGuiInputTextFlags flags = ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll;
        saves |=
            textField(row, {"File name", "Name", Icon::File, !shown || std::exchange(refused_, false), flags}, name_);
        error_ = name_ == before ? error_ : "";
        if (saves && !trim(name_).empty()) {
            save(workspace);
        }
    }

    void save(Workspace& workspace) {
        refused_ = true;
        workspace.attempt([&] {
            saveTo(workspace, request_, target());
            workspace.screen.dialog.reset();
        });
    }

    SaveRequest request_;
    FolderBrowser browser_;
    std::string name_;
    std::string error_;
    bool refused_ = false;
};

} // namespace

void askWhereToSave(Workspace& workspace, const SaveRequest& request) {
    const fs::path last = pathFromUtf8(workspace.preferences.exportFolder);
    const fs::path folder = isFolder(last) ? last : platform::userFolder(request.usualFolder);
    const std::string& extension = request.extensions.front();
    const auto take = [request](Workspace& w, const fs::path& chosen) {
        // The system has asked about replacing only the name that was typed.
        const fs::path path = withExtension(request, chosen);
        if (std::error_code ignored; path != chosen && fs::exists(path, ignored)) {
            throw Error(fileNameOf(path) + " is there already. Choose it by its whole name to replace it.");
        }
        saveTo(w, request, path);
    };
    ask(workspace,
        {{platform::FileChoice::Kind::Save, request.title, exports::unusedPath(folder, request.name, extension),
          extension.empty() ? std::vector<std::string>() : request.extensions},
         take,
         [=] { return std::make_shared<SaveDialog>(folder, request); },
         request.drawOptions});
}

} // namespace ageview::ui
