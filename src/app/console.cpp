#include "app/console.h"

#include "base/error.h"
#include "base/text.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <iostream>

namespace ageview::app {

void print(std::string_view text) {
    if (!(std::cout << text << std::flush)) {
        throw Error("cannot write to standard output");
    }
}

void printJson(const Json& json) {
    // Escaping everything but ASCII keeps control characters away from a terminal.
    print(json.dump(2, ' ', true, Json::error_handler_t::replace) + "\n");
}

void printError(std::string_view message) {
    std::cerr << "ageview: " << printable(message) << '\n';
}

void printWarning(std::string_view message) {
    std::cerr << "warning: " << printable(message) << '\n';
}

void printWarnings(const Problems& problems) {
    constexpr std::size_t kShown = 20;
    for (std::size_t i = 0; i < std::min(problems.size(), kShown); ++i) {
        printWarning(describe(problems[i]));
    }
    if (problems.size() > kShown) {
        printWarning(fmt::format("and {} more; `ageview info --json` lists them all", problems.size() - kShown));
    }
}

Json toJson(const Problems& problems) {
    Json list = Json::array();
    for (const Problem& problem : problems) {
        list.push_back({{"severity", nameOf(problem.severity)},
                        {"kind", nameOf(problem.kind)},
                        {"file", toUtf8(problem.file)},
                        {"object", problem.object},
                        {"offset", problem.offset ? Json(*problem.offset) : Json()},
                        {"message", problem.message}});
    }
    return list;
}

} // namespace ageview::app
