#include "boundary.hpp"
#include "live_scene.hpp"
#include "values.hpp"

#include <fourcorner/import/detail/catalogue.hpp>
#include <fourcorner/import/detail/level_files.hpp>
#include <fourcorner/import/detail/refusal.hpp>
#include <fourcorner/import/open.hpp>
#include <fourcorner/scene/detail/files_in_memory.hpp>
#include <fourcorner/scene/detail/json.hpp>
#include <fourcorner/scene/scene_file.hpp>

namespace fourcorner::c {
namespace {

/// `json` must be a valid scene. A parsed one cannot tell settings from their defaults.
bool has_settings(std::string_view json) {
    bool is_found = false;
    const auto look_at = [&](std::string_view key) {
        is_found = key == "settings";
        return !is_found;
    };
    std::ignore = detail::read_json(json, {.on_key = look_at});
    return is_found;
}

std::filesystem::path path_from_utf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

OpenedScene open_as_asked(std::string_view path, const fourcorner_open_options& options) {
    OpenOptions asked{.level = options.level ? options.level : ""};
    for (const char* rule : list_at(options.solid, options.solid_count, "options.solid")) {
        asked.solid.emplace_back(required_text(rule, "a rule of options.solid"));
    }
    detail::FilesInMemory in_memory;
    for (const auto& file : list_at(options.files, options.file_count, "options.files")) {
        const auto bytes =
            list_at(static_cast<const char*>(file.bytes), file.byte_count, "a file's bytes");
        in_memory.add(path_from_utf8(required_text(file.path, "a file's path")),
                      {bytes.data(), bytes.size()});
    }
    // As on the command line, a folder that has a project file stands for that file.
    const std::filesystem::path file = path_from_utf8(path);
    const std::filesystem::path project = file / project_file_name;
    const bool is_project =
        !file.empty() && std::ranges::count(detail::entries_of(file), project) > 0;
    return or_bad_input(open_scene(is_project ? project : file, asked));
}

/// A selector is looked up only if some trip has it.
std::vector<fourcorner_point> centres_matching(LiveScene& live, const std::string& selector) {
    if (selector.empty()) {
        refuse("selector", "is empty");
    }
    Trip trip;
    trip.start_selector = selector;
    return live.with_trips({trip}, [&](const Scene& scene) {
        const auto catalogue = or_bad_input(detail::catch_refusal(
            selector, [&] { return std::make_unique<const detail::Catalogue>(scene); }));
        std::vector<fourcorner_point> centres;
        for (const std::size_t match : catalogue->matches(selector)) {
            const Position centre = to_position(catalogue->landmarks[match].centre);
            centres.push_back({centre.x, centre.y});
        }
        return centres;
    });
}

} // namespace
} // namespace fourcorner::c

using namespace fourcorner;
using namespace fourcorner::c;

fourcorner_error fourcorner_create_scene(fourcorner_scene** scene) {
    return guarded([&] {
        fourcorner_scene*& made = required(scene, "scene");
        made = new fourcorner_scene{LiveScene({})};
    });
}

fourcorner_error fourcorner_open_scene(const char* path, const fourcorner_open_options* options,
                                       fourcorner_scene** scene) {
    return guarded([&] {
        fourcorner_scene*& made = required(scene, "scene");
        const auto asked = read_options(options, fourcorner_default_open_options());
        made = new fourcorner_scene{LiveScene(open_as_asked(required_text(path, "path"), asked))};
    });
}

void fourcorner_destroy_scene(fourcorner_scene* scene) {
    delete scene;
}

fourcorner_error fourcorner_get_warnings(const fourcorner_scene* scene, const char** warnings) {
    return guarded(
        [&] { required(warnings, "warnings") = required(scene, "scene").live.warnings().c_str(); });
}

fourcorner_error fourcorner_add_json(fourcorner_scene* scene, const char* json,
                                     uint32_t* first_id) {
    return guarded([&] {
        LiveScene& live = required(scene, "scene").live;
        LoadedScene more = or_bad_input(parse_scene(required_text(json, "json"), "json"));
        if (more.scene.source) {
            throw CallError(FOURCORNER_BAD_INPUT,
                            "json: has a source, so it must be opened and cannot be added");
        }
        const auto body_of = [](const Settings& settings) {
            return scaled(settings.agent.value_or(Agent{}), settings.offset);
        };
        if (body_of(more.scene.settings) != body_of(live.scene().settings) && has_settings(json)) {
            throw CallError(FOURCORNER_BAD_INPUT,
                            "json: its settings have another agent than the scene; set that first");
        }
        const ObstacleId first = live.add(std::move(more.scene), more.warnings);
        if (first_id) {
            *first_id = first;
        }
    });
}

fourcorner_error fourcorner_set_bounds(fourcorner_scene* scene, const fourcorner_rect* bounds) {
    return guarded([&] {
        required(scene, "scene")
            .live.set_bounds(bounds ? std::optional(rect_from(*bounds)) : std::nullopt);
    });
}

fourcorner_error fourcorner_set_agent(fourcorner_scene* scene, const fourcorner_agent* agent) {
    return guarded(
        [&] { required(scene, "scene").live.set_agent(agent_from(required(agent, "agent"))); });
}

fourcorner_error fourcorner_find_landmarks(fourcorner_scene* scene, const char* selector,
                                           fourcorner_point* centres, uint32_t capacity,
                                           uint32_t* count) {
    return guarded([&] {
        const auto found = centres_matching(required(scene, "scene").live,
                                            std::string(required_text(selector, "selector")));
        write_list(std::span(found), centres, capacity, count, "centres");
    });
}
