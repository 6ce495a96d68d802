#include "app/console.h"

#include "base/error.h"
#include "base/platform.h"
#include "base/text.h"
#include "inspect/report.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <chrono>
#include <future>
#include <iostream>

namespace ageview::app {

void print(std::string_view text) {
    showProgress("");
    if (!(std::cout << text << std::flush)) {
        throw Error("cannot write to standard output");
    }
}

void printJson(const Json& json) {
    print(inspect::jsonText(json));
}

void printError(std::string_view message) {
    showProgress("");
    std::cerr << "ageview: " << printable(message) << '\n';
}

void printWarning(std::string_view message) {
    showProgress("");
    std::cerr << "warning: " << printable(message) << '\n';
}

void printWarnings(const Problems& problems) {
    constexpr std::size_t kShown = 20;
    for (std::size_t i = 0; i < std::min(problems.size(), kShown); ++i) {
        printWarning(describe(problems[i]));
    }
    if (problems.size() > kShown) {
        printWarning(fmt::format("and {} more; `ageview check` lists them all", problems.size() - kShown));
    }
}

void showProgress(std::string_view text) {
    static std::size_t shown = 0;
    if (platform::errorsGoToTerminal() && (shown > 0 || !text.empty())) {
        // It must fit on one line, or the next could not replace it.
        const std::string line = printable(text.substr(0, 70));
        std::cerr << fmt::format("\r{:{}}\r{}", "", std::exchange(shown, line.size()), line) << std::flush;
    }
}

void withProgress(std::string_view title, const std::function<void(Progress&)>& work) {
    Progress progress;
    std::future<void> result = std::async(std::launch::async, work, std::ref(progress));
    while (result.wait_for(std::chrono::milliseconds(200)) != std::future_status::ready) {
        showProgress(fmt::format("{}: {:.0f} %", title, 100 * progress.fraction()));
    }
    showProgress("");
    result.get();
}

} // namespace ageview::app
