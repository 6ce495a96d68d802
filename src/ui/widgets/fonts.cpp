#include "ui/widgets/fonts.h"

#include "base/desktop.h"
#include "base/error.h"
#include "base/text.h"
#include "scene/text/typeface.h"
#include "ui/widgets/imgui_versions.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/timing.h"

#include <set>

namespace ageview {
std::string_view embeddedInterfaceFont(std::string_view fileName);
}

namespace ageview::ui {
namespace {

/// ImGui's size is that of a line, which in Inter is this many ems.
constexpr float kLineInEms = 1.21F;

struct FontAtlas {
    float pixelScale = 0;
    std::set<ImWchar> letters{u'…', u'−', u'’', u'›'}; ///< Beyond Latin-1.
    std::size_t lettersBuilt = 0;
    // ImGui points to these.
    std::vector<ImWchar> letterRanges;
    std::vector<Bytes> fallbacks;
};

FontAtlas& fontAtlas() {
    static FontAtlas atlas;
    return atlas;
}

void addFont(std::string_view file, float pixels, const ImWchar* ranges, bool merges = false) {
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.MergeMode = merges;
    config.OversampleH = pixels < 24 ? 3 : 1;
    config.RasterizerMultiply = 1.1F;
    ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(file.data()), static_cast<int>(file.size()), pixels,
                                               &config, ranges);
}

void buildFonts(FontAtlas& atlas) {
    static constexpr std::array kIconRanges = std::to_array<ImWchar>({
#define ICON(name, code) (code), (code),
#include "ui/widgets/icons.def"
#undef ICON
        0});
    ImGui::GetIO().Fonts->Clear();
    const std::string_view regular = scene::ownFontFile();
    const std::string_view bold = embeddedInterfaceFont("Inter-SemiBold.otf");
    for (const auto& [file, em] :
         {std::pair(regular, 13.0F), {regular, 12.0F}, {bold, 13.0F}, {bold, 16.0F}, {bold, 26.0F}}) {
        addFont(file, kLineInEms * em * atlas.pixelScale, atlas.letterRanges.data());
        for (const Bytes& fallback : atlas.fallbacks) {
            addFont(asText(fallback), kLineInEms * em * atlas.pixelScale, atlas.letterRanges.data(), true);
        }
    }
    for (const float pixels : {16.0F, 18.0F, 20.0F}) {
        addFont(embeddedInterfaceFont("MaterialIcons-Regular.ttf"), std::round(pixels * atlas.pixelScale),
                kIconRanges.data());
    }
    buildFontAtlas();
}

void readFallbacks(FontAtlas& atlas) {
    constexpr std::uint64_t kLargestFont = 64 << 20;
    for (const fs::path& path : platform::fallbackFonts()) {
        try {
            atlas.fallbacks.push_back(readFile(path, kLargestFont));
        } catch (const Error&) {
            // Its letters stay question marks.
        }
    }
}

} // namespace

bool prepareFonts(float density) {
    FontAtlas& atlas = fontAtlas();
    const float pixelScale = interfaceScale() * density;
    setFontDensity(density);
    if (atlas.pixelScale == pixelScale && atlas.lettersBuilt == atlas.letters.size() &&
        !ImGui::GetIO().Fonts->Fonts.empty()) {
        return false;
    }
    atlas.pixelScale = pixelScale;
    atlas.lettersBuilt = atlas.letters.size();
    atlas.letterRanges = {0x20, 0xFF};
    for (const ImWchar letter : atlas.letters) {
        atlas.letterRanges.insert(atlas.letterRanges.end(), 2, letter);
    }
    atlas.letterRanges.push_back(0);
    buildFonts(atlas);
    const auto isMissing = [](ImWchar letter) { return !hasLetter(fontOf(Font::Body), letter); };
    if (atlas.fallbacks.empty() && std::ranges::any_of(atlas.letters, isMissing)) {
        readFallbacks(atlas);
        buildFonts(atlas);
    }
    return true;
}

ImFont& fontOf(Font font) {
    return *ImGui::GetIO().Fonts->Fonts[static_cast<int>(font)];
}

float sizeOf(Font font) {
    return heightOf(fontOf(font));
}

void requireLetters(std::string_view text) {
    constexpr std::size_t kMostLetters = 4000;
    if (std::ranges::all_of(text, [](char c) { return (c & 0x80) == 0; })) {
        return;
    }
    std::set<ImWchar>& letters = fontAtlas().letters;
    for (const char32_t code : codePointsOf(text)) {
        if (code > 0xFF && code < 0xFFFF && letters.size() < kMostLetters &&
            letters.insert(static_cast<ImWchar>(code)).second) {
            wakeIn(0);
        }
    }
}

} // namespace ageview::ui
