#include "base/platform.h"
#include "format/page_writer.h"
#include "format/registry.h"
#include "inspect/diff/diff.h"
#include "support/every_class.h"
#include "support/folders.h"
#include "support/test_age.h"

// What holds for every class of the registry, in every version.
namespace ageview::test {
namespace {

struct EveryLayout : testing::TestWithParam<Game> {
    static format::Page pageFor(std::uint32_t seed) { return readPage(encodePage(everyClassPage(GetParam(), seed))); }
};

INSTANTIATE_TEST_SUITE_P(, EveryLayout, testing::ValuesIn(format::kAllGames),
                         [](const auto& instance) { return std::string(nameOf(instance.param)); });

void forEachField(const inspect::Field& field, const std::function<void(const inspect::Field&)>& visit) {
    visit(field);
    for (const inspect::Field& child : field.children) {
        forEachField(child, visit);
    }
}

TEST_P(EveryLayout, IsReadWholeAndWrittenAgainToTheByte) {
    std::set<std::string> embedded;
    for (std::uint32_t seed = 0; seed < 40; ++seed) {
        const Bytes bytes = encodePage(everyClassPage(GetParam(), seed));
        const format::Page page = readPage(bytes);
        for (const format::Entry& entry : page.entries) {
            ASSERT_FALSE(entry.unread) << nameOf(entry.key.type) << ", seed " << seed << ": " << entry.unread->cause;
            forEachField(inspect::fieldsOf(page, entry), [&](const inspect::Field& field) {
                if (field.name == "class") {
                    embedded.insert(std::get<inspect::Field::Plain>(field.value).exact);
                }
            });
        }
        EXPECT_TRUE(encodePage(page) == bytes) << "seed " << seed;
    }
    for (const Class message : format::messageClasses(GetParam())) {
        EXPECT_TRUE(embedded.contains(nameOf(message))) << "no record held a " << nameOf(message);
    }
}

TEST_P(EveryLayout, NamesEachFieldOnce) {
    for (std::uint32_t seed = 0; seed < 10; ++seed) {
        const format::Page page = pageFor(seed);
        for (const format::Entry& entry : page.entries) {
            forEachField(inspect::fieldsOf(page, entry), [&](const inspect::Field& field) {
                std::set<std::string> names{""};
                for (const inspect::Field& child : field.children) {
                    const bool item = std::holds_alternative<inspect::Field::List>(field.value);
                    EXPECT_TRUE(item ? child.name.empty() : names.insert(child.name).second)
                        << nameOf(entry.key.type) << ": \"" << child.name << "\" in \"" << field.name << '"';
                }
            });
        }
    }
}

/// Where a class has two layouts, the start of the longer can be the whole of the shorter.
bool hasAnotherLayout(const format::Page& cut) {
    class WayCounter : public format::Visitor {
    public:
        using Visitor::Visitor;
        int ways = 0;

    private:
        void visit(format::Name /*name*/, const Value& value, format::Meaning /*meaning*/) override {
            ways += std::holds_alternative<Way>(value) ? 1 : 0;
        }
    };
    WayCounter counter(cut.version, cut.entries.front().key.type);
    visitFields(counter, cut.entries.front().record);
    return counter.ways > 0;
}

TEST_P(EveryLayout, EveryTruncationIsAnErrorAndCanStillBeShown) {
    for (std::uint32_t seed = 0; seed < 2; ++seed) {
        const format::Page page = pageFor(seed);
        for (const format::Entry& entry : page.entries) {
            const Bytes whole = encodeObject(page, entry);
            for (std::size_t size = 0; size < whole.size(); ++size) {
                const format::Page cut = readAlone(page, entry, {whole.data(), whole.data() + size});
                const format::Entry& read = cut.entries.front();
                ASSERT_TRUE(read.damaged() || hasAnotherLayout(cut)) << nameOf(entry.key.type) << " cut at " << size;
                if (size % 16 == 0) {
                    EXPECT_EQ(inspect::fieldsOf(cut, read).children.back().name == "unread", read.unread != nullptr);
                    EXPECT_EQ(encodeObject(cut, read).size(), size);
                }
            }
        }
    }
}

/// With AGEVIEW_EVERY_BIT set it flips every bit, and otherwise one in every `stride`.
void expectFlipsNamed(const format::Page& page, std::size_t stride) {
    stride = platform::environment("AGEVIEW_EVERY_BIT") ? 1 : stride;
    const format::Store store({page});
    for (const format::Entry& entry : page.entries) {
        const Bytes whole = encodeObject(page, entry);
        const format::Page before = readAlone(page, entry, whole);
        // Some way into a mesh or a texture, one bit is like another.
        const std::size_t denseBits = 8 * (whole.size() > 4096 ? 128 : whole.size());
        for (std::size_t bit = entry.offset % stride; bit < 8 * whole.size();
             bit += bit < denseBits ? stride : bit / 2) {
            Bytes bytes = whole;
            bytes[bit / 8] ^= 1U << bit % 8;
            const format::Page after = readAlone(page, entry, bytes);
            const auto change =
                inspect::compareRecords(before, before.entries[0], {store, 0}, after, after.entries[0], {store, 0});
            ASSERT_TRUE(change) << nameOf(entry.key.type) << " " << entry.key.name << ", bit " << bit;
            const inspect::FieldChange& field = change->fields.at(0);
            ASSERT_TRUE(!field.path.empty() && !field.summary.empty()) << nameOf(entry.key.type) << ", bit " << bit;
            ASSERT_TRUE(encodeObject(after, after.entries[0]) == bytes) << nameOf(entry.key.type) << ", bit " << bit;
        }
    }
}

TEST_P(EveryLayout, AFlippedBitIsNamedByItsFieldOrAsDamage) {
    expectFlipsNamed(pageFor(1), 29);
}

std::vector<fs::path> soundSamplePages() {
    std::vector<fs::path> pages;
    for (const fs::directory_entry& file : fs::recursive_directory_iterator(sample())) {
        const bool damagedOnPurpose = utf8(file.path().lexically_relative(sample())).starts_with("cases");
        if (file.path().extension() == ".prp" && !damagedOnPurpose) {
            pages.push_back(file.path());
        }
    }
    return pages;
}

TEST(SamplePages, AreReadWholeAndWrittenAgainToTheByte) {
    REQUIRE_SAMPLES();
    ASSERT_GT(soundSamplePages().size(), 30U);
    for (const fs::path& path : soundSamplePages()) {
        const Bytes bytes = contentOf(path);
        const format::Page page = readPage(bytes);
        for (const format::Entry& entry : page.entries) {
            EXPECT_FALSE(entry.unread) << path << " " << nameOf(entry.key.type) << ": " << entry.unread->cause;
        }
        EXPECT_TRUE(encodePage(page) == bytes) << path;
    }
}

TEST(SamplePages, AFlippedBitIsNamedByItsFieldOrAsDamage) {
    REQUIRE_SAMPLES();
    for (const fs::path& path : soundSamplePages()) {
        if (utf8(path).find("Korman") != std::string::npos) {
            expectFlipsNamed(readPage(contentOf(path)), 499);
        }
    }
}

} // namespace
} // namespace ageview::test
