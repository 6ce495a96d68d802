#include "ui/photo/taking.h"

#include "base/platform.h"
#include "export/file_names.h"
#include "export/film.h"
#include "export/output.h"
#include "inspect/figures.h"
#include "render/tiled_picture.h"
#include "ui/dialogs/file_dialogs.h"
#include "ui/photo/photo_mode.h"
#include "viewer/photo.h"
#include "viewer/tour/flight.h"

#include <fmt/format.h>

namespace ageview::ui {
namespace {

/// The name is chosen last, and under a lock, so that two windows cannot choose the same.
fs::path saveInPictures(std::string_view name, ByteView png) {
    const fs::path folder = platform::userFolder(platform::UserFolder::Pictures);
    fs::path path;
    platform::whileLocked(folder, [&] {
        path = exports::unusedPath(folder, name, ".png");
        exports::writeOutput(path, png);
    });
    return path;
}

std::shared_ptr<const viewer::Photo> photoOf(const Workspace& workspace) {
    const plan::Settings& own = workspace.document().settings;
    const plan::Settings quality{.msaa = workspace.device.samplesFor(own),
                                 .anisotropy = workspace.device.anisotropyFor(own),
                                 .scale = workspace.preferences.supersample ? 2.0F : 1.0F};
    return std::make_shared<const viewer::Photo>(workspace.document(), photoSize(workspace), quality);
}

/// With no path, into Pictures.
void startPhoto(Workspace& workspace, const fs::path& chosen) {
    const std::shared_ptr<const viewer::Photo> photo = photoOf(workspace);
    const Document& still = photo->document();
    const auto picture = std::make_shared<render::TiledPicture>(still.size, still.settings);
    const auto drawTile = [picture, photo, shown = workspace.picture](Progress& progress) {
        const Document& document = photo->document();
        picture->drawNextTile(shown->renderer, document.pose, document.camera, document.settings);
        progress.advance(1);
        return picture->done();
    };
    const auto write = [picture, photo, chosen, name = workspace.titleOf(still.scene.path)](Progress& progress) {
        const Image& image = picture->image();
        const bool labelled = chosen.empty() || exports::extensionOf(chosen) == "png";
        const Bytes file = labelled ? photo->encode(image) : encodeJpeg(image);
        progress.advance(1); // What was cancelled is not written.
        requireUnchangedPages(photo->document().scene);
        const fs::path path = chosen.empty() ? saveInPictures(name, file) : chosen;
        if (!chosen.empty()) {
            exports::writeOutput(path, file);
        }
        const auto list = [path, small = viewer::noWiderThan(image, viewer::Thumbnail::kCardSize.x)](Workspace& w) {
            remember(w.preferences.photos, path, kMaxPhotos);
            w.cardPictures.keep(viewer::Thumbnail::ofPhoto(viewer::spelledAlike(path)), small);
        };
        return Job::Result{
            fmt::format("Saved {}, {}{}", fileNameOf(path), inspect::extentText(image.size),
                        labelled && !photo->repeatable() ? ". Its command cannot say all that it shows." : ""),
            path, labelled ? std::function(list) : nullptr};
    };
    workspace.job = std::make_unique<Job>("Saving the photo", drawTile, write);
    workspace.job->progress.expect(picture->tileCount() + 1);
}

/// A frame is drawn here while the one before is written on another thread.
class Recording {
public:
    Recording(const Workspace& workspace, const fs::path& path)
        : scene_(workspace.document().sharedScene), size_(filmSize(workspace.preferences)),
          flight_(workspace.screen.draft.tour, workspace.document()), film_(exports::startFilm(path, size_, kRate)) {}

    [[nodiscard]] std::size_t frameCount() const { return flight_.frameCount(kRate); }

    /// Returns whether all are drawn.
    bool drawFrames(render::Renderer& renderer, Progress& progress) {
        constexpr double kMillisecondsInTurn = 50;
        for (const Stopwatch watch; next_ < frameCount() && watch.milliseconds() < kMillisecondsInTurn;) {
            if (writing_.valid() && writing_.wait_for(std::chrono::milliseconds(10)) != std::future_status::ready) {
                continue;
            }
            awaitWriting();
            const Document& now = flight_.at(static_cast<double>(next_++) / kRate);
            plan::Settings settings = now.drawnWith();
            settings.scale = std::max(settings.scale, 1.0F);
            writing_ = std::async(
                std::launch::async,
                [this, frame = drawInTiles(renderer, now.pose, now.camera, settings, size_)] { film_->add(frame); });
            progress.setItem(fmt::format("frame {} of {}", next_, frameCount()));
            progress.advance(1);
        }
        return next_ == frameCount();
    }

    void finish(const Progress& progress) {
        awaitWriting();
        requireUnchangedPages(*scene_);
        film_->finish(progress);
    }

private:
    static constexpr int kRate = viewer::kUsualFramesPerSecond;

    void awaitWriting() {
        if (writing_.valid()) {
            writing_.get();
        }
    }

    std::shared_ptr<const scene::Scene> scene_;
    Extent size_;
    viewer::Flight flight_;
    std::unique_ptr<exports::Film> film_;
    std::size_t next_ = 0;
    std::future<void> writing_; ///< Last, so that the thread ends before the rest goes.
};

void startRecording(Workspace& workspace, const fs::path& path) {
    workspace.screen.draft.playing = false;
    const auto recording = std::make_shared<Recording>(workspace, path);
    workspace.job = std::make_unique<Job>(
        "Recording",
        [recording, shown = workspace.picture](Progress& progress) {
            return recording->drawFrames(shown->renderer, progress);
        },
        [recording, path](const Progress& progress) {
            recording->finish(progress);
            return Job::Result{"Saved " + fileNameOf(path), path};
        });
    workspace.job->progress.expect(recording->frameCount());
}

} // namespace

void savePhoto(Workspace& workspace) {
    startPhoto(workspace, {});
}

void savePhotoAs(Workspace& workspace) {
    askWhereToSave(workspace, {"Save the photo",
                               workspace.titleOf(workspace.scene().path),
                               {".png", ".jpg"},
                               startPhoto,
                               platform::UserFolder::Pictures});
}

Extent filmSize(const Preferences& preferences) {
    return {preferences.filmHeight * 16 / 9, preferences.filmHeight};
}

void recordTourAs(Workspace& workspace) {
    const bool video = exports::canEncodeVideo();
    askWhereToSave(workspace, {video ? "Record the fly-through" : "Record a folder of pictures; a video needs ffmpeg",
                               workspace.titleOf(workspace.scene().path),
                               video ? std::vector<std::string>{".mp4", ".webm"} : std::vector<std::string>{""},
                               startRecording, platform::UserFolder::Videos});
}

} // namespace ageview::ui
