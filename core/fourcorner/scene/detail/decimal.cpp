#include <fourcorner/scene/detail/decimal.hpp>

#include <cerrno>
#include <cmath>
#include <cstdlib>
#include <string>

namespace fourcorner::detail {

#ifdef __EMSCRIPTEN__

std::from_chars_result read_decimal(std::string_view text, double& value) {
    // Here `strtod` reads a point in every locale. But it also takes space, a plus and hexadecimal.
    const std::string digits(
        text.substr(0, text.starts_with('+') ? 0 : text.find_first_not_of("0123456789.eE+-")));
    char* end = nullptr;
    errno = 0;
    const double read = std::strtod(digits.c_str(), &end);
    const char* rest = text.data() + (end - digits.c_str());
    if (rest == text.data()) {
        return {rest, std::errc::invalid_argument};
    }
    if (errno == ERANGE && (read == 0 || std::isinf(read))) {
        return {rest, std::errc::result_out_of_range};
    }
    value = read;
    return {rest, std::errc()};
}

#else

std::from_chars_result read_decimal(std::string_view text, double& value) {
    return std::from_chars(text.data(), text.data() + text.size(), value);
}

#endif

} // namespace fourcorner::detail
