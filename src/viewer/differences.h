// The ways in which the user has made the picture differ from the game's.
#pragma once

#include "viewer/command.h"

namespace ageview::viewer {

struct Difference {
    enum class Kind { Mode, Wire, Hidden, Lights, Fog, Shadows, Distance, Background, Sky, Pages, Map, Rules };

    Kind kind = Kind::Hidden;
    std::string text;
    Command remedy;
};

std::vector<Difference> differencesOf(const Document& document);

/// The command that loads or unloads one page.
command::ChoosePages choosingPage(const Document& document, scene::PageId id, bool loaded);

} // namespace ageview::viewer
