#include "support/fuzz_targets.h"

#include "author/text_writer.h"
#include "author/texture_encoder.h"
#include "base/text.h"
#include "format/font_file.h"
#include "format/loc_file.h"
#include "format/page_writer.h"
#include "format/text_file.h"
#include "format/writer.h"
#include "inspect/fields.h"
#include "inspect/log.h"
#include "plan/draw_values.h"
#include "plan/planner.h"
#include "scene/load.h"
#include "support/animated_age.h"
#include "support/document.h"
#include "support/every_class.h"
#include "support/invariants.h"
#include "support/sampler_age.h"
#include "support/wired_age.h"
#include "viewer/view_request.h"
#include "world/loudness.h"
#include "world/targets.h"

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
        for (const author::AgeBuilder& age :
             {samplerAge(game), animatedAge(game), author::AgeBuilder(playgroundAge(game))}) {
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
    tolerating([&] { format::parseLocFile(input); });
    scene::parseJournal(toUtf8(asText(input)));
    tolerating([&] {
        const auto font = std::make_shared<format::Font>(format::parseFontFile(input));
        const scene::Lettering lettering{.size = Extent(16), .text = "! !,!!\n!", .font = font, .box = Extent(12)};
        static_cast<void>(scene::Canvas{nullptr, lettering}.picture());
    });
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
    const author::AgeBuilder age = animatedAge(Game::Moul);
    std::vector<Bytes> seeds;
    for (const std::string& text :
         {author::ageFileText(age.description), author::fniFileText(samplerAge(Game::Moul).environment),
          author::sdlFileText({"A", 1, age.variables}),
          std::string("struct A { version 2; /* x */ A b; int c[2] default=(3, 4); }"),
          std::string(R"(<localizations><age><set><element><translation><img src="a"><p align=center></translation>)"),
          std::string(256, 'A') + std::string("\1\0\0\0\0\1\0\0\0\1\0\0\0\1\0\0\0\10x!\0\1\0\0\0\0\0\0\0\1", 30) +
              std::string(15, '\0'),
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

/// A short walk, and then a few of the age's mechanisms.
std::vector<world::Event> eventsFor(const scene::Scene& scene) {
    using namespace world::action;
    std::vector<world::Event> events{{3.6, Stand{{0, -2, 0.5F}}}, {3.6, Walk{{0, 6, 0}}}};
    for (const auto& [object, clickable] : scene.wiring.clickables) {
        events.push_back({1, Click{{scene.objects[object].origin.name}, true}});
    }
    for (const scene::Responder& responder : scene.wiring.responders) {
        events.push_back({2, Run{world::targetOf(scene, responder.record)}});
    }
    events.resize(std::min<std::size_t>(events.size(), 40));
    return events;
}

void look(const scene::Scene& scene) {
    plan::Planner planner(scene);
    viewer::Document document = documentOf(scene, {.events = eventsFor(scene), .seconds = 3.7});
    const world::Pose& pose = document.pose;
    for (const plan::ViewMode mode : {plan::ViewMode::Shaded, plan::ViewMode::Baked}) {
        document.settings.mode = mode;
        const plan::ViewPlan plan =
            planner.plan(pose, mainView(pose, document.camera, document.drawnWith(), 1.5F), document.drawnWith());
        for (const plan::Draw& draw : plan.draws) {
            lightingValues(pose, plan, draw);
            for (const scene::Stage& stage : draw.pass->stages) {
                stageMatrix(pose, plan, draw, stage);
            }
        }
    }
    for (const world::Sounding& sounding : soundingsAt(scene, document.state(), document.story.seconds)) {
        loudness(sounding, pose, document.camera.eye);
    }
    for (const world::LogEntry& entry : document.state().log) {
        inspect::sentenceOf(scene, entry);
    }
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

void mutate(Bytes& bytes, Random& random) {
    // Counts at their edges; NaN, infinity, the greatest float and a huge negative one.
    constexpr std::array<std::uint32_t, 10> kNasty{0,          1,          0x4000,     0xFFFF,     0x7FFFFFFF,
                                                   0xFFFFFFFF, 0x7FC00000, 0x7F800000, 0x7F7FFFFF, 0xF0000000};
    if (random.below(20) == 0) {
        bytes.resize(random.below(bytes.size() + 1));
    }
    for (std::size_t edits = std::size_t{1} << random.below(7); edits > 0 && bytes.size() > 4; --edits) {
        const std::size_t at = random.below(bytes.size() - 3);
        switch (random.below(4)) {
        case 0: bytes[at] ^= 1U << random.below(8); break;
        case 1: bytes[at] = static_cast<std::uint8_t>(random.bits()); break;
        case 2: std::memmove(&bytes[at], &bytes[random.below(bytes.size() - 3)], 4); break;
        default: std::memcpy(&bytes[at], &kNasty[random.below(kNasty.size())], 4); break;
        }
    }
}

} // namespace ageview::test
