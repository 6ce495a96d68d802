#include "scene/moves.h"

#include "base/text.h"
#include "format/game_files.h"

namespace ageview::scene {

std::string movePrefixOf(const format::Armature& armature, format::Game game) {
    constexpr std::array kByBody{"Male", "Female", "Quab"};
    return isClassic(game) && armature.body < kByBody.size() ? kByBody[armature.body]
                                                             : toUtf8(armature.animationPrefix);
}

std::map<std::string, fs::path> findMoves(const Folder& dat, const std::string& prefix) {
    const std::string start = "GlobalAnimations_District_";
    std::map<std::string, fs::path> moves;
    for (const fs::path& path : dat.entries()) {
        if (!prefix.empty() && startsWithIgnoringCase(fileNameOf(path), start + prefix) &&
            format::hasExtension(path, ".prp")) {
            moves.emplace(format::stemOf(path).substr(start.size()), path);
        }
    }
    return moves;
}

} // namespace ageview::scene
