#pragma once

#include "base/stopwatch.h"
#include "ui/ambience.h"
#include "ui/document.h"
#include "ui/file_watcher.h"
#include "ui/host.h"
#include "ui/job.h"
#include "ui/preferences.h"

#include <functional>
#include <future>

namespace ageview::ui {

/// An age that is being read on another thread. Destroying it cancels that, and waits for the thread.
struct Loading {
    Loading(fs::path agePath, scene::LoadOptions loadOptions);
    Loading(const Loading&) = delete;
    Loading& operator=(const Loading&) = delete;
    ~Loading() { progress.cancel(); }

    [[nodiscard]] bool running() const { return result.wait_for(std::chrono::seconds(0)) != std::future_status::ready; }

    fs::path path;
    scene::LoadOptions options;
    std::optional<render::ViewRequest> view; ///< Nothing: keep the view of the document that it replaces.
    bool unasked = false;                    ///< The files have changed, and may still be half written.
    fs::file_time_type started = fs::file_time_type::clock::now();
    Progress progress;
    std::future<scene::Scene> result; ///< Last, so that the thread ends before the rest goes.
};

struct Notice {
    std::string text;
    bool error = false; ///< An error stays until it is dismissed.
    float secondsLeft = 0;
};

/// The state that all panels share.
class Workspace {
public:
    enum class Tab { Outliner, Textures, Age, State, Properties, Frame, View, Problems };

    Workspace(Host& window, render::Device& glDevice, Preferences stored)
        : host(window), device(glDevice), preferences(std::move(stored)) {}

    /// Starts loading an age or a page; a game folder with several ages opens the browser there. Until the load is
    /// done, and if it fails, the present age stays.
    void open(const fs::path& path);
    void open(const fs::path& path, scene::LoadOptions options, const render::ViewRequest& view);

    /// Reads the present age again, keeping camera and selection.
    void reload(scene::LoadOptions options);

    /// Carries on with what runs beside the frames: loading, the job, and watching the files.
    void poll();
    /// Starts a reload if the files have changed and come to rest.
    void lookAtFiles();

    /// Brings the document's sounds into line with its camera.
    void playSounds();

    /// The view that a newly opened age gets.
    [[nodiscard]] render::ViewRequest preferredView() const;

    /// Applies a change to the picture now, and remembers it for later runs.
    void changeSettings(const std::function<void(render::Settings&)>& change);

    /// Gives up the load and the job at once. Their threads end in their own time.
    void cancel();
    /// Whether any such thread has yet to be seen off by `poll`. The destructor would wait for it.
    [[nodiscard]] bool windingDown() const { return !cancelledLoads_.empty() || !cancelledJobs_.empty(); }

    void notify(std::string text, bool error = false, float seconds = 5);

    /// Selects, and brings the properties forward.
    void reveal(const Subject& subject);

    Host& host;
    render::Device& device;
    Preferences preferences;
    std::unique_ptr<Document> document;
    std::uint64_t documentCount = 0; ///< Tells panels that ids they have kept are void.
    std::unique_ptr<Loading> loading;
    std::unique_ptr<Job> job; ///< It may use the document, and so comes after it.
    bool watching = false;
    std::vector<Notice> notices;
    Extent viewportSize{1280, 720};

    // What is on screen.
    bool panelsHidden = false;
    bool keySheetOpen = false;
    std::optional<fs::path> browsing; ///< The folder that the Open dialog shows, while it is open.
    scene::TextureId viewedTexture;
    std::optional<Tab> tabToShow;
    bool focusSearch = false;
    bool busy = false; ///< Set by whatever needs another frame at once.

private:
    void cancelLoading();
    void finishLoading();
    void adopt(scene::Scene scene, const Loading& loaded);

    std::vector<std::unique_ptr<Loading>> cancelledLoads_;
    std::vector<std::unique_ptr<Job>> cancelledJobs_; ///< The document stays for as long as these do.
    Ambience ambience_;
    /// What was asked for along with a game folder. It goes to the age that is chosen there.
    std::optional<std::pair<scene::LoadOptions, render::ViewRequest>> unspent_;
    std::optional<FileWatcher> watcher_;
    Stopwatch sinceLook_;
};

} // namespace ageview::ui
