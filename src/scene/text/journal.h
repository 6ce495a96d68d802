#pragma once

#include "scene/ids.h"

namespace ageview::scene {

/// What a book holds, in order, without its fonts and its layout on pages.
struct Journal {
    struct Part {
        enum class Kind { Text, Picture, PageBreak };

        Kind kind = Kind::Text;
        std::string text; ///< Of a picture: the name of its texture.
        bool centered = false;
        TextureId texture; ///< None if no loaded page has it.
    };

    std::string title;
    std::vector<Part> parts;
};

/// Reads the engine's HTML-like markup. Tags that only style the text are dropped.
std::vector<Journal::Part> parseJournal(std::string_view markup);

} // namespace ageview::scene
