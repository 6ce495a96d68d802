#pragma once

#include "inspect/logic.h"
#include "inspect/outline.h"
#include "inspect/search.h"
#include "ui/memo.h"

namespace ageview::ui {

/// Lists of what one scene holds, each made when a panel first needs it.
class Catalog {
public:
    explicit Catalog(std::shared_ptr<const scene::Scene> scene) : scene_(std::move(scene)) {}

    const inspect::NameIndex& names();
    const inspect::Outline& outline();
    std::vector<inspect::Cause> causesOf(const inspect::Subject& subject);
    /// Those whose names match, in natural order.
    const std::vector<scene::TextureId>& textures(const std::string& filter);
    /// The ages in the same folder, this one too.
    const std::vector<fs::path>& neighbours();
    /// The result lasts until the next call.
    const std::vector<scene::SpanId>& spansOf(const inspect::Subject& subject);

private:
    std::shared_ptr<const scene::Scene> scene_;
    Memo<inspect::NameIndex> names_;
    Memo<inspect::Outline> outline_;
    Memo<inspect::Causes> causes_;
    Memo<std::vector<scene::TextureId>> allTextures_;
    Memo<std::vector<scene::TextureId>, std::string> textures_;
    Memo<std::vector<fs::path>> neighbours_;
    std::map<inspect::Subject, std::vector<scene::SpanId>> spans_;
};

} // namespace ageview::ui
