#include "author/page_names.h"
#include "author/vertex_encoder.h"
#include "format/location.h"
#include "format/page_writer.h"
#include "format/record_writer.h"
#include "support/animated_age.h"
#include "support/every_class.h"
#include "support/read_whole.h"
#include "support/sampler_age.h"
#include "support/test_age.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <psa/crypto.h>

#include <random>

namespace ageview::test {
namespace {

using namespace author;

TEST(PageWriter, ReproducesAShippedPage) {
    PageBuilder page({Game::Moul, locationOf(Game::Moul, 6, 31), "city", "conesFerry"});
    page.sceneNode();
    const Bytes bytes = page.encode();
    std::array<std::uint8_t, 32> digest{};
    std::size_t length = 0;
    psa_crypto_init();
    psa_hash_compute(PSA_ALG_SHA_256, bytes.data(), bytes.size(), digest.data(), digest.size(), &length);
    EXPECT_EQ(page.fileName(), "city_District_conesFerry.prp");
    EXPECT_EQ(bytes.size(), 142U);
    EXPECT_EQ(fmt::format("{:02x}", fmt::join(digest, "")),
              "4339e87886f9f727b161bfe1d5a02da04ca08e12a002a0c0cfea9cf920f8748b");
}

TEST(PageWriter, NumbersPagesAsTheEngineDoes) {
    EXPECT_EQ(locationOf(Game::Pots, 5, 1).sequence, 0x522U);
    EXPECT_EQ(locationOf(Game::Moul, 5, 1).sequence, 0x50022U);
    EXPECT_EQ(locationOf(Game::Pots, 5, -1).sequence, 0x620U);
    EXPECT_EQ(locationOf(Game::Moul, 5, -1).sequence, 0x60020U);
}

class EveryVersion : public testing::TestWithParam<Game> {};

INSTANTIATE_TEST_SUITE_P(, EveryVersion, testing::ValuesIn(format::kAllGames),
                         [](const auto& instance) { return std::string(nameOf(instance.param)); });

TEST_P(EveryVersion, AnEmptyPageIsRecognised) {
    const format::Page page = readPage(PageBuilder({GetParam(), {0x522}, "A_ge", "Pa_ge"}).encode());
    EXPECT_EQ(page.header.game, GetParam());
    EXPECT_EQ(page.header.age, "A_ge");
    EXPECT_EQ(page.header.page, "Pa_ge");
}

void expectWrittenAgainToTheByte(const AgeBuilder& age) {
    for (const PageBuilder& page : age.pages()) {
        const Bytes bytes = page.encode();
        const format::Page read = readPage(bytes);
        EXPECT_THAT(described(read.problems), testing::IsEmpty());
        EXPECT_EQ(read.entries.size(), page.page().entries.size());
        EXPECT_TRUE(encodePage(read) == bytes);
    }
}

TEST_P(EveryVersion, WhatWasReadIsWrittenAgainToTheByte) {
    expectWrittenAgainToTheByte(samplerAge(GetParam()));
    expectWrittenAgainToTheByte(animatedAge(GetParam()));
}

void expectEveryTruncationRefused(const format::Page& page) {
    for (const format::Entry& entry : page.entries) {
        const Bytes whole = encodeObject(page, entry);
        for (std::size_t size = 0; size < whole.size(); size += 1 + whole.size() / 200) {
            EXPECT_TRUE(readAlone(page, entry, {whole.data(), whole.data() + size}).entries.front().damaged())
                << entry.key.name << " cut at " << size;
        }
    }
}

TEST_P(EveryVersion, EveryTruncationOfEveryObjectIsAnError) {
    for (const AgeBuilder& age : {samplerAge(GetParam()), animatedAge(GetParam())}) {
        for (const PageBuilder& page : age.pages()) {
            expectEveryTruncationRefused(page.page());
        }
    }
}

format::Vertices randomVertices(std::mt19937& random) {
    const std::uint32_t weights = std::array{0, 1, 3}[random() % 3];
    format::Vertices vertices(1 + random() % 300, random() % 9, weights, weights > 0 && random() % 2 == 0);
    std::uniform_real_distribution<float> unit(0, 1);
    const auto next = [&] { return vec3(unit(random), unit(random), unit(random)); };
    std::ranges::generate(vertices.positions, [&] { return next() * vec3(400, 20, 0) - 100.0F; });
    std::ranges::generate(vertices.normals, [&] { return next() * 2.0F - 1.0F; });
    std::ranges::generate(vertices.colors, [&] { return toRgba({next(), 1}); });
    std::ranges::generate(vertices.uvws, [&] { return next() * 3.0F; });
    std::ranges::generate(vertices.weights, [&] { return next() * vec3(1, weights > 1, weights > 2) / 3.0F; });
    std::ranges::generate(vertices.bones, [&] { return glm::u8vec4(random() % 9, random() % 9, 0, 0); });
    return vertices;
}

double greatestError(const std::vector<vec3>& a, const std::vector<vec3>& b) {
    float error = a.size() == b.size() ? 0 : kInfinity;
    for (std::size_t i = 0; i < std::min(a.size(), b.size()); ++i) {
        error = std::max(error, maxComponent(glm::abs(a[i] - b[i])));
    }
    return error;
}

TEST_P(EveryVersion, RandomVerticesSurviveTheCoder) {
    std::mt19937 random(1);
    for (int round = 0; round < 30; ++round) {
        const format::Vertices written = randomVertices(random);
        format::BufferGroup group{{{.decoded = written}}, {{{0, 1, 65535}}}};
        group.format = round % 3 != 0 ? format::VertexFormat::kCoded : 0;
        encodeBuffers(group, GetParam());
        format::Writer out(GetParam());
        const format::Version version{GetParam()};
        format::RecordWriter writer(out, version, Class::None);
        layout(static_cast<format::Visitor&>(writer), group);
        group = readWhole<format::BufferGroup>(out);
        const format::Vertices& read = group.vertexBuffers.at(0).decoded;
        EXPECT_LE(greatestError(read.positions, written.positions), 1.0 / 1024);
        EXPECT_LE(greatestError(read.normals, written.normals), 0.012);
        EXPECT_LE(greatestError(read.uvws, written.uvws), GetParam() == Game::Hex ? 0.002 : 1.0 / 65536);
        EXPECT_LE(greatestError(read.weights, written.weights), 0.002);
        EXPECT_TRUE(read.colors == written.colors && read.bones == written.bones);
        EXPECT_THAT(group.indexBuffers.at(0).indices, testing::ElementsAre(0, 1, 65535));
    }
}

} // namespace
} // namespace ageview::test
