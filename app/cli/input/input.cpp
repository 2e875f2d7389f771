#include <cli/input/input.hpp>

#include <cli/failure.hpp>
#include <cli/input/flag_value.hpp>
#include <report/wording.hpp>

#include <fourcorner/import/trips_file.hpp>
#include <fourcorner/scene/disk.hpp>
#include <fourcorner/scene/text.hpp>

#include <fmt/format.h>

namespace fourcorner::cli {
namespace {

/// Sets one end of a trip to a point or a selector. With `prefers_one`, a name that only one object
/// that is not solid has means that one, whatever else it matches.
void set_end(FlagValue given, const Input& input, bool prefers_one, Point& point,
             std::string& selector) {
    if (const auto typed = given.point()) {
        point = *typed;
        return;
    }
    const bool has_objects = std::ranges::any_of(
        input.scene.levels.all(), [](const SceneLevel& each) { return each.content != nullptr; });
    if (given.text.empty() || (!has_objects && input.scene.landmarks.empty())) {
        given.refuse("X,Y: two numbers and one comma, such as 21.5,130");
    }
    selector = given.text;
    if (!prefers_one || input.scene.levels.are_several() ||
        std::ranges::count(input.landmarks, selector, &Landmark::name) != 1) {
        return;
    }
    const Landmark& meant = *std::ranges::find(input.landmarks, selector, &Landmark::name);
    Scene objects;
    objects.levels = input.scene.levels;
    const Binding all = bind_trips(objects, Landmarks::all);
    const auto found = std::ranges::find(all.landmarks, meant.origin, &Landmark::origin);
    const auto is_match = [&](const Landmark& each) {
        return each.name == selector || each.type == selector;
    };
    if (found != all.landmarks.end() && std::ranges::count_if(all.landmarks, is_match) > 1) {
        selector = all.selector_for(static_cast<std::size_t>(found - all.landmarks.begin()));
        point = meant.centre;
    }
}

std::vector<Trip> trips_from_flags(const Arguments& arguments, const Input& input) {
    std::vector<Trip> trips;
    for (const std::string& from : arguments.from) {
        for (const bool touch : {false, true}) {
            for (const std::string& to : touch ? arguments.touch : arguments.to) {
                Trip& trip = trips.emplace_back(arguments.trip);
                trip.touch = touch;
                const bool is_plain = !touch && !trip.any && !trip.each_level;
                set_end({"--from", from}, input, is_plain, trip.start, trip.start_selector);
                set_end({touch ? "--touch" : "--to", to}, input, is_plain, trip.goal,
                        trip.goal_selector);
            }
        }
    }
    return trips;
}

OpenedScene open_or_fail(const std::filesystem::path& file, const OpenOptions& options) {
    auto opened = open_scene(file, options);
    if (!opened && (has_extension(file, ".scen") || has_extension(file, ".jsonl"))) {
        throw Failure(opened.error().message +
                      "\nA file of trips goes after --trips, beside a scene or a level.");
    }
    return or_fail(std::move(opened));
}

/// Starts or goals out of bounds usually mean that the trips file was made for another scene.
void warn_of_trips_out_of_bounds(Input& input) {
    const auto& bounds = input.scene.bounds;
    const auto strays =
        std::ranges::count_if(input.binding.game.quests, [&](const GameQuest& trip) {
            return bounds && !trip.failure &&
                   !(contains(*bounds, trip.start) && (trip.touch || contains(*bounds, trip.goal)));
        });
    if (strays > 0) {
        input.warnings.push_back(
            fmt::format("{}: --trips gives {} with an end outside the bounds", input.file,
                        report::count_words(static_cast<std::size_t>(strays), "trip")));
    }
}

/// The offset and the agent may each come from a flag or a file, so check them once both are known.
void refuse_oversized_agents(const Input& input) {
    const Scene& scene = input.scene;
    const auto check = [&](const Trip& trip, const auto& whose) {
        const RouteOptions options = options_for(scene.settings, trip);
        if (options.offset > offset_limit_for(options.agent)) {
            throw Failure(fmt::format(
                "{}: at offset {}, {} is {}, which is over the limit of 20,000 each way",
                input.file, number_text(options.offset), whose(),
                report::agent_words(scaled(options.agent, options.offset))));
        }
    };
    check({}, [] { return "the agent"; });
    for (std::size_t i = 0; i < scene.trips.size(); ++i) {
        check(scene.trips[i], [&] { return "the agent of " + report::trip_words(scene, i); });
    }
}

} // namespace

bool has_extension(const std::filesystem::path& file, const char* extension) {
    return lower_case(file.extension().string()) == extension;
}

std::optional<std::vector<Trip>> read_given_trips(const Arguments& arguments, Console& console) {
    if (!arguments.trips_file) {
        return std::nullopt;
    }
    const bool is_piped = arguments.trips_file == "-";
    const std::string name = is_piped ? "standard input" : *arguments.trips_file;
    return working_on(name, [&] {
        const auto text = or_fail(is_piped ? read_stream(console.input(), name) : read_file(name));
        auto trips = or_fail(parse_trips(text, name));
        if (trips.empty()) {
            console.warn(name + ": there are no trips in it");
        }
        return trips;
    });
}

Input read_input(const std::string& file, const Arguments& arguments,
                 std::optional<std::vector<Trip>> given_trips) {
    Input input{open_or_fail(file, arguments.open), file};
    Settings& settings = input.scene.settings;
    settings.router = arguments.router.value_or(settings.router);
    settings.dots = arguments.dots.value_or(settings.dots);
    if (arguments.agent) {
        settings.agent = arguments.agent;
        settings.offset = offset_of(*arguments.agent);
    }
    settings.offset = arguments.offset.value_or(settings.offset);
    settings.speed = arguments.speed.value_or(settings.speed);
    if (given_trips) {
        replace_trips(input.scene, std::move(*given_trips));
    } else if (!arguments.from.empty()) {
        input.scene.trips = trips_from_flags(arguments, input);
    }
    refuse_oversized_agents(input);
    input.binding = bind_trips(input.scene, Landmarks::as_needed, arguments.targets_elsewhere);
    if (!input.binding.errors.empty()) {
        throw Failure(file + ": " + input.binding.errors.front());
    }
    for (const std::string& warning : input.binding.warnings) {
        input.warnings.push_back(fmt::format("{}: {}", file, warning));
    }
    if (arguments.trips_file) {
        warn_of_trips_out_of_bounds(input);
    }
    return input;
}

Input open_input(const std::string& file, const Arguments& arguments, Console& console) {
    Input input = read_input(file, arguments, read_given_trips(arguments, console));
    std::ranges::for_each(input.warnings,
                          [&](const std::string& warning) { console.warn(warning); });
    std::ranges::for_each(input.errors, [&](const std::string& error) { console.error(error); });
    return input;
}

std::string no_trips_words(const Input& input) {
    return input.file + ": there are no trips; give --from X,Y --to X,Y, or --trips FILE";
}

void warn_if_no_trips(const Input& input, const Arguments& arguments, Console& console) {
    if (input.scene.trips.empty() && !arguments.trips_file) {
        console.warn(no_trips_words(input));
    }
}

} // namespace fourcorner::cli
