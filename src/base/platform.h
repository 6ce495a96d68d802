#pragma once

#include "base/files.h"

#include <optional>

// Everything that differs between operating systems, apart from making a GL context with no window.
namespace ageview::platform {

/// The folder that holds the running program.
fs::path programFolder();

/// The user's home folder.
fs::path homeFolder();

/// Where this program keeps the user's settings. It may not exist yet.
fs::path settingsFolder();

/// The tops of the file system: "/", or each drive.
std::vector<fs::path> rootFolders();

/// The text as one argument for this system's shell.
std::string quoteForShell(std::string_view text);

/// The program's arguments as UTF-8, without its name. Also makes the console show UTF-8.
std::vector<std::string> startUp(std::span<char* const> arguments);

/// Closes the console that Windows opens for a program started by a click.
void dropOwnConsole();

bool errorsGoToTerminal();

/// Since the system started this process, before its libraries were loaded.
double millisecondsSinceStart();

/// Hands memory that is free back to the system. The C library would keep an age's worth for each thread that loaded
/// one.
void releaseFreeMemory();

std::uint64_t peakResidentBytes();

/// The value of an environment variable, unless it is unset or empty.
std::optional<std::string> environment(const char* name);

} // namespace ageview::platform
