#include "format/game_folder.h"

#include "format/game_files.h"

namespace ageview::format {

SdlFolder& GameFolder::sdl() {
    return sdl_ ? *sdl_ : sdl_.emplace(listBeside("SDL"), dat_);
}

const std::shared_ptr<const Folder>& GameFolder::sfx() {
    if (!sfx_) {
        sfx_ = std::make_shared<const Folder>(listBeside("sfx"));
    }
    return sfx_;
}

Folder GameFolder::listBeside(std::string_view name) const {
    const fs::path path = folderBeside(dat_.path(), name);
    return path.empty() ? Folder() : Folder(path);
}

const std::shared_ptr<GameFolder>& GameFolders::at(const fs::path& datFolder) {
    std::shared_ptr<GameFolder>& folder = folders_[datFolder];
    if (!folder) {
        folder = std::make_shared<GameFolder>(datFolder);
    }
    return folder;
}

} // namespace ageview::format
