#include "ui/panels/property_rows.h"

#include "ui/things.h"
#include "ui/widgets/fields.h"

namespace ageview::ui {
namespace {

using inspect::Property;
using inspect::Reference;

float labelWidth(const Rect& row) {
    return std::min(std::floor(0.39F * row.width()), 150_px);
}

/// Draws a link or a swatch if the value has one. Returns whether that is all of it.
bool drawLinkOrSwatch(Workspace& workspace, Rect& row, const Property& property) {
    if (const auto* reference = std::get_if<Reference>(&property.value)) {
        Rect line = Rect(row).cutTop(24_px);
        thingLink(workspace, line, reference->subject, reference->name);
        return true;
    }
    if (const auto* color = std::get_if<inspect::Color>(&property.value)) {
        drawSwatch(row.cutLeft(20_px).cutTop(24_px).cutLeft(14_px).withHeight(14_px), color->rgb);
    }
    return false;
}

void drawFact(Workspace& workspace, std::string_view label, const Property& property) {
    const std::string text = roundedText(property);
    Rect row = nextRow(0);
    row.cutLeft(21_px);
    const Rect labelPlace = row.cutLeft(labelWidth(row));
    const bool wraps =
        !std::holds_alternative<Reference>(property.value) && !std::holds_alternative<inspect::Color>(property.value);
    const float lines = wraps ? paragraphHeight(text, row.width()) : 16_px;
    row.max.y = nextRow(lines + 8_px).max.y;
    drawText(Rect::at(labelPlace.min, {labelPlace.width() - 6_px, 24_px}), label,
             {.color = palette::kMuted, .sentence = true});
    if (!drawLinkOrSwatch(workspace, row, property)) {
        wraps ? drawParagraph(row.inset(0, 4_px), text) : void(drawText(row, text));
    }
}

} // namespace

void drawFacts(Workspace& workspace, const Property& facts) {
    for (int id = 0; const Property& fact : facts.children) {
        const bool isList = std::holds_alternative<inspect::List>(fact.value);
        for (const Property& each : isList ? std::span(fact.children) : std::span(&fact, 1)) {
            ImGui::PushID(id++);
            drawFact(workspace, !isList || &each == &fact.children.front() ? fact.label : "", each);
            ImGui::PopID();
        }
    }
}

void drawThingRow(Workspace& workspace, Rect row, const Subject& subject, const std::string& detail) {
    const scene::Scene& scene = workspace.scene();
    const Subject built = inspect::builtFrom(scene, subject);
    const scene::Origin origin = inspect::originOf(scene, built);
    drawIcon(row.cutLeft(14_px), iconOf(inspect::kindOf(scene, built)), palette::kMuted);
    row.cutLeft(7_px);
    const std::string page = scene.pages[origin.page].file.name;
    const std::string where = !detail.empty()                                ? detail
                              : std::holds_alternative<scene::SpanId>(built) ? page
                                                                             : nameOf(origin.type) + " · " + page;
    const float nameWidth = std::min(
        textWidth(origin.name), row.width() - 8_px - std::min(textWidth(where, Font::Caption), 0.45F * row.width()));
    Rect namePlace = row.cutLeft(nameWidth);
    row.cutLeft(8_px);
    thingLink(workspace, namePlace, subject, origin.name);
    if (drawText(row, where, kRightCaption) && touch(where, row, Sighting::Role::Area, false).lingers) {
        tooltip(where);
    }
}

void FieldTree::list(const Property& parent, const std::string& path, int depth, const std::set<std::string>& toggled) {
    for (const Property& child : parent.children) {
        const std::string own = child.children.empty() ? "" : path + "/" + child.label;
        const bool open = !child.children.empty() && child.folded == toggled.contains(own);
        rows_.push_back({&child, depth, own, open});
        if (open) {
            list(child, own, depth + 1, toggled);
        }
    }
}

void FieldTree::draw(Workspace& workspace, std::set<std::string>& toggled) {
    if (rows_.empty()) {
        list(*root_, "", 0, toggled);
    }
    bool refolded = false;
    visibleRows(rows_.size(), 24_px, [&](std::size_t i, Rect row) {
        const Row& entry = rows_[i];
        const Property& property = *entry.property;
        const float valueStart = row.min.x + 21_px + labelWidth(row);
        row.cutLeft(std::min(10_px * static_cast<float>(entry.depth), row.width() / 4));
        const auto* reference = std::get_if<Reference>(&property.value);
        const std::string label = property.label.empty() && reference ? reference->type : property.label;
        const bool folds = !entry.path.empty();
        const Touch state = touch(label, folds || !reference ? row : Rect{row.min, {valueStart, row.max.y}},
                                  Sighting::Role::Area, folds || !reference);
        drawIcon(row.cutLeft(14_px), !folds ? Icon::None : entry.open ? Icon::Down : Icon::Right, palette::kMuted);
        row.cutLeft(7_px);
        const std::string text =
            !folds && std::holds_alternative<inspect::List>(property.value) ? "none" : valueText(property);
        bool cut = drawText(row.cutLeft(folds ? row.width() : std::max(valueStart - row.min.x, 50_px) - 6_px), label,
                            {palette::kMuted});
        row.cutLeft(6_px);
        if (!folds && !drawLinkOrSwatch(workspace, row, property)) {
            cut |=
                drawText(row, text, {.color = property.prominent ? palette::kWarn : palette::kText, .sentence = true});
        }
        if (cut && (state.lingers || state.focused)) {
            tooltip(label, text);
        }
        if (state && folds) {
            refolded = toggled.erase(entry.path) > 0 || toggled.insert(entry.path).second;
        }
    });
    if (refolded) {
        rows_.clear();
    }
}

} // namespace ageview::ui
