#pragma once

#include "scene/scene.h"

#include <set>

namespace ageview::inspect {

/// Anything that can be selected and described, or nothing. A RecordId stands for a record of any class.
using Subject = std::variant<std::monostate, scene::PageId, scene::ObjectId, scene::SpanId, scene::MaterialId,
                             scene::LayerId, scene::TextureId, scene::LightId, format::RecordId>;

inline bool isNothing(const Subject& subject) {
    return std::holds_alternative<std::monostate>(subject);
}

/// An object, or a part of one.
inline bool isShape(const Subject& subject) {
    return std::holds_alternative<scene::ObjectId>(subject) || std::holds_alternative<scene::SpanId>(subject);
}

/// The record behind it. A span has none of its own, and goes by its object's name and its number there.
scene::Origin originOf(const scene::Scene& scene, const Subject& subject);

/// A record as the object, material, layer, texture or light that was made from it, if one was. Else the subject.
Subject builtFrom(const scene::Scene& scene, const Subject& subject);

/// The spans that it consists of or is used by. An object's include its descendants'.
std::vector<scene::SpanId> spansOf(const scene::Scene& scene, const Subject& subject);

std::set<scene::SpanId> spansOfAll(const scene::Scene& scene, const std::vector<Subject>& subjects);

/// The light itself, or those of an object's family if that has nothing to draw.
std::vector<scene::LightId> lightsOf(const scene::Scene& scene, const Subject& subject);

/// A material's own, and then its piggybacks.
std::vector<scene::LayerId> layersOf(const scene::Material& material);

/// A span's object if it has one, else the span.
Subject ownerOf(const scene::Scene& scene, scene::SpanId span);

/// Whatever has this name, in the file of that name if one is given. Objects come first, and plain records last.
Subject findSubject(const scene::Scene& scene, std::string_view name, std::string_view fileName = {});

} // namespace ageview::inspect
