#pragma once

#include <string>

namespace fourcorner::detail {

/// With A to Z in lower case, in every locale.
[[nodiscard]] inline std::string lower_case(std::string text) {
    for (char& letter : text) {
        letter = 'A' <= letter && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return text;
}

} // namespace fourcorner::detail
