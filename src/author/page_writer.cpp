#include "author/page_writer.h"

#include "author/records.h"

#include <fmt/format.h>

namespace ageview::author {
namespace {

/// The entries of each class, by the class's index.
using Lists = std::map<std::uint16_t, std::vector<const format::Entry*>>;

template <class... Records>
bool writeOneOf(Writer& out, const format::Entry& entry) {
    return ((entry.as<Records>() && (write(out, *entry.as<Records>(), entry.key.type), true)) || ...);
}

bool writeRecord(Writer& out, const format::Entry& entry) {
    using namespace format;
    if (const auto* raw = entry.as<RawRecord>()) {
        out.bytes(raw->body);
        return true;
    }
    return writeOneOf<SceneNode, SceneObject, CoordinateInterface, DrawInterface, SpawnModifier, ViewFaceModifier,
                      FollowModifier, Drawable, ClusterGroup, Material, Layer, LayerWrapper, Bitmap, TextMap,
                      DynamicMap, Light, Fog, SoftVolume, VisRegion, Animation, AnimationTarget, AnimationMaster,
                      LineFollowModifier, ParticleSystem, ParticleWind, ParticleFadeVolume, ParticleCollision,
                      ParticleFlock, BoundInterface, WaveSet, GrassShader, DistanceFade, GlareFade, SimulationInterface,
                      Physical, LadderEnd, LadderExits, AudioInterface, Audible, Sound, SoundBuffer, Script>(out,
                                                                                                             entry);
}

void writeClassVersions(Writer& out, const Lists& lists) {
    out.u16(lists.size());
    for (const auto& [index, entries] : lists) {
        out.u16(index);
        out.u16(0);
    }
}

/// Returns the offset of the three words that can be filled in only later: checksum, data start and index start.
std::uint32_t writeHeader(Writer& out, const format::PageHeader& header, const Lists& lists) {
    if (out.newEngine()) {
        out.u16(header.game == Game::Hex ? 9 : 6);
        writeClassVersions(out, lists);
    } else {
        out.u32(out.classic() ? 5 : 6);
    }
    out.location(header.location);
    out.string(header.age);
    if (out.classic()) {
        out.string("District");
    }
    out.string(header.page);
    if (out.classic()) {
        out.u16(63);
        out.u16(header.game == Game::Prime ? 11 : 12);
        out.u32(0); // release version
        out.u32(8); // The checksum is a plain size.
    } else if (header.game == Game::Moul) {
        out.u16(70);
    }
    const std::uint32_t blanks = out.offset();
    out.zeros(12);
    if (header.game == Game::Moul) {
        writeClassVersions(out, lists);
    }
    return blanks;
}

/// `offsets` are those of the objects in the order of the lists, and then that of their end.
void writeIndex(Writer& out, const Lists& lists, const std::vector<std::uint32_t>& offsets) {
    auto offset = offsets.begin();
    out.u32(lists.size());
    for (const auto& [index, entries] : lists) {
        out.u16(index);
        const std::uint32_t length = out.offset();
        out.zeros(out.classic() ? 0 : 4 + 1);
        out.u32(entries.size());
        for (const format::Entry* entry : entries) {
            out.uoid(entry->key);
            out.u32(offset[0]);
            out.u32(offset[1] - offset[0]);
            ++offset;
        }
        if (!out.classic()) {
            out.patch(length, out.offset() - length - 4);
        }
    }
}

} // namespace

format::Location locationOf(Game game, int sequencePrefix, int pageNumber) {
    const std::uint32_t pagesInAge = game == Game::Moul ? 0x10000 : 0x100;
    const std::uint32_t first = sequencePrefix >= 0 ? 33 : game == Game::Moul ? 0xFF000001 : 0xFFFF0001;
    const auto flags = static_cast<std::uint16_t>((pageNumber < 0 ? 0x8 : 0) | (sequencePrefix < 0 ? 0x4 : 0));
    return {first + std::abs(sequencePrefix) * pagesInAge + static_cast<std::uint32_t>(pageNumber) % pagesInAge, flags};
}

std::string fileNameOf(const format::PageHeader& header) {
    return fmt::format("{}_{}{}.prp", header.age, isNew(header.game) ? "" : "District_", header.page);
}

void writeObject(Writer& out, const format::Entry& entry) {
    out.type(entry.key.type);
    if (out.game() == Game::Moul) {
        out.u8(1);
    }
    out.uoid(entry.key);
    if (!writeRecord(out, entry)) {
        throw Error(fmt::format("{} \"{}\" has no record that can be written", nameOf(entry.key.type), entry.key.name));
    }
}

Bytes encodePage(const format::Page& page) {
    Lists lists;
    for (const format::Entry& entry : page.entries) {
        lists[indexOf(page.header.game, entry.key.type).value_or(format::kNullClassIndex)].push_back(&entry);
    }

    Writer out(page.header.game);
    const std::uint32_t blanks = writeHeader(out, page.header, lists);
    std::vector<std::uint32_t> offsets{out.offset()};
    for (const auto& [index, entries] : lists) {
        for (const format::Entry* entry : entries) {
            writeObject(out, *entry);
            offsets.push_back(out.offset());
        }
    }
    writeIndex(out, lists, offsets);
    out.patch(blanks, out.offset() - (out.newEngine() ? 0 : offsets.front()));
    out.patch(blanks + 4, offsets.front());
    out.patch(blanks + 8, offsets.back());
    return out.written();
}

} // namespace ageview::author
