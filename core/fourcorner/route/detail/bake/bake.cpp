#include <fourcorner/route/detail/bake/bake.hpp>

#include <fourcorner/geometry/detail/checked.hpp>
#include <fourcorner/route/detail/bake/pivot_survey.hpp>
#include <fourcorner/route/detail/bake/pruned_labelling.hpp>

namespace fourcorner::detail {
namespace {

void prepare_among_boxes(Bake& bake, const Space& space, const Progress& progress,
                         const BakeBudget& budget) {
    bake.corners = all_corners_of(space);
    auto graph = FullGraph::of(space, bake.corners, budget.links, progress.part(0, 0.1));
    if (!graph) {
        return;
    }
    // The labelling may give up at any point, and the pivots then have the rest of the way.
    double done = 0.1;
    const auto report = [&](double share) { progress.reach(done = 0.1 + 0.6 * share); };
    bake.labels = label_corners(bake.corners, *graph, budget.label_bytes, {progress.stop, report});
    if (!bake.labels) {
        bake.pivots = survey_pivots(space, bake.corners, std::move(*graph), budget.pivot_bytes,
                                    progress.part(done, 1));
        return;
    }
    graph.reset();
    const std::size_t left =
        budget.label_bytes - std::min(budget.label_bytes, bake.labels->bytes());
    bake.cells = Cells(space, bake.corners, *bake.labels, left, progress.part(done, 1));
}

} // namespace

Bake::Bake(World fixed_world, Coord offset, const Agent& baked_agent)
    : world(std::move(fixed_world)), agent(baked_agent), space(world, checked_body(offset, agent)) {
}

void Bake::prepare(const Progress& progress, const BakeBudget& budget) {
    const Space stoppable(world, space.body(), progress.stop);
    run_unless_stopped([&] {
        if (world.size() > budget.obstacles) {
            return;
        }
        if (is_rectilinear(space)) {
            prepare_among_boxes(*this, stoppable, progress, budget);
        } else if (TangentNavigator navigator(stoppable);
                   navigator.precompute(budget.label_bytes, progress)) {
            tangents = std::move(navigator);
        }
    });
    if (!has_distances()) {
        corners = {};
    }
    progress.reach(1);
}

std::size_t Bake::bytes() const {
    const auto bytes_if = [](const auto& part) { return part ? part->bytes() : 0; };
    return world.bytes() + corners.bytes() + bytes_if(labels) + cells.bytes() + bytes_if(pivots) +
           bytes_if(tangents);
}

} // namespace fourcorner::detail
