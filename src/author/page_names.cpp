#include "author/page_names.h"

#include <fmt/format.h>

namespace ageview::author {

using format::Game;

format::Location locationOf(Game game, int sequencePrefix, int pageNumber) {
    const std::uint32_t pagesInAge = game == Game::Moul ? 0x10000 : 0x100;
    const std::uint32_t first = sequencePrefix >= 0 ? 33 : game == Game::Moul ? 0xFF000001 : 0xFFFF0001;
    const auto flags = static_cast<std::uint16_t>((pageNumber < 0 ? 0x8 : 0) | (sequencePrefix < 0 ? 0x4 : 0));
    return {first + std::abs(sequencePrefix) * pagesInAge + static_cast<std::uint32_t>(pageNumber) % pagesInAge, flags};
}

std::string fileNameOf(const format::PageHeader& header) {
    return fmt::format("{}_{}{}.prp", header.age, isNew(header.game) ? "" : "District_", header.page);
}

} // namespace ageview::author
