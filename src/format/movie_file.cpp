#include "format/movie_file.h"

#include "base/error.h"
#include "base/text.h"
#include "format/limits.h"

#include <fmt/format.h>

#include <algorithm>

namespace ageview::format {
namespace {

fs::path installedFfmpeg() {
    fs::path program = findProgram("ffmpeg");
    if (program.empty()) {
        throw Error("ffmpeg is not installed. Put it on the PATH, or beside ageview");
    }
    return program;
}

/// The lists keep a file that is really a playlist from leading ffmpeg to other files, or to the network.
std::vector<std::string> ffmpegArguments(const fs::path& movie, const std::vector<std::string>& output) {
    std::vector<std::string> arguments{"-nostdin",
                                       "-protocol_whitelist",
                                       "file",
                                       "-format_whitelist",
                                       "bink,matroska,webm,avi",
                                       "-max_pixels",
                                       std::to_string(areaOf(Extent(limits::kMovieSide))),
                                       "-i",
                                       "file:" + utf8(absolutePath(movie)),
                                       "-map",
                                       "0:v:0"};
    arguments.insert(arguments.end(), output.begin(), output.end());
    arguments.emplace_back("-");
    return arguments;
}

} // namespace

MovieFile probeMovie(const fs::path& path) {
    // This lists the packets without decoding them: some lines of heading, then "stream, dts, pts, duration, …".
    const ChildProcess lister(installedFfmpeg(), ffmpegArguments(path, {"-c", "copy", "-f", "framecrc"}));
    Bytes listing;
    for (Bytes chunk(1 << 16); listing.size() < limits::kTextBytes && !chunk.empty();) {
        chunk.resize(lister.read(chunk));
        listing.insert(listing.end(), chunk.begin(), chunk.end());
    }
    MovieFile file{path};
    double secondsInTick = 0;
    std::vector<double> ticks;
    double lastDuration = 1;
    for (const std::string_view line : split(asText(listing), "\r\n")) {
        const std::vector<std::string_view> words = split(line, " ,:/x");
        const auto number = [&](std::size_t i) {
            return i < words.size() ? parseNumber<double>(words[i]).value_or(0) : 0;
        };
        if (line.starts_with("#tb")) {
            secondsInTick = number(2) / std::max(number(3), 1.0);
        } else if (line.starts_with("#dimensions")) {
            file.size = glm::clamp(glm::dvec2(number(2), number(3)), 0.0, 1e6);
        } else if (!line.starts_with('#')) {
            ticks.push_back(number(2));
            lastDuration = number(3);
        }
    }
    if (ticks.empty() || areaOf(file.size) == 0 || secondsInTick <= 0) {
        throw Error("ffmpeg finds no Bink, WebM or AVI video in it");
    }
    if (std::max(file.size.x, file.size.y) > limits::kMovieSide) {
        throw Error(fmt::format("it exceeds the limit of {} pixels a side", limits::kMovieSide));
    }
    const auto [first, last] = std::ranges::minmax(ticks);
    file.frameCount = static_cast<int>(ticks.size());
    const double ticksInFrame = last > first ? (last - first) / (file.frameCount - 1) : std::max(lastDuration, 1.0);
    file.framesPerSecond = 1 / (ticksInFrame * secondsInTick);
    return file;
}

MovieDecoder::MovieDecoder(const MovieFile& file, int firstFrame)
    // Frames are counted and not sought: a Bink file has one key frame. Even times keep ffmpeg from repeating any.
    : process_(installedFfmpeg(),
               ffmpegArguments(file.path, {"-vf", fmt::format("trim=start_frame={},settb=1/25,setpts=N", firstFrame),
                                           "-r", "25", "-s", fmt::format("{}x{}", file.size.x, file.size.y), "-pix_fmt",
                                           "rgba", "-f", "rawvideo"})),
      size_(file.size), position_(firstFrame) {}

Image MovieDecoder::read() {
    Image image(size_);
    const std::span bytes(reinterpret_cast<std::uint8_t*>(image.pixels.data()), image.pixels.size() * sizeof(Rgba));
    if (process_.read(bytes) < bytes.size()) {
        throw Error(fmt::format("ffmpeg cannot decode its frame {}", position_));
    }
    ++position_;
    return image;
}

} // namespace ageview::format
