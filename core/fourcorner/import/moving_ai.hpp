#pragma once

#include <fourcorner/scene/scene_file.hpp>

/// The grid maps and scenarios of the Moving AI benchmarks, where a cell is one unit.
namespace fourcorner {

/// The text of a `.map` file, which messages call `name`, as a scene with no trips. `.`, `G` and
/// `S` are free, and the other cells merge into few obstacles.
[[nodiscard]] Result<LoadedScene> parse_moving_ai_map(std::string_view text, std::string_view name);

/// The text of a `.scen` file as trips between the centres of cells.
[[nodiscard]] Result<std::vector<Trip>> parse_moving_ai_scenario(std::string_view text,
                                                                 std::string_view name);

} // namespace fourcorner
