#pragma once

#include <picture/detail/legend.hpp>
#include <picture/picture.hpp>

namespace fourcorner::picture::detail {

/// A trip that is in view.
struct ShownTrip {
    std::size_t index = 0;
    const Trip* trip = nullptr;
    Coord offset;
    /// Null until it has been routed.
    const Routed* routed = nullptr;
    /// Whether it gets dots and words. The rest are drawn quietly.
    bool in_full = false;
    /// 1 for a current route, and less for a stale one.
    float freshness = 1;
};

/// The selected trip, part of the way through its trace.
struct Replaying {
    Replay state;
    /// The latest event, if there has been one.
    const Event* event = nullptr;
};

/// What every layer is drawn from, and onto.
struct Drawing {
    const Scene& scene;
    const World& world;
    const Results& results;
    const View& view;
    const Palette& palette;
    Sheet sheet;
    Legend legend{};
    /// The selected one comes last, so that it is drawn on top.
    std::vector<ShownTrip> trips{};
    std::optional<Replaying> replaying{};

    [[nodiscard]] bool shows(Layer layer) const { return view.layers.has(layer); }
    [[nodiscard]] bool replays(const ShownTrip& trip) const {
        return replaying && trip.index == view.trip;
    }
    /// A length in points, in units.
    [[nodiscard]] Coord units(float points) const { return points / view.viewport.zoom; }
    [[nodiscard]] float points(Coord length) const {
        return static_cast<float>(length.units() * view.viewport.zoom);
    }
};

inline constexpr float stale_opacity = 0.3F;

template <class T>
[[nodiscard]] float freshness_of(const Derived<T>& derived) {
    return derived.stale ? stale_opacity : 1;
}

/// None unless the view asks for a replay and the trace is current.
[[nodiscard]] std::optional<Replaying> replay_for(const Results& results, const View& view);

// From back to front.
void draw_grid(Drawing& drawing);
void draw_failure_map(Drawing& drawing);
void draw_reach(Drawing& drawing);
void draw_obstacles(Drawing& drawing);
void draw_bounds(Drawing& drawing);
void draw_landmarks(Drawing& drawing);
void draw_routes(Drawing& drawing);
void draw_replay(Drawing& drawing);
void draw_dots(Drawing& drawing);
void draw_problems(Drawing& drawing);
void draw_ends(Drawing& drawing);
void draw_agents(Drawing& drawing);
/// Just above `bottom`.
void draw_caption(Drawing& drawing, float bottom);

/// Words for the dots under `pointer`, or nothing.
[[nodiscard]] std::string dots_under(const Scene& scene, std::span<const Dot> dots,
                                     const View& view, Spot pointer);

} // namespace fourcorner::picture::detail
