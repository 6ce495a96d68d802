// What is open on screen, apart from the age.
#pragma once

#include "inspect/subject.h"
#include "ui/widgets/rect.h"
#include "viewer/document.h"
#include "viewer/tour/tour.h"

#include <functional>

namespace ageview::ui {

class Workspace;

/// A pop-up that hangs from a control, or from the pointer. Its content is rows.
struct Menu {
    Rect anchor;
    float width = 0;
    std::function<void(Workspace&)> content;
    std::optional<inspect::Subject> subject; ///< What its actions act on, if that is not the selection.
    bool shown = false;
    bool chosen = false; ///< It closes after this frame.
};

/// Something that has the mouse and the keys until it is closed.
class Dialog {
public:
    virtual ~Dialog() = default;

    /// Where it lies in the window.
    [[nodiscard]] virtual Rect place() const = 0;
    virtual void draw(Workspace& workspace, Rect area) = 0;
    /// Returns whether it will show the error itself.
    virtual bool takeError(const std::string& /*text*/) { return false; }

    bool shown = false; ///< False during its first frame.
    bool closesOnClickOutside = false;
    bool closesOnNewAge = false;
};

struct Toast {
    enum class Kind { Remark, Done, Error }; ///< An error stays until it is dismissed.

    std::string text;
    Kind kind = Kind::Remark;
    std::string topic; ///< It replaces an earlier one of the same.
    std::string actionLabel;
    std::function<void(Workspace&)> action;
    std::optional<double> shownAt;
};

enum class DrawerTab { Textures, Sizes, Frame, State, Problems, Changes };
/// In a narrow window the outliner and Properties are one sheet beside the picture.
enum class Sheet { Shut, Outliner, Properties };

struct HomePage {
    enum class Kind { Overview, Ages, Bookmarks, Photos, Game };

    Kind kind = Kind::Overview;
    fs::path game;

    bool operator==(const HomePage&) const = default;
};

/// How things were before photo mode, and will be again.
struct BeforePhoto {
    viewer::Playback playback;
    viewer::Movement movement = viewer::Movement::Fly;
    float fovDegrees = 0;
    double seconds = 0;
    bool inspecting = false;
};

struct TourDraft {
    viewer::Tour tour;
    bool open = false;               ///< It is kept while its panel is shut.
    std::optional<double> previewAt; ///< The picture shows the film at this time.
    bool playing = false;
};

struct Screen {
    bool home = false; ///< An age may stay open behind it.
    HomePage homePage;
    std::optional<std::size_t> homeCursor; ///< Counts the cards on the page.

    // At most one of these two.
    std::shared_ptr<Menu> menu;
    std::shared_ptr<Dialog> dialog;
    std::vector<Toast> toasts;
    std::map<std::string, Rect> buttons; ///< Where those that open menus were last seen, by name.

    DrawerTab tab = DrawerTab::Textures;
    bool narrowDrawerOpen = false;
    Sheet sheet = Sheet::Shut;
    bool wantsUsers = false; ///< Properties is to unfold "Used by".

    // These belong to the age.
    std::optional<BeforePhoto> photo; ///< While in photo mode.
    TourDraft draft;
    std::string filter;                     ///< Of the outliner and the drawer.
    std::optional<plan::ViewMode> compared; ///< Shown to the right of the split.
    float split = 0.5F;
    double timelineSeconds = 0; ///< At the scrubber's right end.
    std::optional<world::Puzzle> dismissedPuzzle;
};

} // namespace ageview::ui
