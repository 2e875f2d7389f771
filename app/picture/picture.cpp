#include <picture/picture.hpp>

#include <picture/detail/drawing.hpp>
#include <report/wording.hpp>

namespace fourcorner::picture {
namespace {

/// Gathers the parts of a picture.
class Collector : public Painter {
public:
    Picture picture;

    void begin(const Picture& blank) override { picture = blank; }
    void paint(Primitive primitive) override { picture.primitives.push_back(std::move(primitive)); }
    void animate(Walker walker, double /*longest_seconds*/) override {
        picture.walkers.push_back(std::move(walker));
    }
};

Rect extent_of_trip(const Requirement& trip, const report::Results& results, std::size_t answer) {
    const Rect ends = enclosing({trip.start.x, trip.start.y, trip.start.x, trip.start.y},
                                {trip.goal.x, trip.goal.y, trip.goal.x, trip.goal.y});
    if (const report::Routed* routed = results.last_route(answer)) {
        return enclosing(ends, routed->extent);
    }
    return results.spooled ? enclosing(ends, results.spooled->extent(answer).value_or(ends)) : ends;
}

void choose_trips(detail::Drawing& drawing) {
    const report::BoundScene& bound = drawing.bound;
    const View& view = drawing.view;
    const bool has_selected = view.trip && *view.trip < bound.size();
    const auto shown_trip = [&](std::size_t i) {
        const report::Routed* routed = drawing.results.last_route(i);
        return detail::ShownTrip{i,
                                 &bound.quest(i),
                                 report::agent_of(bound.quest(i)),
                                 routed,
                                 has_selected ? i == *view.trip : bound.size() <= report::few_trips,
                                 routed && !drawing.results.route(i) ? detail::stale_opacity : 1};
    };
    const Rect visible = view.viewport.visible(24);
    for (std::size_t i = 0; i < bound.size() && !view.hides_other_trips; ++i) {
        const detail::ShownTrip shown = shown_trip(i);
        if (i == view.trip || shown.trip->failure ||
            separation(
                detail::grown_by(extent_of_trip(*shown.trip, drawing.results, i), shown.agent),
                visible) > 0) {
            continue;
        }
        if (drawing.trips.size() == view.trip_limit) {
            drawing.legend.add_entry(detail::Legend::Glyph::none, {},
                                     "showing " + std::to_string(view.trip_limit) + " of " +
                                         report::count_words(bound.size(), "trip"));
            break;
        }
        drawing.trips.push_back(shown);
    }
    if (has_selected && !bound.quest(*view.trip).failure) {
        drawing.trips.push_back(shown_trip(*view.trip));
    }
}

/// The one of `gaps` under `pointer`, or null.
const Gap* gap_under(const report::Derived<std::vector<Gap>>& gaps, const View& view,
                     Spot pointer) {
    if (gaps.current() == nullptr) {
        return nullptr;
    }
    const auto near = detail::in_x_range(*gaps.current(), view.viewport);
    const auto found = std::ranges::find_if(
        near, [&](const Gap& gap) { return norm(view.viewport.to_spot(gap.at) - pointer) <= 9; });
    return found == near.end() ? nullptr : &*found;
}

} // namespace

Picture draw(const Scene& scene, const World& world, const report::Results& results,
             const View& view) {
    Collector collector;
    draw(scene, world, results, view, collector);
    return std::move(collector.picture);
}

void draw(const Scene& scene, const World& world, const report::Results& results, const View& view,
          Painter& painter) {
    detail::Drawing drawing{scene,
                            {scene, *results.binding},
                            world,
                            results,
                            view,
                            palette_of(view.theme),
                            Sheet(view.viewport, view.theme, view.measure)};
    painter.begin({.width = view.viewport.width,
                   .height = view.viewport.height,
                   .background = drawing.palette.ground,
                   .primitives = {},
                   .walkers = {},
                   .art = drawing.art.bitmap()});
    drawing.sheet.send_to(drawing.art.with_halos(drawing.palette.ground, painter));
    drawing.replaying = detail::replay_for(results, view);
    drawing.seen = world.overview(view.viewport.visible(), drawing.units(detail::merge_size));
    set_doors_apart(drawing);
    choose_trips(drawing);
    for (const Area& area : view.covered) {
        drawing.sheet.mark_covered(area);
    }

    draw_grid(drawing);
    draw_failure_map(drawing);
    draw_reach(drawing);
    draw_unlock_order(drawing);
    shade_pockets(drawing);
    shade_lost_ground(drawing);
    draw_obstacles(drawing);
    draw_bounds(drawing);
    draw_levels(drawing);
    draw_doors(drawing);
    draw_landmarks(drawing);
    draw_links(drawing);
    draw_routes(drawing);
    draw_replay(drawing);
    draw_dots(drawing);
    draw_problems(drawing);
    draw_ends(drawing);
    draw_agents(drawing);
    draw_caption(drawing, view.layers.has(Layer::legend) ? drawing.legend.draw(drawing.sheet)
                                                         : view.viewport.height);
    drawing.sheet.place_labels();
    animate_agents(drawing, painter);
}

std::string hover_text(const Scene& scene, const report::Results& results, const View& view,
                       Spot pointer) {
    std::string words;
    if (const auto replaying = detail::replay_for(results, view)) {
        words = detail::dots_under(scene, replaying->state.dots, view, pointer);
    } else if (const report::Routed* routed = results.route(view.trip.value_or(0))) {
        words = detail::dots_under(scene, routed->route.dots, view, pointer);
    }
    if (const Gap* slit = gap_under(results.slits, view, pointer);
        slit && words.empty() && view.layers.has(Layer::slits)) {
        words = report::slit_words(scene, *slit);
    }
    if (const Gap* gap = gap_under(results.narrow_gaps, view, pointer);
        gap && words.empty() && view.layers.has(Layer::narrow_gaps)) {
        words = report::narrow_gap_words(scene, *gap);
    }
    if (words.empty() && view.layers.has(Layer::failure_map) && results.failure_map.current()) {
        const Point goal = to_point(view.viewport.to_world(pointer));
        if (const Outcome* outcome = results.failure_map.current()->at(goal)) {
            words = report::outcome_words(*outcome);
        }
    }
    return words;
}

Viewport fit_viewport(const Scene& scene, const World& world, const report::Results& results,
                      float width) {
    std::optional<Rect> extent = world.bounds();
    const auto include = [&](const Rect& rect) { extent = enclosing(extent.value_or(rect), rect); };
    if (const auto obstacles = world.extent()) {
        include(world.bounds() ? *obstacles
                               : detail::grown_by(*obstacles, report::agent_of(scene.settings)));
    }
    // With no results yet, the trips must still be in view.
    const bool is_unbound = results.binding->answers.empty() && !scene.trips.empty();
    const Binding own = is_unbound ? bind_trips(scene) : Binding{};
    const std::vector<GameQuest>& trips = (is_unbound ? own : *results.binding).game.quests;
    for (std::size_t i = 0; i < trips.size(); ++i) {
        if (const Rect trip = extent_of_trip(trips[i], results, i); !trips[i].failure) {
            include(world.bounds() ? trip : detail::grown_by(trip, report::agent_of(trips[i])));
        }
    }
    return fit_viewport(extent.value_or(Rect{0, 0, 550, 400}), width);
}

Viewport fit_viewport(const Rect& shown, float width) {
    constexpr float legend_room = 28;
    const float border = std::min(32.0F, width / 8);
    const double across = std::max(shown.width().units(), 0.001);
    const double down = std::max(shown.height().units(), 0.001);
    const double zoom = (width - 2 * border) / std::max(across, down / 1.25);
    const float height =
        std::round(std::max(static_cast<float>(down * zoom) + 2 * border, width / 5));
    const Position middle = centre_of(shown);
    return {{middle.x - width / 2 / zoom, middle.y - height / 2 / zoom},
            zoom,
            width,
            height + legend_room};
}

} // namespace fourcorner::picture
