#pragma once

#include <tl/expected.hpp>

#include <string>

namespace fourcorner {

/// Why a file could not be read or written, in words that its user can act on, such as
/// "doors.json: obstacles[3].width is -20, but must be above 0".
struct Error {
    std::string message;
};

template <class T>
using Result = tl::expected<T, Error>;

} // namespace fourcorner
