#pragma once

#include <fourcorner/route/detail/bake/budget.hpp>
#include <fourcorner/route/detail/bake/cells.hpp>
#include <fourcorner/route/detail/bake/pivot_table.hpp>
#include <fourcorner/route/detail/tangent/tangent_navigator.hpp>

namespace fourcorner::detail {

/// The data of a `BakedWorld`: Euclidean hub labelling (Du, Shen and Cheema, 2023). Corners get hub
/// labels, and cells of free space get the labels of the corners that they see.
///
/// Where memory is short, speed is given up by degrees: the cells grow, then there are none, and
/// then a table of pivots, as large as fits, takes the place of the labels and guides a search.
struct Bake {
    /// Nothing is prepared yet.
    Bake(World fixed_world, Coord offset, const Agent& baked_agent);
    Bake(const Bake&) = delete;
    Bake& operator=(const Bake&) = delete;

    void prepare(const Progress& progress, const BakeBudget& budget = {});

    /// Whether a `HubQuery` can use it.
    [[nodiscard]] bool has_distances() const { return labels || pivots; }
    [[nodiscard]] std::size_t bytes() const;

    World world;
    Agent agent;
    Space space;
    Corners corners;
    /// None if they would not fit the budget.
    std::optional<HubLabels> labels;
    Cells cells;
    /// Only where there are no labels.
    std::optional<PivotTable> pivots;
    /// For true shapes, in place of all those: a navigator that has worked out all that it can.
    /// Each pathfinder takes a copy. None if it would not fit the budget.
    std::optional<TangentNavigator> tangents;
};

} // namespace fourcorner::detail
