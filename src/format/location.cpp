#include "format/location.h"

namespace ageview::format {

Location locationOf(Game game, int sequencePrefix, int pageNumber) {
    const std::uint32_t pagesInAge = game == Game::Moul ? 0x10000 : 0x100;
    const std::uint32_t first = sequencePrefix >= 0 ? 33 : game == Game::Moul ? 0xFF000001 : 0xFFFF0001;
    const auto flags = static_cast<std::uint16_t>((pageNumber < 0 ? 0x8 : 0) | (sequencePrefix < 0 ? 0x4 : 0));
    const auto age = static_cast<std::uint32_t>(std::abs(std::int64_t{sequencePrefix}));
    return {first + age * pagesInAge + static_cast<std::uint32_t>(pageNumber) % pagesInAge, flags};
}

} // namespace ageview::format
