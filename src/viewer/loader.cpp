#include "viewer/loader.h"

#include "base/text.h"

namespace ageview::viewer {
namespace {

scene::LoadOptions withoutLostPages(scene::LoadOptions options, const fs::path& path) {
    if (!options.pages.empty()) {
        const format::AgeFolder age = format::openAgeFolder(path);
        std::erase_if(options.pages, [&](const auto& choice) {
            return std::ranges::none_of(
                age.pages, [&](const format::PageFile& page) { return equalsIgnoringCase(page.name, choice.first); });
        });
    }
    return options;
}

} // namespace

Loading::Loading(fs::path agePath, scene::LoadOptions loadOptions, PageNames names)
    : path(std::move(agePath)), options(std::move(loadOptions)), result(std::async(std::launch::async, [this, names] {
          scene::LoadOptions used = names == PageNames::Typed ? options : withoutLostPages(options, path);
          scene::Scene scene = scene::loadScene(path, used, progress);
          progress.advance(0); // If it was cancelled, the scene is freed on this thread.
          requireLoadedPage(scene);
          return std::pair(std::move(scene), std::move(used));
      })) {}

scene::Scene Loading::take() {
    auto loaded = result.get();
    options = std::move(loaded.second);
    return std::move(loaded.first);
}

Loading& Loader::start(fs::path path, scene::LoadOptions options, PageNames names) {
    cancel();
    ++startedCount_;
    current_ = std::make_unique<Loading>(std::move(path), std::move(options), names);
    return *current_;
}

void Loader::cancel() {
    if (current_) {
        current_->progress.cancel();
        cancelled_.push_back(std::move(current_));
    }
}

std::unique_ptr<Loading> Loader::takeFinished() {
    std::erase_if(cancelled_, [](const auto& loading) { return !loading->running(); });
    return current_ && !current_->running() ? std::move(current_) : nullptr;
}

bool Loader::windingDown() const {
    return std::ranges::any_of(cancelled_, [](const auto& loading) { return loading->running(); });
}

} // namespace ageview::viewer
