#include "inspect/sizes.h"

#include "inspect/figures.h"
#include "inspect/search.h"

namespace ageview::inspect {
namespace {

using Amount = std::function<double(const Subject&)>;
using Column = SizeTable::Column;

Column numbers(const char* title, const Amount& amount, std::string (*spell)(double) = figure) {
    return {title, [=](const Subject& row) { return spell(amount(row)); }, amount};
}

Column names(const scene::Scene& scene) {
    return {"Name", [&scene](const Subject& row) { return originOf(scene, row).name; }};
}

Column pageNames(const scene::Scene& scene) {
    return {"Page", [&scene](const Subject& row) { return scene.pages[originOf(scene, row).page].file.name; }};
}

SizeTable finished(SizeTable table, const std::function<std::string(double)>& spellTotal) {
    double total = 0;
    for (const Subject& row : table.rows) {
        const double weight = table.columns.back().amount(row);
        total += weight;
        table.heaviest = std::max(table.heaviest, weight);
    }
    table.total = spellTotal(total);
    table.sortBy(table.columns.size() - 1, false);
    return table;
}

SizeTable textureSizes(const scene::Scene& scene) {
    const auto texture = [&scene](const Subject& row) -> const scene::Texture& {
        return scene.textures[std::get<scene::TextureId>(row)];
    };
    SizeTable table{"Textures"};
    for (const scene::TextureId id : scene.textures.ids()) {
        table.rows.emplace_back(id);
    }
    const auto bytes = [=, &scene](const Subject& row) { return (*scene.records)[texture(row).origin.record].size; };
    table.columns = {names(scene),
                     {"Format", [=](const Subject& row) { return std::string(texture(row).formatName()); }},
                     {"Texels", [=](const Subject& row) { return extentText(texture(row).size()); },
                      [=](const Subject& row) { return areaOf(texture(row).size()); }},
                     numbers("Stored", bytes, bytesText)};
    return finished(std::move(table), bytesText);
}

SizeTable objectSizes(const scene::Scene& scene) {
    const auto sumOver = [&scene](auto amountOf) {
        return [=, &scene](const Subject& row) {
            const auto* object = std::get_if<scene::ObjectId>(&row);
            double sum = 0;
            for (const scene::SpanId span : object ? scene.objects[*object].spans : spansOf(scene, row)) {
                sum += amountOf(scene.spans[span].mesh);
            }
            return sum;
        };
    };
    SizeTable table{"Objects"};
    for (const scene::SpanId id : scene.spans.ids()) {
        if (const scene::ObjectId object = scene.spans[id].object;
            !object || scene.objects[object].spans.front() == id) {
            table.rows.push_back(ownerOf(scene, id));
        }
    }
    table.columns = {names(scene), pageNames(scene), numbers("Parts", sumOver([](const scene::Mesh&) { return 1; })),
                     numbers("Vertices", sumOver([](const scene::Mesh& mesh) { return mesh.vertexCount; })),
                     numbers("Triangles", sumOver([](const scene::Mesh& mesh) { return mesh.triangleCount(); }))};
    return finished(std::move(table), [](double total) { return figure(total) + " triangles"; });
}

SizeTable pageSizes(const scene::Scene& scene) {
    const auto stored = [&scene](const Subject& row) -> const format::Page& {
        return scene.stored(std::get<scene::PageId>(row));
    };
    SizeTable table{"Pages"};
    for (const scene::PageId id : scene.pages.ids()) {
        if (scene.stored(id).file) {
            table.rows.emplace_back(id);
        }
    }
    const auto bytes = [=](const Subject& row) { return stored(row).file->size(); };
    table.columns = {names(scene), numbers("Records", [=](const Subject& row) { return stored(row).entries.size(); }),
                     numbers("File", bytes, bytesText)};
    return finished(std::move(table), bytesText);
}

} // namespace

void SizeTable::sortBy(std::size_t column, bool reversed) {
    struct Keyed {
        double amount;
        std::string text;
        Subject row;
    };
    const Column& by = columns[column];
    std::vector<Keyed> keyed;
    keyed.reserve(rows.size());
    for (const Subject& row : rows) {
        keyed.push_back({by.amount ? by.amount(row) : 0, by.amount ? "" : by.text(row), row});
    }
    std::ranges::stable_sort(keyed, [&](const Keyed& first, const Keyed& second) {
        const auto [a, b] = reversed ? std::tie(second, first) : std::tie(first, second);
        return by.amount ? a.amount > b.amount : inNaturalOrder(a.text, b.text);
    });
    std::ranges::transform(keyed, rows.begin(), &Keyed::row);
}

std::vector<SizeTable> sizeTables(const scene::Scene& scene) {
    return {textureSizes(scene), objectSizes(scene), pageSizes(scene)};
}

} // namespace ageview::inspect
