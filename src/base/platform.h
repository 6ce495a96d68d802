#pragma once

#include "base/files.h"

#include <functional>
#include <optional>

// Everything that differs between operating systems, apart from interruptions and a GL context with no window.
namespace ageview::platform {

/// "Windows", "macOS" or "Linux".
const char* systemName();

/// The running program's file.
fs::path programPath();

/// The user's home folder.
fs::path homeFolder();

/// Where this program keeps the user's settings. It may not exist yet.
fs::path settingsFolder();

/// Where it keeps what it can make again. It may not exist yet.
fs::path cacheFolder();

/// The tops of the file system: "/", or each drive. One on the network may take half a minute to say that it is gone.
std::vector<fs::path> rootFolders(bool withRemote = true);

/// The files that a name with * or ? stands for, on a system whose shell leaves that to programs. Otherwise, or if
/// there are none, the path itself.
std::vector<fs::path> expandWildcards(const fs::path& path);

/// The text as one argument for this system's shell.
std::string quoteForShell(std::string_view text);

/// The program's arguments as UTF-8, without its name. Also makes the console show UTF-8.
std::vector<std::string> startUp(std::span<char* const> arguments);

/// Closes the console that Windows opens for a program started by a click.
void dropOwnConsole();

/// Undoes what `startUp` did to the console, which outlives us. An ordinary exit calls it.
void restoreConsole();

/// Whether standard error is neither a terminal that outlasts us, nor a pipe, nor a file, as after a double click.
bool errorsGoUnseen();

bool errorsGoToTerminal();
bool outputGoesToTerminal();

/// Whether the path is "-", or another name for where standard output goes, such as /dev/stdout.
bool isStandardOutput(const fs::path& path);

/// Stops Windows from translating line ends on standard output.
void makeOutputBinary();

/// Or a pipe.
bool isDevice(const fs::path& path);

bool isReadOnly(const fs::path& file);

/// Gives a new file the mode and owner of the one that it will replace, if there is one, as far as that is allowed.
void copyProtection(const fs::path& from, const fs::path& to);

/// Renames one file over another, which need not exist.
std::error_code replaceFile(const fs::path& replacement, const fs::path& target);

/// Does short work while no other process does so for this folder.
void whileLocked(const fs::path& folder, const std::function<void()>& work);

/// Since the system started this process, before its libraries were loaded.
double millisecondsSinceStart();

/// Hands memory that is free back to the system. The C library would keep an age's worth for each thread that loaded
/// one.
void releaseFreeMemory();

std::uint64_t peakResidentBytes();

/// The value of an environment variable, unless it is unset or empty.
std::optional<std::string> environment(const char* name);

} // namespace ageview::platform
