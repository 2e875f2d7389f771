#pragma once

#include <span>
#include <string>
#include <vector>

namespace fourcorner::cli {

/// `words`, with each that is among `unexpanded` replaced by the paths that it matches, in the
/// order of their bytes. As in a POSIX shell, "*" is any part of one name and "?" one character,
/// neither matches a leading dot, and a word that matches nothing stays. As on Windows, A to Z
/// match in either case. A word with "**" stays too, since only a project's pattern can mean that.
[[nodiscard]] std::vector<std::string> expand_wildcards(std::span<const std::string> words,
                                                        std::span<const std::string> unexpanded);

} // namespace fourcorner::cli
