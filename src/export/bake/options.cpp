#include "export/bake/options.h"

namespace ageview::exports {
namespace {

const char* wordsFor(Loss loss) {
    switch (loss) {
    case Loss::Adding: return "blends instead of adding";
    case Loss::Multiplying: return "blends instead of multiplying";
    case Loss::Reflection: return "has lost its environment map";
    case Loss::ViewMapping: return "a layer that follows the view is one colour";
    case Loss::Highlights: return "has no highlights";
    case Loss::Bumps: return "has no bumps";
    case Loss::Animation: return "stands still";
    case Loss::Waves: return "is calm water";
    case Loss::Sharpness: return "a layer is blurred";
    case Loss::Repeat: return "a detail layer's repeat is rounded";
    case Loss::DepthRules: return "is hidden by what is nearer";
    case Loss::Wireframe: return "is filled, not a wireframe";
    case Loss::Passes: return "has lost its topmost layers";
    }
    return "";
}

} // namespace

std::string describe(const Losses& losses) {
    std::string text;
    for (const Loss loss : losses) {
        text.append(text.empty() ? "" : "; ").append(wordsFor(loss));
    }
    return text;
}

} // namespace ageview::exports
