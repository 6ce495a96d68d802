#include "author/text_writer.h"

#include "format/writer.h"

#define ZLIB_CONST
#include <fmt/format.h>
#include <zlib.h>

namespace ageview::author {
namespace {

using format::Cipher;
using format::Game;
using format::Writer;

void encryptTea(format::Reader& in, Writer& out, Cipher cipher) {
    while (in.left() > 0) {
        std::uint32_t first = in.u32();
        std::uint32_t second = in.u32();
        for (std::uint32_t cycle = 1; cycle <= format::kTeaCycles; ++cycle) {
            const std::uint32_t sum = cycle * format::kTeaDelta;
            const std::uint32_t before = sum - format::kTeaDelta;
            first +=
                cipher == Cipher::Xtea ? format::xteaMix(second, before, before) : format::xxteaMix(second, sum, 0);
            second += cipher == Cipher::Xtea ? format::xteaMix(first, sum, sum >> 11) : format::xxteaMix(first, sum, 1);
        }
        out.u32(first);
        out.u32(second);
    }
}

} // namespace

std::string ageFileText(const format::AgeFile& age) {
    std::string text =
        fmt::format("StartDateTime={:010}\nDayLength={:f}\nMaxCapacity=10\nLingerTime=180\nSequencePrefix={}\n",
                    age.startDateTime, age.dayLengthHours, age.sequencePrefix);
    for (const format::ListedPage& page : age.pages) {
        text += fmt::format("Page={},{},{}\n", page.name, page.number, page.flags);
    }
    return text;
}

std::string fniFileText(const format::Environment& environment) {
    const format::Fog& fog = environment.fog;
    const vec3& clear = environment.clearColor;
    std::string text = fmt::format("Graphics.Renderer.SetYon {}\nGraphics.Renderer.SetClearColor {} {} {}\n"
                                   "Graphics.Renderer.Fog.SetDefColor {} {} {}\n",
                                   environment.yon, clear.r, clear.g, clear.b, fog.color.r, fog.color.g, fog.color.b);
    if (fog.kind == format::Fog::Kind::Linear) {
        text += fmt::format("Graphics.Renderer.Fog.SetDefLinear {} {} {}\n", fog.start, fog.end, fog.density);
    } else if (fog.kind != format::Fog::Kind::None) {
        text += fmt::format("Graphics.Renderer.Fog.SetDefExp{} {} {}\n", fog.kind == format::Fog::Kind::Exp2 ? "2" : "",
                            fog.end, fog.density);
    }
    return text;
}

std::string sdlFileText(const format::StateDescription& description) {
    constexpr std::array kTypes{"BOOL", "INT", "FLOAT", "AGETIMEOFDAY"};
    std::string text = fmt::format("STATEDESC {}\n{{\n    VERSION {}\n", description.name, description.version);
    for (const format::StateVariable& variable : description.variables) {
        text += fmt::format("    VAR {} {}[1] DEFAULT={}\n", kTypes.at(static_cast<std::size_t>(variable.kind)),
                            variable.name, variable.initial);
    }
    return text + "}\n";
}

std::string locFileText(const std::map<std::string, std::string>& texts) {
    std::string file = "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<localizations>\n";
    for (const auto& [name, text] : texts) {
        const std::size_t first = name.find('.');
        const std::size_t last = name.rfind('.');
        file +=
            fmt::format(R"(<age name="{}"><set name="{}"><element name="{}">)"
                        R"(<translation language="English"><![CDATA[{}]]></translation></element></set></age>)"
                        "\n",
                        name.substr(0, first), name.substr(first + 1, last - first - 1), name.substr(last + 1), text);
    }
    return file + "</localizations>\n";
}

Bytes nodeFile(const std::vector<format::TravelPoint>& points) {
    Writer out(Game::Eoa);
    out.u32(5);
    out.u32(points.size());
    for (const format::TravelPoint& point : points) {
        out.plain(point.position);
        out.u32(point.neighbours.size());
        for (const std::uint32_t neighbour : point.neighbours) {
            out.u32(neighbour);
            out.u8(0);
            out.plain(vec3(0));
        }
    }
    return out.written();
}

Bytes encrypt(ByteView plain, Cipher cipher) {
    Bytes padded(plain.begin(), plain.end());
    if (cipher == Cipher::None) {
        return padded;
    }
    const std::size_t blockSize = cipher == Cipher::Aes ? 16 : 8;
    padded.resize((plain.size() + blockSize - 1) / blockSize * blockSize);

    format::Reader in(padded, Game::Moul);
    Writer out(Game::Moul);
    out.bytes(asBytes(cipher == Cipher::Aes    ? format::kAesMagic
                      : cipher == Cipher::Xtea ? format::kXteaMagic
                                               : format::kXxteaMagic));
    out.u32(plain.size());
    if (cipher == Cipher::Aes) {
        out.bytes(format::applyAes(in.bytes(in.left()), format::AesWay::Encrypt));
    } else {
        encryptTea(in, out, cipher);
    }
    return out.written();
}

Bytes gzip(ByteView plain) {
    z_stream stream{.next_in = plain.data(), .avail_in = static_cast<uInt>(plain.size())};
    deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, 16 + MAX_WBITS, 8, Z_DEFAULT_STRATEGY);
    Bytes packed(deflateBound(&stream, static_cast<uLong>(plain.size())));
    stream.next_out = packed.data();
    stream.avail_out = static_cast<uInt>(packed.size());
    deflate(&stream, Z_FINISH);
    packed.resize(stream.total_out);
    deflateEnd(&stream);
    return packed;
}

} // namespace ageview::author
