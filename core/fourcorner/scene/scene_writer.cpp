#include <fourcorner/scene/detail/paths.hpp>
#include <fourcorner/scene/detail/shape_fields.hpp>
#include <fourcorner/scene/detail/unknown_keys.hpp>
#include <fourcorner/scene/disk.hpp>
#include <fourcorner/scene/scene_file.hpp>
#include <fourcorner/scene/text.hpp>

#include <fmt/format.h>

namespace fourcorner {
namespace {

using detail::SceneSection;

std::string point_json(Point point) {
    return fmt::format("[{}, {}]", number_text(point.x), number_text(point.y));
}

/// A JSON object on one line.
class InlineObject {
public:
    InlineObject& json(std::string_view key, std::string_view value) {
        text_.append(separator()).append("\"").append(key).append("\": ").append(value);
        return *this;
    }
    template <class Number>
    InlineObject& number(std::string_view key, Number value) {
        return json(key, number_text(value));
    }
    template <class Number>
    InlineObject& number(std::string_view key, std::optional<Number> value) {
        return value ? number(key, *value) : *this;
    }
    InlineObject& text_if_any(std::string_view key, std::string_view value) {
        return value.empty() ? *this : json(key, json_string(value));
    }
    InlineObject& flag(std::string_view key, bool is_set) {
        return is_set ? json(key, "true") : *this;
    }
    InlineObject& texts(std::string_view key, std::span<const std::string> values) {
        std::string list;
        for (const std::string& value : values) {
            list.append(list.empty() ? "" : ", ").append(json_string(value));
        }
        return json(key, '[' + list + ']');
    }
    InlineObject& texts_if_any(std::string_view key, std::span<const std::string> values) {
        return values.empty() ? *this : texts(key, values);
    }
    /// A text alone, or a list if there are more.
    InlineObject& text_and_more(std::string_view key, const std::string& first,
                                std::vector<std::string> more) {
        more.insert(more.begin(), first);
        return more.size() == 1 ? text_if_any(key, first) : texts(key, more);
    }
    InlineObject& distance(std::string_view key, Coord value) {
        return value > 0 ? number(key, value) : *this;
    }
    InlineObject& point(std::string_view key, const std::optional<Point>& value) {
        return value ? json(key, point_json(*value)) : *this;
    }
    InlineObject& point_or_selector(std::string_view key, Point value, std::string_view selector) {
        return selector.empty() ? point(key, value) : text_if_any(key, selector);
    }
    InlineObject& points(std::string_view key, const std::vector<Point>& values) {
        std::string list;
        for (const Point value : values) {
            list.append(list.empty() ? "" : ", ").append(point_json(value));
        }
        return json(key, '[' + list + ']');
    }
    InlineObject& rect(const Rect& value) {
        number("x", value.left).number("y", value.top);
        return number("width", value.width()).number("height", value.height());
    }
    InlineObject& shape(const Shape& value) {
        if (const auto* polygon = std::get_if<Polygon>(&value)) {
            return points("polygon", polygon->points);
        }
        if (const auto* line = std::get_if<Line>(&value)) {
            return points("line", line->points).distance("radius", line->radius);
        }
        if (const auto* circle = std::get_if<Circle>(&value)) {
            return point("circle", circle->centre).number("radius", circle->radius);
        }
        return rect(std::get<Rect>(value));
    }
    /// A file has an agent or an offset, never both, so an agent is written as `offset` scales it.
    InlineObject& agent_or_offset(const std::optional<Agent>& agent, std::optional<Coord> offset,
                                  const UnknownKeys& unknown) {
        if (!agent) {
            return number("offset", offset);
        }
        const Agent body =
            !offset || *offset == offset_of(*agent) ? *agent : scaled(*agent, *offset);
        return json("agent",
                    InlineObject()
                        .text_if_any("shape", name_of(body.shape))
                        .number("width", body.width)
                        .number("height", body.height != body.width ? std::optional(body.height)
                                                                    : std::nullopt)
                        .closed_with(unknown));
    }
    std::string closed_with(const UnknownKeys& unknown) {
        return std::move(text_.append(unknown.empty() ? "" : separator()).append(unknown) += '}');
    }

private:
    std::string_view separator() const { return text_.size() > 1 ? ", " : ""; }

