#pragma once

#include "course.hpp"
#include "recast_tile.hpp"

#include <memory>
#include <string_view>

namespace fourcorner::bench {

/// A way to route on one map. Making one is its preparation, which is timed.
class Engine {
public:
    virtual ~Engine() = default;

    /// Hands over the trips that `route` will be asked for, which must outlive those calls. It is
    /// not timed, and is called again after every edit.
    virtual void take(std::span<const CourseTrip> trips) = 0;
    /// Works out the waypoints of one of those trips, and returns their length if they arrive.
    [[nodiscard]] virtual std::optional<double> route(std::size_t trip) = 0;
    [[nodiscard]] virtual std::size_t bytes() const = 0;

    /// Puts an obstacle on a free cell. There is at most one such at a time.
    virtual void block(const Edit& edit) = 0;
    /// Takes that obstacle away again.
    virtual void unblock() = 0;
};

/// An engine as it enters a race.
struct Entrant {
    std::string_view name;
    /// It promises the optimum.
    bool is_exact = false;
    bool times_edits = true;
    /// Set for Detour only. Ratios are taken against the best of its set-ups.
    std::optional<Tiling> tiling{};
    Router router = Router::shortest;
    bool is_baked = false;
};

/// Watershed is too slow to rebuild for anyone to edit with, so its edits are not timed.
inline constexpr std::array all_entrants{
    Entrant{.name = "detour", .times_edits = false, .tiling = Tiling{64, Partition::watershed}},
    Entrant{.name = "detour-16", .tiling = Tiling{16, Partition::monotone}},
    Entrant{.name = "detour-32", .tiling = Tiling{32, Partition::monotone}},
    Entrant{.name = "detour-64", .tiling = Tiling{64, Partition::monotone}},
    Entrant{.name = "refined", .router = Router::refined},
    Entrant{.name = "shortest", .is_exact = true},
    Entrant{.name = "baked", .is_exact = true, .times_edits = false, .is_baked = true}};

/// For a scene, whose cells are finer than a map's. Recast straightens the steps that cells make of
/// a slanted wall, by as much as its own samples do.
inline constexpr float straightened = 1.3F;
inline constexpr std::array scene_entrants{
    Entrant{.name = "detour",
            .times_edits = false,
            .tiling = Tiling{256, Partition::watershed, straightened}},
    Entrant{.name = "detour-16", .tiling = Tiling{16, Partition::monotone, straightened}},
    Entrant{.name = "detour-32", .tiling = Tiling{32, Partition::monotone, straightened}},
    Entrant{.name = "detour-64", .tiling = Tiling{64, Partition::monotone, straightened}},
    all_entrants[4],
    all_entrants[5],
    all_entrants[6]};

/// `tiles` is from `plan_tiles`.
[[nodiscard]] std::unique_ptr<Engine> detour_engine(const Grid& grid,
                                                    std::span<const TilePlan> tiles);
[[nodiscard]] std::unique_ptr<Engine> live_engine(const Ground& ground, Router router);
/// It throws `std::logic_error` if it is edited.
[[nodiscard]] std::unique_ptr<Engine> baked_engine(const Ground& ground);

} // namespace fourcorner::bench
