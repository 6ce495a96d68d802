// Stock scripts for linking books and ladders.

#include "scene/exits.h"
#include "scene/scripts/stock_scripts.h"

namespace ageview::scene {
namespace {

/// The name of the book's panel is only a picture's. Its destination is in the responder.
template <ParameterId Responders>
std::optional<Book> bookWithResponders(const Scene& scene, const Script& script) {
    const Receivers responders = script.records(Responders);
    for (const RecordId responder : responders) {
        if (const std::vector<Link> links =
                scene.wiring.idAt<Responder>(responder) ? linksOf(scene, responder) : std::vector<Link>();
            !links.empty()) {
            return Book{script.record, links.front(), responders};
        }
    }
    return std::nullopt;
}

std::optional<Book> simpleBook(const Scene& /*scene*/, const Script& script) {
    return script.text(2).empty() ? std::nullopt : std::optional(Book{script.record, {script.text(2), script.text(3)}});
}

} // namespace

std::span<const StockScript> travelScripts() {
    static const std::vector<StockScript> scripts{
        {.names = "xLinkingBookGUIPopup", .book = bookWithResponders<3>},
        {.names = "xEoALinkingBook", .book = bookWithResponders<2>},
        {.names = "xSimpleLinkingBook", .book = simpleBook},
        {.names = "clftTreeLadder", .ladders = {{1, false, 4}}},
        {.names = "ercaLadderHatch", .ladders = {{3, true, 6}}},
        {.names = "tldnHatchLadderTop", .ladders = {{4, false}}},
        {.names = "tldnHatchLadderBottom", .ladders = {{4, true}}},
        {.names = "grsn1stFloorClimb", .ladders = {{1, true}, {3, false}}},
    };
    return scripts;
}

} // namespace ageview::scene
