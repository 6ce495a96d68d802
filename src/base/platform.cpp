#include "base/platform.h"

#include <algorithm>
#include <cctype>
#include <cstdlib>

#if defined(_WIN32)
#include <windows.h>
#elif defined(__APPLE__)
#include <mach-o/dyld.h>
#endif

namespace ageview::platform {

std::optional<std::string> environment(const char* name) {
#if defined(_WIN32)
    const wchar_t* value = _wgetenv(fs::path(name).c_str());
#else
    const char* value = std::getenv(name);
#endif
    return value && *value ? std::optional(utf8(value)) : std::nullopt;
}

fs::path programFolder() {
#if defined(_WIN32)
    std::wstring path(32768, 0);
    path.resize(GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size())));
    return fs::path(path).parent_path();
#elif defined(__APPLE__)
    std::string path(4096, 0);
    auto size = static_cast<std::uint32_t>(path.size());
    _NSGetExecutablePath(path.data(), &size);
    return fs::weakly_canonical(path.c_str()).parent_path();
#else
    std::error_code ignored;
    return fs::read_symlink("/proc/self/exe", ignored).parent_path();
#endif
}

fs::path homeFolder() {
#if defined(_WIN32)
    return pathFromUtf8(environment("USERPROFILE").value_or("."));
#else
    return pathFromUtf8(environment("HOME").value_or("."));
#endif
}

std::vector<fs::path> rootFolders() {
#if defined(_WIN32)
    std::vector<fs::path> drives;
    for (char letter = 'A'; letter <= 'Z'; ++letter) {
        if (GetLogicalDrives() & 1U << (letter - 'A')) {
            drives.emplace_back(std::string{letter, ':', '\\'});
        }
    }
    return drives;
#else
    return {"/"};
#endif
}

std::string quoteForShell(std::string_view text) {
    const auto harmless = [](char c) {
        return std::isalnum(static_cast<unsigned char>(c)) || c == '_' || c == '-' || c == '.' || c == '/';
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

fs::path settingsFolder() {
#if defined(_WIN32)
    return pathFromUtf8(environment("APPDATA").value_or(utf8(homeFolder()))) / "ageview";
#elif defined(__APPLE__)
    return homeFolder() / "Library/Application Support/ageview";
#else
    return pathFromUtf8(environment("XDG_CONFIG_HOME").value_or(utf8(homeFolder() / ".config"))) / "ageview";
#endif
}

} // namespace ageview::platform
