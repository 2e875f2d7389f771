#include <cli/run.hpp>

#include <cli/commands/commands.hpp>

namespace fourcorner::cli {
namespace {

Exit run_command(const Arguments& arguments, Console& console) {
    const auto on_scene = [&](const auto& command) {
        const std::string& file = arguments.files.front();
        return working_on(file, [&] {
            Input input = open_input(file, arguments, console);
            const Exit exit = input.errors.empty() ? Exit::answered : Exit::bad_input;
            command(std::move(input), arguments, console);
            return exit;
        });
    };
    switch (arguments.command) {
    case Subcommand::route:
        return on_scene(route_command);
    case Subcommand::follow:
        return on_scene(follow_command);
    case Subcommand::check:
        return check_command(arguments, console);
    case Subcommand::render:
        return on_scene(render_command);
    case Subcommand::import_level:
        return on_scene(import_command);
    case Subcommand::export_map:
        return on_scene(export_command);
    case Subcommand::bake:
        return on_scene(bake_command);
    }
    return Exit::bad_input;
}

} // namespace

Exit run(std::span<const std::string> words, Console& console,
         std::span<const std::string> unexpanded) {
    try {
        const auto arguments = parse_arguments(words, unexpanded, console);
        const Exit exit = arguments ? run_command(*arguments, console) : Exit::answered;
        console.flush();
        return exit;
    } catch (const std::exception& error) {
        console.error(error.what());
        return Exit::bad_input;
    }
}

} // namespace fourcorner::cli
