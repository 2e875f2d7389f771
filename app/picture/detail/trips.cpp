#include <picture/detail/anchors.hpp>
#include <picture/detail/drawing.hpp>
#include <report/wording.hpp>

#include <numbers>
#include <set>

namespace fourcorner::picture::detail {
namespace {

/// With more trips than this in view, unselected ones get small marks and no names.
constexpr std::size_t many_trips = 30;

float trip_opacity(const Drawing& drawing, const ShownTrip& shown) {
    if (shown.detailed) {
        return 1;
    }
    return drawing.trips.size() > many_trips ? 0.35F : 0.55F;
}

void draw_ghosts(Drawing& drawing) {
    const auto& comparison = drawing.results.comparison;
    if (!comparison.value) {
        return;
    }
    const Colour colour = faded(drawing.palette.text, 0.6F);
    bool dotted = false;
    for (const Router router : all_routers) {
        if (router != drawing.scene.settings.router) {
            drawing.sheet.dashed(comparison.value->by(router).waypoints,
                                 {faded(colour, opacity_of(comparison)), dotted ? 2 : 1.5F},
                                 dotted ? 2 : 7, dotted ? 3 : 5);
            drawing.legend.add_entry(dotted ? Legend::Glyph::dots : Legend::Glyph::dashes, colour,
                                     std::string(name_of(router)));
            dotted = true;
        }
    }
}

void draw_collisions(Drawing& drawing, const ShownTrip& shown) {
    const Route& route = shown.routed->route;
    const Colour wrong = faded(drawing.palette.wrong, shown.opacity * trip_opacity(drawing, shown));
    for (const Collision& collision : route.collisions) {
        const auto leg = std::span(route.waypoints).subspan(collision.leg, 2);
        drawing.sheet.path(leg, {wrong, shown.detailed ? 3 : 1.5F});
        if (!shown.detailed || shown.opacity < 1 || !drawing.world.has(collision.obstacle)) {
            continue;
        }
        const Shape obstacle = drawing.world.shape(collision.obstacle);
        if (const auto at = drawing.sheet.spot(point_of_entry(leg[0], leg[1], obstacle))) {
            drawing.sheet.add(Disc{*at, 8, wrong, {drawing.palette.ground, 1.5F}});
            drawing.sheet.cross(*at, 3, {drawing.palette.ground, 1.75F});
            drawing.sheet.reserve(around(*at, 8));
            drawing.legend.add_entry(Legend::Glyph::cross, drawing.palette.wrong, "collision");
        }
    }
}

/// A line for each stretch that the agent walks, and dots for each jump between them.
void draw_route(Drawing& drawing, const ShownTrip& shown, Colour colour) {
    const std::span<const Position> waypoints = shown.routed->route.waypoints;
    const std::vector<std::size_t>& jumps = shown.routed->jumps;
    for (std::size_t i = 0, first = 0; i <= jumps.size(); ++i) {
        const std::size_t end = i < jumps.size() ? jumps[i] : waypoints.size();
        const auto stretch = waypoints.subspan(first, end - first);
        if (shown.detailed || drawing.trips.size() <= report::few_trips) {
            drawing.sheet.reserve(stretch);
        }
        drawing.sheet.path(stretch, {colour, shown.detailed ? 2.25F : 1.25F});
        if (i < jumps.size() && shown.detailed) {
            drawing.sheet.dashed(waypoints.subspan(end - 1, 2), {faded(colour, 0.7F), 1.5F}, 2, 5);
            drawing.legend.add_entry(Legend::Glyph::dots, drawing.palette.accent, "sent by a way");
        }
        first = end;
    }
}

void draw_flag(Drawing& drawing, Spot foot, Colour colour) {
    const Spot top = foot - Spot{0, 21};
    drawing.sheet.add(Segments{{foot, top}, {colour, 1.5F}});
    drawing.sheet.add(TriangleFan{{top, top + Spot{14, 5.5F}, top + Spot{0, 11}}, colour});
    drawing.sheet.add(Disc{foot, 3.5F, colour, {drawing.palette.ground}});
    drawing.sheet.reserve({foot.x - 4, top.y, foot.x + 14, foot.y + 4});
}

TriangleFan pointer_at(Spot centre, float size, double heading, Colour colour) {
    const double angle = heading * std::numbers::pi / 180;
    const Spot ahead =
        Spot{static_cast<float>(std::sin(angle)), static_cast<float>(-std::cos(angle))} * size;
    const Spot side = Spot{-ahead.y, ahead.x} * 0.7F;
    const Spot tail = centre - ahead * 0.8F;
    return {{centre + ahead, tail + side, centre - ahead * 0.35F, tail - side}, colour};
}

/// An agent's body never rotates, as in the routers. Only its pointer shows the heading.
struct AgentStyle {
    Colour fill;
    Stroke edge;
    Colour pointer;
    Spot half_size;
    float pointer_size;
};

Spot half_size_of(const Drawing& drawing, const Agent& agent) {
    return Spot{drawing.points(agent.width), drawing.points(agent.height)} * 0.5F;
}

/// The area round an agent that its label keeps clear of: at least `least` from its centre.
Area room_round(Spot centre, Spot half_size, float least) {
    const Spot half{std::clamp(half_size.x, least, 60.0F), std::clamp(half_size.y, least, 60.0F)};
    return {centre.x - half.x, centre.y - half.y, centre.x + half.x, centre.y + half.y};
}

AgentStyle style_of(const Drawing& drawing, const ShownTrip& shown) {
    const float opacity = shown.opacity * std::min(trip_opacity(drawing, shown) + 0.15F, 1.0F);
    const Colour accent = faded(drawing.palette.accent, opacity);
    const Spot half = half_size_of(drawing, shown.agent);
    return {faded(accent, 0.35F),
            {accent, 1.5F},
            faded(drawing.palette.text, opacity),
            half,
            std::clamp(std::min(half.x, half.y) * 0.7F, shown.detailed ? 6.0F : 4.0F, 16.0F)};
}

Walker walker_for(const Drawing& drawing, const ShownTrip& shown) {
    // Eleven days. A slower walk looks just as still, and its times could overflow.
    constexpr double most_seconds = 1e6;
    const Walk& walk = shown.routed->walk;
    const double speed =
        std::max(drawing.bound.speed(shown.index), walk.length() / most_seconds / ticks_per_second);
    const auto places = walk.waypoints();
    const AgentStyle style = style_of(drawing, shown);
    const auto [x, y] = style.half_size;
    const float rounding = shown.agent.shape == AgentShape::round ? std::min(x, y) : 0;
    Walker walker{RoundedRect{{-x, -y, x, y}, style.fill, style.edge, rounding},
                  pointer_at({}, style.pointer_size, 0, style.pointer),
                  {}};
    for (std::size_t i = 0; i < places.size(); ++i) {
        const std::size_t leg = i + 1 < places.size() || i == 0 ? i : i - 1;
        const Walk one_leg(places.subspan(leg, std::min<std::size_t>(places.size(), 2)));
        walker.waypoints.push_back({drawing.view.viewport.to_spot(places[i]),
                                    walk.distances()[i] / speed / ticks_per_second,
                                    pose_at(one_leg, speed, 0).heading});
    }
    return walker;
}

bool has_an_agent(const Drawing& drawing, const ShownTrip& shown) {
    // One trip's answers are not many agents, but one agent's choices.
    const Binding& binding = drawing.bound.binding;
    const auto [first, end] = binding.answers_of(binding.answers[shown.index].trip);
    return end - first == 1 || !drawing.view.trip || shown.index == drawing.view.trip;
}

bool stays_at_start(const Drawing& drawing, const ShownTrip& shown) {
    return shown.routed == nullptr || shown.routed->walk.waypoints().empty() ||
           drawing.replays(shown);
}

void draw_agent(Drawing& drawing, const ShownTrip& shown, const Pose& pose) {
    Sheet& sheet = drawing.sheet;
    const AgentStyle style = style_of(drawing, shown);
    sheet.body(pose.position, shown.agent, style.fill, style.edge);
    const auto at = sheet.spot(pose.position);
    if (!at) {
        return;
    }
    sheet.add(pointer_at(*at, style.pointer_size, pose.heading, style.pointer));
    const ShownTrip* played = drawing.played();
    if (const Milestone* now =
            played && played->index == shown.index ? drawing.milestone() : nullptr;
        now && !now->holds.empty()) {
        sheet.label({room_round(*at, style.half_size, 12),
                     sheet.elided("holds " + report::items_words(now->holds), 14, 320),
                     drawing.palette.text, drawing.palette.door, Label::Rank::urgent, 14});
    }
    if (shown.index == drawing.view.trip && !drawing.view.speech.empty()) {
        sheet.label({room_round(*at, style.half_size, 22), report::printable(drawing.view.speech),
                     drawing.palette.text, drawing.palette.accent, Label::Rank::urgent, 15});
    }
}

} // namespace

void draw_routes(Drawing& drawing) {
    if (drawing.shows(Layer::ghosts) && !drawing.replaying) {
        draw_ghosts(drawing);
    }
    if (!drawing.shows(Layer::routes)) {
        return;
    }
    drawing.for_each_with_route([&](const ShownTrip& shown) {
        if (!shown.routed || drawing.replays(shown)) {
            return;
        }
        const Colour colour =
            faded(drawing.palette.accent, shown.opacity * trip_opacity(drawing, shown));
        draw_route(drawing, shown, colour);
        drawing.legend.add_entry(Legend::Glyph::line, drawing.palette.accent, "route");
        draw_collisions(drawing, shown);
    });
}

void draw_ends(Drawing& drawing) {
    if (!drawing.shows(Layer::ends)) {
        return;
    }
    Sheet& sheet = drawing.sheet;
    std::set<std::size_t> named;
    for (const ShownTrip& shown : drawing.trips) {
        const Colour colour = faded(drawing.palette.text, trip_opacity(drawing, shown));
        const bool small = !shown.detailed && drawing.trips.size() > many_trips;
        for (const Goal& each : goals_of(*shown.trip)) {
            if (const auto goal = sheet.spot(to_position(each.at)); goal && small) {
                sheet.add(Disc{*goal, 2, colour});
            } else if (goal) {
                draw_flag(drawing, *goal, colour);
            }
        }
        const auto start = sheet.spot(to_position(shown.trip->start));
        if (!start) {
            continue;
        }
        sheet.add(Disc{*start, small ? 2.5F : 6, {}, {faded(colour, 0.6F), small ? 1 : 1.75F}});
        const Area taken = room_round(*start, half_size_of(drawing, shown.agent), 7);
        sheet.reserve(taken);
        // The answers of one trip share its name, so one of them shows it.
        const std::size_t trip = drawing.bound.binding.answers[shown.index].trip;
        if (!small && drawing.shows(Layer::names) && !drawing.scene.trips[trip].name.empty() &&
            named.insert(trip).second) {
            const bool is_selected = drawing.view.trip < drawing.bound.size() &&
                                     drawing.view.trip &&
                                     drawing.bound.binding.answers[*drawing.view.trip].trip == trip;
            sheet.label({.subject = taken,
                         .text = report::trip_words(drawing.scene, trip),
                         .colour = colour,
                         .rank = is_selected || drawing.doors.empty() ? Label::Rank::normal
                                                                      : Label::Rank::minor,
                         .size = 14});
        }
    }
}

void draw_agents(Drawing& drawing) {
    if (!drawing.shows(Layer::agents)) {
        return;
    }
    drawing.for_each_with_route([&](const ShownTrip& shown) {
        if (!has_an_agent(drawing, shown)) {
            return;
        }
        if (stays_at_start(drawing, shown)) {
            draw_agent(drawing, shown, {to_position(shown.trip->start)});
        } else if (!drawing.view.animate) {
            draw_agent(
                drawing, shown,
                pose_at(shown.routed->walk, drawing.bound.speed(shown.index), drawing.view.tick));
        }
    });
}

void animate_agents(const Drawing& drawing, Painter& painter) {
    if (!drawing.shows(Layer::agents) || !drawing.view.animate) {
        return;
    }
    const auto for_each_walker = [&](const auto& visit) {
        drawing.for_each_with_route([&](const ShownTrip& shown) {
            if (has_an_agent(drawing, shown) && !stays_at_start(drawing, shown)) {
                visit(walker_for(drawing, shown));
            }
        });
    };
    double longest = 0;
    for_each_walker([&](const Walker& walker) {
        longest = std::max(longest, walker.waypoints.back().seconds);
    });
    for_each_walker([&](Walker walker) { painter.animate(std::move(walker), longest); });
}

} // namespace fourcorner::picture::detail
