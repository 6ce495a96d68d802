// Events as `--do` takes them and files keep them: "1.5:operate=Lever", or a JSON object for what no verb says.
#pragma once

#include "world/history.h"

#include <nlohmann/json_fwd.hpp>

namespace ageview::viewer {

using Json = nlohmann::ordered_json;

constexpr std::string_view kEventForms =
    "click=OBJECT, operate=OBJECT (from anywhere), stand=X,Y,Z, walk=X,Y,Z, arrive=SPAWN, leave, set=VARIABLE=VALUE, "
    "run=RESPONDER, play=ANIMATION or show=PAGE (a dialog)";

/// Either form. Throws BadValue.
world::Event eventIn(std::string_view text);
/// Reading it gives the same action in the same step.
std::string textOf(const world::Event& event);

/// The same for a string or an object in a JSON file.
world::Event eventInJson(const Json& json);
Json toJson(const world::Event& event);

/// Null if the text is not JSON, or is nested so deeply that copying or printing it could overflow the stack.
Json parseShallowJson(std::string_view text);

} // namespace ageview::viewer
