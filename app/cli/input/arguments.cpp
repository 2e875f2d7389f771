#include <cli/input/arguments.hpp>

#include <cli/failure.hpp>
#include <cli/input/flag_value.hpp>
#include <cli/input/wildcards.hpp>
#include <platform/jobs.hpp>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <CLI/Version.hpp>
#include <fourcorner/scene/detail/paths.hpp>

#include <fmt/format.h>

namespace fourcorner::cli {
namespace {

constexpr const char* program_footer = R"(Examples:
  fourcorner route scenes/stage.json
  fourcorner route scenes/maze.json --from 25,25 --to 505,25 --json
  fourcorner check scenes/doors.json scenes/maze.json
  fourcorner render scenes/stage.json -o stage.svg --animate
  fourcorner import town.tmx --solid walls --link -o town.json

SCENE is a scene file, a Tiled map or world, an LDtk project, a Moving AI map, a folder of
maps, or a pattern such as 'maps/*.tmx'.
`fourcorner COMMAND --help` lists a command's flags.

Exit status: 0 when it answered, 1 when check found a failure, 2 for bad input.)";

/// Declares one command and its flags, which fill in `Arguments`.
class CommandFlags {
public:
    CommandFlags(CLI::App& program, Arguments& arguments, Subcommand command,
                 const std::string& name, const std::string& description)
        : arguments_(arguments), app_(*program.add_subcommand(name, description)) {
        app_.callback([&arguments, command] { arguments.command = command; });
        app_.group("Commands");
    }

    CommandFlags& file(const std::string& name, const std::string& help) {
        const auto keep = [&files = arguments_.files](const std::string& file) { files = {file}; };
        app_.add_option_function<std::string>(name, keep, help)->required()->type_name("");
        return *this;
    }

    CommandFlags& files(const std::string& name, const std::string& help) {
        app_.add_option(name, arguments_.files, help)->type_name("");
        return *this;
    }

    CommandFlags& output(const std::string& name) {
        return value("-o,--output", name, "Where to write it; - is standard output",
                     [](Arguments& all, FlagValue given) { all.output = given.text; })
            .required();
    }

    CommandFlags& flag(const std::string& name, bool Arguments::*member, const std::string& help) {
        app_.add_flag(name, arguments_.*member, help);
        return *this;
    }

    CommandFlags& flag(const std::string& name, bool Trip::*member, const std::string& help) {
        app_.add_flag(name, arguments_.trip.*member, help);
        return *this;
    }

    /// If the flag is repeated, `take` gets each value in turn.
    CommandFlags& value(const std::string& name, const std::string& placeholder,
                        const std::string& help, void (*take)(Arguments&, FlagValue)) {
        const auto take_each = [&all = arguments_, name, take](const CLI::results_t& texts) {
            for (const std::string& text : texts) {
                take(all, {name, text});
            }
            return true;
        };
        last_ = app_.add_option(name, take_each, help)->type_name(placeholder)->take_all();
        return *this;
    }

    CommandFlags& required() {
        last_->required();
        return *this;
    }

    CommandFlags& heading(const std::string& title) {
        app_.option_defaults()->group(title);
        return *this;
    }

