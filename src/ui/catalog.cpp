#include "ui/catalog.h"

#include "base/text.h"

namespace ageview::ui {

const inspect::NameIndex& Catalog::names() {
    return names_.get([&] { return inspect::NameIndex(*scene_); });
}

const inspect::Outline& Catalog::outline() {
    return outline_.get([&] { return inspect::Outline(*scene_); });
}

std::vector<inspect::Cause> Catalog::causesOf(const inspect::Subject& subject) {
    return causes_.get([&] { return inspect::causesIn(*scene_); })[subject];
}

const std::vector<scene::TextureId>& Catalog::textures(const std::string& filter) {
    const auto nameOf = [&](scene::TextureId id) -> std::string_view { return scene_->textures[id].origin.name; };
    const std::vector<scene::TextureId>& all = allTextures_.get([&] {
        std::vector<scene::TextureId> ids;
        for (const scene::TextureId id : scene_->textures.ids()) {
            ids.push_back(id);
        }
        std::ranges::stable_sort(ids, inspect::inNaturalOrder, nameOf);
        return ids;
    });
    return textures_.get(filter, [&] {
        std::vector<scene::TextureId> ids;
        std::ranges::copy_if(all, std::back_inserter(ids), [&, query = inspect::Query(filter)](scene::TextureId id) {
            return query.finds(nameOf(id));
        });
        return ids;
    });
}

const std::vector<fs::path>& Catalog::neighbours() {
    return neighbours_.get([&] { return format::findAges(absolutePath(scene_->path).parent_path()); });
}

const std::vector<scene::SpanId>& Catalog::spansOf(const inspect::Subject& subject) {
    constexpr std::size_t kMostKept = 500;
    if (!spans_.contains(subject)) {
        if (spans_.size() >= kMostKept) {
            spans_.clear();
        }
        spans_[subject] = inspect::spansOf(*scene_, subject);
    }
    return spans_[subject];
}

} // namespace ageview::ui