    std::string text_ = "{";
};

std::string line_of(const Settings& settings, const UnknownKeys& unknown) {
    return InlineObject()
        .text_if_any("router", name_of(settings.router))
        .json("dots", std::to_string(settings.dots))
        .agent_or_offset(settings.agent, settings.offset, settings.unknown_in_agent)
        .number("speed", settings.speed)
        .number("grid", settings.grid)
        .closed_with(unknown);
}

std::string line_of(const Obstacle& obstacle, const UnknownKeys& unknown) {
    InlineObject line;
    line.shape(shape_of(obstacle))
        .text_if_any("name", obstacle.name)
        .text_if_any("origin", obstacle.origin);
    if (const auto& lock = obstacle.lock) {
        line.texts("needs", lock->needs)
            .flag("spends", lock->spends)
            .distance("within", lock->within);
        if (lock->group != 0) {
            line.json("door_group", std::to_string(lock->group));
        }
    }
    return line.closed_with(unknown);
}

std::string json_of(const Destination& to) {
    if (to.level.empty() && !to.tile && (to.at || !to.landmark.empty())) {
        return to.at ? point_json(*to.at) : json_string(to.landmark);
    }
    return InlineObject()
        .text_if_any("level", to.level)
        .point("at", to.at)
        .point("tile", to.tile)
        .text_if_any("landmark", to.landmark)
        .closed_with({});
}

std::string line_of(const Landmark& landmark, const UnknownKeys& unknown) {
    InlineObject line;
    line.text_if_any("name", landmark.name)
        .text_if_any("class", landmark.type)
        .text_if_any("level", landmark.level);
    (landmark.area ? line.shape(*landmark.area) : line.point("at", landmark.centre))
        .text_if_any("origin", landmark.origin);
    if (const auto& role = landmark.role) {
        line.texts_if_any("needs", role->needs)
            .flag("spends", role->spends)
            .texts_if_any("gives", role->gives)
            .text_if_any("toggles", role->toggles)
            .texts_if_any("opens", role->opens);
        if (role->to) {
            line.json("to", json_of(*role->to));
        }
        line.point("by", role->by)
            .distance("within", role->within)
            .flag("optional", role->is_optional);
    }
    return line.closed_with(unknown);
}

std::string line_of(const Trip& trip, const UnknownKeys& unknown) {
    return InlineObject()
        .text_if_any("name", trip.name)
        .text_if_any("level", trip.level)
        .point_or_selector("start", trip.start, trip.start_selector)
        .text_if_any("goal_level", trip.goal_level)
        .point_or_selector(trip.touch ? "touch" : "goal", trip.goal, trip.goal_selector)
        .flag("any", trip.any)
        .flag("each_level", trip.each_level)
        .agent_or_offset(trip.agent, trip.offset, trip.unknown_in_agent)
        .number("speed", trip.speed)
        .texts_if_any("holds", trip.holds)
        .texts_if_any("needs", trip.needs)
        .text_if_any("expect", trip.expect == Expect::reached ? "" : name_of_expect(trip.expect))
        .distance("within", trip.within)
        .closed_with(unknown);
}

std::string line_of(const Backdrop& backdrop) {
    return InlineObject()
        .json("file", json_string(backdrop.file))
        .point("position", backdrop.position)
        .number("scale", backdrop.scale)
        .number("opacity", backdrop.opacity)
        .closed_with(backdrop.unknown);
}

std::string line_of(const Source& source, const UnknownKeys& unknown) {
    InlineObject line;
    line.text_and_more("file", source.file, source.more_files)
        .texts_if_any("solid", source.solid)
        .text_and_more("level", source.level, source.more_levels);
    std::string roles;
    for (const RoleRule& rule : source.roles) {
        roles.append(roles.empty() ? "\n    " : ",\n    ")
            .append(InlineObject().json("match", json_string(rule.match)).closed_with(rule.keys));
    }
    if (!roles.empty()) {
        line.json("roles", '[' + roles + "\n  ]");
    }
    return line.closed_with(unknown);
}

bool is_saved(const Obstacle& obstacle, const Scene& scene) {
    return !(scene.source && obstacle.linked);
}

/// A trips file may have given a trip a `level` that means nothing here.
bool needs_version_2(const Trip& trip, bool has_source) {
    return trip.agent || !trip.start_selector.empty() || !trip.goal_selector.empty() ||
           trip.touch || trip.any || trip.each_level || (has_source && !trip.level.empty()) ||
           !trip.goal_level.empty() || !trip.holds.empty() || !trip.needs.empty() ||
           trip.expect == Expect::always;
}

bool needs_version_2(const Source& source) {
    return !source.more_files.empty() || !source.more_levels.empty() || !source.roles.empty() ||
           (source.file + source.level).find('*') != std::string::npos ||
           lower_case(source.file).ends_with(".world");
}

bool needs_version_2(const Scene& scene) {
    return scene.settings.agent || !scene.landmarks.empty() ||
           (scene.source && (needs_version_2(*scene.source) || scene.levels.are_several())) ||
           std::ranges::any_of(
               scene.trips,
               [&](const Trip& trip) { return needs_version_2(trip, scene.source.has_value()); }) ||
           std::ranges::any_of(scene.obstacles, [&](const Obstacle& obstacle) {
               const bool is_shaped =
                   obstacle.outline && !std::holds_alternative<Rect>(*obstacle.outline);
               return (is_shaped || obstacle.lock) && is_saved(obstacle, scene);
           });
}

class SceneWriter {
public:
    explicit SceneWriter(const Scene& scene) : version_(needs_version_2(scene) ? 2 : 1) {
        text = fmt::format("{{\n  \"version\": {}", version_);
        if (scene.source) {
            add_member("source", line(*scene.source, SceneSection::source));
        }
        if (scene.bounds && !(scene.source && scene.source->gives_bounds)) {
            add_member("bounds",
                       InlineObject().rect(*scene.bounds).closed_with(scene.unknown_in_bounds));
        }
        add_member("settings", line(scene.settings, SceneSection::settings));
        if (scene.backdrop) {
            add_member("backdrop", line_of(*scene.backdrop));
        }
        add_list("obstacles", SceneSection::obstacle, scene.obstacles,
                 [&](const Obstacle& obstacle) { return is_saved(obstacle, scene); });
        if (!scene.landmarks.empty()) {
            add_list("landmarks", SceneSection::landmark, scene.landmarks,
                     [](const Landmark&) { return true; });
        }
        add_list("trips", SceneSection::trip, scene.trips, [](const Trip&) { return true; });
        if (!scene.unknown.empty()) {
            text.append(",\n  ").append(own_keys(scene.unknown, SceneSection::root));
        }
        text += "\n}\n";
    }

