// The games' Python scripts that we imitate. Each is a row in one of the tables below: which of its parameters name
// variables, and what it asks for at load, on a notify and on a change. `world` calls the handlers and carries out
// what they ask. Parameter ids and behaviour are those of Myst Online's scripts, and of Myst V's as Drizzle ports them.
#pragma once

#include "format/fni_file.h"
#include "scene/scripts/script_call.h"

#include <span>

namespace ageview::scene {

/// A parameter that names a variable, or several with commas between them.
struct VariableParameter {
    ParameterId id = 0;
    Variable::Kind kind = Variable::Kind::Boolean;
    ParameterId defaultId = 0; ///< If the variable is missing, it is made with this parameter's value,
    double fallback = 0;       ///< or else with this, unless that is 0.
    /// The script has these names built in, and `id` only tells them apart. {} is the parameter of that id.
    const char* fixedNames = nullptr;
    const char* age = ""; ///< Whose variable it is, if not that of the age the script is in.
};

/// A region at which a script has the avatar climb.
struct LadderParameter {
    ParameterId activator = 0;
    bool leadsUp = true;
    ParameterId direction = 0; ///< "up" or "down", which overrules `leadsUp`.
};

/// What a script's fog may depend on.
struct FogInputs {
    const Scene& scene;
    const Table<mat4, Object>& places;
    vec3 feet{0};
    float timeOfDay = 0;
};

struct StockScript {
    using Handler = void (*)(ScriptCall&);

    std::string_view names; ///< Between spaces.
    std::vector<VariableParameter> variables;
    Handler load = nullptr;
    Handler change = nullptr;
    Handler notify = nullptr; ///< Without one, a click that reaches the script offers its responders to the visitor.
    void (*fog)(const Script&, const FogInputs&, format::Environment&) = nullptr;
    /// For a linking book, which a click on parameter 1 opens. Nothing if other scripts decide where it leads.
    std::optional<Book> (*book)(const Scene&, const Script&) = nullptr;
    /// Text parameters that stand for all whose names contain the text.
    ParameterId namedActivator = 0;
    ParameterId namedResponder = 0;
    std::vector<LadderParameter> ladders;
    bool showsOwnObjects = false; ///< Whether it shows and hides the objects that list it.
};

/// The id under which a script asks for the age's time of day.
constexpr ParameterId kTimeOfDay = 1000;
constexpr VariableParameter kTimeOfDayParameter{kTimeOfDay, Variable::Kind::TimeOfDay};

/// Null for a script that we do not know.
const StockScript* findStockScript(std::string_view name);

std::span<const StockScript> showingScripts();
std::span<const StockScript> variableScripts();
std::span<const StockScript> respondingScripts();
std::span<const StockScript> doorScripts();
std::span<const StockScript> travelScripts();
std::span<const StockScript> weatherScripts();

} // namespace ageview::scene
