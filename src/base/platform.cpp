#include "base/platform.h"

#include "base/stopwatch.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cctype>
#include <cstdlib>
#include <ctime>

#if defined(_WIN32)
#include <windows.h>
// It needs the one above.
#include <io.h>
#include <psapi.h>
#include <shellapi.h>
#include <shlwapi.h>
#elif defined(__APPLE__)
#include <mach-o/dyld.h>
#endif

#if !defined(_WIN32)
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

#if defined(__GLIBC__)
#include <malloc.h>
#endif

namespace ageview::platform {

#if defined(_WIN32)
namespace {
const UINT kCodePageAtStart = GetConsoleOutputCP();
} // namespace
#else
namespace {
const double kProcessorMillisecondsAtStart = 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
const Stopwatch kSinceStart;
} // namespace
#endif

std::optional<std::string> environment(const char* name) {
#if defined(_WIN32)
    const wchar_t* value = _wgetenv(fs::path(name).c_str());
#else
    const char* value = std::getenv(name);
#endif
    return value && *value ? std::optional(utf8(value)) : std::nullopt;
}

const char* systemName() {
#if defined(_WIN32)
    return "Windows";
#elif defined(__APPLE__)
    return "macOS";
#else
    return "Linux";
#endif
}

fs::path programPath() {
#if defined(_WIN32)
    std::wstring path(32768, 0);
    path.resize(GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size())));
    return path;
#elif defined(__APPLE__)
    std::string path(4096, 0);
    auto size = static_cast<std::uint32_t>(path.size());
    _NSGetExecutablePath(path.data(), &size);
    return fs::weakly_canonical(path.c_str());
#else
    std::error_code ignored;
    return fs::read_symlink("/proc/self/exe", ignored);
#endif
}

fs::path homeFolder() {
#if defined(_WIN32)
    return pathFromUtf8(environment("USERPROFILE").value_or("."));
#else
    return pathFromUtf8(environment("HOME").value_or("."));
#endif
}

std::vector<fs::path> rootFolders([[maybe_unused]] bool withRemote) {
#if defined(_WIN32)
    std::vector<fs::path> drives;
    for (char letter = 'A'; letter <= 'Z'; ++letter) {
        const fs::path drive(std::string{letter, ':', '\\'});
        if (GetLogicalDrives() & 1U << (letter - 'A') && (withRemote || GetDriveTypeW(drive.c_str()) != DRIVE_REMOTE)) {
            drives.push_back(drive);
        }
    }
    return drives;
#else
    return {"/"};
#endif
}

std::vector<fs::path> expandWildcards(const fs::path& path) {
    std::vector<fs::path> found;
#if defined(_WIN32)
    if (path.filename().native().find_first_of(L"*?") != std::wstring::npos) {
        for (const fs::path& entry : listFolder(path.parent_path())) {
            if (PathMatchSpecW(entry.filename().c_str(), path.filename().c_str())) {
                found.push_back(entry);
            }
        }
    }
#endif
    return found.empty() ? std::vector{path} : found;
}

std::string quoteForShell(std::string_view text) {
    const auto harmless = [](char c) {
        return std::isalnum(static_cast<unsigned char>(c)) || c == '_' || c == '-' || c == '.' || c == '/' || c == ',';
    };
    if (!text.empty() && std::ranges::all_of(text, harmless)) {
        return std::string(text);
    }
#if defined(_WIN32)
    constexpr char kQuote = '"';
    constexpr std::string_view kEscapedQuote = "\"\"";
#else
    constexpr char kQuote = '\'';
    constexpr std::string_view kEscapedQuote = "'\\''";
#endif
    std::string quoted(1, kQuote);
    for (const char& c : text) {
        quoted += c == kQuote ? kEscapedQuote : std::string_view(&c, 1);
    }
    return quoted + kQuote;
}

#if defined(_WIN32)
std::vector<std::string> startUp(std::span<char* const> /*arguments*/) {
    SetConsoleOutputCP(CP_UTF8);
    std::atexit(restoreConsole);

    int count = 0;
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> texts;
    for (int i = 1; i < count; ++i) {
        texts.push_back(utf8(wide[i]));
    }
    LocalFree(wide);
    return texts;
}

void dropOwnConsole() {
    if (DWORD process = 0; GetConsoleProcessList(&process, 1) == 1) {
        FreeConsole();
    }
}

bool errorsGoUnseen() {
    const DWORD kind = GetFileType(GetStdHandle(STD_ERROR_HANDLE));
    DWORD process = 0;
    return kind != FILE_TYPE_DISK && kind != FILE_TYPE_PIPE && GetConsoleProcessList(&process, 1) <= 1;
}

void restoreConsole() {
    SetConsoleOutputCP(kCodePageAtStart);
}
#else
std::vector<std::string> startUp(std::span<char* const> arguments) {
    return {arguments.begin() + (arguments.empty() ? 0 : 1), arguments.end()};
}

void dropOwnConsole() {}

bool errorsGoUnseen() {
    // A desktop gives its programs /dev/null, or the socket of the journal.
    struct stat status {};
    return fstat(STDERR_FILENO, &status) != 0 || (S_ISCHR(status.st_mode) && !errorsGoToTerminal()) ||
           environment("JOURNAL_STREAM") == std::to_string(status.st_dev) + ':' + std::to_string(status.st_ino);
}

void restoreConsole() {}
#endif

bool errorsGoToTerminal() {
    return isatty(2) != 0;
}

double millisecondsSinceStart() {
#if defined(_WIN32)
    std::array<FILETIME, 5> times{};
    GetProcessTimes(GetCurrentProcess(), &times[0], &times[1], &times[2], &times[3]);
    GetSystemTimeAsFileTime(&times[4]);
    return static_cast<double>(std::bit_cast<std::int64_t>(times[4]) - std::bit_cast<std::int64_t>(times[0])) / 1e4;
#else
    // Until our own initialisers run the process is a single busy thread, so the processor time used is the time
    // passed.
    return kProcessorMillisecondsAtStart + kSinceStart.milliseconds();
#endif
}

void releaseFreeMemory() {
#if defined(__GLIBC__)
    malloc_trim(0);
#endif
}

std::uint64_t peakResidentBytes() {
#if defined(_WIN32)
    PROCESS_MEMORY_COUNTERS counters{};
    K32GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof(counters));
    return counters.PeakWorkingSetSize;
#else
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
#if defined(__APPLE__)
    return usage.ru_maxrss;
#else
    return std::uint64_t{1024} * usage.ru_maxrss;
#endif
#endif
}

fs::path settingsFolder() {
#if defined(_WIN32)
    return pathFromUtf8(environment("APPDATA").value_or(utf8(homeFolder()))) / "ageview";
#elif defined(__APPLE__)
    return homeFolder() / "Library/Application Support/ageview";
#else
    return pathFromUtf8(environment("XDG_CONFIG_HOME").value_or(utf8(homeFolder() / ".config"))) / "ageview";
#endif
}

fs::path cacheFolder() {
#if defined(_WIN32)
    return pathFromUtf8(environment("LOCALAPPDATA").value_or(utf8(homeFolder()))) / "ageview" / "cache";
#elif defined(__APPLE__)
    return homeFolder() / "Library/Caches/ageview";
#else
    return pathFromUtf8(environment("XDG_CACHE_HOME").value_or(utf8(homeFolder() / ".cache"))) / "ageview";
#endif
}

} // namespace ageview::platform
