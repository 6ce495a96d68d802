#include "inspect/report.h"

#include "base/text.h"
#include "format/records.h"

namespace ageview::inspect {
namespace {

using Json = nlohmann::ordered_json;

Json reportOn(const scene::Page& page) {
    Json read = Json::object();
    Json skipped = Json::object();
    for (const auto& [type, count] : page.classes) {
        (hasRecord(type) ? read : skipped)[nameOf(type)] = count;
    }
    Json versions = Json::object();
    for (const auto& [type, version] : page.header->classVersions) {
        if (version != 0) {
            versions[nameOf(type)] = version;
        }
    }
    return {{"file", toUtf8(page.fileName())},
            {"version", nameOf(page.header->game)},
            {"sequence", page.header->location.sequence},
            {"class_versions", versions},
            {"read", read},
            {"skipped", skipped}};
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

Json reportOn(std::string_view name, const Table<scene::Page>& pages, const Problems& problems) {
    Json list = Json::array();
    for (const scene::Page& page : pages) {
        if (page.use == scene::Page::Use::Whole) {
            list.push_back(reportOn(page));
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
