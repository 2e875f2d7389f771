#pragma once

#include <editor/tools/keys.hpp>

#include <array>
#include <span>

namespace fourcorner::editor {

struct Editor;

/// An action with a label, shortcuts and a rule for when it is enabled. Menus, buttons and keys
/// share it.
struct Command {
    /// Unique among all commands.
    const char* label = "";
    /// For its tooltip.
    const char* help = "";
    /// The first is the one that menus show.
    std::array<Chord, 2> chords{};
    void (*action)(Editor&) = nullptr;
    /// Whether it is enabled. Null means always.
    bool (*applies)(const Editor&) = nullptr;
    /// For a toggle or a radio choice: whether it is checked.
    bool (*is_on)(const Editor&) = nullptr;
    /// Whether holding its key repeats it.
    bool repeats = false;
    /// It would give a false result without the walls of the scene's linked level.
    bool needs_level = false;
    /// Whether it exists at all where the editor runs. Null means everywhere.
    bool (*exists)(const Editor&) = nullptr;

    [[nodiscard]] bool offered(const Editor& editor) const {
        return exists == nullptr || exists(editor);
    }
    [[nodiscard]] bool enabled(const Editor& editor) const;
    /// `help`, or else why it is disabled, where the user could not tell.
    [[nodiscard]] const char* tooltip(const Editor& editor) const;
    [[nodiscard]] bool on(const Editor& editor) const { return is_on != nullptr && is_on(editor); }
};

/// A section of the sheet of shortcuts.
struct CommandGroup {
    const char* title;
    std::span<const Command* const> commands;
};

namespace commands {

extern const CommandGroup file_group;
extern const Command new_scene, open, open_folder, save, save_as, set_backdrop, import_trips,
    choose_walls, detach, export_png, export_svg, export_animation, export_tmx, copy_link, quit;

extern const CommandGroup edit_group;
extern const Command undo, redo, cut, copy, paste, duplicate, remove, select_all, rename, add_trip,
    next_trip, add_bounds, move_earlier, move_later, align_left, align_centre, align_right,
    align_top, align_middle, align_bottom, distribute_across, distribute_down;

/// It starts with one command for each of `all_tools`, in their order.
extern const CommandGroup tool_group;
extern const Command snap, classic, refined, shortest;

extern const CommandGroup view_group;
extern const Command fit_scene, fit_selection, zoom_in, zoom_out, actual_size, dark_theme,
    light_theme, shortcuts;

extern const CommandGroup check_group;
extern const Command widen_gap, shrink_agent, next_problem, shade_reach, unlock_order, narrow_gaps,
    map_failures;

extern const CommandGroup playback_group;
extern const Command play, rewind, tick_back, tick_forward, dot_back, dot_forward, loop, event_back,
    event_forward;

} // namespace commands

[[nodiscard]] std::array<const CommandGroup*, 6> command_groups();

/// Does nothing if the command is not enabled.
void run(Editor& editor, const Command& command);

/// Takes the camera to a row of `editor.problems`, and selects its trip or its obstacles.
void go_to_problem(Editor& editor, std::size_t row);

} // namespace fourcorner::editor
