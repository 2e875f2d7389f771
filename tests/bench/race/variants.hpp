#pragma once

#include "comparison.hpp"
#include "course.hpp"

namespace fourcorner::bench {

struct VariantRace {
    std::vector<Comparison> comparisons;
    /// A message for each kind of wrong answer.
    std::vector<std::string> faults;
};

/// Times `shortest` in the general engine against the rectangle engine, on one map's trips and
/// edits. The map turned on a slant is set against itself upright, at offset 0. A round agent is
/// set against a square one, each half a cell wide.
[[nodiscard]] VariantRace race_variants(const Course& course, int rounds);

} // namespace fourcorner::bench
