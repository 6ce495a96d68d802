#pragma once

#include "base/folder.h"
#include "base/problem.h"
#include "format/records/fonts.h"

#include <functional>
#include <memory>

namespace ageview::format {

/// The texts and fonts of a game. Each kind of file is read when it is first needed.
class GameTexts {
public:
    /// The folder must outlive this.
    explicit GameTexts(const Folder& dat) : dat_(dat) {}

    /// By its path in the .loc files.
    std::optional<std::string> localized(const std::string& name);
    /// The same; or else, as Korman writes for Uru, from `ageresources/<age>--<name>.txt`.
    std::optional<std::string> find(const std::string& age, const std::string& name);

    /// Null if the game has none that the engine would take.
    std::shared_ptr<const Font> font(std::string_view face, int points, std::uint32_t flags);

    /// Of the files read since the last call.
    Problems takeProblems() { return std::exchange(problems_, {}); }

private:
    /// A file that cannot be used becomes a problem.
    void read(const fs::path& path, const std::function<void(ByteView)>& use);
    void readFonts();

    const Folder& dat_;
    std::optional<std::map<std::string, std::string>> localized_;
    std::optional<Folder> resources_;
    std::shared_ptr<std::vector<Font>> fonts_;
    Problems problems_;
};

} // namespace ageview::format
