#include <fourcorner/scene/text.hpp>

#include <fourcorner/scene/detail/decimal.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>

namespace fourcorner {

std::string number_text(double value) {
    return fmt::format("{}", value == 0 ? 0 : value);
}

std::string number_text(Coord value) {
    return number_text(value.units());
}

std::string rounded_text(double value, int decimals) {
    std::array<char, 340> digits; // The largest double has 309 before the point.
    const auto written = std::to_chars(digits.data(), digits.data() + digits.size(), value,
                                       std::chars_format::fixed, std::clamp(decimals, 0, 20));
    std::string_view text(digits.data(), written.ptr);
    if (decimals > 0) {
        text = text.substr(0, text.find_last_not_of('0') + 1);
        text.remove_suffix(text.ends_with('.') ? 1 : 0);
    }
    return std::string(text == "-0" ? "0" : text);
}

std::string count_text(std::size_t count) {
    return count < 1000 ? std::to_string(count)
                        : fmt::format("{},{:03}", count_text(count / 1000), count % 1000);
}

std::optional<double> number_in(std::string_view text) {
    constexpr std::string_view space = " \t\r\n";
    text = text.substr(0, text.find_last_not_of(space) + 1);
    text.remove_prefix(std::min(text.find_first_not_of(space), text.size()));
    text.remove_prefix(text.starts_with('+') && !text.starts_with("+-") ? 1 : 0);
    double value = 0;
    const auto [end, error] = detail::read_decimal(text, value);
    const bool is_number = error == std::errc() && end == text.data() + text.size();
    return is_number && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::string origin_as_name(std::string_view origin) {
    std::string name(origin);
    if (const std::size_t comma = name.find(", "); comma < name.find('(')) {
        name.erase(comma, 1);
    }
    return name;
}

std::string lower_case(std::string_view text) {
    std::string lowered(text);
    for (char& letter : lowered) {
        letter = 'A' <= letter && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return lowered;
}

std::string json_string(std::string_view text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string excerpt(std::string_view text) {
    constexpr std::size_t longest = 60;
    return json_string(text.substr(0, longest)) + (text.size() > longest ? "…" : "");
}

Result<std::string_view> utf8_text(std::string_view bytes, std::string_view name) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        return failure(name, "is saved as UTF-16; save it as UTF-8");
    }
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    bytes.remove_prefix(bytes.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
    if (bytes.starts_with("version https://git-lfs.github.com/spec/")) {
        return failure(name, R"(is a Git LFS pointer, not the file itself; run "git lfs pull")");
    }
    return bytes;
}

} // namespace fourcorner
