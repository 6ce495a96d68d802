#include "app/commands.h"
#include "app/console.h"
#include "base/text.h"
#include "inspect/report.h"
#include "scene/first_visit.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace ageview::app {
namespace {

constexpr std::array<const char*, 4> kFogKinds{"linear", "exp", "exp2", "none"};

const char* kindOf(const format::Fog& fog) {
    return fog.active() ? kFogKinds[static_cast<std::size_t>(fog.kind)] : "none";
}

Json toJson(const vec3& v) {
    return {shortest(v.x), shortest(v.y), shortest(v.z)};
}

Json toJson(const scene::Scene& scene, const scene::Page& page) {
    const format::PageSummary& summary = *page.summary;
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
            {"classes", summary.classes},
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
    Json listed = Json::array();
    for (const format::ListedPage& page : scene.description.pages) {
        listed.push_back({{"name", page.name}, {"number", page.number}, {"flags", page.flags}});
    }
    Json pages = Json::array();
    for (const scene::Page& page : scene.pages) {
        if (page.summary) {
            pages.push_back(toJson(scene, page));
        }
    }
    const format::Fog& fog = scene.environment.fog;
    return {{"age", scene.name},
            {"sequence_prefix", scene.description.sequencePrefix},
            {"start_date_time", scene.description.startDateTime},
            {"day_length", shortest(scene.description.dayLengthHours)},
            {"yon", shortest(scene.environment.yon)},
            {"clear_color", toJson(scene.environment.clearColor)},
            {"fog",
             {{"kind", kindOf(fog)},
              {"start", shortest(fog.start)},
              {"end", shortest(fog.end)},
              {"density", shortest(fog.density)},
              {"color", toJson(fog.color)}}},
            {"spawn_points", spawnPointNames(scene)},
            {"listed_pages", listed},
            {"pages", pages},
            {"problems", inspect::toJson(scene.problems)}};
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
    for (const scene::Page& page : scene.pages) {
        if (const auto& summary = page.summary) {
            table += row(printable(page.file.name), nameOf(page.header->game), summary->keys, summary->spans,
                         summary->triangles, summary->textures.size(),
                         scene::loadedOnFirstVisit(scene.name, page.file) ? "" : "  not on a first visit");
        }
    }
    return table;
}

std::string toText(const scene::Scene& scene) {
    const format::Environment& environment = scene.environment;
    const vec3& clear = environment.clearColor;
    const std::string spawns = fmt::format("{}", fmt::join(spawnPointNames(scene), ", "));
    return fmt::format("{}: {}, {}, {}, {}\nFar plane {} ft, clear colour {} {} {}, fog {}\nLink-in points: {}\n\n{}",
                       printable(scene.name), counted(scene.objects.size(), "object"),
                       counted(scene.materials.size(), "material"), counted(scene.textures.size(), "texture"),
                       counted(scene.lights.size(), "light"), environment.yon, clear.r, clear.g, clear.b,
                       kindOf(environment.fog), spawns.empty() ? "none" : printable(spawns), pageTable(scene));
}

} // namespace

ExitStatus runInfo(const Options& options) {
    const scene::Scene scene = scene::loadScene(options.path, {.allPages = true, .summarize = true});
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
