#pragma once

#include "base/problem.h"
#include "base/progress.h"

#include <nlohmann/json_fwd.hpp>

#include <functional>

namespace ageview::app {

using Json = nlohmann::ordered_json;

/// To standard output. Throws Error if that cannot be written.
void print(std::string_view text);
void printJson(const Json& json);

// To standard error, with control characters spelled out.
void printError(std::string_view message);
void printWarning(std::string_view message);
/// The first few, and how many more there are.
void printWarnings(const Problems& problems);

/// A line on standard error that replaces the last one, and goes when anything else is printed. Only a terminal gets
/// it.
void showProgress(std::string_view text);

/// Runs the work on another thread, and meanwhile shows how far it has got. Throws what it throws.
void withProgress(std::string_view title, const std::function<void(Progress&)>& work);

} // namespace ageview::app
