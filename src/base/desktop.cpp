#include "base/desktop.h"

#include "base/error.h"
#include "base/platform.h"

#if defined(_WIN32)
#include <windows.h>
// It needs the one above.
#include <shellapi.h>
#else
#include "base/child_process.h"

#include <spawn.h>
#include <sys/wait.h>

#include <array>
#include <thread>

extern char** environ;
#endif

namespace ageview::platform {

void openFolder(const fs::path& folder) {
#if defined(_WIN32)
    const bool opened = reinterpret_cast<std::intptr_t>(ShellExecuteW(nullptr, L"explore", fs::absolute(folder).c_str(),
                                                                      nullptr, nullptr, SW_SHOWNORMAL)) > 32;
#else
#if defined(__APPLE__)
    std::string opener = findProgram("open");
#else
    std::string opener = findProgram("xdg-open");
#endif
    std::string argument = fs::absolute(folder); // Which cannot be taken for an option.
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
