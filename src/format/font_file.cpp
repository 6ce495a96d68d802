#include "format/font_file.h"

#include "base/text.h"
#include "format/record_reader.h"
#include "format/text_file.h"

namespace ageview::format {
namespace {

Font readFont(Reader& in) {
    const Version version;
    RecordReader reader(in, version, Class::plFont);
    Font font;
    layout(reader, font);
    if (font.bitsPerPixel != 1 && font.bitsPerPixel != 8) {
        in.fail("a font must have 1 or 8 bits for each pixel");
    }
    return font;
}

} // namespace

Font parseFontFile(ByteView file) {
    const Bytes content = contentOf(file);
    Reader in(content, Game::Moul);
    return readFont(in);
}

std::vector<Font> parseFontPack(ByteView file) {
    constexpr std::uint32_t kSignature = 0xCBBCF00D;
    constexpr std::size_t kLeastFontBytes = 280;
    const Bytes content = contentOf(file);
    Reader in(content, Game::Eoa);
    if (in.u32() != kSignature) {
        in.fail("this is not a pack of fonts");
    }
    in.u32();
    std::vector<Font> fonts(in.count(kLeastFontBytes));
    std::ranges::generate(fonts, [&] { return readFont(in); });
    return fonts;
}

const Font* chooseFont(std::span<const Font> fonts, std::string_view face, int points, std::uint32_t flags) {
    const std::string_view word = face.substr(0, face.find(' '));
    using Wish = std::pair<std::string_view, std::uint32_t>;
    for (const Wish& wish : {Wish{face, flags}, Wish{word, flags}, Wish{face, 0}, Wish{word, 0}, Wish{"Arial", 0}}) {
        const Font* best = nullptr;
        for (const Font& font : fonts) {
            if (startsWithIgnoringCase(font.face, wish.first) && font.flags == wish.second &&
                (!best || std::abs(font.points - points) < std::abs(best->points - points))) {
                best = &font;
            }
        }
        if (best) {
            return best;
        }
    }
    return nullptr;
}

} // namespace ageview::format
