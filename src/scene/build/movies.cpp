#include "base/text.h"
#include "format/records/layer_animations.h"
#include "scene/build/builder.h"

#include <fmt/format.h>

namespace ageview::scene {
namespace {

/// Throws Error.
format::MovieFile movieFileOf(const Builder& builder, const std::string& storedName) {
    if (!builder.game) {
        throw Error("there is no game folder");
    }
    const fs::path path = format::findMovieFile(builder.game->dat().path(), storedName);
    for (const auto& [record, texture] : builder.movies) {
        if (texture && builder.scene.textures[texture].movie()->file.path == path) {
            return builder.scene.textures[texture].movie()->file;
        }
    }
    return format::probeMovie(path);
}

/// Myst V starts its looping movies from logic that no source gives, and stores lengths that are not the files'.
void fitClock(const Movie& movie, format::Game game, Clock& clock) {
    const bool startedByGame = isNew(game) && clock.loops;
    if (startedByGame || clock.end <= clock.begin) {
        clock.begin = clock.loopBegin = 0;
        clock.end = clock.loopEnd = static_cast<float>(movie.file.frameCount / movie.rate());
    }
    clock.running |= startedByGame;
}

/// Layers that fail for one cause, such as there being no ffmpeg, are one problem.
void reportMovie(Builder& builder, const RecordEntry& item, const std::string& name, const std::string& cause) {
    const auto [first, added] = builder.movieProblems.try_emplace(cause, builder.scene.problems.size());
    if (added) {
        builder.scene.problems.push_back(
            builder.scene.problem(Severity::Warning, ProblemKind::BadMovie, item.origin(),
                                  fmt::format("a still stands in for its movie: {} ({})", cause, name)));
    } else if (std::string& message = builder.scene.problems[first->second].message;
               message.size() < 400 && message.find(name) == std::string::npos) {
        message.insert(message.size() - 1, ", " + name);
    }
}

} // namespace

TextureId movieFor(Builder& builder, RecordEntry& item, TextureId underlay) {
    if (const auto known = builder.movies.find(item.record); known != builder.movies.end()) {
        return known->second;
    }
    Scene& scene = builder.scene;
    const std::string& name = item.as<format::LayerAnimation>()->movieFile;
    TextureId texture;
    try {
        if (builder.movies.size() >= format::limits::kMovies) {
            throw Error(fmt::format("the age exceeds the limit of {} movies", format::limits::kMovies));
        }
        const Movie movie{movieFileOf(builder, name), item.key().type != format::Class::plLayerAVI,
                          scene.wiring.idAt<Clock>(item.record),
                          underlay && !scene.textures[underlay].isCube() ? underlay : TextureId()};
        constexpr std::size_t kFramesInMemory = 8; // Ours, and those of ffmpeg.
        if (builder.afford(kFramesInMemory * areaOf(movie.file.size) * sizeof(Rgba), item, "this movie")) {
            fitClock(movie, item.game(), scene.clocks[movie.clock]);
            texture = scene.textures.add({item.origin(), movie});
        }
    } catch (const Error& error) {
        reportMovie(builder, item, toUtf8UpToNul(name), error.what());
    }
    return builder.movies[item.record] = texture;
}

} // namespace ageview::scene
