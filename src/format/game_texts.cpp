#include "format/game_texts.h"

#include "format/font_file.h"
#include "format/game_files.h"
#include "format/loc_file.h"
#include "format/text_file.h"

#include <fmt/format.h>

namespace ageview::format {

void GameTexts::read(const fs::path& path, const std::function<void(ByteView)>& use) {
    try {
        if (!path.empty()) {
            use(readFile(path, limits::kTextBytes));
        }
    } catch (const Error& error) {
        problems_.push_back({Severity::Warning, ProblemKind::UnreadableFile, fileNameOf(path), "", error.what()});
    }
}

std::optional<std::string> GameTexts::localized(const std::string& name) {
    if (!localized_) {
        localized_.emplace();
        for (const fs::path& path : filesIn(dat_, ".loc")) {
            read(path, [&](ByteView file) { localized_->merge(parseLocFile(file)); });
        }
    }
    const auto found = localized_->find(name);
    return found == localized_->end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::string> GameTexts::find(const std::string& age, const std::string& name) {
    std::optional<std::string> text = localized(name);
    if (text) {
        return text;
    }
    if (!resources_) {
        const fs::path resources = folderBeside(dat_.path(), "ageresources");
        resources_ = resources.empty() ? Folder() : Folder(resources);
    }
    read(findPlainOrGz(*resources_, fmt::format("{}--{}.txt", age, name)),
         [&](ByteView file) { text = decodeMarkup(file); });
    return text;
}

void GameTexts::readFonts() {
    fonts_ = std::make_shared<std::vector<Font>>();
    for (const fs::path& path : filesIn(dat_, ".p2f")) {
        read(path, [&](ByteView file) { fonts_->push_back(parseFontFile(file)); });
    }
    for (const Folder& folder : {Folder(dat_.path() / ".."), dat_}) {
        read(findPlainOrGz(folder, "Fonts.pfp"),
             [&](ByteView file) { std::ranges::move(parseFontPack(file), std::back_inserter(*fonts_)); });
    }
}

std::shared_ptr<const Font> GameTexts::font(std::string_view face, int points, std::uint32_t flags) {
    if (!fonts_) {
        readFonts();
    }
    const Font* chosen = chooseFont(*fonts_, face, points, flags);
    return chosen ? std::shared_ptr<const Font>(fonts_, chosen) : nullptr;
}

} // namespace ageview::format
