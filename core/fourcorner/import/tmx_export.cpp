#include <fourcorner/import/tmx_export.hpp>

#include <fourcorner/import/detail/exported.hpp>
#include <fourcorner/import/detail/tmx_stream.hpp>
#include <fourcorner/scene/text.hpp>

#include <fmt/format.h>
#include <pugixml.hpp>

#include <istream>
#include <numeric>
#include <utility>

namespace fourcorner {
namespace {

/// XML cannot hold control characters or these two, even escaped.
std::string fit_for_xml(std::string text) {
    std::ranges::replace_if(
        text, [](unsigned char c) { return c < ' ' && c != '\t' && c != '\n' && c != '\r'; }, ' ');
    for (const std::string_view banned : {"\uFFFE", "\uFFFF"}) {
        for (auto at = text.find(banned); at != std::string::npos; at = text.find(banned, at)) {
            text.replace(at, banned.size(), "\uFFFD");
        }
    }
    return text;
}

void set_attribute(pugi::xml_node node, const char* key, const std::string& value) {
    if (!value.empty()) {
        node.append_attribute(key) = fit_for_xml(value).c_str();
    }
}

void add_property(pugi::xml_node object, const char* name, const char* type,
                  const std::string& value) {
    pugi::xml_node all = object.child("properties");
    pugi::xml_node property =
        (all.empty() ? object.append_child("properties") : all).append_child("property");
    set_attribute(property, "name", name);
    set_attribute(property, "type", type);
    set_attribute(property, "value", value);
}

void add_agent(pugi::xml_node owner, const Agent& agent) {
    add_property(owner, detail::exported::agent_shape, "", std::string(name_of(agent.shape)));
    add_property(owner, detail::exported::agent_width, "float", number_text(agent.width));
    add_property(owner, detail::exported::agent_height, "float", number_text(agent.height));
}

/// Tiled gives points from their object's position, which here is the first of them.
std::string points_text(std::span<const Point> points) {
    std::string text;
    for (const Point point : points) {
        text.append(text.empty() ? "" : " ").append(number_text(point.x - points.front().x));
        text.append(",").append(number_text(point.y - points.front().y));
    }
    return text;
}

/// A Tiled map starts at the origin and is a whole number of whole tiles.
struct MapSize {
    std::int64_t tile = 1;
    std::int64_t columns = 30;
    std::int64_t rows = 20;
    bool infinite = true;
};

MapSize map_size_of(const Scene& scene) {
    const std::int64_t grid = std::max<std::int64_t>(1, std::llround(scene.settings.grid.units()));
    const std::optional<Rect>& bounds = scene.bounds;
    if (!bounds || bounds->left != Coord() || bounds->top != Coord() ||
        bounds->right.thousandths() % 1000 != 0 || bounds->bottom.thousandths() % 1000 != 0) {
        return {.tile = grid};
    }
    const std::int64_t width = bounds->right.thousandths() / 1000;
    const std::int64_t height = bounds->bottom.thousandths() / 1000;
    const std::int64_t tile = std::gcd(grid, std::gcd(width, height));
    return {tile, width / tile, height / tile, false};
}

/// Writes a map one object at a time. An object can be added to until the next one is begun.
class TmxWriter : private pugi::xml_writer {
public:
    TmxWriter(const MapSize& size, int layers, std::size_t objects, const detail::TextSink& sink)
        : sink_(sink),
          text_(fmt::format(
              R"(<?xml version="1.0" encoding="UTF-8"?>)"
              "\n"
              R"(<map version="1.8" orientation="orthogonal" renderorder="right-down" width="{0}")"
              R"( height="{1}" tilewidth="{2}" tileheight="{2}" infinite="{3:d}")"
              R"( nextlayerid="{4}" nextobjectid="{5}">)"
              "\n",
              size.columns, size.rows, size.tile, size.infinite, layers + 1, objects + 1)) {}

    /// For properties of the map itself, which come before its layers.
    [[nodiscard]] pugi::xml_node root() const { return pending_; }

    void begin_layer(const char* name, const char* colour) {
        end_layer();
        text_ +=
            fmt::format(R"( <objectgroup id="{}" name="{}" color="{}")", ++layers_, name, colour);
        is_layer_empty_ = true;
    }

