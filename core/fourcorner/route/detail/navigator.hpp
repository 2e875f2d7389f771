#pragma once

#include <fourcorner/route/detail/bake/hub_query.hpp>
#include <fourcorner/route/detail/survey.hpp>
#include <fourcorner/world/regions.hpp>

namespace fourcorner::detail {

/// What `refined` and `shortest` share, for agents of one size: the shortest path to a point, the
/// step out from a start too near a wall, the nearest reachable point, and the status.
class Navigator {
public:
    explicit Navigator(const Space& space) : graph_(space) {}
    /// `bake` must have labels or pivots.
    explicit Navigator(const Bake& bake) : graph_(bake.space), hubs_(bake) {}

    [[nodiscard]] const Space& space() const { return graph_.space(); }

    /// Call before each query, with its `Space`: the same world and offset, and its own stop token.
    void prepare(const Space& space);

    /// Resets `path()` to the `effective_start` of `trip`. False if the start is blocked.
    [[nodiscard]] bool begin_path(const Leg& trip);

    /// Extends `path()` to `target`, a free point, by the shortest way. False if there is none.
    /// For `probe_after`, see `search_with_probe`.
    [[nodiscard]] bool go_to(Vec target, std::size_t probe_after, Recorder& recorder);

    /// Extends `path()` to `goal`, or else to the reachable point nearest to it.
    [[nodiscard]] Status go_towards(Vec goal, Recorder& recorder);

    /// Writes `path()` into `route`, as the answer to `trip`.
    void answer(const Leg& trip, Status status, Route& route) const;

    [[nodiscard]] Path& path() { return path_; }
    [[nodiscard]] std::size_t bytes() const;

private:
    [[nodiscard]] bool is_free(Vec point) const;
    [[nodiscard]] bool search(const Leg& leg, std::size_t probe_after, Recorder& recorder);
    [[nodiscard]] bool is_known_apart(const Leg& leg) const;
    [[nodiscard]] const Regions& regions();
    [[nodiscard]] std::optional<Vec> nearest_reachable(Vec goal);

    VisibilityGraph graph_;
    EditLog::Version version_ = space().data().edits.now();
    Pivots pivots_;
    Survey survey_;
    Search forward_;
    Search backward_;
    std::optional<HubQuery> hubs_;
    /// Computed when a search first fails, and kept until the next edit.
    std::optional<Regions> regions_;
    Path path_;
};

} // namespace fourcorner::detail
