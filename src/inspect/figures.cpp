#include "inspect/figures.h"

#include <fmt/format.h>

namespace ageview::inspect {

std::string figure(double number) {
    const double size = std::abs(number);
    if (!(size < 1e15)) {
        return fmt::format("{:.3g}", number);
    }
    const int decimals = size == std::floor(size) || size >= 99.95 ? 0 : size >= 9.995 ? 1 : size >= 0.9995 ? 2 : 3;
    const std::string digits = fmt::format("{:.{}f}", size, decimals);
    std::string text;
    for (std::size_t i = 0; i < digits.size(); ++i) {
        text += decimals == 0 && i > 0 && (digits.size() - i) % 3 == 0 ? "," : "";
        text += digits[i];
    }
    if (text.find_first_not_of("0.") == std::string::npos) {
        return "0";
    }
    return number < 0 ? "−" + text : text;
}

std::string countText(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", figure(static_cast<double>(count)), noun, count == 1 ? "" : "s");
}

std::string bytesText(double bytes) {
    constexpr std::array kUnits{"B", "kB", "MB", "GB"};
    std::size_t unit = 0;
    for (; bytes >= 999.5 && unit + 1 < kUnits.size(); ++unit) {
        bytes /= 1000;
    }
    return fmt::format("{} {}", figure(bytes), kUnits[unit]);
}

std::string extentText(Extent size) {
    return fmt::format("{} × {}", size.x, size.y);
}

} // namespace ageview::inspect
