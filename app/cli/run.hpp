#pragma once

#include <cli/failure.hpp>
#include <cli/output/console.hpp>

#include <span>

namespace fourcorner::cli {

/// The whole program. `words` are those after its name.
[[nodiscard]] Exit run(std::span<const std::string> words, Console& console);

} // namespace fourcorner::cli
