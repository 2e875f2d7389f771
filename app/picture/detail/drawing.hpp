#pragma once

#include <picture/detail/legend.hpp>
#include <picture/picture.hpp>

namespace fourcorner::picture::detail {

/// A trip that is in view.
struct ShownTrip {
    std::size_t index = 0;
    const GameQuest* trip = nullptr;
    /// At its true size.
    Agent agent;
    /// Null until it has been routed. A spooled route is here only within `for_each_with_route`.
    const report::Routed* routed = nullptr;
    /// Whether it gets dots and labels. Other trips are faded.
    bool detailed = false;
    /// 1 for a current route, and less for a stale one.
    float opacity = 1;
};

/// `rect`, grown by half the agent's width and height.
[[nodiscard]] inline Rect grown_by(const Rect& rect, const Agent& agent) {
    const Coord across = agent.width.units() / 2;
    const Coord down = agent.height.units() / 2;
    return {rect.left - across, rect.top - down, rect.right + across, rect.bottom + down};
}

/// The selected trip, part of the way through its trace.
struct Replaying {
    Replay state;
    /// The latest event, if there has been one.
    const Event* event = nullptr;
};

/// The inputs and the output that every layer's drawing function shares.
struct Drawing {
    const Scene& scene;
    report::BoundScene bound;
    const World& world;
    const report::Results& results;
    const View& view;
    const Palette& palette;
    Sheet sheet;
    Legend legend{};
    /// The walls in view, and the obstacles in view that are doors, each with its door.
    Overview seen{};
    std::vector<std::pair<ObstacleId, std::size_t>> doors{};
    /// The selected one comes last, so that it is drawn on top.
    std::vector<ShownTrip> trips{};
    std::optional<Replaying> replaying{};
    ArtLayer art{view.art, view.layers, view.viewport};

    [[nodiscard]] bool shows(Layer layer) const { return view.layers.has(layer); }
    [[nodiscard]] bool replays(const ShownTrip& trip) const {
        return replaying && trip.index == view.trip;
    }
    /// Calls `visit` on each of `trips`, with its route read back if that is spooled.
    template <class Visit>
    void for_each_with_route(const Visit& visit) const {
        for (ShownTrip shown : trips) {
            std::optional<report::Routed> read;
            if (!shown.routed && results.spooled) {
                shown.routed = &read.emplace(
                    report::routed_from(shown.trip->start, results.spooled->get(shown.index)));
            }
            visit(shown);
        }
    }
    /// The selected trip, or else the only one. Doors and items are drawn as they are for it.
    [[nodiscard]] const ShownTrip* played() const {
        return !trips.empty() && (trips.back().index == view.trip || bound.size() == 1)
                   ? &trips.back()
                   : nullptr;
    }
    /// The state of its play at the moment that is drawn. Null if it has none that is current.
    [[nodiscard]] const Milestone* milestone() const {
        const report::Routed* routed = played() ? results.route(played()->index) : nullptr;
        return routed ? routed->milestone_at(view.tick, bound.speed(played()->index)) : nullptr;
    }
    /// Converts a length on the screen to world units.
    [[nodiscard]] Coord units(float points) const { return points / view.viewport.zoom; }
    [[nodiscard]] float points(Coord length) const {
        return static_cast<float>(length.units() * view.viewport.zoom);
    }
};

inline constexpr float stale_opacity = 0.3F;
/// Things that fit together in a square of this many points are drawn as one.
inline constexpr float merge_size = 3;

/// The `marks` whose x is in or near the view, by binary search. They must be sorted by x.
template <class Mark>
[[nodiscard]] std::span<const Mark> in_x_range(const std::vector<Mark>& marks,
                                               const Viewport& viewport) {
    const Rect visible = viewport.visible(32);
    const auto x = [](const Mark& mark) { return Coord(mark.at.x); };
    return {std::ranges::lower_bound(marks, visible.left, {}, x),
            std::ranges::upper_bound(marks, visible.right, {}, x)};
}

template <class T>
[[nodiscard]] float opacity_of(const report::Derived<T>& derived) {
    return derived.stale ? stale_opacity : 1;
}

/// The four strips of `outer` that lie round `inner`.
[[nodiscard]] std::vector<Area> frame_between(const Area& outer, const Area& inner);

/// None unless the view asks for a replay and the trace is current.
[[nodiscard]] std::optional<Replaying> replay_for(const report::Results& results, const View& view);

/// Takes the doors, and what only fills the space between levels, out of `seen`.
void set_doors_apart(Drawing& drawing);

// From back to front.
void draw_grid(Drawing& drawing);
void draw_failure_map(Drawing& drawing);
void draw_reach(Drawing& drawing);
void draw_unlock_order(Drawing& drawing);
void shade_pockets(Drawing& drawing);
void shade_lost_ground(Drawing& drawing);
void draw_obstacles(Drawing& drawing);
void draw_bounds(Drawing& drawing);
void draw_levels(Drawing& drawing);
void draw_doors(Drawing& drawing);
void draw_landmarks(Drawing& drawing);
void draw_links(Drawing& drawing);
void draw_routes(Drawing& drawing);
void draw_replay(Drawing& drawing);
void draw_dots(Drawing& drawing);
void draw_problems(Drawing& drawing);
void draw_ends(Drawing& drawing);
void draw_agents(Drawing& drawing);
/// Draws the replay's caption just above the y coordinate `bottom`.
void draw_caption(Drawing& drawing, float bottom);
/// Gives `painter` the agents that `draw_agents` leaves out because they are to be animated.
void animate_agents(const Drawing& drawing, Painter& painter);

/// Words for the dots under `pointer`, or nothing.
[[nodiscard]] std::string dots_under(const Scene& scene, std::span<const Dot> dots,
                                     const View& view, Spot pointer);

} // namespace fourcorner::picture::detail
