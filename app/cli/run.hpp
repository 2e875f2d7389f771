#pragma once

#include <cli/failure.hpp>
#include <cli/output/console.hpp>

#include <span>

namespace fourcorner::cli {

/// The whole program. `words` are those after its name. `unexpanded` are those of them whose
/// wildcards the shell left to the program.
[[nodiscard]] Exit run(std::span<const std::string> words, Console& console,
                       std::span<const std::string> unexpanded = {});

} // namespace fourcorner::cli
