// The part of files.h in which Windows needs its own calls.
#include "base/files.h"

#if defined(_WIN32)
#include <windows.h>

#include <bit>
#endif

namespace ageview {

#if defined(_WIN32)
bool isAbsolute(const fs::path& path) {
    return path.is_absolute() || path.native().starts_with(LR"(\\)") || path.native().starts_with(L"//");
}

fs::path absolutePath(const fs::path& path) {
    if (path.native().starts_with(LR"(\\?\)")) {
        return path;
    }
    std::wstring full(32768, 0);
    full.resize(
        GetFullPathNameW(path.empty() ? L"." : path.c_str(), static_cast<DWORD>(full.size()), full.data(), nullptr));
    return full.empty() ? path : fs::path(full);
}

fs::path normalPath(const fs::path& path) {
    const fs::path full = absolutePath(path);
    return full.has_filename() ? full : full.parent_path();
}

fs::file_time_type modifiedAt(const fs::path& file) {
    WIN32_FILE_ATTRIBUTE_DATA data{};
    if (!GetFileAttributesExW(file.c_str(), GetFileExInfoStandard, &data)) {
        return fs::file_time_type::min();
    }
    using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;
    constexpr std::chrono::seconds kFrom1601To1970(11'644'473'600);
    return std::chrono::file_clock::from_sys(
        std::chrono::sys_time<Ticks>(Ticks(std::bit_cast<std::int64_t>(data.ftLastWriteTime)) - kFrom1601To1970));
}
#else
bool isAbsolute(const fs::path& path) {
    return path.is_absolute();
}

fs::path absolutePath(const fs::path& path) {
    std::error_code error;
    fs::path full = fs::absolute(path.empty() ? "." : path, error);
    return error ? path : full;
}

fs::path normalPath(const fs::path& path) {
    return (absolutePath(path) / "").lexically_normal().parent_path();
}

fs::file_time_type modifiedAt(const fs::path& file) {
    std::error_code ignored;
    return fs::last_write_time(file, ignored);
}
#endif

} // namespace ageview