    void examples(const std::string& lines) { app_.footer("Examples:\n" + lines); }

private:
    Arguments& arguments_;
    CLI::App& app_;
    CLI::Option* last_ = nullptr;
};

CommandFlags& with_scene_flags(CommandFlags& command) {
    return command.heading("In place of the scene's settings")
        .value("--router", "NAME", "classic, refined or shortest",
               [](Arguments& all, FlagValue given) { all.router = given.router(); })
        .value("--dots", "N", "Dots for classic and refined, 2 to 10,000",
               [](Arguments& all, FlagValue given) {
                   all.dots = given.whole_number(min_dots, max_dots);
               })
        .value("--agent", "SHAPE:SIZE", "Such as round:12, or box:16x25.6 for a width and height",
               [](Arguments& all, FlagValue given) { all.agent = given.agent(); })
        .value("--offset", "D", "Half the agent's width, 0 to 10,000; it keeps its shape",
               [](Arguments& all, FlagValue given) { all.offset = given.offset(); })
        .value("--speed", "D", "Units a tick",
               [](Arguments& all, FlagValue given) { all.speed = given.speed(); })
        .heading("In place of the scene's trips")
        .value("--from", "PLACE", "A start: X,Y, or a selector such as an object's name or class",
               [](Arguments& all, FlagValue given) { all.from.emplace_back(given.text); })
        .value("--to", "PLACE", "A goal, likewise; repeatable, for a trip each",
               [](Arguments& all, FlagValue given) { all.to.emplace_back(given.text); })
        .value("--touch", "PLACE", "A goal that the agent's body need only touch; repeatable",
               [](Arguments& all, FlagValue given) { all.touch.emplace_back(given.text); })
        .value("--within", "D", "How near to the goal is near enough",
               [](Arguments& all, FlagValue given) { all.trip.within = given.distance(); })
        .flag("--any", &Trip::any, "Any one match of the goal will do")
        .flag("--each-level", &Trip::each_level, "Make the trip in each level alone")
        .value("--expect", "NAME", "reached, the default; blocked; or always",
               [](Arguments& all, FlagValue given) { all.trip.expect = given.expectation(); })
        .value("--trips", "FILE", "JSON Lines or Moving AI .scen; - is standard input",
               [](Arguments& all, FlagValue given) { all.trips_file = given.text; })
        .heading("For Tiled and LDtk levels")
        .value("--solid", "RULE",
               "LAYER, LAYER:KEY=VALUE, LAYER:shapes, or !LAYER for all that it leaves bare; "
               "repeatable; a ? at its end lets levels lack it",
               [](Arguments& all, FlagValue given) { all.open.solid.emplace_back(given.text); })
        .value("--level", "NAME", "Which level, or a pattern such as '*'; repeatable",
               [](Arguments& all, FlagValue given) {
                   (all.open.level.empty() ? all.open.level : all.open.more_levels.emplace_back()) =
                       given.text;
               });
}

void take_threads(Arguments& all, FlagValue given) {
    all.threads = given.whole_number(1, 1024);
}

CommandFlags& with_batch_flags(CommandFlags& command) {
    return with_scene_flags(
        command.flag("--bake", &Arguments::bake, "Prepare first, for a long batch with shortest")
            .value("--baked", "F.bake", "The same, from a file that the bake command wrote",
                   [](Arguments& all, FlagValue given) { all.baked_file = given.text; })
            .value("--threads", "N", "How many route at once; by default one a core",
                   take_threads));
}

void show_layers(Arguments& arguments, FlagValue given, bool shown) {
    for (const picture::Layer layer : given.layers()) {
        arguments.layers.set(layer, shown);
    }
}

void declare_commands(CLI::App& program, Arguments& arguments) {
    const std::string scene_help = "A scene file or a level";
    const std::string json_help = "One JSON object a line";

    CommandFlags route(program, arguments, Subcommand::route, "route", "Route every trip");
    with_batch_flags(route.file("SCENE", scene_help).flag("--json", &Arguments::json, json_help))
        .examples("  fourcorner route scenes/stage.json --router classic --dots 20\n"
                  "  fourcorner route scenes/maze.json --from 25,25 --to 505,25 --json\n"
                  "  fourcorner route arena.map --trips arena.map.scen --bake");

    CommandFlags follow(program, arguments, Subcommand::follow, "follow",
                        "Walk every trip, tick by tick");
    with_batch_flags(follow.file("SCENE", scene_help)
                         .flag("--json", &Arguments::json, "One JSON object for every tick"))
        .examples("  fourcorner follow scenes/stage.json\n"
                  "  fourcorner follow scenes/stage.json --speed 32 --json");

    CommandFlags check(program, arguments, Subcommand::check, "check",
                       "Say whether a level works, and which gap stops the agent");
    check.files("SCENE", "Scene files or levels; by default fourcorner.json")
        .flag("--json", &Arguments::json, json_help)
        .flag("--all-reachable", &Arguments::all_reachable,
              "Fail on a pocket that no start reaches")
        .flag("--allow-outside", &Arguments::allow_outside,
              "But not on the bare ground outside a level's outer wall")
        .flag("--strict", &Arguments::strict,
              "Fail if there are no trips, and on any warning but a pocket")
        .value("--report", "F.html", "Write a page with a picture of each failure",
               [](Arguments& all, FlagValue given) { all.report = given.text; })
        .value("--junit", "F.xml", "Write the results for a build server to display",
               [](Arguments& all, FlagValue given) { all.junit = given.text; })
        .value("--threads", "N", "How many levels to check at once; by default one a core",
               take_threads)
        .flag("--narrow", &Arguments::narrow,
              "Warn of every open gap that is too narrow for the agent")
        .flag("-v,--verbose", &Arguments::verbose,
              "Also list the trips that pass, and every pocket");
    with_scene_flags(check).examples(
        "  fourcorner check scenes/doors.json scenes/maze.json --all-reachable\n"
        "  fourcorner check scenes/doors.json --agent round:12 --narrow\n"
        "  fourcorner check town.tmx --solid walls --from player --to exit --verbose\n"
        "  fourcorner check maps --solid walls --from player --touch chest --each-level\n"
        "  fourcorner check --strict --report report.html");

    CommandFlags render(program, arguments, Subcommand::render, "render",
                        "Draw the scene, dots, routes and problems as SVG");
    render.file("SCENE", scene_help)
        .output("F.svg")
        .flag("--animate", &Arguments::animate, "The agents walk, in a browser or a README")
        .value("--theme", "NAME", "dark, the default, or light",
               [](Arguments& all, FlagValue given) { all.theme = given.theme(); })
        .value("--width", "N", "In pixels; by default 960",
               [](Arguments& all, FlagValue given) { all.width = given.whole_number(200, 20'000); })
        .value("--select", "N", "Draw this trip in full, and the others quietly",
               [](Arguments& all, FlagValue given) {
                   all.selected = given.whole_number(0, max_trips - 1);
               })
        .value("--show", "LAYER,...", "Such as reach, order, margins, narrow or failure_map",
               [](Arguments& all, FlagValue given) { show_layers(all, given, true); })
        .value("--hide", "LAYER,...", "Such as grid, names, numbers or legend",
               [](Arguments& all, FlagValue given) { show_layers(all, given, false); });
    with_scene_flags(render).examples(
        "  fourcorner render scenes/stage.json -o stage.svg --animate\n"
        "  fourcorner render scenes/doors.json -o doors.svg --theme light --show reach");

    CommandFlags import(program, arguments, Subcommand::import_level, "import",
                        "Write a level as a scene");
    import.file("LEVEL", "A level, a world, a folder or a pattern")
        .output("F.json")
        .flag("--link", &Arguments::link, "Name the level, and hold no copy of its walls");
    with_scene_flags(import).examples(
        "  fourcorner import town.tmx --solid walls --solid props:class=crate -o town.json\n"
        "  fourcorner import world.ldtk --level Cave --solid Walls:value=1 --link -o cave.json");

    CommandFlags export_map(program, arguments, Subcommand::export_map, "export",
                            "Write a scene and its routes as a Tiled map");
    with_batch_flags(export_map.file("SCENE", scene_help).output("F.tmx"))
        .examples("  fourcorner export scenes/doors.json -o doors.tmx");

    CommandFlags bake(program, arguments, Subcommand::bake, "bake",
                      "Prepare a scene for shortest, and save that for --baked");
    bake.file("SCENE", scene_help)
        .value("-o,--output", "F.bake", "Where to write it",
               [](Arguments& all, FlagValue given) { all.output = given.text; })
        .required();
    with_scene_flags(bake).examples(
        "  fourcorner bake scenes/maze.json -o maze.bake\n"
        "  fourcorner route scenes/maze.json --router shortest --baked maze.bake");
}

void check_trip_flags(const Arguments& arguments) {
    const bool has_goal = !arguments.to.empty() || !arguments.touch.empty();
    if (arguments.from.empty() == has_goal) {
        const char* goal_flag = arguments.to.empty() ? "--touch" : "--to";
        throw Failure(has_goal ? goal_flag + std::string(" needs --from")
                               : "--from needs --to, or --touch");
    }
    if (has_goal && arguments.trips_file) {
        throw Failure("--trips cannot go with --from and --to: each replaces the scene's trips");
    }
    if (!has_goal && arguments.trip != Trip{}) {
        throw Failure("--within, --any, --each-level and --expect are for the trips of --from, so "
                      "give that too");
    }
}

/// Results name files with forward slashes, however they were typed.
void respell_paths(Arguments& arguments) {
    const auto respell = [](std::string& path) { path = fourcorner::detail::path_text(path); };
    std::ranges::for_each(arguments.files, respell);
    respell(arguments.output);
    respell(arguments.report);
    respell(arguments.junit);
    if (arguments.trips_file) {
        respell(*arguments.trips_file);
    }
    if (arguments.baked_file) {
        respell(*arguments.baked_file);
    }
}

/// With no file, or a folder that has one, it is the project file that is meant.
void find_project_files(std::vector<std::string>& files) {
    std::error_code missing;
    if (files.empty() && !std::filesystem::exists(project_file_name, missing)) {
        throw Failure(
            fmt::format("there is no {} here, so SCENE is required\nTry `fourcorner check --help`.",
                        project_file_name));
    }
    if (files.empty()) {
        files.emplace_back(project_file_name);
    }
    for (std::string& file : files) {
        if (const auto inside = std::filesystem::path(file) / project_file_name;
            !file.empty() && exists(inside, missing)) {
            file = fourcorner::detail::path_text(inside);
        }
    }
}

std::string usage_cause(const CLI::App& program, const CLI::App& command,
                        const CLI::ParseError& error, const std::string& last_word) {
    const auto kind = static_cast<CLI::ExitCodes>(error.get_exit_code());
    // A flag takes the next word whatever it is, so only the last word can lack its value.
    const auto* last = command.get_option_no_throw(last_word.substr(0, last_word.find('=')));
    if (kind == CLI::ExitCodes::ArgumentMismatch && last != nullptr) {
        return last->get_name() + " needs a value";
    }
    auto extra = program.remaining(true);
    std::erase(extra, "--");
    if (kind != CLI::ExitCodes::ExtrasError || extra.empty()) {
        return error.what();
    }
    const auto flag = std::ranges::find_if(extra, [](auto& word) { return word.starts_with('-'); });
    if (flag == extra.end()) {
        return command.get_name() + " takes one file, but was also given " + extra.front();
    }
    const bool is_known = command.get_option_no_throw(*flag) != nullptr;
    return *flag + (is_known ? " must come after " : " is not a flag of ") + command.get_name();
}

std::string usage_message(const CLI::App& program, const CLI::ParseError& error,
                          std::span<const std::string> words) {
    if (const auto chosen = program.get_subcommands(); !chosen.empty()) {
        const CLI::App& command = *chosen.front();
        return usage_cause(program, command, error, words.back()) + "\nTry `fourcorner " +
               command.get_name() + " --help`.";
    }
    const auto unknown = program.remaining();
    return (unknown.empty() ? "no command was given" : unknown.front() + " is not a command") +
           "\nTry route, follow, check, render, import, export or bake, or `fourcorner --help`.";
}

} // namespace

std::optional<Arguments> parse_arguments(std::span<const std::string> words,
                                         std::span<const std::string> unexpanded,
                                         Console& console) {
    Arguments arguments;
    CLI::App program("Routes an agent around obstacles, and names the gap that stops it.",
                     "fourcorner");
    program.allow_windows_style_options(false); // "/maps" is a path on every system.
    program.set_help_flag("-h,--help", "Show this help");
    program.set_version_flag("--version", "fourcorner " FOURCORNER_VERSION, "Show the version");
    program.require_subcommand(1);
    program.get_formatter()->label("SUBCOMMAND", "COMMAND");
    program.get_formatter()->label("Positionals", "Arguments");
    program.get_formatter()->label("REQUIRED", "");
    program.get_formatter()->column_width(26);
#if CLI11_VERSION_MAJOR > 2 || CLI11_VERSION_MINOR >= 6
    // These versions would wrap the examples as if they were prose.
    program.get_formatter()->enable_footer_formatting(false);
#endif
    declare_commands(program, arguments);
    program.footer(program_footer);
    try {
        program.parse(std::vector(words.rbegin(), words.rend()));
    } catch (const CLI::Success& request) {
        std::ostringstream answer;
        program.exit(request, answer);
        console.print(answer.str());
        return std::nullopt;
    } catch (const CLI::ParseError& error) {
        throw Failure(usage_message(program, error, words));
    }
    check_trip_flags(arguments);
    // The other commands take one file, so to them a pattern always stands for a project.
    if (arguments.command == Subcommand::check) {
        arguments.files = expand_wildcards(arguments.files, unexpanded);
    }
    respell_paths(arguments);
    if (arguments.bake && arguments.baked_file) {
        throw Failure("--bake cannot go with --baked: one makes a bake, and the other loads one");
    }
    if (!arguments.report.empty() && arguments.report == arguments.junit) {
        throw Failure("--report and --junit name the same file; give each its own");
    }
    if (arguments.command != Subcommand::import_level) {
        find_project_files(arguments.files);
    }
    arguments.open.parallel = platform::parallel_for(arguments.threads);
    return arguments;
}

} // namespace fourcorner::cli
