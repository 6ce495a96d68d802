#include "ui/viewport/chips.h"

#include "inspect/wording.h"
#include "ui/widgets/controls.h"

#include <fmt/format.h>

namespace ageview::ui {
namespace {

struct Chip {
    Icon icon;
    std::string text;
    std::function<void()> dismiss; ///< Null if it goes by itself.
    bool waiting = false;
};

Icon iconOfDifference(viewer::Difference::Kind kind) {
    constexpr std::array kIcons{Icon::Mode,     Icon::Wire,       Icon::Hidden, Icon::Light, Icon::Fog, Icon::Shadow,
                                Icon::Distance, Icon::Background, Icon::Sky,    Icon::Page,  Icon::Map, Icon::Unlocked};
    return kIcons.at(static_cast<std::size_t>(kind));
}

void addProgress(Workspace& workspace, std::vector<Chip>& chips) {
    const viewer::Loading* loading = workspace.awaitedLoad();
    if (!workspace.job && !loading) {
        return;
    }
    const Progress& progress = workspace.job ? workspace.job->progress : loading->progress;
    const std::string item = progress.item();
    chips.push_back({Icon::Waiting,
                     workspace.job ? workspace.job->title + (item.empty() ? "" : ", " + item)
                                   : "Loading " + (item.empty() ? utf8(loading->path.filename()) : item),
                     [&] { workspace.cancel(); }, true});
    const Rect line = wholeWindow().cutTop(2_px).cutLeft(std::max(progress.fraction(), 0.03F) * wholeWindow().width());
    ImGui::GetForegroundDrawList()->AddRectFilled(toIm(line.min), toIm(line.max), palette::kAccent);
}

void addPictureChips(Workspace& workspace, std::vector<Chip>& chips) {
    Picture& picture = *workspace.picture;
    const render::Backlog& backlog = picture.backlog();
    if (backlog.any && backlog.texturesLoaded < backlog.texturesWanted) {
        chips.push_back({Icon::Waiting,
                         fmt::format("Loading textures, {} of {}", backlog.texturesLoaded, backlog.texturesWanted),
                         nullptr, true});
    } else if (backlog.shaders) {
        chips.push_back({Icon::Waiting, "Preparing shaders", nullptr, true});
    }
    for (const viewer::Difference& difference : workspace.differences()) {
        // In Inspect these two have controls that show them.
        using Kind = viewer::Difference::Kind;
        if (!workspace.preferences.inspecting || (difference.kind != Kind::Mode && difference.kind != Kind::Wire)) {
            chips.push_back({iconOfDifference(difference.kind), difference.text,
                             [&workspace, &remedy = difference.remedy] { workspace.run(remedy); }});
        }
    }
    if (const float roll = workspace.document().camera.rollRadians; roll != 0 && !workspace.screen.photo) {
        chips.push_back({Icon::Roll, fmt::format("Tilted by {:.0f}°", glm::degrees(roll)),
                         [&] { workspace.run(command::Roll()); }});
    }
    if (workspace.viewer.stalled()) {
        chips.push_back({Icon::Waiting, "Out of date: waiting for the export", nullptr});
    }
    if (picture.stopped()) {
        const std::optional<std::size_t>& count = picture.inspection.drawCount;
        chips.push_back({Icon::Layer,
                         count                          ? fmt::format("Stopped after draw {}", *count)
                         : picture.inspection.showDepth ? "Depth buffer"
                                                        : inspect::viewText(picture.shown()),
                         [&] { picture.resume(); }});
    }
}

/// Returns whether it was dismissed.
bool drawChip(const Rect& plate, const Chip& chip, const Button& close) {
    bool dismissed = false;
    floating("Chip", plate, 8_px, [&] {
        Rect row = plate.inset(2_px, 2_px);
        dismissed = chip.dismiss && buttonAtRight(row, close, 0);
        row.cutLeft(7_px);
        drawIcon(row.cutLeft(16_px), chip.icon, chip.waiting ? palette::kAccent : palette::kWarn);
        row.cutLeft(6_px);
        drawText(row, chip.text, {.font = Font::Caption});
    });
    return dismissed;
}

} // namespace

bool ProgressDelay::due(const Workspace& workspace) {
    constexpr double kDelaySeconds = 0.2;
    const bool busy = workspace.awaitedLoad() || workspace.job;
    busySince_ = busy ? std::optional(busySince_.value_or(ImGui::GetTime())) : std::nullopt;
    return busy && ImGui::GetTime() - *busySince_ >= kDelaySeconds;
}

Rect drawChips(Workspace& workspace, Rect& free, bool showsProgress) {
    std::vector<Chip> chips;
    if (showsProgress) {
        addProgress(workspace, chips);
    }
    if (workspace.hasDocument() && !workspace.document().viewedTexture) {
        addPictureChips(workspace, chips);
    }
    Rect row;
    for (int id = 0; const Chip& chip : chips) {
        const Button close = chip.waiting
                                 ? Button{.name = "Cancel", .label = "Cancel", .hint = "Esc", .font = Font::Caption}
                                 : Button{"Reset: " + chip.text, Icon::Close};
        const float width =
            std::min({textWidth(chip.text, Font::Caption) + 35_px + (chip.dismiss ? close.width(24_px) : 8_px), 380_px,
                      free.width()});
        if (row.width() < width) {
            row = free.cutBottom(28_px);
            free.cutBottom(6_px);
        }
        ImGui::PushID(id++);
        if (row.height() == 28_px && drawChip(row.cutLeft(width), chip, close)) {
            workspace.attempt(chip.dismiss);
        }
        ImGui::PopID();
        row.cutLeft(6_px);
    }
    return chips.empty() ? Rect(free).cutBottom(28_px) : row;
}

} // namespace ageview::ui
