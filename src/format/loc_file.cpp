#include "format/loc_file.h"

#include "base/error.h"
#include "format/text_file.h"

#include <fmt/format.h>
#include <pugixml.hpp>

namespace ageview::format {
namespace {

std::string translationOf(const pugi::xml_node& element) {
    const pugi::xml_node english = element.find_child_by_attribute("translation", "language", "English");
    std::string text;
    for (const pugi::xml_node& part : english ? english : element.child("translation")) {
        text += part.value();
    }
    for (std::size_t at = text.find("\\%"); at != std::string::npos; at = text.find("\\%", at)) {
        text.erase(at++, 1);
    }
    return text;
}

} // namespace

std::map<std::string, std::string> parseLocFile(ByteView file) {
    const std::string xml = decodeMarkup(file);
    pugi::xml_document document;
    const pugi::xml_parse_result result =
        document.load_buffer(xml.data(), xml.size(), pugi::parse_default | pugi::parse_ws_pcdata, pugi::encoding_utf8);
    if (!result) {
        throw Error(fmt::format("the XML is damaged at character {}: {}", result.offset, result.description()));
    }
    if (!document.child("localizations")) {
        throw Error("the XML has no <localizations> element");
    }
    const auto nameOf = [](const pugi::xml_node& node) { return std::string_view(node.attribute("name").value()); };
    constexpr std::size_t kLongestName = 256; // Each path repeats them.
    std::map<std::string, std::string> texts;
    for (const pugi::xml_node& age : document.child("localizations").children("age")) {
        for (const pugi::xml_node& set : age.children("set")) {
            const std::string start =
                fmt::format("{:.{}}.{:.{}}.", nameOf(age), kLongestName, nameOf(set), kLongestName);
            for (const pugi::xml_node& element : set.children("element")) {
                if (element.child("translation")) {
                    texts.emplace(start + std::string(nameOf(element)), translationOf(element));
                }
            }
        }
    }
    return texts;
}

std::string englishPartOf(const std::string& text) {
    const std::size_t mark = text.find("$En$");
    return mark == std::string::npos ? text : text.substr(mark + 4, text.find('$', mark + 4) - mark - 4);
}

} // namespace ageview::format
