#include "viewer/photo.h"

#include "base/command_line.h"
#include "base/text.h"
#include "export/metadata.h"
#include "viewer/setting_options.h"
#include "viewer/view_options.h"

namespace ageview::viewer {
namespace {

// Keywords that the PNG standard defines, so that other programs show them.
constexpr std::string_view kCommandKeyword = "Comment";
constexpr std::string_view kVersionKeyword = "Source";

} // namespace

std::string versionOf(const scene::Scene& scene) {
    const std::vector<format::Page>& pages = scene.records->pages();
    const auto page = std::ranges::find_if(pages, [](const format::Page& each) { return each.file != nullptr; });
    return std::string(page == pages.end() ? "" : nameOf(page->header.game));
}

std::optional<PhotoLabel> PhotoLabel::of(ByteView file) {
    const std::optional<std::string> command = exports::findPngText(file, kCommandKeyword);
    return command && command->starts_with("ageview render ")
               ? std::optional(PhotoLabel{*command, exports::findPngText(file, kVersionKeyword).value_or("")})
               : std::nullopt;
}

Photo::Photo(const Document& shown, Extent size, const plan::Settings& quality) {
    auto [request, whole] = copyView(shown);
    request.size = size;
    request.settings = withQualityOf(quality, request.settings);
    request.settings.occluders = false; // `render` flies.
    repeatable_ = whole;

    // Camera, time and history are the request's, as `render` will have them, and not those they were rounded from.
    ViewRequest lens{.size = size, .seconds = request.seconds, .settings = request.settings};
    requestCamera(lens, shown.camera);
    document_ = std::make_unique<Document>(shown.sharedScene, shown.loadOptions, world::Arrival{"", request.variables});
    applyRequest(lens, *document_);
    document_->story.history = world::History(request.events);
    document_->visibility = shown.visibility;
    document_->update();

    std::vector<std::string> words = argumentsFor(shown.scene.path.filename(), shown.loadOptions, request);
    words.insert(words.begin(), {"ageview", "render"});
    words.insert(words.end(), {"-o", "photo.png"});
    label_ = {toUtf8(commandLineOf(words)), versionOf(shown.scene)};
}

Bytes Photo::encode(const Image& image) const {
    Bytes file = encodePng(image);
    exports::addPngText(file, kVersionKeyword, label_.version);
    exports::addPngText(file, kCommandKeyword, label_.command);
    return file;
}

} // namespace ageview::viewer
