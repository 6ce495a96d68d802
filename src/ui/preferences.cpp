#include "ui/preferences.h"

#include "viewer/journey.h"

namespace ageview::ui {

void remember(std::vector<std::string>& list, const fs::path& path, std::size_t most) {
    const std::string entry = utf8(viewer::spelledAlike(path));
    std::erase(list, entry);
    list.insert(list.begin(), entry);
    list.resize(std::min(list.size(), most));
}

} // namespace ageview::ui
