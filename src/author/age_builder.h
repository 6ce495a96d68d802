#pragma once

#include "author/page_builder.h"
#include "format/age_file.h"
#include "format/sdl_file.h"

#include <deque>

namespace ageview::author {

/// An age in the making: its pages and its text files.
class AgeBuilder {
public:
    explicit AgeBuilder(std::string name, Game game = Game::Moul, int sequencePrefix = 100);

    /// The page of that name, which is added and listed if it is new. Textures and BuiltIn are never listed.
    PageBuilder& page(const std::string& name, std::uint32_t flags = 0);

    [[nodiscard]] const std::deque<PageBuilder>& pages() const { return pages_; }

    /// Writes all files into a folder, encrypted as the game would have them, and returns the path of the .age file.
    fs::path write(const fs::path& folder) const;

    format::AgeFile description;
    format::Environment environment;
    std::vector<format::StateVariable> variables; ///< If there are any, they go into an SDL folder beside that one.
    std::map<std::string, std::string> texts;     ///< Any go into a .loc file.

private:
    std::string name_;
    Game game_;
    std::deque<PageBuilder> pages_;
};

} // namespace ageview::author