    pugi::xml_node add_object(const std::string& name, const char* type, Position at) {
        text_ += std::exchange(is_layer_empty_, false) ? ">\n" : "";
        write_pending();
        pugi::xml_node object = pending_.append_child("object");
        object.append_attribute("id") = ++objects_;
        set_attribute(object, "name", name);
        set_attribute(object, "type", type);
        set_attribute(object, "x", rounded_text(at.x, 6));
        set_attribute(object, "y", rounded_text(at.y, 6));
        return object;
    }

    pugi::xml_node add_rectangle(const std::string& name, const Rect& rect) {
        const pugi::xml_node object = add_object(name, "", to_position({rect.left, rect.top}));
        set_attribute(object, "width", number_text(rect.width()));
        set_attribute(object, "height", number_text(rect.height()));
        return object;
    }

    void finish() {
        end_layer();
        sink_(text_ + "</map>\n");
    }

private:
    void write(const void* data, std::size_t size) override {
        text_.append(static_cast<const char*>(data), size);
    }

    void write_pending() {
        const pugi::xml_node element = pending_.first_child();
        element.print(*this, " ", pugi::format_default, pugi::encoding_utf8, layers_ == 0 ? 1 : 2);
        pending_.remove_child(element);
        if (text_.size() >= detail::text_part_bytes) {
            sink_(text_);
            text_.clear();
        }
    }

    void end_layer() {
        write_pending();
        if (layers_ > 0) {
            text_ += is_layer_empty_ ? " />\n" : " </objectgroup>\n";
        }
    }

