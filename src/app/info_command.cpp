#include "app/commands.h"
#include "app/console.h"
#include "base/text.h"
#include "format/summary.h"
#include "inspect/report.h"
#include "scene/checks/age_files.h"
#include "scene/first_visit.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace ageview::app {
namespace {

Json toJson(const scene::Scene& scene, scene::PageId id) {
    const scene::Page& page = scene.pages[id];
    const format::PageSummary summary = summarize(scene.stored(id));
    Json textures = Json::array();
    for (const format::PageSummary::Texture& texture : summary.textures) {
        textures.push_back({{"name", texture.name},
                            {"width", texture.size.x},
                            {"height", texture.size.y},
                            {"levels", texture.levels},
                            {"format", nameOf(texture.encoding)}});
    }
    const glm::u64vec4& colors = summary.colorSum;
    return {{"file", toUtf8(page.fileName())},
            {"age", toUtf8(page.header->age)},
            {"page", toUtf8(page.header->page)},
            {"version", nameOf(page.header->game)},
            {"first_visit", scene::loadedOnFirstVisit(scene.name, page.file)},
            {"keys", summary.keys},
            {"classes", summary.classes.listed},
            {"unread", summary.classes.unread},
            {"spans", summary.spans},
            {"triangles", summary.triangles},
            {"vertices", summary.vertices},
            {"position_sum", {summary.positionSum.x, summary.positionSum.y, summary.positionSum.z}},
            {"uv0_sum", {summary.uvSum.x, summary.uvSum.y}},
            {"color_sum", {colors.a, colors.r, colors.g, colors.b}},
            {"textures", textures}};
}

std::vector<std::string> spawnPointNames(const scene::Scene& scene) {
    std::vector<std::string> names;
    names.reserve(scene.spawnPoints.size());
    for (const scene::ObjectId id : scene.spawnPoints) {
        names.push_back(scene.objects[id].origin.name);
    }
    return names;
}

Json toJson(const scene::Scene& scene) {
    Json pages = Json::array();
    for (const scene::PageId id : scene.pages.ids()) {
        if (scene.pages[id].use == scene::Page::Use::Whole) {
            pages.push_back(toJson(scene, id));
        }
    }
    Json borrowed = Json::array();
    for (const scene::Page* page : borrowedPages(scene)) {
        borrowed.push_back({{"file", toUtf8(page->fileName())},
                            {"age", toUtf8(page->header->age)},
                            {"page", toUtf8(page->header->page)}});
    }
    Json json{{"age", scene.name}};
    json.update(inspect::settingsJson(scene.description, scene.environment));
    json.update({{"spawn_points", spawnPointNames(scene)},
                 {"pages", pages},
                 {"borrowed_pages", borrowed},
                 {"problems", inspect::toJson(scene.problems)}});
    return json;
}

std::string pageTable(const scene::Scene& scene) {
    std::size_t width = 4;
    for (const scene::Page& page : scene.pages) {
        width = std::max(width, page.file.name.size());
    }
    const auto row = [&](const auto&... cells) {
        return fmt::format("{1:<{0}}  {2:<7} {3:>7} {4:>7} {5:>10} {6:>9}{7}\n", width, cells...);
    };
    std::string table = row("Page", "Version", "Keys", "Spans", "Triangles", "Textures", "");
    for (const scene::PageId id : scene.pages.ids()) {
        if (const scene::Page& page = scene.pages[id]; page.use == scene::Page::Use::Whole) {
            const format::PageSummary summary = summarize(scene.stored(id));
            table += row(printable(page.file.name), nameOf(page.header->game), summary.keys, summary.spans,
                         summary.triangles, summary.textures.size(),
                         scene::loadedOnFirstVisit(scene.name, page.file) ? "" : "  not on a first visit");
        }
    }
    for (const scene::Page* page : borrowedPages(scene)) {
        table += fmt::format("Borrowed from {}: {} ({})\n", printable(page->header->age), printable(page->header->page),
                             printable(page->fileName()));
    }
    return table;
}

std::string toText(const scene::Scene& scene) {
    const format::Environment& environment = scene.environment;
    const vec3& clear = environment.clearColor;
    const std::string fog = inspect::settingsJson(scene.description, environment)["fog"]["kind"];
    const std::string spawns = fmt::format("{}", fmt::join(spawnPointNames(scene), ", "));
    return fmt::format("{}: {}, {}, {}, {}\nFar plane {} ft, clear colour {} {} {}, fog {}\nLink-in points: {}\n\n{}",
                       printable(scene.name), counted(scene.objects.size(), "object"),
                       counted(scene.materials.size(), "material"), counted(scene.textures.size(), "texture"),
                       counted(scene.lights.size(), "light"), environment.yon, clear.r, clear.g, clear.b, fog,
                       spawns.empty() ? "none" : printable(spawns), pageTable(scene));
}

} // namespace

ExitStatus runInfo(const Options& options) {
    const scene::Scene scene = scene::loadScene(options.path, {.allPages = true});
    requireUnchangedPages(scene);
    if (options.json) {
        printJson(toJson(scene));
    } else {
        print(toText(scene));
    }
    printWarnings(scene.problems);
    // An .age file with no pages beside it still has something to tell.
    const auto refused = [](const scene::Page& page) { return !page.file.path.empty() && !page.header; };
    const auto opened = [](const scene::Page& page) { return page.header.has_value(); };
    if (std::ranges::any_of(scene.pages, refused) && std::ranges::none_of(scene.pages, opened)) {
        throw Error("none of its pages could be read");
    }
    return Done;
}

} // namespace ageview::app
