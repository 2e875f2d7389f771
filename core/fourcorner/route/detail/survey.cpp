#include <fourcorner/route/detail/survey.hpp>

#include <utility>

namespace fourcorner::detail {

void Survey::advance(VisibilityGraph& graph, Pivots& pivots, Vec start) {
    // By then the searches have cost about what the whole survey will.
    if (!has_begun_ && credit_ > Pivots::most / 2 * graph.corners().size()) {
        has_begun_ = true;
        credit_ = 0;
    }
    while (has_begun_ && credit_ > 0 && !pivots.is_full()) {
        // If a stop ends this, the flood is left half done, and so must begin again.
        if (!std::exchange(is_flooding_, false)) {
            const auto corner = pivots.furthest();
            const Vec place = corner ? graph.corners().place(*corner) : start;
            flood_.begin_flood(graph, graph.space().is_free(place) ? place : start);
        }
        Recorder unrecorded;
        const std::size_t before = flood_.settled();
        is_flooding_ = flood_.advance(graph, credit_, unrecorded) == SearchState::running;
        credit_ -= flood_.settled() - before;
        if (!is_flooding_) {
            std::vector<double> lengths(graph.corners().size());
            for (CornerId corner = 0; corner < lengths.size(); ++corner) {
                lengths[corner] = flood_.length_to(corner);
            }
            pivots.add(lengths);
        }
    }
}

void Survey::abandon() {
    credit_ = 0;
    has_begun_ = is_flooding_ = false;
}

} // namespace fourcorner::detail
