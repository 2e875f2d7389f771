#pragma once

#include <cli/input/input.hpp>
#include <cli/output/ordered_output.hpp>

namespace fourcorner::cli {

/// Handles one answer's route. It is called concurrently for different trips.
using RouteReport =
    std::function<void(std::size_t answer, const Journey& journey, OrderedOutput::Part& output)>;

/// Routes every trip, on every core unless `--threads` says otherwise, with a bake if a flag
/// asks for one. What `report` writes is printed in the trips' order, and no route is kept.
void route_batch(const Input& input, const Arguments& arguments, Console& console,
                 const RouteReport& report);

} // namespace fourcorner::cli
