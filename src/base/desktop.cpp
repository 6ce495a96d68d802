#include "base/desktop.h"

#include "base/error.h"
#include "base/platform.h"
#include "base/text.h"

#include <array>

#if defined(_WIN32)
#include <windows.h>
// It needs the one above.
#include <shellapi.h>
#include <shlobj.h>
#else
#include "base/child_process.h"

#include <spawn.h>
#include <sys/wait.h>

#include <fstream>
#include <thread>

extern char** environ;
#endif

namespace ageview::platform {

void openFolder(const fs::path& folder) {
#if defined(_WIN32)
    const bool opened = reinterpret_cast<std::intptr_t>(ShellExecuteW(nullptr, L"explore", absolutePath(folder).c_str(),
                                                                      nullptr, nullptr, SW_SHOWNORMAL)) > 32;
#else
#if defined(__APPLE__)
    std::string opener = findProgram("open");
#else
    std::string opener = findProgram("xdg-open");
#endif
    std::string argument = absolutePath(folder); // Which cannot be taken for an option.
    const std::array<char*, 3> arguments{opener.data(), argument.data(), nullptr};
    pid_t child = 0;
    const bool opened =
        !opener.empty() && posix_spawn(&child, opener.c_str(), nullptr, nullptr, arguments.data(), environ) == 0;
    if (opened) {
        std::thread([child] { waitpid(child, nullptr, 0); }).detach();
    }
#endif
    if (!opened) {
        throw Error("No file manager could be started. The folder is " + utf8(folder));
    }
}

#if defined(_WIN32)
fs::path userFolder(UserFolder which) {
    const std::array ids{FOLDERID_Desktop, FOLDERID_Documents, FOLDERID_Downloads, FOLDERID_Pictures, FOLDERID_Videos};
    wchar_t* found = nullptr;
    const bool known = SUCCEEDED(SHGetKnownFolderPath(ids[static_cast<std::size_t>(which)], 0, nullptr, &found));
    fs::path folder = known ? fs::path(found) : homeFolder();
    CoTaskMemFree(found);
    return folder;
}

void showErrorBox(const std::string& text) {
    MessageBoxW(nullptr, pathFromUtf8(text).c_str(), L"ageview", MB_ICONERROR | MB_SETFOREGROUND);
}

void registerFileTypes() {
    const auto set = [](const std::wstring& key, const wchar_t* name, const std::wstring& value) {
        if (RegSetKeyValueW(HKEY_CURRENT_USER, (LR"(Software\Classes\)" + key).c_str(), name, REG_SZ, value.c_str(),
                            static_cast<DWORD>((value.size() + 1) * sizeof(wchar_t))) != ERROR_SUCCESS) {
            throw Error("Windows does not let ageview register its file types.");
        }
    };
    const std::wstring program = L'"' + programPath().native() + L'"';
    set(L"ageview.file", nullptr, L"Plasma age or page");
    set(LR"(ageview.file\DefaultIcon)", nullptr, program + L",0");
    set(LR"(ageview.file\shell\open\command)", nullptr, program + LR"( "%1")");
    for (const std::wstring extension : {L".age", L".prp"}) {
        set(extension, nullptr, L"ageview.file");
        set(extension + LR"(\OpenWithProgids)", L"ageview.file", L"");
    }
    SHChangeNotify(SHCNE_ASSOCCHANGED, SHCNF_IDLIST, nullptr, nullptr);
}
#else
fs::path userFolder(UserFolder which) {
    constexpr std::array kNames{"Desktop", "Documents", "Downloads", "Pictures", "Videos"};
    constexpr std::array kKeys{
        "XDG_DESKTOP_DIR=", "XDG_DOCUMENTS_DIR=", "XDG_DOWNLOAD_DIR=", "XDG_PICTURES_DIR=", "XDG_VIDEOS_DIR="};
    const auto index = static_cast<std::size_t>(which);
    fs::path folder = homeFolder() / kNames[index];
    // user-dirs.dirs(5): each line is KEY="$HOME/name" or KEY="/path".
    std::ifstream file(settingsFolder().parent_path() / "user-dirs.dirs");
    for (std::string line; std::getline(file, line);) {
        if (const std::vector<std::string_view> parts = split(trim(line), "\"");
            parts.size() >= 2 && parts[0] == kKeys[index]) {
            constexpr std::string_view kHome = "$HOME/";
            folder = parts[1].starts_with(kHome) ? homeFolder() / parts[1].substr(kHome.size()) : fs::path(parts[1]);
        }
    }
    return isFolder(folder) ? folder : homeFolder();
}

void showErrorBox(const std::string& text) {
    using Words = std::vector<std::string>;
    // Each gets the text where it cannot be taken for an option, for markup or for a script.
    for (const auto& [name, words] :
         {std::pair("zenity", Words{"--error", "--title=ageview", "--no-markup", "--text=" + text}),
          {"osascript",
           {"-e", "on run words", "-e", "display alert \"ageview\" message item 1 of words", "-e", "end run",
            " " + text}},
          {"xmessage", {"-center", " " + text}}}) {
        if (const fs::path program = findProgram(name); !program.empty()) {
            ChildProcess(program, words).wait();
            return;
        }
    }
}

void registerFileTypes() {
    throw Error("On this system the package registers the file types.");
}
#endif

std::vector<fs::path> fallbackFonts() {
#if defined(_WIN32)
    const fs::path folder = pathFromUtf8(environment("WINDIR").value_or("C:\\Windows")) / "Fonts";
    std::vector<fs::path> fonts{folder / "segoeui.ttf", folder / "msyh.ttc", folder / "malgun.ttf"};
#else
    std::vector<fs::path> fonts{
        "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf", "/usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf",
        "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc", "/usr/share/fonts/noto-cjk/NotoSansCJK-Regular.ttc",
        "/System/Library/Fonts/Supplemental/Arial Unicode.ttf"};
#endif
    std::erase_if(fonts, [](const fs::path& font) {
        std::error_code ignored;
        return !fs::is_regular_file(font, ignored);
    });
    return fonts;
}

} // namespace ageview::platform
