#pragma once

#include "base/files.h"

#include <functional>
#include <future>
#include <memory>
#include <optional>

namespace ageview::platform {

struct FileChoice {
    enum class Kind { Open, Folder, Save };

    Kind kind = Kind::Open;
    std::string title;
    fs::path start;                      ///< A folder, or for saving the file that is offered. It may be empty.
    std::vector<std::string> extensions; ///< With their dots.
};

/// The system's own dialog: Windows's, or zenity's. It is shown beside the window, which goes on drawing.
class FileChooser {
public:
    struct Answer {
        fs::path path;       ///< Empty if the user has cancelled.
        bool failed = false; ///< The dialog never came up.
    };

    static bool available();
    /// `owner` is the window's handle on Windows. Throws Error.
    static std::unique_ptr<FileChooser> show(const FileChoice& choice, void* owner);

    /// `dismiss` is called when this goes.
    FileChooser(std::future<Answer> answer, std::function<void()> dismiss)
        : answer_(std::move(answer)), dismiss_(std::move(dismiss)) {}
    FileChooser(const FileChooser&) = delete;
    FileChooser& operator=(const FileChooser&) = delete;
    ~FileChooser() { dismiss_(); }

    /// Once, when there is one.
    std::optional<Answer> takeAnswer();

private:
    std::future<Answer> answer_;
    std::function<void()> dismiss_;
};

} // namespace ageview::platform
