#pragma once

#include <picture/art/art_layer.hpp>
#include <picture/layers.hpp>
#include <picture/painter.hpp>
#include <picture/sheet.hpp>
#include <report/results.hpp>

namespace fourcorner::picture {

/// What to show of a scene, and how.
struct View {
    Viewport viewport{};
    Theme theme = Theme::dark;
    Layers layers{};
    /// The selected answer. It gets dots and labels, and the others are faded.
    std::optional<std::size_t> trip{};
    /// The moment at which agents are drawn.
    Tick tick = 0;
    /// Shows the selected trip after this many events of its trace, in place of its route.
    std::optional<std::size_t> events{};
    /// Agents go into `Picture::walkers`, and `tick` does not matter.
    bool animate = false;
    /// Words in a bubble over the selected trip's agent, such as its line on arrival.
    std::string speech{};
    /// No more trips are drawn than this, apart from the selected one. The legend says so.
    std::size_t trip_limit = 300;
    /// Measures text. If empty, widths are estimated.
    Measure measure{};
    /// Leaves out every trip but the selected one, and says nothing of it.
    bool hides_other_trips = false;
    /// Lines join these doors, which are sorted, and this landmark to what goes with them.
    std::span<const ObstacleId> selected_obstacles{};
    std::optional<std::size_t> selected_landmark{};
    /// What the caller will paint over. No label goes there.
    std::span<const Area> covered{};
    ArtView art{};
};

/// Where `results_for` keeps the routes that are drawn with no dots or labels.
enum class PlainRoutes : std::uint8_t { held, spooled };

/// Computes, on this thread, every result that `layers` need. Per-trip results are for `selected`,
/// or else for the first trip. A failure map covers `area`.
[[nodiscard]] report::Results results_for(const Scene& scene, const World& world, Layers layers,
                                          std::optional<std::size_t> selected, const Rect& area,
                                          PlainRoutes plain_routes = PlainRoutes::held);

/// Draws a scene, with the trips and landmarks of `results.binding`. In `world`, each obstacle's id
/// is its index in `scene`. The cost is proportional to what is in view: detail smaller than a few
/// points is merged.
[[nodiscard]] Picture draw(const Scene& scene, const World& world, const report::Results& results,
                           const View& view);
/// The same, but each part goes to `painter` at once. It holds one spooled route at a time.
void draw(const Scene& scene, const World& world, const report::Results& results, const View& view,
          Painter& painter);

/// Words for a tooltip about the dot, gap or part of the failure map under `pointer`, such as
/// "Dots 12–19 hit crate and took its top left corner". Empty if there is none.
[[nodiscard]] std::string hover_text(const Scene& scene, const report::Results& results,
                                     const View& view, Spot pointer);

/// A viewport `width` points wide, and as tall as it needs, that shows the whole scene with its
/// routes and leaves room for the legend.
[[nodiscard]] Viewport fit_viewport(const Scene& scene, const World& world,
                                    const report::Results& results, float width = 960);
/// The same for one part of a scene.
[[nodiscard]] Viewport fit_viewport(const Rect& shown, float width);

} // namespace fourcorner::picture
