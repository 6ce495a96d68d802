// The animations that Uru keeps for its characters, each in a page of GlobalAnimations that is named after it.
#pragma once

#include "base/folder.h"
#include "format/records/characters.h"

namespace ageview::scene {

/// What the names of the character's moves begin with, such as "Male". It may be empty.
std::string movePrefixOf(const format::Armature& armature, format::Game game);

/// The files of the moves that begin so, by their names. None for an empty prefix.
std::map<std::string, fs::path> findMoves(const Folder& dat, const std::string& prefix);

} // namespace ageview::scene
