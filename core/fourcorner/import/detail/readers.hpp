#pragma once

#include <fourcorner/import/detail/level_data.hpp>
#include <fourcorner/import/detail/markup.hpp>

/// Each fills in a level, or throws a `Refusal`.
namespace fourcorner::detail {

void read_tiled_map(const Element& map, LevelData& level);

/// The level called `name`, or the first. `project` may also be a level in a file of its own.
void read_ldtk_project(const Element& project, std::string_view name, LevelData& level);

/// One level, with the project's `defs` if there are any.
void read_ldtk_level(const Element& source, const Element& definitions, LevelData& level);

} // namespace fourcorner::detail
