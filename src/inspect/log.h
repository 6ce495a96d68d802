// The log of what fired what, in words.
#pragma once

#include "inspect/subject.h"
#include "world/log.h"

namespace ageview::inspect {

/// Some words of a sentence. With a record they are its name.
struct Phrase {
    std::string text;
    format::RecordId record;
};

std::vector<Phrase> phrasesOf(const scene::Scene& scene, const world::LogEntry& entry);
std::string sentenceOf(const scene::Scene& scene, const world::LogEntry& entry);

/// Whether it says why something did not happen.
bool isRefusal(const world::LogEntry& entry);

} // namespace ageview::inspect
