#include <fourcorner/scene/detail/paths.hpp>
#include <fourcorner/scene/detail/role_fields.hpp>
#include <fourcorner/scene/detail/shape_fields.hpp>
#include <fourcorner/scene/detail/trip_fields.hpp>
#include <fourcorner/scene/detail/unknown_keys.hpp>
#include <fourcorner/scene/disk.hpp>
#include <fourcorner/scene/scene_file.hpp>
#include <fourcorner/scene/text.hpp>

#include <fmt/format.h>

#include <utility>

namespace fourcorner {
namespace detail {
namespace {

/// The meaning of the other keys depends on the version, so it is read first, wherever it stands.
int version_of(std::string_view text) {
    bool found = false;
    const JsonValue root = read_json(
        text,
        {.streamed = {"obstacles", "trips", "landmarks"},
         .on_item = [](const JsonValue&, std::size_t, const JsonValue&) {},
         .on_key = [&](std::string_view key) { return !std::exchange(found, key == "version"); }});
    const Fields scene(root, {}, SceneSection::root, 1);
    if (!scene.find("version")) {
        throw BadInput(fmt::format(R"(version is missing; a scene begins with {{"version": {})",
                                   scene_version));
    }
    const double version = *scene.number("version");
    if (version > scene_version) {
        throw BadInput(
            fmt::format("version {} is newer than this Fourcorner, which reads up to version {}",
                        number_text(version), scene_version));
    }
    if (version != 1 && version != 2) {
        scene.refuse("version", "1 or 2");
    }
    return static_cast<int>(version);
}

Settings settings_from(const Fields& fields) {
    Settings settings;
    if (const auto name = fields.text("router")) {
        if (!router_named(*name)) {
            fields.refuse("router", R"("classic", "refined" or "shortest")");
        }
        settings.router = *router_named(*name);
    }
    const double dots = fields.number("dots", min_dots, max_dots).value_or(settings.dots);
    if (dots != std::floor(dots)) {
        fields.refuse("dots", "a whole number");
    }
    settings.dots = static_cast<int>(dots);
    settings.offset =
        fields.number("offset", 0, offset_limit.units()).value_or(settings.offset.units());
    settings.speed = fields.positive("speed").value_or(settings.speed);
    settings.grid =
        fields.number("grid", 0.001, coord_limit.units()).value_or(settings.grid.units());
    return settings;
}

/// Accepts backslashes, for paths written on Windows.
std::string with_slashes(std::string path) {
    std::ranges::replace(path, '\\', '/');
    return path;
}

Backdrop backdrop_from(const Fields& fields) {
    fields.require("file");
    Backdrop backdrop{with_slashes(*fields.text("file"))};
    backdrop.position = fields.point("position").value_or(backdrop.position);
    backdrop.scale = fields.positive("scale").value_or(backdrop.scale);
    backdrop.opacity = fields.number("opacity", 0, 1).value_or(backdrop.opacity);
    return backdrop;
}

/// The first text under `key`, and in version 2 the rest of a list.
std::pair<std::string, std::vector<std::string>> first_and_rest(const Fields& fields,
                                                                std::string_view key) {
    if (fields.version() == 1) {
        return {fields.text(key).value_or(""), {}};
    }
    std::vector<std::string> all = fields.texts(key, "text in quotes, or a list of such texts");
    if (all.empty() || (all.size() > 1 && std::ranges::count(all, "") > 0)) {
        if (fields.find(key)) {
            fields.refuse(key, "a list of one or more names");
        }
        return {};
    }
    return {all.front(), {all.begin() + 1, all.end()}};
}

Source source_from(const Fields& fields) {
    fields.require("file");
    Source source;
    std::tie(source.file, source.more_files) = first_and_rest(fields, "file");
    std::tie(source.level, source.more_levels) = first_and_rest(fields, "level");
    if (source.file.empty()) {
        fields.refuse("file", "the path of a level");
    }
    source.file = with_slashes(source.file);
    std::ranges::transform(source.more_files, source.more_files.begin(), with_slashes);
    std::ignore = fields.find("solid", JsonValue::Kind::list);
    source.solid = fields.texts("solid", R"(a list of rules in quotes, as in ["walls"])");
    source.roles = role_rules_from(fields);
    return source;
}

Landmark landmark_from(const Fields& fields) {
    Landmark landmark{.name = fields.text("name").value_or(""),
                      .origin = fields.text("origin").value_or(""),
                      .centre = {},
                      .type = fields.text("class").value_or(""),
                      .level = fields.text("level").value_or("")};
    const bool has_area = std::ranges::any_of(
        std::array{"x", "y", "width", "height", "polygon", "line", "circle", "radius"},
        [&](const char* key) { return fields.find(key) != nullptr; });
    if (has_area && fields.find("at")) {
        fields.refuse("at", "left out, since the landmark has an area");
    }
    if (!has_area) {
        fields.require("at");
    }
    set_area(landmark, has_area ? shape_from(fields) : Circle{*fields.point("at")});
    if (Role role = role_from(fields); role != Role{}) {
        landmark.role = Shared(std::move(role));
    }
    return landmark;
}

class SceneReader {
public:
    LoadedScene read(std::string_view text, std::string_view name) && {
        version_ = version_of(text);
        // In version 1, "landmarks" is a game's own data, and is kept as it is.
        std::vector<std::string_view> lists{"obstacles", "trips", "landmarks"};
        lists.resize(version_ == 1 ? 2 : 3);
        const JsonValue root = read_json(
            text, {.streamed = lists, .on_item = std::bind_front(&SceneReader::add_item, this)});
        const Fields fields(root, {}, SceneSection::root, version_);
        fields.require("version"); // Refuses a duplicate key.
        read_sections(fields);
        check_trip_offsets();
        return {std::move(scene_), unknown_.warnings(name)};
    }

private:
    void add_item(const JsonValue& root, std::size_t index, const JsonValue& item) {
        if (root.members.back().key == "obstacles") {
            add_obstacle(Fields(item, {"obstacles", index}, SceneSection::obstacle, version_));
        } else if (root.members.back().key == "landmarks") {
            add_landmark(Fields(item, {"landmarks", index}, SceneSection::landmark, version_));
        } else {
            add_trip(Fields(item, {"trips", index}, SceneSection::trip, version_));
        }
    }

