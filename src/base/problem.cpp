#include "base/problem.h"

#include "base/text.h"

#include <fmt/format.h>

namespace ageview {

std::string_view nameOf(Severity severity) {
    return severity == Severity::Error ? "error" : "warning";
}

std::string_view nameOf(ProblemKind kind) {
    switch (kind) {
    case ProblemKind::UnreadableFile: return "unreadable-file";
    case ProblemKind::UnreadableObject: return "unreadable-object";
    case ProblemKind::BadText: return "bad-text";
    case ProblemKind::BadValue: return "bad-value";
    case ProblemKind::UnreadBytes: return "unread-bytes";
    case ProblemKind::MissingPage: return "missing-page";
    case ProblemKind::MissingObject: return "missing-object";
    case ProblemKind::MissingTexture: return "missing-texture";
    case ProblemKind::StaleReference: return "stale-reference";
    case ProblemKind::BadTexture: return "bad-texture";
    case ProblemKind::BadMaterial: return "bad-material";
    case ProblemKind::MissingUvChannel: return "missing-uv-channel";
    case ProblemKind::BlendConflict: return "blend-conflict";
    case ProblemKind::UndeclaredVariable: return "undeclared-variable";
    case ProblemKind::StuckResponder: return "stuck-responder";
    case ProblemKind::NoSpawnPoint: return "no-spawn-point";
    case ProblemKind::MissingSound: return "missing-sound";
    case ProblemKind::MissingText: return "missing-text";
    case ProblemKind::BadMovie: return "bad-movie";
    case ProblemKind::SharedLocation: return "shared-location";
    case ProblemKind::BorrowedPage: return "borrowed-page";
    case ProblemKind::NoFog: return "no-fog";
    case ProblemKind::MessageLoop: return "message-loop";
    case ProblemKind::Unconfirmed: return "unconfirmed";
    case ProblemKind::RejectedShader: return "rejected-shader";
    case ProblemKind::LoweredQuality: return "lowered-quality";
    }
    return {};
}

std::string describe(const Problem& problem) {
    std::string place = printable(problem.file);
    if (!problem.object.empty()) {
        place += ": " + printable(problem.object);
    }
    if (problem.offset) {
        place += fmt::format(" (at byte {})", *problem.offset);
    }
    return (place.empty() ? "" : place + ": ") + printable(problem.message);
}

} // namespace ageview
