#pragma once

#include <fourcorner/import/detail/level_data.hpp>
#include <fourcorner/import/level.hpp>

namespace fourcorner::detail {

/// As `Level::solidify`, but it throws a `Refusal`.
[[nodiscard]] OpenedScene solidify(const LevelData& level, std::span<const std::string> rules);

} // namespace fourcorner::detail
