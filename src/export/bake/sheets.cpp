#include "export/bake/sheets.h"

namespace ageview::exports {
namespace {

using scene::BlendFactor;
using scene::ColorOp;

/// Whether it brings a picture of its own, and does not just shade what is beneath.
bool paintsOver(const Lookup& lookup) {
    const ColorOp op = lookup.stage.program.color;
    return lookup.isAffine() && (op == ColorOp::Mix || op == ColorOp::Add);
}

/// The upper stage of a solid pass, as a pass that does the same in the framebuffer.
LitPass passOfStage(const LitPass& pass, std::size_t stage) {
    LitPass upper{pass.state, {pass.lookups[stage]}, pass.lit, pass.fullLight, pass.takesLight};
    scene::StageProgram& program = upper.lookups.front().stage.program;
    upper.state.layers = {pass.lookups[stage].stage.layer};
    upper.state.blend = program.color == ColorOp::Mix ? scene::Blend{BlendFactor::Alpha, BlendFactor::InverseAlpha}
                                                      : scene::Blend{BlendFactor::One, BlendFactor::One};
    program.color = ColorOp::Texel;
    program.alpha = scene::AlphaOp::Texel;
    for (const Lookup& later : std::span(pass.lookups).subspan(stage + 1)) {
        if (later.stage.program.color == ColorOp::Multiply) {
            upper.lookups.push_back(later);
        }
    }
    return upper;
}

/// Makes passes of those stages of a solid first pass that paint over it and do not fit its tile.
std::vector<LitPass> withStrayStagesAsPasses(const Stack& whole, int longestSide) {
    std::vector<LitPass> passes = whole.passes;
    if (!whole.isSolid() || std::ranges::none_of(passes.front().lookups, paintsOver)) {
        return passes;
    }
    Stack first{{passes.front()}, whole.backdrop};
    Tile::plan(first, longestSide);
    const LitPass& marked = first.passes.front();
    passes.front().lookups.clear();
    for (std::size_t i = 0, strays = 0; i < marked.lookups.size(); ++i) {
        if (paintsOver(marked.lookups[i]) && (strays > 0 || !marked.lookups[i].inTile)) {
            passes.insert(passes.begin() + ++strays, passOfStage(marked, i));
        } else {
            passes.front().lookups.push_back(marked.lookups[i]);
        }
    }
    return passes;
}

/// Whether it changes the sheets beneath, and has no picture to show by itself.
bool onlyShades(const LitPass& pass) {
    const auto isPicture = [&](const Lookup& lookup) {
        return lookup.isAffine() && !lookup.stage.lightmap && givesColor(pass, lookup);
    };
    return pass.state.kind != scene::Pass::Kind::Surface || multiplies(pass.state.blend) ||
           std::ranges::none_of(pass.lookups, isPicture);
}

/// Whether one tile can hold the stack with this pass over it.
bool joinsTile(Stack stack, const LitPass& pass, int longestSide) {
    const auto [least, most] = std::ranges::minmax(pass.lit, {}, [](const vec4& lit) { return lit.a; });
    if (!stack.state().blend.opaque() || most.a - least.a > 0.02F ||
        pass.takesLight != stack.passes.front().takesLight) {
        return false;
    }
    stack.passes.push_back(pass);
    Tile::plan(stack, longestSide);
    return std::ranges::all_of(stack.passes.back().lookups, [](const Lookup& lookup) {
        return lookup.inTile || !lookup.varies() || lookup.stage.program.color == ColorOp::Multiply;
    });
}

} // namespace

std::vector<Sheet> sheetsOf(const Stack& whole, int longestSide) {
    std::vector<LitPass> passes = withStrayStagesAsPasses(whole, longestSide);
    const std::size_t strays = passes.size() - whole.passes.size();
    std::vector<Sheet> sheets;
    std::size_t firstOfPass = 0; // The sheets from here on show the latest of the engine's own passes.
    for (std::size_t i = 0; i < passes.size(); ++i) {
        LitPass& pass = passes[i];
        if (!sheets.empty() && pass.state.kind == scene::Pass::Kind::Projector) {
            for (Sheet& sheet : std::span(sheets).subspan(firstOfPass)) {
                sheet.stack.passes.push_back(pass);
            }
        } else if (!sheets.empty() && onlyShades(pass)) {
            for (Sheet& sheet : sheets) {
                // A sheet that adds lets through what has been added beneath it.
                if (&sheet == &sheets.front() || covers(sheet.stack.state().blend) || multiplies(pass.state.blend)) {
                    sheet.stack.passes.push_back(pass);
                }
            }
        } else if (sheets.size() == 1 && joinsTile(sheets.front().stack, pass, longestSide)) {
            sheets.front().stack.passes.push_back(std::move(pass));
        } else {
            firstOfPass = i > strays ? sheets.size() : 0;
            sheets.push_back({{{std::move(pass)}, whole.backdrop}});
        }
    }
    for (Sheet& sheet : sheets) {
        sheet.tile = Tile::plan(sheet.stack, longestSide);
    }
    return sheets;
}

} // namespace ageview::exports
