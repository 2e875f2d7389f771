#include <editor/commands/command.hpp>

#include <editor/edits/scene_edits.hpp>
#include <editor/tools/pointer.hpp>

namespace fourcorner::editor::commands {

namespace {

template <Tool tool>
constexpr Command tool_choice(const char* label, const char* help, char key) {
    return {.label = label,
            .help = help,
            .chords = {plain(key)},
            .action = [](Editor& e) { choose_tool(e, tool); },
            .is_on = [](const Editor& e) { return e.tools.tool == tool; }};
}

template <Router router>
constexpr Command router_choice(const char* label, const char* help, char key) {
    return {.label = label,
            .help = help,
            .chords = {plain(key)},
            .action =
                [](Editor& e) {
                    Settings settings = e.scene().settings;
                    settings.router = router;
                    e.document.apply(set_settings("Change router", std::move(settings)));
                },
            .is_on = [](const Editor& e) { return e.scene().settings.router == router; }};
}

} // namespace

const Command select_tool = tool_choice<Tool::select>("Select", "Select, move and resize", 'S');
const Command obstacle_tool = tool_choice<Tool::obstacle>("Obstacle", "Draw obstacles", 'R');
const Command trip_tool = tool_choice<Tool::trip>("Trip", "Place a start and a goal", 'T');
const Command ruler_tool =
    tool_choice<Tool::ruler>("Ruler", "Measure distance and travel time", 'M');

const Command snap{.label = "Snap",
                   .help = "Snap to the grid and to neighbours' edges. Hold Ctrl to suspend it",
                   .chords = {plain('G')},
                   .action = [](Editor& e) { e.preferences.snap = !e.preferences.snap; },
                   .is_on = [](const Editor& e) { return e.preferences.snap; }};

const Command classic = router_choice<Router::classic>(
    "Classic", "The four-corner dot method as first published: quick, and often wrong", '1');
const Command refined = router_choice<Router::refined>(
    "Refined", "The dot method, repaired and pulled taut: always legal", '2');
const Command shortest =
    router_choice<Router::shortest>("Shortest", "The exact optimum. It uses no dots", '3');

constexpr std::array tool_commands{&select_tool, &obstacle_tool, &trip_tool, &ruler_tool,
                                   &snap,        &classic,       &refined,   &shortest};
const CommandGroup tool_group{"Tools and routers", tool_commands};

} // namespace fourcorner::editor::commands
