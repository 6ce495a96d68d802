#include "inspect/report.h"

#include "base/text.h"
#include "format/summary.h"
#include "inspect/fields.h"

namespace ageview::inspect {
namespace {

Json reportOn(const format::Page& page) {
    const format::ClassCounts counts = countClasses(page);
    return {{"file", toUtf8(page.fileName)},
            {"version", nameOf(page.header.game)},
            {"sequence", page.header.location.sequence},
            {"class_versions", classVersionsJson(page.version)},
            {"read", counts.read},
            {"skipped", counts.skipped},
            {"unread", counts.unread}};
}

Json tripleJson(const vec3& v) {
    return {shortest(v.x), shortest(v.y), shortest(v.z)};
}

} // namespace

Json toJson(const Problems& problems) {
    Json list = Json::array();
    for (const Problem& problem : problems) {
        list.push_back({{"severity", nameOf(problem.severity)},
                        {"kind", nameOf(problem.kind)},
                        {"file", toUtf8(problem.file)},
                        {"object", problem.object},
                        {"class", problem.type},
                        {"offset", problem.offset ? Json(*problem.offset) : Json()},
                        {"message", problem.message}});
    }
    return list;
}

Json classVersionsJson(const format::Version& version) {
    Json versions = Json::object();
    for (const auto& [type, number] : version.classVersions) {
        if (number != 0) {
            versions[nameOf(type)] = number;
        }
    }
    return versions;
}

Json settingsJson(const format::AgeFile& description, const format::Environment& environment) {
    Json listed = Json::array();
    for (const format::ListedPage& page : description.pages) {
        listed.push_back({{"name", page.name}, {"number", page.number}, {"flags", page.flags}});
    }
    const format::Fog& fog = environment.fog;
    constexpr std::array kFogKinds{"linear", "exp", "exp2", "none"};
    return {{"sequence_prefix", description.sequencePrefix},
            {"start_date_time", description.startDateTime},
            {"day_length", shortest(description.dayLengthHours)},
            {"yon", shortest(environment.yon)},
            {"clear_color", tripleJson(environment.clearColor)},
            {"fog",
             {{"kind", fog.active() ? kFogKinds[static_cast<std::size_t>(fog.kind)] : "none"},
              {"start", shortest(fog.start)},
              {"end", shortest(fog.end)},
              {"density", shortest(fog.density)},
              {"color", tripleJson(fog.color)}}},
            {"listed_pages", listed}};
}

Json reportOn(std::string_view name, const scene::Scene& scene, const Problems& problems) {
    Json list = Json::array();
    for (const scene::PageId page : scene.pages.ids()) {
        if (scene.pages[page].use == scene::Page::Use::Whole) {
            list.push_back(reportOn(scene.stored(page)));
        }
    }
    return {{"name", name}, {"pages", list}, {"problems", toJson(problems)}};
}

Json fullReport(Json ages) {
    std::map<std::string, int> counts;
    for (const Json& age : ages) {
        for (const Json& problem : age["problems"]) {
            ++counts[problem["severity"]];
        }
    }
    return {{"ageview", AGEVIEW_VERSION},
            {"errors", counts["error"]},
            {"warnings", counts["warning"]},
            {"ages", std::move(ages)}};
}

std::string jsonText(const Json& json) {
    return json.dump(2, ' ', true, Json::error_handler_t::replace) + "\n";
}

} // namespace ageview::inspect
