#pragma once

#include "format/game_texts.h"
#include "format/page_finder.h"
#include "format/sdl_folder.h"

#include <memory>

namespace ageview::format {

/// What the ages of one `dat` folder share. Each folder is listed once and each shared file is read once, so files
/// that arrive later are seen only by a new GameFolder. For one thread at a time.
class GameFolder {
public:
    explicit GameFolder(const fs::path& datFolder) : dat_(datFolder), pages_(dat_), texts_(dat_) {}

    [[nodiscard]] const Folder& dat() const { return dat_; }
    PageFinder& pages() { return pages_; }
    SdlFolder& sdl();
    GameTexts& texts() { return texts_; }
    const std::shared_ptr<const Folder>& sfx();

private:
    [[nodiscard]] Folder listBeside(std::string_view name) const;

    Folder dat_;
    PageFinder pages_;
    GameTexts texts_;
    std::optional<SdlFolder> sdl_;
    std::shared_ptr<const Folder> sfx_;
};

/// The folders that one command has looked into.
class GameFolders {
public:
    const std::shared_ptr<GameFolder>& at(const fs::path& datFolder);

private:
    std::map<fs::path, std::shared_ptr<GameFolder>> folders_;
};

} // namespace ageview::format
