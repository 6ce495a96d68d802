#include "inspect/property.h"

#include "base/overloaded.h"
#include "base/text.h"
#include "inspect/fields.h"
#include "inspect/figures.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace ageview::inspect {
namespace {

std::string numberText(double value) {
    return value == std::floor(value) && std::abs(value) < 1e15 ? fmt::format("{:.0f}", value + 0.0)
                                                                : fmt::format("{:.4g}", value);
}

std::string vectorText(const vec3& v) {
    const vec3 rounded = glm::round(v * 1000.0F) / 1000.0F;
    return fmt::format("{}, {}, {}", numberText(rounded.x), numberText(rounded.y), numberText(rounded.z));
}

struct AsText {
    std::string operator()(Group /*none*/) const { return ""; }
    std::string operator()(List /*none*/) const { return ""; }
    std::string operator()(const std::string& text) const { return printable(text); }
    std::string operator()(bool value) const { return value ? "yes" : "no"; }
    std::string operator()(double value) const { return numberText(value); }
    std::string operator()(const vec3& value) const { return vectorText(value); }
    std::string operator()(const Color& color) const {
        return vectorText(color.rgb) + (color.alpha ? ", " + numberText(*color.alpha) : "");
    }
    std::string operator()(const Names& names) const {
        return names.empty() ? "none" : fmt::format("{}", fmt::join(names, ", "));
    }
    std::string operator()(const Reference& reference) const { return printable(reference.name); }
};

struct AsJson {
    Json operator()(Group /*none*/) const { return Json::object(); }
    Json operator()(List /*none*/) const { return Json::array(); }
    Json operator()(double value) const {
        const bool whole = value == std::floor(value) && std::abs(value) < 1e15;
        return whole ? Json(static_cast<std::int64_t>(value)) : Json(shortest(static_cast<float>(value)));
    }
    Json operator()(const vec3& v) const { return {(*this)(double{v.x}), (*this)(double{v.y}), (*this)(double{v.z})}; }
    Json operator()(const Color& color) const { return (*this)(color.rgb); }
    Json operator()(const Reference& reference) const { return {{"class", reference.type}, {"name", reference.name}}; }
    template <class Plain>
    Json operator()(const Plain& value) const {
        return value;
    }
};

void appendText(const Property& property, std::size_t depth, std::string& text) {
    const auto* reference = std::get_if<Reference>(&property.value);
    const std::string value =
        valueText(property) + (reference && !reference->type.empty() ? " (" + reference->type + ")" : "");
    text += fmt::format("{:{}}{}{}{}\n", "", 2 * depth, property.label, value.empty() ? "" : ": ", value);
    for (const Property& child : property.children) {
        appendText(child, depth + 1, text);
    }
}

} // namespace

std::string valueText(const Property& property) {
    return std::visit(AsText(), property.value);
}

std::string roundedText(const Property& property) {
    const auto triple = [](const vec3& v) { return fmt::format("{}, {}, {}", figure(v.x), figure(v.y), figure(v.z)); };
    const std::string text =
        std::visit(Overloaded{[](double number) { return figure(number); }, [&](const vec3& v) { return triple(v); },
                              [&](const Color& color) {
                                  return triple(color.rgb) + (color.alpha ? ", " + figure(*color.alpha) : "");
                              },
                              [&](const auto&) { return valueText(property); }},
                   property.value);
    return *property.unit ? text + " " + property.unit : text;
}

std::string toText(const Property& property) {
    std::string text;
    appendText(property, 0, text);
    return text;
}

Json toJson(const Property& property) {
    Json json = std::visit(AsJson(), property.value);
    for (const Property& child : property.children) {
        std::string key = lowercase(child.label);
        std::ranges::replace_if(
            key, [](char c) { return c == ' ' || c == '-'; }, '_');
        (json.is_array() ? json.emplace_back() : json[key]) = toJson(child);
    }
    return json;
}

} // namespace ageview::inspect
