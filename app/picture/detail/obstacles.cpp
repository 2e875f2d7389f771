#include <picture/detail/anchors.hpp>
#include <picture/detail/drawing.hpp>
#include <picture/detail/flatten.hpp>
#include <picture/scanline.hpp>
#include <report/wording.hpp>

#include <map>

namespace fourcorner::picture::detail {
namespace {

/// Outlines, names and corner markers are left out with more obstacles than these in view.
constexpr std::size_t outline_limit = 400;
constexpr std::size_t name_limit = 1'500;
constexpr std::size_t marker_limit = 120;
/// With no more than this in view, even the smallest gets its name.
constexpr std::size_t sparse_limit = 60;
/// A name such as "wall" is left out if more obstacles than this in view share it.
constexpr std::size_t shared_name_limit = 5;

/// The agent whose margins are drawn: the selected trip's, or else the scene's.
Agent agent_shown(const Drawing& drawing) {
    const bool has_selected =
        !drawing.trips.empty() && drawing.trips.back().index == drawing.view.trip;
    return has_selected ? drawing.trips.back().agent : report::agent_of(drawing.scene.settings);
}

/// Whether an area is so small that any shape in it looks like the area itself.
bool is_speck(const Area& area) {
    return std::max(area.width(), area.height()) <= merge_size;
}

void draw_margins(Drawing& drawing, const Agent& agent) {
    Sheet& sheet = drawing.sheet;
    const Colour colour = faded(drawing.palette.muted, 0.13F);
    const Overview seen = drawing.world.overview(grown_by(sheet.viewport().visible(), agent),
                                                 drawing.units(merge_size));
    Tiles boxes{{}, colour};
    Fill others{.colour = colour};
    const auto add = [&](const Shape& shape, const Rect& box) {
        const Area area = sheet.area(grown_by(box, agent));
        if ((agent.shape == AgentShape::box && std::holds_alternative<Rect>(shape)) ||
            is_speck(grown(area, -1))) {
            boxes.areas.push_back(area);
        } else {
            add_shape(others, sheet.viewport(), shape, agent);
        }
    };
    for (const ObstacleId id : seen.obstacles) {
        add(drawing.world.shape(id), drawing.world.obstacle(id));
    }
    for (const Rect& cluster : seen.clusters) {
        add(cluster, cluster);
    }
    if (const auto bounds = drawing.world.bounds()) {
        const Agent inset{agent.shape, -std::min(agent.width, bounds->width()),
                          -std::min(agent.height, bounds->height())};
        const auto strips =
            frame_between(sheet.area(*bounds), sheet.area(grown_by(*bounds, inset)));
        boxes.areas.insert(boxes.areas.end(), strips.begin(), strips.end());
    }
    if (!others.empty()) {
        // One union, so that overlapping margins are no darker.
        std::ranges::transform(boxes.areas, std::back_inserter(others.convex), ring_of);
        boxes.areas.clear();
    }
    sheet.add(std::move(boxes));
    sheet.add(std::move(others));
    drawing.legend.add_entry(Legend::Glyph::swatch, faded(drawing.palette.muted, 0.3F), "margin");
}

/// Draws polygons, lines and circles, with all the fills beneath all the outlines.
void draw_shapes(Drawing& drawing, std::span<const Shape> shapes, Colour colour, Stroke edge) {
    Sheet& sheet = drawing.sheet;
    Fill bodies{.colour = colour};
    for (const Shape& shape : shapes) {
        if (!is_thin_line(sheet.viewport(), shape)) {
            add_shape(bodies, sheet.viewport(), shape);
        }
    }
    for (const Area& span : spans_of(bodies, 2 * merge_size)) {
        sheet.mark_solid(span);
    }
    sheet.add(std::move(bodies));
    // A wall of no thickness has no fill to be seen by, so its stroke is stronger.
    const Stroke thin{mixed(edge.colour, drawing.palette.muted, 0.5), edge.width};
    for (const Shape& shape : shapes) {
        const bool is_thin = is_thin_line(sheet.viewport(), shape);
        sheet.outline(shape, is_thin ? thin : edge);
        if (is_thin && shapes.size() <= name_limit) {
            sheet.reserve(outline_of(sheet.viewport(), shape).front());
        }
    }
}

void draw_bodies(Drawing& drawing, const Overview& seen, float opacity) {
    Sheet& sheet = drawing.sheet;
    // With many obstacles, outlines fade into the fill, so a tile map's strips look like one wall.
    const auto count = static_cast<double>(seen.obstacles.size() + seen.clusters.size());
    const double crowding = std::clamp(std::lerp(-0.25, 1.0, count / outline_limit), 0.0, 1.0);
    const Palette& palette = drawing.palette;
    const Colour mass = mixed(palette.obstacle, palette.obstacle_edge, 0.75);
    const Colour edge = mixed(palette.obstacle_edge, mass, crowding);
    const bool outlined = crowding < 1;
    Tiles large{{}, faded(mixed(palette.obstacle, mass, crowding), opacity)};
    Tiles small{{}, faded(edge, opacity)};
    std::vector<Shape> others;
    for (const ObstacleId id : seen.obstacles) {
        const Area area = sheet.area(drawing.world.obstacle(id));
        if (is_speck(area) && std::min(area.width(), area.height()) <= 2) {
            small.areas.push_back(area);
        } else if (Shape shape = drawing.world.shape(id); !std::holds_alternative<Rect>(shape)) {
            others.push_back(std::move(shape));
        } else {
            (outlined && std::min(area.width(), area.height()) > 2 ? large : small)
                .areas.push_back(area);
        }
    }
    for (const Rect& cluster : seen.clusters) {
        small.areas.push_back(sheet.area(cluster));
    }
    sheet.add(large);
    for (const Area& area : large.areas) {
        sheet.add(RoundedRect{grown(area, -0.5F), {}, {edge}});
        sheet.mark_solid(area);
    }
    sheet.add(std::move(small));
    draw_shapes(drawing, others, large.fill, {edge});
}

/// A backdrop image must show through every obstacle, and tile art through the level's own walls.
/// The art does not show those that were added to the level, so they stay solid.
void draw_bodies(Drawing& drawing, const Overview& seen) {
    const float added_opacity = drawing.scene.backdrop ? 0.7F : 1;
    const float opacity = std::min(added_opacity, drawing.art.obstacle_opacity());
    if (!drawing.scene.source || opacity == added_opacity) {
        draw_bodies(drawing, seen, opacity);
        return;
    }
    Overview of_level{{}, seen.clusters};
    Overview added;
    for (const ObstacleId id : seen.obstacles) {
        const bool is_linked =
            id < drawing.scene.obstacles.size() && drawing.scene.obstacles[id].linked;
        (is_linked ? of_level : added).obstacles.push_back(id);
    }
    draw_bodies(drawing, of_level, opacity);
    draw_bodies(drawing, added, added_opacity);
}

/// The obstacles in view that any drawn dot hit, in list order.
std::vector<ObstacleId> obstacles_hit(const Drawing& drawing) {
    std::vector<ObstacleId> hit;
    for (const ShownTrip& shown : drawing.trips) {
        if (drawing.replays(shown)) {
            for (const Dot& dot : drawing.replaying->state.dots) {
                if (dot.obstacle) {
                    hit.push_back(*dot.obstacle);
                }
            }
        } else if (const report::Routed* routed = drawing.results.route(shown.index);
                   routed && shown.detailed) {
            const auto& ids = routed->route.obstacles_hit;
            hit.insert(hit.end(), ids.begin(), ids.end());
        }
    }
    std::ranges::sort(hit);
    hit.erase(std::unique(hit.begin(), hit.end()), hit.end());
    const Rect visible = drawing.view.viewport.visible();
    std::erase_if(hit, [&](ObstacleId id) {
        return !drawing.world.has(id) || separation(drawing.world.obstacle(id), visible) > 0;
    });
    return hit;
}

void draw_hits(Drawing& drawing, std::span<const ObstacleId> hit) {
    Sheet& sheet = drawing.sheet;
    const Stroke edge{drawing.palette.hit_edge, 2};
    for (const ObstacleId id : hit) {
        sheet.fill(drawing.world.shape(id),
                   faded(drawing.palette.hit, drawing.art.obstacle_opacity()));
    }
    for (const ObstacleId id : hit) {
        const Shape shape = drawing.world.shape(id);
        sheet.outline(shape, edge);
        if (drawing.scene.settings.router == Router::classic &&
            !std::holds_alternative<Rect>(shape)) {
            const Colour colour = faded(edge.colour, 0.6F);
            sheet.dashed(outline_of(sheet.viewport(), bounding_box(shape)).front(), {colour});
            drawing.legend.add_entry(Legend::Glyph::dashes, colour, "box that classic sees");
        }
    }
}

void draw_corner_markers(Drawing& drawing, std::span<const ObstacleId> obstacles,
                         const Agent& agent) {
    constexpr float arm = 3;
    Segments markers{{}, {faded(drawing.palette.muted, 0.7F)}};
    const Router router = drawing.scene.settings.router;
    // A dot may move to any corner, but a search turns only at those where the agent fits.
    const auto is_used = [&](Point point) {
        return router != Router::shortest ||
               (in_range(point) && drawing.world.is_free(point, offset_of(agent), agent));
    };
    for (const ObstacleId id : obstacles) {
        const Rect margin = grown_by(drawing.world.obstacle(id), agent);
        // Only `classic` treats every margin as a box with four corners.
        if (drawing.points(std::max(margin.width(), margin.height())) < 8 * arm ||
            (router != Router::classic &&
             (agent.shape == AgentShape::round ||
              !std::holds_alternative<Rect>(drawing.world.shape(id))))) {
            continue;
        }
        for (const Corner corner : all_corners) {
            const Point point = corner_of(margin, corner);
            if (const auto at = drawing.sheet.spot(to_position(point)); at && is_used(point)) {
                drawing.sheet.reserve(around(*at, 1));
                markers.ends.insert(markers.ends.end(), {*at - Spot{arm, 0}, *at + Spot{arm, 0},
                                                         *at - Spot{0, arm}, *at + Spot{0, arm}});
            }
        }
    }
    drawing.sheet.add(std::move(markers));
}

void draw_names(Drawing& drawing, std::span<const ObstacleId> obstacles) {
    constexpr float text_size = 14;
    Sheet& sheet = drawing.sheet;
    const auto name_of = [&](ObstacleId id) -> std::string_view {
        return id < drawing.scene.obstacles.size() ? drawing.scene.obstacles[id].name
                                                   : std::string_view();
    };
    std::map<std::string_view, std::size_t> uses;
    for (const ObstacleId id : obstacles) {
        ++uses[name_of(id)];
    }
    for (const ObstacleId id : obstacles) {
        if (name_of(id).empty() || uses[name_of(id)] > shared_name_limit) {
            continue;
        }
        const Area area = sheet.area(drawing.world.obstacle(id));
        if (obstacles.size() > sparse_limit && std::max(area.width(), area.height()) < 40) {
            continue;
        }
        std::string name = report::obstacle_words(drawing.scene, id);
        if (const auto subject = label_subject(sheet, drawing.world.shape(id),
                                               {sheet.width_of(name, text_size), text_size})) {
            sheet.label({.subject = *subject,
                         .text = std::move(name),
                         .colour = faded(drawing.palette.text, 0.68F),
                         .rank = Label::Rank::minor,
                         .size = text_size,
                         .prefers_inside = true});
        }
    }
}

} // namespace

void draw_obstacles(Drawing& drawing) {
    const Agent agent = agent_shown(drawing);
    if (drawing.shows(Layer::margins) && drawing.points(std::max(agent.width, agent.height)) >= 1) {
        draw_margins(drawing, agent);
    }
    const Overview& seen = drawing.seen;
    const auto hit = obstacles_hit(drawing);
    if (drawing.shows(Layer::obstacles)) {
        draw_bodies(drawing, seen);
    }
    if (drawing.shows(Layer::hits)) {
        draw_hits(drawing, hit);
    }
    if (drawing.shows(Layer::corners)) {
        const bool all = seen.obstacles.size() + seen.clusters.size() <= marker_limit;
        draw_corner_markers(drawing, all ? seen.obstacles : hit, agent);
    }
    if (drawing.shows(Layer::names) && seen.obstacles.size() <= name_limit) {
        draw_names(drawing, seen.obstacles);
    }
}

} // namespace fourcorner::picture::detail
