// What the stock scripts that show texts ask for. Parameter ids are those of Myst Online's scripts and of Korman's.
#pragma once

#include "scene/scripts/script.h"
#include "scene/text/canvas.h"

namespace ageview::scene {

/// A lettering that has yet to be given its text and its font.
struct SignRequest {
    Lettering lettering;
    std::string textName; ///< If the text is in the game's files.
    std::string face;
    std::uint32_t fontFlags = 0;
};

/// For the canvas in parameter 1, whose texture has this size. Nothing for a script that writes on none.
std::optional<SignRequest> signOf(const Script& script, Extent size);

/// The names of the texts that make up the journal which a script opens; none for any other script.
std::vector<std::string> journalTextsOf(const Script& script);

/// The page of the dialog that a script shows; empty for any other script.
std::string dialogPageOf(const Script& script);

} // namespace ageview::scene