    const detail::TextSink& sink_;
    std::string text_;
    /// Holds the one element that has been begun and not yet written.
    pugi::xml_document pending_;
    int layers_ = 0;
    int objects_ = 0;
    bool is_layer_empty_ = true;
};

/// Tiled has no thick line and no circle without a size, so a property gives those their radius.
void add_shape(TmxWriter& map, const std::string& name, const Shape& shape) {
    if (const auto* polygon = std::get_if<Polygon>(&shape)) {
        pugi::xml_node object = map.add_object(name, "", to_position(polygon->points.front()));
        set_attribute(object.append_child("polygon"), "points", points_text(polygon->points));
    } else if (const auto* line = std::get_if<Line>(&shape)) {
        pugi::xml_node object = map.add_object(name, "", to_position(line->points.front()));
        if (line->radius > 0) {
            add_property(object, detail::exported::radius, "float", number_text(line->radius));
        }
        set_attribute(object.append_child("polyline"), "points", points_text(line->points));
    } else if (const auto* circle = std::get_if<Circle>(&shape); circle && circle->radius == 0) {
        pugi::xml_node object = map.add_object(name, "", to_position(circle->centre));
        add_property(object, detail::exported::radius, "float", "0");
        object.append_child("point");
    } else if (circle) {
        map.add_rectangle(name, bounding_box(shape)).append_child("ellipse");
    } else {
        map.add_rectangle(name, std::get<Rect>(shape));
    }
}

std::string tmx_name_of(const Scene& scene, std::size_t trip) {
    const std::string& name = scene.trips[trip].name;
    return name.empty() ? "trip " + std::to_string(trip) : name;
}

void add_trip(TmxWriter& map, const std::string& name, const Trip& trip) {
    pugi::xml_node start = map.add_object(name + " start", "start", to_position(trip.start));
    if (trip.offset) {
        add_property(start, "offset", "float", number_text(*trip.offset));
    }
    if (trip.agent) {
        add_agent(start, trip.offset ? scaled(*trip.agent, *trip.offset) : *trip.agent);
    }
    if (trip.speed) {
        add_property(start, "speed", "float", number_text(*trip.speed));
    }
    if (trip.expect == Expect::blocked) {
        add_property(start, "expect", "", "blocked");
    }
    if (trip.within != Coord()) {
        add_property(start, "within", "float", number_text(trip.within));
    }
    start.append_child("point");
    map.add_object(name + " goal", "goal", to_position(trip.goal)).append_child("point");
}

bool has_a_leg(const Route& route) {
    return route.waypoints.size() >= 2;
}

void add_route(TmxWriter& map, const std::string& name, const Route& route) {
    const Position first = route.waypoints.front();
    std::string points;
    for (const Position point : route.waypoints) {
        points.append(points.empty() ? "" : " ").append(rounded_text(point.x - first.x, 6));
        points.append(",").append(rounded_text(point.y - first.y, 6));
    }
    pugi::xml_node object = map.add_object(name, "route", first);
    add_property(object, "length", "float", rounded_text(route.length, 6));
    add_property(object, "status", "", std::string(name_of(route.status)));
    set_attribute(object.append_child("polyline"), "points", points);
}

/// A map with its objects left out, which leaves little of one that was exported.
struct MapOutline {
    std::string text;
    std::int64_t objects = 0;
};

/// None unless the objects' ids count up from 1, as they do in an export.
std::optional<MapOutline> outline_of_export(std::istream& map) {
    MapOutline outline;
    bool is_in_object = false;
    std::getline(map, outline.text, '<');
    // XML has no "<" within a tag, so each piece is one tag and the text after it.
    for (std::string piece; std::getline(map, piece, '<');) {
        if (is_in_object) {
            is_in_object = !piece.starts_with("/object>");
        } else if (piece.starts_with("object ")) {
            if (!piece.starts_with(fmt::format(R"(object id="{}")", ++outline.objects))) {
                return std::nullopt;
            }
            is_in_object = !std::string_view(piece).substr(0, piece.rfind('>')).ends_with('/');
        } else if (outline.text.append("<").append(piece).size() > detail::text_part_bytes) {
            return std::nullopt;
        }
    }
    return outline;
}

} // namespace

std::string tmx_text(const Scene& scene, std::span<const Route> routes) {
    const auto route_of = [&](std::size_t trip) {
        return trip < routes.size() ? routes[trip] : Route();
    };
    return detail::whole_text(
        [&](const detail::TextSink& sink) { detail::write_tmx(scene, route_of, sink); });
}

void detail::write_tmx(const Scene& scene, const std::function<Route(std::size_t)>& route_of,
                       const TextSink& sink) {
    const MapSize size = map_size_of(scene);
    const bool has_bounds_layer = scene.bounds && size.infinite;
    // The map's first tag says how many objects it has.
    std::size_t objects = scene.obstacles.size() + (has_bounds_layer ? 1 : 0);
    for (std::size_t i = 0; i < scene.trips.size(); ++i) {
        objects += has_a_leg(route_of(i)) ? 3U : 2U;
    }
    TmxWriter map(size, has_bounds_layer ? 4 : 3, objects, sink);
    if (const Settings& settings = scene.settings; settings.agent) {
        add_agent(map.root(), scaled(*settings.agent, settings.offset));
    }
    map.begin_layer("obstacles", "#8a93a6");
    for (const Obstacle& obstacle : scene.obstacles) {
        add_shape(map, obstacle.name, shape_of(obstacle));
    }
    map.begin_layer("trips", "#f2b84b");
    for (std::size_t i = 0; i < scene.trips.size(); ++i) {
        add_trip(map, tmx_name_of(scene, i), scene.trips[i]);
    }
    map.begin_layer("routes", "#4c9aff");
    for (std::size_t i = 0; i < scene.trips.size(); ++i) {
        if (const Route route = route_of(i); has_a_leg(route)) {
            add_route(map, tmx_name_of(scene, i), route);
        }
    }
    if (has_bounds_layer) {
        map.begin_layer("bounds", "#8a93a6");
        map.add_rectangle("bounds", *scene.bounds);
    }
    map.finish();
}

bool detail::is_tmx_export(std::istream& text) {
    const std::optional<MapOutline> outline = outline_of_export(text);
    pugi::xml_document document;
    if (!outline || !document.load_buffer(outline->text.data(), outline->text.size())) {
        return false;
    }
    std::string layers;
    const pugi::xml_node map = document.child("map");
    for (const pugi::xml_node layer : map.children()) {
        if (layer == map.first_child() && layer.first_child().attribute("name").value() ==
                                              std::string_view(detail::exported::agent_shape)) {
            continue;
        }
        layers.append(layer.attribute("name").value()).append(layer.attribute("color").value());
        if (!layer.first_child().empty()) {
            return false;
        }
        layers += ' ';
    }
    const std::string usual = "obstacles#8a93a6 trips#f2b84b routes#4c9aff ";
    // Tiled writes its version into every map that it saves.
    return map.attribute("tiledversion").empty() &&
           map.attribute("nextobjectid").as_llong() == outline->objects + 1 &&
           (layers == usual || layers == usual + "bounds#8a93a6 ");
}

} // namespace fourcorner
