#include "support/fuzz_targets.h"

#include "author/text_writer.h"
#include "author/texture_encoder.h"
#include "format/page_writer.h"
#include "format/text_file.h"
#include "format/writer.h"
#include "inspect/fields.h"
#include "render/plan/draw_values.h"
#include "render/plan/planner.h"
#include "render/shot.h"
#include "scene/collision/walker.h"
#include "scene/load.h"
#include "support/every_class.h"
#include "support/invariants.h"
#include "support/lively_age.h"
#include "support/sampler_age.h"

namespace ageview::test {
namespace {

using format::Cipher;
using format::Class;
using format::Game;

/// Refusing bad input with an Error is right.
template <class Work>
void tolerating(Work work) {
    try {
        work();
    } catch (const Error&) {
        return;
    }
}

void forEachSamplePage(const std::function<void(const format::Page&)>& visit) {
    for (const Game game : format::kAllGames) {
        visit(everyClassPage(game, 0));
        visit(everyClassPage(game, 1));
        for (const author::AgeBuilder& age : {samplerAge(game), livelyAge(game)}) {
            for (const author::PageBuilder& page : age.pages()) {
                visit(page.page());
            }
        }
    }
}

void runText(ByteView input) {
    Problems problems;
    std::string text;
    tolerating([&] { text = format::decodeText(input); });
    tolerating([&] { format::parseAgeFile(text, "", problems); });
    format::parseFniFile(text, "", problems);
    tolerating([&] { format::parseNodeFile(input); });
    tolerating([&] {
        scene::StateDescriptions states;
        states.add(format::parseSdlFile(text, "", problems));
        static_cast<void>(states.variable("A", "b.b.c"));
    });
    for (const Problem& problem : problems) {
        if (describe(problem).find('\x1B') != std::string::npos) {
            throw std::logic_error("an escape code could reach the terminal");
        }
    }
}

std::vector<Bytes> textSeeds() {
    const author::AgeBuilder age = livelyAge(Game::Moul);
    std::vector<Bytes> seeds;
    for (const std::string& text :
         {author::ageFileText(age.description), author::fniFileText(samplerAge(Game::Moul).environment),
          author::sdlFileText({"A", 1, age.variables}),
          std::string("struct A { version 2; /* x */ A b; int c[2] default=(3, 4); }"),
          std::string("\xFF\xFEP\0=\0", 6)}) {
        seeds.emplace_back(text.begin(), text.end());
    }
    seeds.push_back(author::nodeFile({{{1, 2, 3}, {1}}, {{4, 5, 6}, {0, 1}}}));
    return seeds;
}

void runCipher(ByteView input) {
    tolerating([&] { format::decodeText(input); });
    for (const Cipher cipher : {Cipher::Xtea, Cipher::Xxtea, Cipher::Aes}) {
        if (!std::ranges::equal(format::decrypt(author::encrypt(input, cipher)), input)) {
            throw std::logic_error("decrypting does not undo encrypting");
        }
    }
}

std::vector<Bytes> cipherSeeds() {
    std::vector<Bytes> seeds;
    for (const Cipher cipher : {Cipher::Xtea, Cipher::Xxtea, Cipher::Aes}) {
        seeds.push_back(author::encrypt(textSeeds().front(), cipher));
        seeds.push_back(author::gzip(seeds.back()));
    }
    return seeds;
}

format::Page openBytes(ByteView input) {
    return format::openPage(format::DataFile::inMemory({input.begin(), input.end()}), "Fuzz.prp");
}

/// Whatever a page holds, it can be shown and written back.
void requireLossless(const format::Page& page) {
    const format::Store store({page});
    for (const format::Entry& entry : page.entries) {
        if (!entry.exists() || (entry.damaged() && entry.unread->bytes.size == 0)) {
            continue;
        }
        toJson(inspect::fieldsOf(page, entry), {store, 0});
        if (encodeObject(page, entry) != page.file->read(entry.offset, entry.size)) {
            throw std::logic_error("a " + nameOf(entry.key.type) + " is not written as it was read");
        }
    }
}

void runIndex(ByteView input) {
    tolerating([&] { openBytes(input); });
}

std::vector<Bytes> pageSeeds() {
    std::vector<Bytes> seeds;
    forEachSamplePage([&](const format::Page& page) { seeds.push_back(format::encodePage(page)); });
    return seeds;
}

/// The first byte picks the version, and the rest is one object from its class index on.
void runObject(ByteView input) {
    if (input.size() < 3) {
        return;
    }
    const Game game = format::kAllGames[input[0] % format::kAllGames.size()];
    const Class type = format::classFromIndex(game, input[1] | input[2] << 8);
    const format::Page page =
        readAlone({.header = {game}, .version = {game}}, {{.type = type}}, {input.begin() + 1, input.end()});
    requireLossless(page);
    if (const auto* bitmap = page.entries.front().as<format::Bitmap>()) {
        tolerating([&] { static_cast<void>(scene::Texture{{}, bitmap}.readFaces().back().image(0)); });
    }
}

std::vector<Bytes> objectSeeds() {
    std::vector<Bytes> seeds;
    const auto add = [&](Game game, const format::Entry& entry) {
        format::Writer out(game);
        out.u8(static_cast<std::size_t>(game));
        out.bytes(encodeObject({.header = {game}, .version = {game}}, entry));
        seeds.push_back(out.written());
    };
    forEachSamplePage([&](const format::Page& page) {
        for (const format::Entry& entry : page.entries) {
            add(page.header.game, entry);
        }
    });
    for (int encoding = 0; encoding <= static_cast<int>(format::Encoding::Png); ++encoding) {
        const format::Mipmap mipmap =
            author::encodeMipmap(Image({8, 4}, Rgba(99)), static_cast<format::Encoding>(encoding));
        add(Game::Moul, {.key = {{1}, Class::plMipmap}, .record = format::Bitmap{{mipmap}}});
    }
    return seeds;
}

void look(const scene::Scene& scene) {
    scene::Pose pose(scene);
    render::Planner planner(scene);
    render::Shot shot = render::composeShot({.seconds = 3.7}, pose);
    for (const render::ViewMode mode : {render::ViewMode::Shaded, render::ViewMode::Baked}) {
        shot.settings.mode = mode;
        const render::FramePlan plan =
            planner.plan(pose, mainView(pose, shot.camera, shot.settings, 1.5F), shot.settings);
        for (const render::Draw& draw : plan.draws) {
            lightingValues(pose, plan, draw);
            for (const scene::Stage& stage : draw.pass->stages) {
                stageMatrix(pose, plan, draw, stage);
            }
        }
    }
    for (const scene::Sound& sound : scene.sounds) {
        loudness(sound, pose, shot.camera.eye);
    }
    scene::Walker(pose, {0, -2, 6}, {}).advance(pose, {0, 6}, false, 0.03F);
}

void runScene(ByteView input) {
    std::vector<format::Page> pages;
    tolerating([&] { pages.push_back(openBytes(input)); });
    if (!pages.empty()) {
        Progress progress;
        format::readRecords(pages, progress);
        requireLossless(pages.front());
        const scene::Scene scene = scene::sceneFromPages(std::move(pages), {}, {});
        checkInvariants(scene);
        look(scene);
    }
}

} // namespace

std::span<const FuzzTarget> fuzzTargets() {
    static constexpr std::array<FuzzTarget, 5> kTargets{{{"text", runText, textSeeds},
                                                         {"cipher", runCipher, cipherSeeds},
                                                         {"index", runIndex, pageSeeds},
                                                         {"object", runObject, objectSeeds},
                                                         {"scene", runScene, pageSeeds}}};
    return kTargets;
}

void mutate(Bytes& bytes, Dice& dice) {
    // Counts at their edges; NaN, infinity, the greatest float and a huge negative one.
    constexpr std::array<std::uint32_t, 10> kNasty{0,          1,          0x4000,     0xFFFF,     0x7FFFFFFF,
                                                   0xFFFFFFFF, 0x7FC00000, 0x7F800000, 0x7F7FFFFF, 0xF0000000};
    if (dice.below(20) == 0) {
        bytes.resize(dice.below(bytes.size() + 1));
    }
    for (std::size_t edits = std::size_t{1} << dice.below(7); edits > 0 && bytes.size() > 4; --edits) {
        const std::size_t at = dice.below(bytes.size() - 3);
        switch (dice.below(4)) {
        case 0: bytes[at] ^= 1U << dice.below(8); break;
        case 1: bytes[at] = static_cast<std::uint8_t>(dice.bits()); break;
        case 2: std::memmove(&bytes[at], &bytes[dice.below(bytes.size() - 3)], 4); break;
        default: std::memcpy(&bytes[at], &kNasty[dice.below(kNasty.size())], 4); break;
        }
    }
}

} // namespace ageview::test
