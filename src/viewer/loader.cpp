#include "viewer/loader.h"

namespace ageview::viewer {

Loading::Loading(fs::path agePath, scene::LoadOptions loadOptions)
    : path(std::move(agePath)), options(std::move(loadOptions)), result(std::async(std::launch::async, [this] {
          scene::Scene scene = scene::loadScene(path, options, progress);
          progress.advance(0); // If it was cancelled, the scene is freed on this thread.
          requireLoadedPage(scene);
          return scene;
      })) {}

Loading& Loader::start(fs::path path, scene::LoadOptions options) {
    cancel();
    ++startedCount_;
    current_ = std::make_unique<Loading>(std::move(path), std::move(options));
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
