#pragma once

#include <span>
#include <string>

namespace fourcorner::detail {

/// Such as "a, b, c", or "a, b and 7 more" where there are over `most`.
[[nodiscard]] inline std::string listing(std::span<const std::string> names,
                                         std::size_t most = 100) {
    std::string text;
    for (std::size_t i = 0; i < std::min(names.size(), most); ++i) {
        text.append(i == 0 ? "" : ", ").append(names[i]);
    }
    if (names.size() > most) {
        text.append(" and ").append(std::to_string(names.size() - most)).append(" more");
    }
    return text;
}

} // namespace fourcorner::detail
