#include "ui/home/card_pictures.h"

#include "ui/widgets/timing.h"

namespace ageview::ui {

bool CardPictures::draw(const Rect& rect, const viewer::Thumbnail& thumbnail, float rounding, ImDrawFlags corners) {
    if (!ImGui::IsRectVisible(toIm(rect.min), toIm(rect.max))) {
        prepare(thumbnail);
        return false;
    }
    const bool large = rect.width() * ImGui::GetIO().DisplayFramebufferScale.x > 1.2F * viewer::Thumbnail::kCardSize.x;
    const int width = large ? viewer::Thumbnail::kBannerSize.x : viewer::Thumbnail::kCardSize.x;
    const auto entry = entries_.find({thumbnail.key, width});
    if (entry == entries_.end() || entry->second.outdated) {
        wanted_.emplace_back(thumbnail, width);
        return false;
    }
    entry->second.frame = ImGui::GetFrameCount();
    fillWithImage(rect, entry->second.preview.name(), entry->second.preview.size(), rounding, corners);
    return true;
}

void CardPictures::keep(const viewer::Thumbnail& thumbnail, const Image& picture) {
    thumbnailer_.keep(thumbnail, picture);
    for (auto& [name, entry] : entries_) {
        entry.outdated |= name.first == thumbnail.key;
    }
}

void CardPictures::poll() {
    constexpr std::size_t kMostOutOfSight = 64;
    constexpr double kPollSeconds = 0.1;
    const int frame = ImGui::GetFrameCount();
    const bool crowded = entries_.size() > kMostOutOfSight;
    std::erase_if(entries_, [&](const auto& each) {
        return each.second.frame != frame && (each.second.outdated || (crowded && !wanted_.empty()));
    });

    std::vector<viewer::Thumbnailer::Wish> wishes;
    wishes.reserve(wanted_.size() + later_.size());
    for (const auto& [thumbnail, width] : wanted_) {
        wishes.push_back({&thumbnail, width});
    }
    for (const viewer::Thumbnail& thumbnail : later_) {
        wishes.push_back({&thumbnail});
    }
    for (const viewer::Thumbnailer::Delivery& delivery : thumbnailer_.poll(wishes)) {
        entries_.try_emplace({delivery.key, *delivery.width},
                             Entry{render::Preview(*delivery.picture, render::Preview::Magnified::Smooth), frame});
        wakeIn(0);
    }
    if (thumbnailer_.busy() && !wishes.empty()) {
        wakeIn(thumbnailer_.reads() ? 0.01 : kPollSeconds);
    }
    wanted_.clear();
    later_.clear();
}

} // namespace ageview::ui