    std::string text;
    std::vector<detail::RenamedKey> renamed;

private:
    UnknownKeys own_keys(const UnknownKeys& unknown, SceneSection section) {
        return version_ == 1 ? unknown : detail::move_aside(unknown, section, renamed);
    }

    template <class Item>
    std::string line(const Item& item, SceneSection section) {
        return line_of(item, own_keys(item.unknown, section));
    }

    std::string line(Trip trip, SceneSection section) {
        trip.level.resize(version_ == 1 ? 0 : trip.level.size());
        return line_of(trip, own_keys(trip.unknown, section));
    }

    void add_member(std::string_view key, std::string_view value) {
        text += fmt::format(",\n  \"{}\": {}", key, value);
    }

    template <class Item, class Filter>
    void add_list(std::string_view key, SceneSection section, const std::vector<Item>& items,
                  Filter keep) {
        add_member(key, "[");
        bool empty = true;
        for (const Item& item : items) {
            if (keep(item)) {
                text.append(empty ? "\n    " : ",\n    ").append(line(item, section));
                empty = false;
            }
        }
        text += empty ? "]" : "\n  ]";
    }

    int version_;
};

/// The limit that `scene` is over, if any, such as "1,000,000 trips".
std::optional<std::string> broken_limit(const Scene& scene) {
    std::size_t points = 0;
    std::size_t most_points = 0;
    std::size_t obstacles = 0;
    const auto add_points = [&](const SharedShape& shape) {
        const std::size_t count = shape ? detail::count_points(*shape) : 0;
        points += count;
        most_points = std::max(most_points, count);
    };
    for (const Obstacle& obstacle : scene.obstacles) {
        // Each of several levels is held to the limits by itself.
        if (is_saved(obstacle, scene) || !scene.levels.are_several()) {
            ++obstacles;
            add_points(obstacle.outline);
        }
    }
    std::ranges::for_each(scene.landmarks, add_points, &Landmark::area);
    for (const auto& [count, limit, what] :
         {std::tuple(obstacles, max_obstacles, "obstacles"),
          std::tuple(scene.landmarks.size(), max_landmarks, "landmarks"),
          std::tuple(scene.trips.size(), max_trips, "trips"),
          std::tuple(most_points, max_shape_points, "points in a shape"),
          std::tuple(points, max_scene_points, "points")}) {
        if (count > limit) {
            return fmt::format("{} {}", count_text(limit), what);
        }
    }
    const auto is_too_tall = [&](const Trip& trip) {
        const RouteOptions options = options_for(scene.settings, trip);
        return options.offset > offset_limit_for(options.agent);
    };
    if (is_too_tall({}) || std::ranges::any_of(scene.trips, is_too_tall)) {
        return "20,000 for an agent's width and height";
    }
    return std::nullopt;
}

} // namespace

std::string scene_text(const Scene& scene) {
    return SceneWriter(scene).text;
}

std::vector<std::string> save_warnings(const Scene& scene, std::string_view name) {
    std::vector<std::string> warnings;
    if (needs_version_2(scene)) {
        const SceneWriter writer(scene);
        for (const auto& [key, new_name] : writer.renamed) {
            warnings.push_back(fmt::format(
                R"({}: your own key "{}" is saved as "{}", because the scene is now version 2, where "{}" is {})",
                name, key->key, new_name, key->key, key->meaning));
        }
    }
    return warnings;
}

Result<void> save_scene(const Scene& scene, const std::filesystem::path& file) {
    const auto over = [&](std::string_view limit) {
        return failure(detail::path_text(file),
                       fmt::format("cannot write: the scene is over the limit of {}", limit));
    };
    if (const auto limit = broken_limit(scene)) {
        return over(*limit);
    }
    const std::string text = scene_text(scene);
    if (text.size() > max_file_bytes) {
        return over(fmt::format("{} MB", max_file_bytes >> 20U));
    }
    return write_file(file, text);
}

} // namespace fourcorner