    static void check_room(const Fields& item, std::size_t count, std::size_t limit) {
        if (count == limit) {
            throw BadInput(fmt::format("{} is over the limit of {} {}", item.place().text(),
                                       count_text(limit), item.place().name));
        }
    }

    void add_points(const Fields& owner, const Shape& shape) {
        points_ += count_points(shape);
        if (points_ > max_scene_points) {
            throw BadInput(fmt::format("{} takes the scene past the limit of {} points",
                                       owner.place().text(), count_text(max_scene_points)));
        }
    }

    void add_landmark(const Fields& fields) {
        check_room(fields, scene_.landmarks.size(), max_landmarks);
        Landmark& landmark = scene_.landmarks.emplace_back(landmark_from(fields));
        add_points(fields, area_of(landmark));
        landmark.unknown = unknown_.keep(fields);
    }

    void add_obstacle(const Fields& fields) {
        check_room(fields, scene_.obstacles.size(), max_obstacles);
        Shape shape = shape_from(fields);
        add_points(fields, shape);
        scene_.obstacles.push_back({{},
                                    fields.text("name").value_or(""),
                                    fields.text("origin").value_or(""),
                                    unknown_.keep(fields)});
        set_shape(scene_.obstacles.back(), std::move(shape));
        scene_.obstacles.back().lock = lock_from(fields);
    }

