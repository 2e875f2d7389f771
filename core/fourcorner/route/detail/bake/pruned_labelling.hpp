#pragma once

#include <fourcorner/route/detail/bake/full_graph.hpp>
#include <fourcorner/route/detail/bake/hub_labels.hpp>

namespace fourcorner::detail {

/// Pruned labelling (Akiba, Iwata and Yoshida, 2013). Makes each corner a hub in turn, and labels
/// the corners whose shortest path to it passes no earlier hub. None if the labels would exceed
/// `bytes`.
[[nodiscard]] std::optional<HubLabels> label_corners(const Corners& corners, const FullGraph& graph,
                                                     std::size_t bytes, const Progress& progress);

} // namespace fourcorner::detail
