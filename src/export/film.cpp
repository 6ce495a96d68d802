#include "export/film.h"

#include "base/child_process.h"
#include "base/error.h"
#include "base/interruption.h"
#include "base/output_file.h"
#include "base/platform.h"
#include "base/text.h"
#include "export/output.h"

#include <fmt/format.h>

namespace ageview::exports {
namespace {

class NumberedPictures : public Film {
public:
    explicit NumberedPictures(fs::path folder) : folder_(std::move(folder)) {
        if (std::error_code error; !fs::create_directories(folder_, error) && error) {
            throw Error(fmt::format("cannot make the folder {}: {}", utf8(folder_), error.message()));
        }
    }

    void add(const Image& frame) override { writeOutput(framePath(folder_, ++count_), encodePng(frame)); }
    void finish(const Progress& /*progress*/) override {}

private:
    fs::path folder_;
    std::size_t count_ = 0;
};

/// The codec is the one that ffmpeg prefers for the container: H.264 and VP9, if it has them.
std::vector<std::string> encoderArguments(bool webm, Extent size, int framesPerSecond, const fs::path& file) {
    // Players expect even sides, half the resolution in colour, and BT.709.
    // A build without x264 ignores the quality, and goes by a bit rate whose default is very low.
    const std::int64_t bitsPerSecond = std::int64_t{size.x} * size.y * framesPerSecond / 4;
    const std::string options =
        fmt::format("-v error -f rawvideo -pixel_format rgba -video_size {}x{} -framerate {} -i pipe:0 "
                    "-vf scale=ceil(iw/2)*2:ceil(ih/2)*2:out_color_matrix=bt709 -pix_fmt yuv420p "
                    "-colorspace bt709 -color_primaries bt709 -color_trc bt709 {} -y",
                    size.x, size.y, framesPerSecond,
                    webm ? "-crf 28 -b:v 0 -cpu-used 4 -row-mt 1 -f webm"
                         : fmt::format("-crf 18 -b:v {} -movflags +faststart -f mp4",
                                       std::clamp<std::int64_t>(bitsPerSecond, 1'000'000, 200'000'000)));
    const std::vector<std::string_view> words = split(options, " ");
    std::vector<std::string> arguments(words.begin(), words.end());
    arguments.push_back("file:" + utf8(absolutePath(file)));
    return arguments;
}

class Video : public Film {
public:
    Video(fs::path path, Extent size, int framesPerSecond)
        : path_(std::move(path)), temporary_(temporaryBeside(linkTarget(path_))),
          encoder_(findProgram("ffmpeg"),
                   encoderArguments(extensionOf(path_) == "webm", size, framesPerSecond, temporary_),
                   ChildProcess::Role::Sink) {}
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
    ~Video() override { discard(); }

    void add(const Image& frame) override {
        if (!encoder_.write({&frame.pixels.front().r, frame.pixels.size() * sizeof(Rgba)})) {
            awaitEncoder();
            fail("ffmpeg has stopped early");
        }
    }

    void finish(const Progress& progress) override {
        awaitEncoder();
        progress.throwIfCancelled();
        checkOutput(path_);
        platform::copyProtection(linkTarget(path_), temporary_);
        if (const std::error_code error = platform::replaceFile(temporary_, linkTarget(path_))) {
            fail(error.message());
        }
    }

private:
    [[noreturn]] void fail(std::string_view cause) const {
        throw Error(fmt::format("cannot write {}: {}", utf8(path_), cause));
    }

    void awaitEncoder() {
        encoder_.closeInput();
        const Bytes messages = encoder_.readToEnd();
        const std::vector<std::string_view> lines = split(asText(messages), "\r\n");
        // Some versions end with status 0 when the disk fills up as they finish the file.
        if (!encoder_.wait() || !lines.empty()) {
            fail(lines.empty() ? "ffmpeg has failed" : fmt::format("ffmpeg says: {:.300}", toUtf8(lines.front())));
        }
    }

    void discard() const {
        encoder_.kill();
        encoder_.wait();
        std::error_code ignored;
        fs::remove(temporary_, ignored);
    }

    fs::path path_;
    fs::path temporary_;
    ChildProcess encoder_;
    platform::OnInterruption undoing_{[this] { discard(); }};
};

} // namespace

bool namesVideo(const fs::path& path) {
    return extensionOf(path) == "mp4" || extensionOf(path) == "webm";
}

bool canEncodeVideo() {
    return !findProgram("ffmpeg").empty();
}

void checkFilm(const fs::path& path) {
    if (!namesVideo(path)) {
        return checkWritableFolder(path);
    }
    if (!canEncodeVideo()) {
        throw Error("cannot make a video without ffmpeg; install it, or name a folder for numbered pictures instead");
    }
    if (platform::isDevice(path)) {
        throw Error(fmt::format("cannot write {}: a video needs a plain file", utf8(path)));
    }
    checkOutput(path);
}

std::unique_ptr<Film> startFilm(const fs::path& path, Extent size, int framesPerSecond) {
    checkFilm(path);
    if (namesVideo(path)) {
        const platform::Uninterrupted starting; // The encoder runs before the video is ready to undo its work.
        return std::make_unique<Video>(path, size, framesPerSecond);
    }
    return std::make_unique<NumberedPictures>(path);
}

fs::path framePath(const fs::path& folder, std::size_t number) {
    return folder / fmt::format("frame-{:06}.png", number);
}

} // namespace ageview::exports
