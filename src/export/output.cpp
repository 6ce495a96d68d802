#include "export/output.h"

#include "base/error.h"
#include "base/output_file.h"
#include "base/text.h"
#include "format/cipher.h"
#include "format/data_file.h"
#include "format/page.h"

#include <fmt/format.h>

#include <algorithm>

namespace ageview::exports {
namespace {

constexpr std::string_view kGameExtensions =
    "age prp fni sdl sum csv node pak py pyc p2f pfp loc sub mfs ini fx ogg wav bik avi exe dll";
constexpr std::string_view kOwnExtensions = "png jpg jpeg glb dds mp4 webm";
constexpr std::string_view kOtherExtensions =
    "apng avif bmp cur dib emf eps exr gif hdr heic heif icns ico j2k jfif jp2 jpe jxl ktx ktx2 kra pam pbm pcx pfm "
    "pgm pnm ppm ps psd qoi raw rgb sgi svg tga tif tiff webp wmf xbm xcf xpm " // pictures
    "3dm 3ds 3mf abc blend bvh c4d dae dwg dxf fbx gltf iges igs lwo ma max mb md2 md3 mdl mesh mtl obj off ply skp "
    "smd step stl stp usd usda usdc usdz vox vrm vrml wrl x x3d "                  // models
    "flac m4a m4v mkv mov mp3 mpeg mpg ogv opus wmv "                              // sound and film
    "doc docx htm html js json md odt pdf rtf toml tsv txt xls xlsx xml yaml yml " // documents
    "7z bz2 gz rar tar tgz xz zip zst";

bool isAmong(std::string_view extensions, std::string_view extension) {
    return std::ranges::count(split(extensions, " "), extension) > 0;
}

bool hasGameName(const fs::path& path) {
    return isAmong(kGameExtensions, extensionOf(extensionOf(path) == "gz" ? path.stem() : path));
}

bool liesIn(const fs::path& file, std::string_view folderName) {
    std::error_code ignored;
    const fs::path folder = absolutePath(file).parent_path();
    const auto isNamed = [&](const fs::path& path) { return equalsIgnoringCase(utf8(path.filename()), folderName); };
    return isNamed(folder) || isNamed(fs::canonical(folder, ignored));
}

bool isAmongSounds(const fs::path& file) {
    return liesIn(file, "sfx") && !isAmong(kOwnExtensions, extensionOf(file));
}

/// Myst Online's movies have the same extension as our own.
bool isAmongMovies(const fs::path& file) {
    return extensionOf(file) == "webm" && (liesIn(file, "avi") || liesIn(file, "dat") || liesIn(file, "sfx"));
}

/// This finds a game's file under any name, such as a hard link gives it.
bool hasGameContent(const fs::path& file) {
    const Bytes start = format::peekFile(file, format::kPageHeaderBytes);
    const std::string_view text = asText(start);
    const auto mentions = [&](std::string_view word) { return containsIgnoringCase(text, word); };
    const bool sound = text.starts_with("OggS") || (text.starts_with("RIFF") && mentions("WAVEfmt"));
    const bool plainText =
        text.find('\0') == std::string_view::npos && !trim(text).starts_with('{') &&
        std::ranges::any_of(split("SequencePrefix= Page= STATEDESC Graphics.Renderer.", " "), mentions);
    if (sound || plainText || format::cipherOf(start) != format::Cipher::None) {
        return true;
    }
    try {
        format::readPageHeader(start);
        return true;
    } catch (const Error&) {
        return false;
    }
}

} // namespace

std::string extensionOf(const fs::path& path) {
    std::string name = lowercase(utf8(path.filename()));
    name.erase(name.find_last_not_of(". ") + 1); // As Windows does.
    const std::size_t dot = name.rfind('.');
    return dot == std::string::npos ? "" : name.substr(dot + 1);
}

bool namesFormat(std::string_view extension) {
    return isAmong(kOwnExtensions, extension) || isAmong(kGameExtensions, extension) ||
           isAmong(kOtherExtensions, extension);
}

void refuseGameFile(const fs::path& path) {
    std::error_code ignored;
    const fs::path target = linkTarget(path);
    if (hasGameName(path) || hasGameName(target) || isAmongMovies(target) ||
        (fs::is_regular_file(target, ignored) && (isAmongSounds(target) || hasGameContent(target)))) {
        throw Error(fmt::format("cannot write {}: that is a game's file, which ageview never replaces", utf8(path)));
    }
}

void checkOutput(const fs::path& path) {
    refuseGameFile(path);
    checkWritable(path);
}

void writeOutput(const fs::path& path, ByteView bytes) {
    refuseGameFile(path);
    writeFile(path, bytes);
}

} // namespace ageview::exports
