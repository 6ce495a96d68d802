#pragma once

#include "base/stopwatch.h"
#include "viewer/change_tracker.h"
#include "viewer/command.h"
#include "viewer/file_watcher.h"
#include "viewer/journey.h"
#include "viewer/loader.h"
#include "viewer/navigation.h"
#include "viewer/undo_history.h"

namespace ageview::viewer {

/// Something to tell the user.
struct Notice {
    enum class Kind { Remark, Error, Undo, Reloaded, Problems };

    std::string text;
    Kind kind = Kind::Remark;
};

/// The open age and everything that changes it. The window, the command line and the tests all drive one.
class Viewer {
public:
    explicit Viewer(Bookmarks bookmarks = {}) : firstBookmarks_(std::move(bookmarks)) {}
    /// With an age that is already loaded, and waits for any pages that its state wants.
    /// Throws Error if the request names something that it lacks.
    Viewer(scene::Scene scene, scene::LoadOptions options, const ViewRequest& request);

    /// Throws Error, and changes nothing, if the command cannot be carried out.
    void run(const Command& command);
    /// While this is on, commands that change the same thing are undone together.
    void setDragging(bool dragging) { history_.setDragging(dragging); }
    [[nodiscard]] bool canUndo() const { return history_.canUndo(); }
    [[nodiscard]] bool canRedo() const { return history_.canRedo(); }
    void undo();
    void redo();

    /// Lets real time pass: for the camera, the age, and the fade of a link.
    void advance(const Steering& steering);
    /// Whether `advance` would change anything if the user did nothing.
    [[nodiscard]] bool moving() const;

    /// Takes in a load that has ended, which replaces the document, and watches the files.
    void poll();
    /// The same, but waits for as long as anything is loading.
    void finishLoading();
    /// Starts a reload if the files have changed and come to rest.
    void lookAtFiles();
    void cancelLoading();
    [[nodiscard]] const Loader& loader() const { return loader_; }

    [[nodiscard]] bool hasDocument() const { return document_ != nullptr; }
    [[nodiscard]] const Document& document() const { return *document_; }
    [[nodiscard]] const Bookmarks& bookmarks() const { return document_ ? document_->bookmarks : firstBookmarks_; }
    /// Tells whoever has kept ids that they are void.
    [[nodiscard]] std::uint64_t documentCount() const { return documentCount_; }
    /// The same, but not for a reload.
    [[nodiscard]] std::uint64_t ageCount() const { return ageCount_; }
    /// Changes whenever the time has moved otherwise than by passing.
    [[nodiscard]] std::uint64_t jumpCount() const { return jumpCount_; }
    [[nodiscard]] const Journey& journey() const { return journey_; }
    /// What the last reload found changed in the files, if they were being watched.
    [[nodiscard]] const std::optional<Changes>& changes() const { return changes_; }
    /// Whether that is being worked out, so that `poll` should be called soon.
    [[nodiscard]] bool comparing() const { return tracker_.busy(); }
    /// Whether the watched files have changed and cannot be loaded, so that the picture is of older ones.
    [[nodiscard]] bool stalled() const { return stalled_ && watching; }
    /// From 0 to 1, which is black, during a link.
    [[nodiscard]] float darkness() const { return darkness_; }
    std::vector<Notice> takeNotices() { return std::exchange(notices_, {}); }

    bool watching = false; ///< Whether to reload when the age's files change.

private:
    using SharedScene = std::shared_ptr<const scene::Scene>;
    /// Makes the document of a load that has ended.
    using Adopter = std::function<void(const SharedScene&, const Loading&)>;

    void startLoading(const fs::path& path, const scene::LoadOptions& options, Adopter adopter,
                      PageNames names = PageNames::Remembered);
    void open(const command::Open& command);
    /// Whether that bookmark is of the open age, with the pages that it has now.
    [[nodiscard]] bool holds(const Bookmark& bookmark) const;
    void open(const command::GoToBookmark& command);
    enum class ReloadCause { User, Files, Pages };
    void reload(const scene::LoadOptions& options, ReloadCause cause);
    void followLink(const scene::Link& link);
    void goBack();
    /// A document for another age, seen in the same way as this one.
    [[nodiscard]] std::unique_ptr<Document> documentFor(const SharedScene& scene, const Loading& loading,
                                                        const Visit& visit) const;
    /// The settings that the age was left with, at this quality.
    [[nodiscard]] plan::Settings settingsFor(const fs::path& age, const plan::Settings& quality) const;
    void enterAge(std::unique_ptr<Document> document, const Loading& loading);
    void replaceDocument(std::unique_ptr<Document> document, const Loading& loading);
    /// After every change. Whatever has happened since `playedFrom` takes effect, such as a link.
    void settle(std::optional<world::Step> playedFrom = {});
    void followPages();
    /// Does the work, and starts the reload that it calls for if it chooses other pages.
    void reloadingPagesAfter(const std::function<void()>& work);
    void trackChanges();

    std::unique_ptr<Document> document_;
    std::uint64_t documentCount_ = 0;
    std::uint64_t ageCount_ = 0;
    std::uint64_t jumpCount_ = 0;
    UndoHistory history_;
    Bookmarks firstBookmarks_;                          ///< Until there is a document.
    std::map<fs::path, plan::Settings> settingsOfAges_; ///< As each was left.
    Journey journey_;
    Loader loader_;
    Adopter adopter_;
    bool linking_ = false;
    bool stalled_ = false;
    float darkness_ = 0;
    int returns_ = 0;               ///< See world::Visitor.
    scene::NamedValues pageValues_; ///< Of the variables that pages follow, when they were last looked at.
    scene::LoadOptions lastAsked_;  ///< For a dialog or a move, so that a load that fails is not tried for ever.
    std::optional<FileWatcher> watcher_;
    Stopwatch sinceLook_;
    ChangeTracker tracker_;
    std::optional<Changes> changes_;
    std::vector<Notice> notices_;
};

} // namespace ageview::viewer
