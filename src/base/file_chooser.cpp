#include "base/file_chooser.h"

#include <thread>

#if defined(_WIN32)
#include <windows.h>
// They need the one above.
#include <shobjidl.h>
#include <wrl/client.h>
#else
#include "base/child_process.h"
#include "base/stopwatch.h"
#endif

namespace ageview::platform {
namespace {

/// On a thread that nobody has to wait for.
std::future<FileChooser::Answer> askAside(std::function<FileChooser::Answer()> ask) {
    std::packaged_task<FileChooser::Answer()> task(std::move(ask));
    std::future<FileChooser::Answer> answer = task.get_future();
    std::thread(std::move(task)).detach();
    return answer;
}

/// Saving offers each format by itself, and opening all together.
std::vector<std::string> patternsOf(const FileChoice& choice, const char* separator) {
    std::vector<std::string> patterns;
    for (const std::string& extension : choice.extensions) {
        const bool joins = choice.kind != FileChoice::Kind::Save && !patterns.empty();
        (joins ? patterns.back() += separator : patterns.emplace_back()) += "*" + extension;
    }
    return patterns;
}

#if defined(_WIN32)
FileChooser::Answer askWindows(const FileChoice& choice, HWND owner) {
    using Microsoft::WRL::ComPtr;
    const bool saves = choice.kind == FileChoice::Kind::Save;
    ComPtr<IFileDialog> dialog;
    if (FAILED(CoCreateInstance(saves ? CLSID_FileSaveDialog : CLSID_FileOpenDialog, nullptr, CLSCTX_INPROC_SERVER,
                                IID_PPV_ARGS(&dialog)))) {
        return {.failed = true};
    }
    FILEOPENDIALOGOPTIONS options = 0;
    dialog->GetOptions(&options);
    dialog->SetOptions(options | FOS_FORCEFILESYSTEM | FOS_NOCHANGEDIR |
                       (choice.kind == FileChoice::Kind::Folder ? FILEOPENDIALOGOPTIONS{FOS_PICKFOLDERS} : 0));
    dialog->SetTitle(pathFromUtf8(choice.title).c_str());

    const std::vector<std::string> narrow = patternsOf(choice, ";");
    const std::vector<fs::path> patterns(narrow.begin(), narrow.end());
    std::vector<COMDLG_FILTERSPEC> filters;
    for (const fs::path& pattern : patterns) {
        filters.push_back({pattern.c_str(), pattern.c_str()});
    }
    if (!filters.empty()) {
        dialog->SetFileTypes(static_cast<UINT>(filters.size()), filters.data());
        dialog->SetDefaultExtension(pathFromUtf8(choice.extensions.front().substr(1)).c_str());
    }
    const fs::path folder = saves ? choice.start.parent_path() : choice.start;
    if (ComPtr<IShellItem> item; !folder.empty() && SUCCEEDED(SHCreateItemFromParsingName(
                                                        absolutePath(folder).c_str(), nullptr, IID_PPV_ARGS(&item)))) {
        dialog->SetFolder(item.Get());
    }
    if (saves) {
        dialog->SetFileName(choice.start.filename().c_str());
    }

    const HRESULT shown = dialog->Show(owner);
    ComPtr<IShellItem> item;
    wchar_t* name = nullptr;
    if (FAILED(shown) || FAILED(dialog->GetResult(&item)) || FAILED(item->GetDisplayName(SIGDN_FILESYSPATH, &name))) {
        return {.failed = shown != HRESULT_FROM_WIN32(ERROR_CANCELLED)};
    }
    FileChooser::Answer answer{name};
    CoTaskMemFree(name);
    return answer;
}
#else
std::vector<std::string> zenityArguments(const FileChoice& choice) {
    const bool saves = choice.kind == FileChoice::Kind::Save;
    std::vector<std::string> words{"--file-selection", "--title=" + choice.title};
    if (!choice.start.empty()) {
        words.push_back("--filename=" + utf8(saves ? choice.start : choice.start / ""));
    }
    if (saves) {
        words.insert(words.end(), {"--save", "--confirm-overwrite"});
    } else if (choice.kind == FileChoice::Kind::Folder) {
        words.emplace_back("--directory");
    }
    for (const std::string& pattern : patternsOf(choice, " ")) {
        words.push_back("--file-filter=" + pattern);
    }
    words.emplace_back("--file-filter=*"); // Its patterns mind the case, and a game's files come in any.
    return words;
}
#endif

} // namespace

#if defined(_WIN32)
bool FileChooser::available() {
    return true;
}

std::unique_ptr<FileChooser> FileChooser::show(const FileChoice& choice, void* owner) {
    const auto ask = [choice, owner] {
        CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED);
        const Answer answer = askWindows(choice, static_cast<HWND>(owner));
        CoUninitialize();
        return answer;
    };
    // It is modal, so the window cannot be told to dismiss it.
    return std::make_unique<FileChooser>(askAside(ask), [] {});
}
#else
bool FileChooser::available() {
    return !findProgram("zenity").empty();
}

std::unique_ptr<FileChooser> FileChooser::show(const FileChoice& choice, void* /*owner*/) {
    const auto child = std::make_shared<ChildProcess>(findProgram("zenity"), zenityArguments(choice));
    const auto ask = [child] {
        // Its status is the same for Cancel as for a failure, but nobody cancels this fast.
        constexpr double kFailureMilliseconds = 400;
        const Stopwatch watch;
        const Bytes line = child->readToEnd();
        if (!child->wait() || line.empty()) {
            return Answer{.failed = watch.milliseconds() < kFailureMilliseconds};
        }
        return Answer{asText(line).substr(0, line.size() - 1)};
    };
    return std::make_unique<FileChooser>(askAside(ask), [child] { child->kill(); });
}
#endif

std::optional<FileChooser::Answer> FileChooser::takeAnswer() {
    const bool ready = answer_.valid() && answer_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    return ready ? std::optional(answer_.get()) : std::nullopt;
}

} // namespace ageview::platform
