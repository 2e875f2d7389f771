#pragma once

#include <cli/input/input.hpp>

#include <fourcorner/route/baked_world.hpp>

namespace fourcorner::cli {

/// The bake that `--bake` or `--baked` asks for. None if neither was given or, with a warning, if
/// the scene cannot use one. Throws `Failure` if the file of `--baked` is refused.
[[nodiscard]] std::optional<BakedWorld>
bake_for_batch(const Input& input, const Arguments& arguments, Console& console);

} // namespace fourcorner::cli
