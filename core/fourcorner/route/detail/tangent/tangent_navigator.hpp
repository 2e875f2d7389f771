#pragma once

#include <fourcorner/route/detail/tangent/tangent_search.hpp>
#include <fourcorner/world/regions.hpp>

namespace fourcorner::detail {

/// `Navigator` for true shapes: the shortest path to a place, the step out from a start too near a
/// wall, the nearest reachable place, and the status.
class TangentNavigator {
public:
    explicit TangentNavigator(const Space& space) : graph_(space) {}

    [[nodiscard]] const Space& space() const { return shapes().boxes(); }
    [[nodiscard]] const ShapeSpace& shapes() const { return graph_.space(); }

    /// Call before each query, with its `Space`: the same world and agent, and its own stop token.
    void prepare(const Space& space);

    /// Works out now all that queries would. False if that would take more than about `bytes`.
    [[nodiscard]] bool precompute(std::size_t bytes, const Progress& progress);

    /// Resets `path()` to the `effective_start` of `trip`. False if the start is blocked.
    [[nodiscard]] bool begin_path(const Leg& trip);

    /// Extends `path`, which ends at a free place, to another by the shortest way. False if there
    /// is none within `limits`. For `probe_after`, see `search_with_probe`.
    [[nodiscard]] bool extend(ArcPath& path, Real target, std::size_t probe_after,
                              Recorder& recorder, const SearchLimits& limits = {});

    /// Extends `path()` to `goal`, or else to the reachable place nearest to it.
    [[nodiscard]] Status go_towards(Vec goal, Recorder& recorder);

    /// Writes `path()` into `route`, as the answer to `trip`.
    void answer(const Leg& trip, Status status, Route& route) const;

    [[nodiscard]] ArcPath& path() { return path_; }
    [[nodiscard]] std::size_t bytes() const;

private:
    [[nodiscard]] bool is_known_apart(Real a, Real b) const;
    [[nodiscard]] const Regions& regions();

    TangentGraph graph_;
    DifferentialHeuristic heuristic_;
    TangentSearch forward_;
    TangentSearch backward_;
    /// Computed when a search first fails, and kept until the next edit.
    std::optional<Regions> regions_;
    ArcPath path_;
};

} // namespace fourcorner::detail
