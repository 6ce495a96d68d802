// The part of platform.h that is about writing files and streams.
#include "base/platform.h"

#include <cstdio>
#include <memory>

#if defined(_WIN32)
#include <windows.h>
// They need the one above.
#include <fcntl.h>
#include <io.h>
#else
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace ageview::platform {

bool outputGoesToTerminal() {
#if defined(_WIN32)
    DWORD mode = 0; // isatty would take NUL for a terminal.
    return GetConsoleMode(GetStdHandle(STD_OUTPUT_HANDLE), &mode) != 0;
#else
    return isatty(STDOUT_FILENO) != 0;
#endif
}

#if defined(_WIN32)
bool isStandardOutput(const fs::path& path) {
    return path == "-";
}

void makeOutputBinary() {
    std::fflush(stdout);
    _setmode(_fileno(stdout), _O_BINARY);
}

bool isDevice(const fs::path& path) {
    // The full name of NUL, of a port and of a pipe is in the namespace of devices.
    std::wstring full(32768, 0);
    GetFullPathNameW(path.c_str(), static_cast<DWORD>(full.size()), full.data(), nullptr);
    return full.starts_with(LR"(\\.\)");
}

bool isReadOnly(const fs::path& file) {
    const DWORD attributes = GetFileAttributesW(file.c_str());
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_READONLY) != 0;
}

void copyProtection(const fs::path& /*from*/, const fs::path& /*to*/) {} // ReplaceFileW does it.

std::error_code replaceFile(const fs::path& replacement, const fs::path& target) {
    const bool replaced = ReplaceFileW(target.c_str(), replacement.c_str(), nullptr, REPLACEFILE_IGNORE_MERGE_ERRORS,
                                       nullptr, nullptr) != 0 ||
                          (GetLastError() != ERROR_ACCESS_DENIED &&
                           MoveFileExW(replacement.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING) != 0);
    return replaced ? std::error_code() : std::error_code(static_cast<int>(GetLastError()), std::system_category());
}

void whileLocked(const fs::path& folder, const std::function<void()>& work) {
    const auto release = [](HANDLE mutex) {
        ReleaseMutex(mutex);
        CloseHandle(mutex);
    };
    const std::wstring name = L"ageview " + std::to_wstring(fs::hash_value(folder));
    const std::unique_ptr<void, decltype(release)> mutex(CreateMutexW(nullptr, FALSE, name.c_str()), release);
    WaitForSingleObject(mutex.get(), INFINITE);
    work();
}
#else
bool isStandardOutput(const fs::path& path) {
    struct stat named {};
    struct stat output {};
    return path == "-" || (stat(path.c_str(), &named) == 0 && fstat(STDOUT_FILENO, &output) == 0 &&
                           named.st_dev == output.st_dev && named.st_ino == output.st_ino);
}

void makeOutputBinary() {}

bool isDevice(const fs::path& path) {
    std::error_code ignored;
    return fs::is_other(path, ignored);
}

bool isReadOnly(const fs::path& file) {
    // The superuser may write to anything, but should heed the mode too.
    struct stat status {};
    return stat(file.c_str(), &status) == 0 &&
           ((status.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0 || access(file.c_str(), W_OK) != 0);
}

void copyProtection(const fs::path& from, const fs::path& to) {
    if (struct stat status{}; stat(from.c_str(), &status) == 0) {
        // Only the superuser may give a file away, but its group may still be one of ours.
        [[maybe_unused]] const bool owned = chown(to.c_str(), status.st_uid, status.st_gid) == 0 ||
                                            chown(to.c_str(), static_cast<uid_t>(-1), status.st_gid) == 0;
        chmod(to.c_str(), status.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
    }
}

std::error_code replaceFile(const fs::path& replacement, const fs::path& target) {
    std::error_code error;
    fs::rename(replacement, target, error);
    return error;
}

void whileLocked(const fs::path& folder, const std::function<void()>& work) {
    const auto release = [](std::FILE* file) { std::fclose(file); };
    // With "e", a program that is started meanwhile does not keep the lock.
    const std::unique_ptr<std::FILE, decltype(release)> lock(std::fopen(folder.c_str(), "re"), release);
    if (lock) {
        flock(fileno(lock.get()), LOCK_EX);
    }
    work();
}
#endif

} // namespace ageview::platform
