#include "app/commands.h"
#include "app/console.h"
#include "app/headless_context.h"
#include "base/text.h"
#include "render/doctor/examination.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace ageview::app {

ExitStatus runDoctor(const Options& options) {
    HeadlessContext context;
    render::Examination examination(context.device());
    while (!examination.done()) {
        showProgress(examination.progress());
        examination.step();
    }
    if (options.json) {
        Json report;
        for (const auto& [name, value] : examination.driver) {
            const std::optional<int> limit = parseNumber<int>(value);
            report[name] = limit ? Json(*limit) : Json(value);
        }
        for (const auto& [name, fault] : examination.checks) {
            report["checks"].push_back(
                {{"name", name}, {"right", fault.empty()}, {"fault", fault.empty() ? Json() : Json(fault)}});
        }
        report["wrong"] = examination.faultCount();
        printJson(report);
    } else {
        print(examination.report());
    }
    return examination.faultCount() == 0 ? Done : Failed;
}

} // namespace ageview::app
