#include "viewer/library/thumbnailer.h"

#include "base/error.h"
#include "viewer/view_options.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace ageview::viewer {
namespace {

std::vector<std::string> renderArguments(const Thumbnail& thumbnail) {
    ViewRequest request = thumbnail.view ? requestFor(*thumbnail.view) : ViewRequest();
    request.size = thumbnail.size;
    request.settings.scale = thumbnail.size == Thumbnail::kCardSize ? 2 : 1;
    const Moment moment = thumbnail.view ? thumbnail.view->moment.value_or(Moment()) : Moment();
    std::vector<std::string> words = argumentsFor(thumbnail.path, moment.loadOptions(), request);
    words.insert(words.begin(), {"render", "-o", "-"});
    return words;
}

} // namespace

Image noWiderThan(const Image& image, int width) {
    return image.size.x <= width ? image : resized(image, {width, std::max(image.size.y * width / image.size.x, 1)});
}

Thumbnail Thumbnail::of(const ListedAge& age) {
    return {.key = fmt::format("age {} {}", age.stamp, utf8(age.path)), .path = age.path};
}

Thumbnail Thumbnail::bannerOf(const ListedAge& age) {
    return {"large " + of(age).key, kBannerSize, age.path};
}

Thumbnail Thumbnail::of(const Bookmark& bookmark) {
    Thumbnail thumbnail{.path = bookmark.path, .view = bookmark};
    thumbnail.key = fmt::format("{}", fmt::join(renderArguments(thumbnail), " "));
    return thumbnail;
}

Thumbnail Thumbnail::ofVisit(const Bookmark& view, std::int64_t time) {
    return {fmt::format("visit {} {}", time, utf8(view.path)), kBannerSize, view.path, view};
}

Thumbnail Thumbnail::ofPhoto(const fs::path& file) {
    return {.key = "photo " + utf8(file), .path = file, .photo = true};
}

std::vector<Thumbnailer::Delivery> Thumbnailer::poll(std::span<const Wish> wishes) {
    constexpr double kTimeoutMs = 120'000;
    std::erase_if(givenUp_, [](const auto& each) { return !isRunning(each); });
    std::vector<Delivery> ready = takeIfReady(reading_).value_or(std::vector<Delivery>());
    for (const Delivery& delivery : ready) {
        statuses_[delivery.key] = delivery.exists ? Status::Made : Status::Missing;
    }
    if (std::optional<Delivery> drawn = takeIfReady(drawing_)) {
        statuses_[drawn->key] = drawn->exists ? Status::Made : Status::Failed;
        child_.reset();
        ready.push_back(std::move(*drawn));
    } else if (drawing_.valid() && sinceDrawing_.milliseconds() > kTimeoutMs) {
        statuses_[drawnKey_] = Status::Failed;
        stop();
    }
    std::erase_if(ready, [](const Delivery& delivery) { return !delivery.picture; });

    // The wishes were made before these deliveries, and may ask for them still.
    std::vector<Wish> open(wishes.begin(), wishes.end());
    std::erase_if(open,
                  [&](const Wish& wish) { return std::ranges::count(ready, wish.thumbnail->key, &Delivery::key) > 0; });
    if (!reading_.valid()) {
        startReading(open);
    }
    for (const Wish& wish : open) {
        const auto status = statuses_.find(wish.thumbnail->key);
        if (!drawing_.valid() && status != statuses_.end() && status->second == Status::Missing) {
            startDrawing(wish);
        }
    }
    return ready;
}

void Thumbnailer::startReading(std::span<const Wish> wishes) {
    constexpr std::size_t kMostPictures = 8;
    std::vector<Delivery> orders;
    for (std::size_t pictures = 0; const Wish& wish : wishes) {
        const auto status = statuses_.find(wish.thumbnail->key);
        const bool due = status == statuses_.end() || (status->second == Status::Made && wish.width);
        if (due && (!wish.width || pictures++ < kMostPictures)) {
            orders.push_back({wish.thumbnail->key, wish.width});
        }
    }
    if (orders.empty()) {
        return;
    }
    reading_ = std::async(std::launch::async, [cache = cache_, orders]() mutable {
        for (Delivery& order : orders) {
            if (const std::optional<Image> picture = order.width ? cache.read(order.key) : std::nullopt) {
                order.picture = noWiderThan(*picture, *order.width);
            }
            order.exists = order.width ? order.picture.has_value() : cache.contains(order.key);
        }
        return orders;
    });
}

void Thumbnailer::startDrawing(const Wish& wish) {
    const Thumbnail& thumbnail = *wish.thumbnail;
    try {
        if (!thumbnail.photo) {
            child_ = std::make_shared<ChildProcess>(program_, renderArguments(thumbnail),
                                                    ChildProcess::Role::BackgroundSource);
        }
    } catch (const Error&) {
        statuses_[thumbnail.key] = Status::Failed;
        return;
    }
    ++drawnCount_;
    drawnKey_ = thumbnail.key;
    sinceDrawing_ = {};
    drawing_ = std::async(std::launch::async, [cache = cache_, child = child_, thumbnail, width = wish.width] {
        constexpr std::size_t kLargest = std::size_t{1} << 28;
        try {
            const Bytes file = child ? child->readToEnd() : readFile(thumbnail.path, kLargest);
            const Image picture = noWiderThan(decodeImageFile(file, kLargest), thumbnail.size.x);
            cache.write(thumbnail.key, encodeJpeg(picture));
            return Delivery{thumbnail.key, width, width ? std::optional(noWiderThan(picture, *width)) : std::nullopt,
                            true};
        } catch (const std::exception&) {
            return Delivery{thumbnail.key};
        }
    });
}

void Thumbnailer::stop() {
    if (child_) {
        std::exchange(child_, nullptr)->kill();
    }
    if (drawing_.valid()) {
        givenUp_.push_back(std::move(drawing_));
    }
}

bool Thumbnailer::windingDown() const {
    return isRunning(reading_) || isRunning(drawing_) || std::ranges::any_of(givenUp_, isRunning<Delivery>);
}

void Thumbnailer::keep(const Thumbnail& thumbnail, const Image& picture) {
    cache_.write(thumbnail.key, encodeJpeg(noWiderThan(picture, thumbnail.size.x)));
    statuses_.erase(thumbnail.key);
}

bool Thumbnailer::failed(const std::string& key) const {
    const auto status = statuses_.find(key);
    return status != statuses_.end() && status->second == Status::Failed;
}

void Thumbnailer::retry() {
    std::erase_if(statuses_, [](const auto& each) { return each.second == Status::Failed; });
}

} // namespace ageview::viewer
