#include <fourcorner/scene/text.hpp>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace fourcorner {

std::string number_text(double value) {
    return fmt::format("{}", value == 0 ? 0 : value);
}

std::string number_text(Coord value) {
    return number_text(value.units());
}

std::string rounded_text(double value, int decimals) {
    std::string text = fmt::format("{:.{}f}", value, decimals);
    if (decimals > 0) {
        text.erase(text.find_last_not_of('0') + 1);
        if (text.ends_with('.')) {
            text.pop_back();
        }
    }
    return text == "-0" ? "0" : text;
}

std::string count_text(std::size_t count) {
    return count < 1000 ? std::to_string(count)
                        : fmt::format("{},{:03}", count_text(count / 1000), count % 1000);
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
    return bytes.substr(bytes.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
}

} // namespace fourcorner
