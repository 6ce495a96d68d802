#pragma once

#include "base/child_process.h"
#include "base/stopwatch.h"
#include "viewer/background.h"
#include "viewer/bookmark.h"
#include "viewer/library/listed_game.h"
#include "viewer/library/thumbnail_cache.h"

namespace ageview::viewer {

Image noWiderThan(const Image& image, int width);

/// A picture for a card, and how to make it.
struct Thumbnail {
    static constexpr Extent kCardSize{512, 288};
    static constexpr Extent kBannerSize{1280, 720};

    /// From its link-in point.
    static Thumbnail of(const ListedAge& age);
    static Thumbnail bannerOf(const ListedAge& age);
    static Thumbnail of(const Bookmark& bookmark);
    /// Large enough for the banner. `time` tells it from earlier visits.
    static Thumbnail ofVisit(const Bookmark& view, std::int64_t time);
    static Thumbnail ofPhoto(const fs::path& file);

    std::string key; ///< The same whenever the picture is.
    Extent size = kCardSize;
    fs::path path; ///< Of the age or the photo.
    std::optional<Bookmark> view;
    bool photo = false;
};

/// Fetches thumbnails from the cache, and has the missing ones drawn one at a time by `ageview render`. In a process of
/// its own, an age that is huge, damaged or on a dead drive costs the window nothing.
class Thumbnailer {
public:
    struct Wish {
        const Thumbnail* thumbnail;
        std::optional<int> width; ///< Nothing: it need only be in the cache.
    };
    struct Delivery {
        std::string key;
        std::optional<int> width;
        std::optional<Image> picture; ///< At most that wide. Nothing if there is none, or none was wanted.
        bool exists = false;
    };

    /// With no program, no age is drawn.
    Thumbnailer(fs::path program, ThumbnailCache cache) : program_(std::move(program)), cache_(std::move(cache)) {}
    Thumbnailer(const Thumbnailer&) = delete;
    Thumbnailer& operator=(const Thumbnailer&) = delete;
    ~Thumbnailer() { stop(); }

    /// Works on these, the first ones first, and returns the pictures that have become ready.
    std::vector<Delivery> poll(std::span<const Wish> wishes);
    /// Whether the last `poll` left anything to do.
    [[nodiscard]] bool busy() const { return reading_.valid() || drawing_.valid(); }
    /// Whether that is only a moment's work in the cache.
    [[nodiscard]] bool reads() const { return reading_.valid(); }
    /// Gives up the one that is being drawn.
    void stop();
    /// Whether any thread is running. The destructor would wait for it.
    [[nodiscard]] bool windingDown() const;

    /// For a picture that the window has at hand.
    void keep(const Thumbnail& thumbnail, const Image& picture);
    [[nodiscard]] bool failed(const std::string& key) const;
    /// Those that failed will be tried again.
    void retry();
    [[nodiscard]] std::size_t drawnCount() const { return drawnCount_; }

private:
    enum class Status { Missing, Made, Failed };

    void startReading(std::span<const Wish> wishes);
    void startDrawing(const Wish& wish);

    fs::path program_;
    ThumbnailCache cache_;
    std::map<std::string, Status> statuses_;
    std::future<std::vector<Delivery>> reading_;
    std::future<Delivery> drawing_;
    std::string drawnKey_;
    std::shared_ptr<ChildProcess> child_;
    Stopwatch sinceDrawing_;
    std::vector<std::future<Delivery>> givenUp_;
    std::size_t drawnCount_ = 0;
};

} // namespace ageview::viewer
