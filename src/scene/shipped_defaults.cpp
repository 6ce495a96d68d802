#include "scene/shipped_defaults.h"

namespace ageview::scene {

std::vector<format::StateDescription> shippedDescriptions() {
    using enum format::StateVariable::Kind;
    struct Row {
        const char* age;
        const char* variable;
        format::StateVariable::Kind kind;
        double value;
    };
    static constexpr auto kRows = std::to_array<Row>({
#include "scene/shipped_defaults.def"
    });
    std::vector<format::StateDescription> descriptions;
    for (const Row& row : kRows) {
        if (descriptions.empty() || descriptions.back().name != row.age) {
            descriptions.push_back({.name = row.age, .omitsZeros = true});
        }
        descriptions.back().variables.push_back({row.variable, row.kind, row.value});
    }
    return descriptions;
}

} // namespace ageview::scene
