#include "inspect/verdict.h"

#include "inspect/wording.h"
#include "plan/culling.h"

namespace ageview::inspect {

Verdict verdictOn(std::span<const scene::SpanId> spans, const world::Pose& pose, const plan::ViewPlan& plan) {
    using scene::Absence;
    const auto isOutOfSight = [](Absence absence) { return absence >= Absence::BehindOccluder; };
    const plan::Absences absences(plan);
    Verdict verdict;
    scene::SpanId missing;
    for (const scene::SpanId span : spans) {
        const Absence absence = absences[span];
        verdict.triangles += pose.meshOf(span).triangleCount();
        verdict.partsDrawn += absence == Absence::None ? 1 : 0;
        missing = missing || absence == Absence::None ? missing : span;
        verdict.state = isOutOfSight(absence) ? Verdict::State::OutOfSight : verdict.state;
    }
    verdict.state = verdict.partsDrawn > 0 ? Verdict::State::Drawn : verdict.state;
    verdict.reason = missing ? whyAbsent(pose, missing, absences[missing]) : "";
    return verdict;
}

std::string whyDark(const world::Pose& pose, scene::LightId light) {
    const world::Overrides& overrides = pose.overrides();
    if (overrides.onlyLight ? overrides.onlyLight != light : overrides.lightsOff.contains(light)) {
        return overrides.onlyLight ? "Another light is shown alone." : "You have switched it off.";
    }
    if (pose.scene().lights[light].has(format::light_prop::kShadowOnly)) {
        return "It only casts shadows.";
    }
    return !pose.lights[light].enabled ? "The age has it switched off."
           : pose.lights[light].idle() ? "Its colour is all but black."
                                       : "";
}

} // namespace ageview::inspect
