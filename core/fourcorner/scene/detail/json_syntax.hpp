#pragma once

#include <string>
#include <string_view>

namespace fourcorner::detail {

/// Why `text` is not JSON, as "line 4, column 12: …", given how many bytes the parser had read and
/// its own message. The slips that people make by hand, such as a comma too many, are named.
[[nodiscard]] std::string describe_syntax_error(std::string_view text, std::size_t bytes_read,
                                                std::string_view parser_message,
                                                std::size_t first_line = 1);

} // namespace fourcorner::detail
