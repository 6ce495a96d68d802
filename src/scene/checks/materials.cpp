#include "scene/checks/checks.h"

#include <fmt/format.h>

#include <set>

namespace ageview::scene {
namespace {

namespace blend = format::blend;

bool contradictsItself(std::uint32_t flags) {
    const auto both = [&](std::uint32_t pair) { return (flags & pair) == pair; };
    return std::popcount(flags & blend::kModeMask) > 1 || both(blend::kSubtract | blend::kRevSubtract) ||
           both(blend::kAlphaAdd | blend::kAlphaMult);
}

bool hasOddFace(const Texture& texture) {
    const format::Bitmap* bitmap = texture.bitmap();
    return bitmap && texture.isCube() && std::ranges::any_of(bitmap->faces, [&](const format::Mipmap& face) {
               return face.size != Extent(texture.size().x);
           });
}

const Origin& ownerOf(const Scene& scene, const Span& span) {
    return span.object ? scene.objects[span.object].origin : scene.drawables[span.drawable];
}

/// One problem for each page. What became of the materials is a problem of its own.
void reportUnpaintedParts(Scene& scene) {
    std::map<PageId, std::map<std::string, const Origin*>> ownersByPage;
    for (const Span& span : scene.spans) {
        if (span.stored == Absence::NoMaterial) {
            const Origin& owner = ownerOf(scene, span);
            ownersByPage[owner.page].emplace(owner.name, &owner);
        }
    }
    for (const auto& [page, owners] : ownersByPage) {
        std::vector<std::string> others;
        std::ranges::transform(std::next(owners.begin()), owners.end(), std::back_inserter(others),
                               [](const auto& owner) { return owner.first; });
        scene.problems.push_back(
            scene.problem(Severity::Warning, ProblemKind::BadMaterial, *owners.begin()->second,
                          "a part of it is not drawn, because its material is missing or has no layers" +
                              (others.empty() ? "" : ". The same holds for " + someOf(others))));
    }
}

/// A builder knows objects by name, and seldom layers, so each mistake is told of the first object that shows it.
class MistakeFinder {
public:
    explicit MistakeFinder(Scene& scene)
        : scene_(scene), seen_(scene.layers.size()), lacksChannel_(scene.layers.size()) {}

    void examine(const Span& span) {
        if (span.stored == Absence::LoadMask) {
            return;
        }
        if (!span.material) {
            return;
        }
        for (const Pass& pass : scene_.materials[span.material].passes) {
            for (const LayerId layer : pass.layers) {
                examineLayer(span, layer);
            }
            for (const Stage& stage : pass.stages) {
                examineLayer(span, stage.layer);
                examineChannel(span, stage);
            }
        }
    }

private:
    void warn(const Span& span, ProblemKind kind, std::string message) {
        scene_.problems.push_back(scene_.problem(Severity::Warning, kind, ownerOf(scene_, span), std::move(message)));
    }

    void examineLayer(const Span& span, LayerId id) {
        if (seen_[id]) {
            return;
        }
        seen_[id] = true;
        const Layer& layer = scene_.layers[id];
        if (contradictsItself(layer.flags.blend)) {
            warn(span, ProblemKind::BlendConflict,
                 fmt::format("its layer \"{}\" has blend flags that contradict each other: 0x{:X}", layer.origin.name,
                             layer.flags.blend));
        }
        if (layer.texture && hasOddFace(scene_.textures[layer.texture]) && oddCubes_.insert(layer.texture).second) {
            warn(span, ProblemKind::BadTexture,
                 fmt::format("the faces of its cube map \"{}\" are not squares of one size",
                             scene_.textures[layer.texture].origin.name));
        }
    }

    void examineChannel(const Span& span, const Stage& stage) {
        const bool usesChannel = stage.program.source == CoordinateSource::Channel && span.mesh.vertices && !span.water;
        if (usesChannel && stage.program.channel >= span.mesh.vertices->uvChannels && !lacksChannel_[stage.layer]) {
            lacksChannel_[stage.layer] = true;
            const Layer& layer = scene_.layers[stage.layer];
            warn(span, ProblemKind::MissingUvChannel,
                 fmt::format("its layer \"{}\" uses UV channel {}, counting from 0, and its mesh has {}",
                             layer.origin.name, layer.uvwSource & 0xFFFF, span.mesh.vertices->uvChannels));
        }
    }

    Scene& scene_;
    Table<bool, Layer> seen_;
    Table<bool, Layer> lacksChannel_;
    std::set<TextureId> oddCubes_;
};

} // namespace

void checkMaterials(Scene& scene) {
    reportUnpaintedParts(scene);
    MistakeFinder finder(scene);
    for (const Span& span : scene.spans) {
        finder.examine(span);
    }
}

} // namespace ageview::scene
