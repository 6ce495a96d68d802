#include "author/age_builder.h"

#include "author/page_names.h"
#include "author/text_writer.h"
#include "base/output_file.h"
#include "base/parallel.h"
#include "format/location.h"

namespace ageview::author {

AgeBuilder::AgeBuilder(std::string name, Game game, int sequencePrefix)
    : description{.sequencePrefix = sequencePrefix}, name_(std::move(name)), game_(game) {}

PageBuilder& AgeBuilder::page(const std::string& name, std::uint32_t flags) {
    for (PageBuilder& page : pages_) {
        if (page.header().page == name) {
            return page;
        }
    }
    const int number = name == "Textures" ? -1 : name == "BuiltIn" ? -2 : static_cast<int>(description.pages.size());
    if (number >= 0) {
        description.pages.push_back({name, number, flags});
    }
    return pages_.emplace_back(
        format::PageHeader{game_, locationOf(game_, description.sequencePrefix, number), name_, name});
}

fs::path AgeBuilder::write(const fs::path& folder) const {
    fs::create_directories(folder);
    parallelFor(pages_.size(),
                [&](std::size_t i) { writeFile(folder / pathFromUtf8(pages_[i].fileName()), pages_[i].encode()); });
    const format::Cipher cipher = isNew(game_) ? format::Cipher::Aes : format::Cipher::Xtea;
    fs::path agePath = folder / pathFromUtf8(name_ + ".age");
    writeFile(folder / pathFromUtf8(name_ + ".fni"), encrypt(asBytes(fniFileText(environment)), cipher));
    writeFile(agePath, encrypt(asBytes(ageFileText(description)), cipher));
    if (!texts.empty()) {
        writeFile(folder / pathFromUtf8(name_ + "English.loc"), asBytes(locFileText(texts)));
    }
    if (!variables.empty()) {
        fs::create_directories(folder.parent_path() / "SDL");
        writeFile(folder.parent_path() / "SDL" / pathFromUtf8(name_ + ".sdl"),
                  encrypt(asBytes(sdlFileText({name_, 1, variables})), cipher));
    }
    return agePath;
}

} // namespace ageview::author
