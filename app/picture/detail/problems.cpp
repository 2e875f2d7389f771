#include <picture/detail/drawing.hpp>
#include <picture/detail/vectors.hpp>
#include <report/verdict_words.hpp>
#include <report/wording.hpp>

namespace fourcorner::picture::detail {
namespace {

/// The most pocket markers. With more slits than this in view, each is drawn as a small dot.
constexpr std::size_t warning_limit = 200;
/// With more narrow gaps than this in view, each is drawn as a small dot.
constexpr std::size_t dimension_limit = 40;

void label_error(Drawing& drawing, const Area& subject, std::string words,
                 std::optional<Spot> target = {}) {
    drawing.sheet.label({.subject = subject,
                         .text = std::move(words),
                         .colour = drawing.palette.text,
                         .edge = drawing.palette.wrong,
                         .rank = Label::Rank::urgent,
                         .size = 16,
                         .target = target});
}

/// A dimension line as in technical drawing: a bar at each side of the gap, and arrows that point
/// at the bars, from outside if they do not fit between. Returns the area that it takes.
std::optional<Area> draw_dimension(Drawing& drawing, const Gap& gap, Colour colour) {
    constexpr float head = 7;
    const auto ends = drawing.sheet.line(gap.from, gap.to);
    if (!ends) {
        return std::nullopt;
    }
    const auto [from, to] = *ends;
    const Position axis = gap.from == gap.to ? Position{1, 0} : unit_vector(gap.to - gap.from);
    const Spot along{static_cast<float>(axis.x), static_cast<float>(axis.y)};
    const bool arrows_fit = norm(to - from) >= 3 * head;
    const float overhang = arrows_fit ? 0 : 2 * head;

    Segments lines{{from - along * overhang, to + along * overhang}, {colour, 1.5F}};
    for (const auto& [end, outwards] : {std::pair(from, along * -1), std::pair(to, along)}) {
        const Spot ahead = arrows_fit ? outwards : outwards * -1;
        const Spot side{-ahead.y, ahead.x};
        const Spot base = end - ahead * head;
        lines.ends.insert(lines.ends.end(), {end - side * 10, end + side * 10});
        drawing.sheet.add(TriangleFan{{end, base + side * 3.5F, base - side * 3.5F}, colour});
    }
    drawing.sheet.add(std::move(lines));
    const Area taken = grown({std::min(from.x, to.x), std::min(from.y, to.y),
                              std::max(from.x, to.x), std::max(from.y, to.y)},
                             2 * head);
    drawing.sheet.reserve(taken);
    return taken;
}

/// The side of `bounds` that is nearest to `place`.
std::array<Position, 2> nearest_side(const Rect& bounds, Position place) {
    std::array<std::array<Position, 2>, 4> sides{};
    for (std::size_t i = 0; i < sides.size(); ++i) {
        sides.at(i) = {to_position(corner_of(bounds, all_corners.at(i))),
                       to_position(corner_of(bounds, all_corners.at((i + 1) % 4)))};
    }
    return std::ranges::min(sides, {}, [&](const auto& side) {
        return distance(place, nearest_on_segment(side[0], side[1], place));
    });
}

void outline_sides(Drawing& drawing, const Gap& gap, Colour colour) {
    const auto outline = [&](ObstacleId id) {
        if (drawing.world.has(id)) {
            const Shape shape = drawing.world.shape(id);
            drawing.sheet.fill(shape, faded(colour, 0.14F));
            drawing.sheet.outline(shape, {colour, 2});
        }
    };
    outline(gap.first);
    if (gap.second && *gap.second != gap.first) {
        outline(*gap.second);
    } else if (const auto bounds = drawing.world.bounds(); bounds && !gap.second) {
        drawing.sheet.path(nearest_side(*bounds, gap.to), {colour, 2});
    }
}

/// The largest agent of the trip's shape that passes `gap`, standing in it.
void draw_largest_agent(Drawing& drawing, const ShownTrip& shown, const Gap& gap) {
    const Agent largest = report::widest_agent(gap, shown.trip->agent);
    if (drawing.points(std::min(largest.width, largest.height)) < 4 ||
        !drawing.sheet.spot(gap.at)) {
        return;
    }
    const Colour ink = drawing.palette.text;
    drawing.sheet.body(gap.at, largest, faded(ink, 0.16F), {faded(ink, 0.85F), 1.25F});
    drawing.legend.add_entry(largest.shape == AgentShape::round ? Legend::Glyph::round_body
                                                                : Legend::Glyph::box_body,
                             faded(ink, 0.85F), "largest that fits");
}

/// Marks why a trip fails its check. Returns whether it added a label with the cause.
bool draw_verdict(Drawing& drawing, const ShownTrip& shown) {
    const auto& verdicts = drawing.results.verdicts;
    if (!verdicts.value || shown.index >= verdicts.value->size() ||
        (*verdicts.value)[shown.index].ok) {
        return false;
    }
    const QuestVerdict& verdict = (*verdicts.value)[shown.index];
    const Colour wrong = drawing.palette.wrong;
    bool labelled = shown.detailed && !verdicts.stale;
    std::optional<Area> subject;
    std::optional<Spot> target;
    if (verdict.gap && verdict.status < Status::start_blocked) {
        if (labelled) {
            outline_sides(drawing, *verdict.gap, wrong);
            draw_largest_agent(drawing, shown, *verdict.gap);
        }
        subject = draw_dimension(drawing, *verdict.gap,
                                 faded(wrong, opacity_of(verdicts) * (shown.detailed ? 1 : 0.7F)));
        target = drawing.sheet.spot(verdict.gap->at);
    } else if (const auto at =
                   drawing.sheet.spot(report::failure_place(drawing.bound, shown.index, verdict))) {
        drawing.sheet.add(Disc{*at, 12, {}, {faded(wrong, opacity_of(verdicts)), 2}});
        subject = around(*at, 12);
    }
    // Several trips may fail for one reason, and only the selected one then says it.
    labelled = labelled && (shown.index == drawing.view.trip ||
                            drawing.bound.binding.landmarks.empty() || drawing.bound.size() == 1);
    if (subject && labelled) {
        label_error(drawing, *subject, report::failure_words(drawing.bound, shown.index, verdict),
                    target);
    }
    return subject && shown.detailed && !verdicts.stale;
}

/// Marks the end of a route that stops short of its goal.
void draw_stop(Drawing& drawing, const ShownTrip& shown, bool is_explained) {
    const Route& route = shown.routed->route;
    if (route.status == Status::reached || route.status == Status::collides) {
        return;
    }
    const bool is_intended = report::goes_as_meant(*shown.trip, route);
    const Colour colour = faded(is_intended ? drawing.palette.muted : drawing.palette.wrong,
                                shown.opacity * (shown.detailed ? 1 : 0.6F));
    const Position stop =
        route.waypoints.empty() ? to_position(shown.trip->start) : route.waypoints.back();
    const std::array rest{stop, to_position(shown.trip->goal)};
    // Among doors, the straight line to the goal says nothing of what is in the way.
    if (drawing.bound.binding.game.mechanics.empty()) {
        drawing.sheet.dashed(rest, {faded(colour, 0.7F), 1.5F}, 2, 4);
        drawing.sheet.reserve(
            std::span(rest).first(drawing.trips.size() <= report::few_trips ? 2 : 0));
    }
    const auto at = drawing.sheet.spot(stop);
    if (!at) {
        return;
    }
    drawing.sheet.cross(*at, 4.5F, {colour, 2});
    drawing.sheet.reserve(around(*at, 6));
    drawing.legend.add_entry(Legend::Glyph::cross, drawing.palette.muted, "stops here");
    if (!shown.detailed || shown.opacity < 1) {
        return;
    }
    const auto remark = [&](std::string words) {
        drawing.sheet.label(
            {around(*at, 8), std::move(words), drawing.palette.muted, drawing.palette.plate_edge});
    };
    if (is_intended) {
        remark(std::string(report::stop_words(*shown.trip)));
    } else if (!is_explained) {
        label_error(drawing, around(*at, 10), report::route_words(drawing.scene, route));
    } else if (!route.waypoints.empty() && route.miss > 0 && !shown.trip->touch) {
        // For a touch, the explanation gives the distance from the body and not from its centre.
        remark(report::miss_words(route));
    }
}

void draw_pockets(Drawing& drawing) {
    const auto& pockets = drawing.results.pockets;
    const Colour colour = faded(drawing.palette.warning, opacity_of(pockets));
    const double zoom = drawing.view.viewport.zoom;
    std::size_t drawn = 0;
    for (const Pocket& pocket : in_x_range(pockets.value->all, drawing.view.viewport)) {
        const auto at = drawing.sheet.spot(to_position(pocket.at));
        const double side = std::sqrt(pocket.area) * zoom;
        const bool is_too_small = pockets.value->all.size() > report::few_trips && side < 12;
        if (!at || pocket.intended || pocket.outside || is_too_small) {
            continue;
        }
        drawing.sheet.add(diamond(*at, 5, colour));
        drawing.sheet.reserve(around(*at, 5));
        drawing.sheet.label({.subject = around(*at, 5),
                             .text = "pocket",
                             .colour = colour,
                             .rank = Label::Rank::minor});
        if (++drawn == warning_limit) {
            return;
        }
    }
}

void draw_slits(Drawing& drawing) {
    const auto& slits = drawing.results.slits;
    const Colour colour = faded(drawing.palette.warning, opacity_of(slits));
    std::vector<Spot> spots;
    for (const Gap& slit : in_x_range(*slits.value, drawing.view.viewport)) {
        if (const auto at = drawing.sheet.spot(slit.at)) {
            spots.push_back(*at);
        }
    }
    if (spots.size() > warning_limit) {
        Tiles specks{{}, colour};
        std::ranges::transform(spots, std::back_inserter(specks.areas),
                               [](Spot at) { return around(at, 1); });
        drawing.sheet.add(std::move(specks));
        drawing.legend.add_entry(Legend::Glyph::disc, drawing.palette.warning, "slit");
        return;
    }
    for (const Spot at : spots) {
        drawing.sheet.add(Disc{at, 8, faded(colour, 0.15F), {colour, 1.5F}});
        drawing.sheet.reserve(around(at, 8));
        drawing.legend.add_entry(Legend::Glyph::ring, drawing.palette.warning, "slit");
    }
}

void draw_narrow_gaps(Drawing& drawing) {
    const auto& gaps = drawing.results.narrow_gaps;
    const Colour colour = faded(drawing.palette.warning, opacity_of(gaps));
    std::vector<std::pair<const Gap*, Spot>> visible;
    for (const Gap& gap : in_x_range(*gaps.value, drawing.view.viewport)) {
        if (const auto at = drawing.sheet.spot(gap.at)) {
            visible.emplace_back(&gap, *at);
            drawing.legend.add_entry(Legend::Glyph::dimension, drawing.palette.warning,
                                     "too narrow");
        }
    }
    Tiles dots{{}, colour};
    for (const auto& [gap, at] : visible) {
        if (visible.size() > dimension_limit) {
            dots.areas.push_back(around(at, 1.5F));
        } else if (const auto taken = draw_dimension(drawing, *gap, colour); taken && !gaps.stale) {
            drawing.sheet.label({.subject = *taken,
                                 .text = report::brief_narrow_gap_words(drawing.scene, *gap),
                                 .colour = colour,
                                 .rank = Label::Rank::minor});
        }
    }
    drawing.sheet.add(std::move(dots));
}

} // namespace

void draw_problems(Drawing& drawing) {
    if (drawing.shows(Layer::slits) && drawing.results.slits.value) {
        draw_slits(drawing);
    }
    if (drawing.shows(Layer::narrow_gaps) && drawing.results.narrow_gaps.value) {
        draw_narrow_gaps(drawing);
    }
    if (!drawing.shows(Layer::problems)) {
        return;
    }
    if (drawing.results.pockets.value) {
        draw_pockets(drawing);
    }
    drawing.for_each_with_route([&](const ShownTrip& shown) {
        if (!drawing.replays(shown)) {
            const bool is_explained = draw_verdict(drawing, shown);
            if (shown.routed) {
                draw_stop(drawing, shown, is_explained);
            }
        }
    });
}

} // namespace fourcorner::picture::detail
