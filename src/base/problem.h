#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ageview {

enum class Severity {
    Warning, ///< Something is absent or odd, and the engine would carry on too.
    Error,   ///< Something in a file could not be read or used.
};

enum class ProblemKind {
    UnreadableFile,
    UnreadableObject,
    BadText,
    BadValue,
    UnreadBytes,
    MissingPage,
    MissingObject,
    MissingTexture,
    StaleReference,
    BadTexture,
    BadMaterial,
    MissingUvChannel,
    BlendConflict,
    UndeclaredVariable,
    StuckResponder,
    NoSpawnPoint,
    MissingSound,
    MissingText,
    BadMovie,
    SharedLocation,
    BorrowedPage,
    NoFog,
    MessageLoop,
    Unconfirmed,
    RejectedShader,
    LoweredQuality,
};

/// One thing that is wrong with the files. Problems are collected, never thrown: the rest of the age still loads.
struct Problem {
    Severity severity = Severity::Warning;
    ProblemKind kind = ProblemKind::BadValue;
    std::string file;   ///< Base name.
    std::string object; ///< Empty if the problem concerns the whole file.
    std::string message;
    std::optional<std::uint64_t> offset;
    std::string type; ///< The object's class.
};

using Problems = std::vector<Problem>;

std::string_view nameOf(Severity severity);
std::string_view nameOf(ProblemKind kind);

/// One line, safe to print on a terminal, that says where the problem is and what it is.
std::string describe(const Problem& problem);

} // namespace ageview
