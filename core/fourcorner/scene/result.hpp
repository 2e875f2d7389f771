#pragma once

#include <tl/expected.hpp>

#include <string>
#include <string_view>

namespace fourcorner {

/// Why a file could not be read or written, in words that its user can act on, such as
/// "doors.json: obstacles[3].width is -20, but must be above 0".
struct Error {
    std::string message;
};

template <class T>
using Result = tl::expected<T, Error>;

/// The error "`file`: `cause`", as any `Result`.
[[nodiscard]] inline tl::unexpected<Error> failure(std::string_view file, std::string_view cause) {
    return tl::unexpected(Error{std::string(file).append(": ").append(cause)});
}

} // namespace fourcorner
