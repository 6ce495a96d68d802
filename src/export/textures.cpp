#include "export/textures.h"

#include "base/parallel.h"
#include "export/dds.h"
#include "export/file_names.h"
#include "export/output.h"

#include <fmt/format.h>

namespace ageview::exports {
namespace {

const char* extensionFor(TextureFormat format) {
    return format == TextureFormat::Png ? ".png" : ".dds";
}

/// One name for each file that the texture makes.
std::vector<std::string> namesFor(std::string_view name, bool cube, TextureFormat format) {
    if (!cube || format == TextureFormat::Dds) {
        return {std::string(name)};
    }
    std::vector<std::string> names(kFaceSuffixes.size());
    std::ranges::transform(kFaceSuffixes, names.begin(),
                           [&](const char* suffix) { return safeFileName(name, 90) + suffix; });
    return names;
}

void write(const std::vector<format::Texels>& faces, const std::vector<fs::path>& paths, TextureFormat format) {
    for (std::size_t i = 0; i < paths.size(); ++i) {
        writeOutput(paths[i], format == TextureFormat::Png ? encodePng(faces[i].image(0)) : encodeDds(faces));
    }
}

} // namespace

fs::path saveTexture(const std::vector<format::Texels>& faces, const fs::path& path, TextureFormat format) {
    const std::vector<std::string> names = namesFor(utf8(path.stem()), faces.size() > 1, format);
    std::vector<fs::path> paths(names.size(), path);
    for (std::size_t i = 0; i < names.size() && names.size() > 1; ++i) {
        paths[i] = unusedPath(path.parent_path(), names[i], extensionFor(format));
    }
    write(faces, paths, format);
    return paths.front();
}

SavedTextures saveTextures(const scene::Scene& scene, const fs::path& folder, TextureFormat format,
                           Progress& progress) {
    if (std::error_code error; !fs::create_directories(folder, error) && error) {
        throw Error(fmt::format("cannot make the folder {}: {}", utf8(folder), error.message()));
    }
    FileNames names;
    std::vector<std::pair<scene::TextureId, std::vector<fs::path>>> jobs;
    for (const scene::TextureId id : scene.textures.ids()) {
        if (const scene::Texture& texture = scene.textures[id]; texture.bitmap() != nullptr) {
            jobs.emplace_back().first = id;
            for (const std::string& name : namesFor(texture.origin.name, texture.isCube(), format)) {
                jobs.back().second.push_back(folder / pathFromUtf8(names.take(name) + extensionFor(format)));
                checkOutput(jobs.back().second.back());
            }
        }
    }

    progress.expect(jobs.size());
    std::vector<std::string> faults(jobs.size());
    parallelFor(jobs.size(), [&](std::size_t i) {
        std::vector<format::Texels> faces;
        try {
            faces = scene.textures[jobs[i].first].readFaces();
        } catch (const Error& error) {
            faults[i] = error.what();
            jobs[i].second.clear();
        }
        write(faces, jobs[i].second, format);
        progress.advance(1);
    });

    SavedTextures saved;
    for (std::size_t i = 0; i < jobs.size(); ++i) {
        saved.files += jobs[i].second.size();
        if (!faults[i].empty()) {
            saved.problems.push_back(scene.unreadableTexture(jobs[i].first, faults[i]));
        }
    }
    return saved;
}

} // namespace ageview::exports