    void add_trip(const Fields& fields) {
        check_room(fields, scene_.trips.size(), max_trips);
        Trip& trip = scene_.trips.emplace_back(trip_from(fields));
        trip.unknown = unknown_.keep(fields);
        trip.agent = read_agent(fields, trip.unknown_in_agent);
    }

    std::optional<Agent> read_agent(const Fields& owner, UnknownKeys& unknown) {
        const JsonValue* value = version_ > 1 ? owner.find("agent") : nullptr;
        if (value == nullptr) {
            return std::nullopt;
        }
        if (value->kind != JsonValue::Kind::object) {
            owner.refuse("agent", R"(an object, as in {"shape": "round", "width": 12})");
        }
        const JsonValue object = read_json(value->text);
        const Fields fields(object, {owner.place().name, owner.place().index, "agent"},
                            SceneSection::agent, version_);
        unknown = unknown_.keep(fields);
        return agent_from(fields, owner);
    }

    /// A trip's offset scales the scene's agent, whose height has a limit too.
    void check_trip_offsets() const {
        const Coord limit = offset_limit_for(scene_.settings.agent.value_or(Agent{}));
        for (std::size_t i = 0; i < scene_.trips.size(); ++i) {
            if (const std::optional<Coord> offset = scene_.trips[i].offset; offset > limit) {
                throw BadInput(fmt::format("trips[{}].offset is {}, but must be at most {} for an "
                                           "agent of these proportions",
                                           i, number_text(*offset), number_text(limit)));
            }
        }
    }

    void read_sections(const Fields& root) {
        std::ignore = root.find("obstacles", JsonValue::Kind::list);
        std::ignore = root.find("trips", JsonValue::Kind::list);
        if (version_ > 1) {
            std::ignore = root.find("landmarks", JsonValue::Kind::list);
        }
        const auto section = [&](std::string_view key, SceneSection kind, const auto& read) {
            if (const JsonValue* value = root.find(key, JsonValue::Kind::object)) {
                const JsonValue opened = read_json(value->text);
                const Fields fields(opened, {key}, kind, version_);
                read(fields, unknown_.keep(fields));
            }
        };
        section("bounds", SceneSection::bounds, [&](const Fields& fields, UnknownKeys unknown) {
            scene_.bounds = fields.rect();
            scene_.unknown_in_bounds = std::move(unknown);
        });
        section("settings", SceneSection::settings, [&](const Fields& fields, UnknownKeys unknown) {
            Settings& settings = scene_.settings = settings_from(fields);
            settings.unknown = std::move(unknown);
            settings.agent = read_agent(fields, settings.unknown_in_agent);
            settings.offset = settings.agent ? offset_of(*settings.agent) : settings.offset;
        });
        section("backdrop", SceneSection::backdrop, [&](const Fields& fields, UnknownKeys unknown) {
            scene_.backdrop.emplace(backdrop_from(fields)).unknown = std::move(unknown);
        });
        section("source", SceneSection::source, [&](const Fields& fields, UnknownKeys unknown) {
            scene_.source.emplace(source_from(fields)).unknown = std::move(unknown);
        });
        scene_.unknown = unknown_.keep(root, ",\n  ");
    }

    Scene scene_;
    UnknownKeyLog unknown_;
    int version_ = 1;
    std::size_t points_ = 0;
};

} // namespace
} // namespace detail

Result<LoadedScene> parse_scene(std::string_view text, std::string_view name) {
    return utf8_text(text, name).and_then([&](std::string_view json) -> Result<LoadedScene> {
        if (json.find_first_not_of(" \t\r\n") == std::string_view::npos) {
            return failure(name, "is empty");
        }
        try {
            return detail::SceneReader().read(json, name);
        } catch (const detail::BadInput& fault) {
            return failure(name, fault.what());
        }
    });
}

Result<LoadedScene> load_scene(const std::filesystem::path& file) {
    return read_file(file).and_then(
        [&](const std::string& text) { return parse_scene(text, detail::path_text(file)); });
}

} // namespace fourcorner
