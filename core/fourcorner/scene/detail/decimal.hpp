#pragma once

#include <charconv>
#include <string_view>

namespace fourcorner::detail {

/// `std::from_chars` for a `double`, which libc++ lacks before version 20.
std::from_chars_result read_decimal(std::string_view text, double& value);

} // namespace fourcorner::detail
