#pragma once

#include <editor/editor.hpp>

/// Commands that use files. They add dialogs and messages to `StoredDocument`.
namespace fourcorner::editor {

// opening.cpp. These replace the open scene without asking, so call them through `ask_to_save`.
// One that fails leaves the scene as it was, and says why.

void new_scene(Editor& editor);
/// Tiled and LDtk levels open in the level picker, unless `options` leave nothing to choose. A
/// folder that holds a project file opens that.
void open_file(Editor& editor, const std::filesystem::path& file, const OpenOptions& options = {});
void choose_and_open(Editor& editor);
/// For a host's file dialog, which cannot offer files and folders at once.
void choose_and_open_folder(Editor& editor);
/// Closes the file chooser, which must take folders, with its `typed_folder` as the choice.
void accept_folder(Editor& editor);
/// Opens a copy, so that Save asks for a name.
void open_example(Editor& editor, const std::filesystem::path& file);
/// Opens the scene in a link's fragment. This one does ask about unsaved work, once it has found
/// that the link is whole. `opened` runs if the scene is opened.
void open_link(Editor& editor, std::string_view fragment, const Action& opened = {});
/// Of some files that the user gave together, the one to open: a scene rather than its levels, and
/// a level rather than its tilesets. For several maps it is their folder. `files` must not be
/// empty.
[[nodiscard]] std::filesystem::path main_file_of(std::span<const std::filesystem::path> files);
/// Opens a scene that has already been read from `file`.
void adopt_scene(Editor& editor, OpenedScene opened, const std::filesystem::path& file);
/// In the order of the Examples menu.
[[nodiscard]] std::vector<std::filesystem::path> list_examples(const std::filesystem::path& folder);

/// Shows the level picker for the open scene, which must be linked.
void choose_walls(Editor& editor);
/// Closes the level picker and applies its choice, if that is valid.
void accept_choice(Editor& editor);

/// Offers to recover the work of an editor that crashed or was killed, if there is any.
void offer_recovery(Editor& editor);
/// Reacts to changes on disk: of the scene's file, of its level, and of locks on recovery copies.
/// Returns whether the window must be redrawn.
bool poll_files(Editor& editor);

// saving.cpp

/// Runs `next` at once if nothing is unsaved, and otherwise after the user picks Save or Discard.
void ask_to_save(Editor& editor, Action next);
/// `next` runs only if the scene was saved.
void save(Editor& editor, const Action& next = {});
void save_as(Editor& editor, Action next = {});
/// Quits, after asking about unsaved work.
void close_editor(Editor& editor);

// importing.cpp. These are edits of the open scene.

void choose_backdrop(Editor& editor);
/// Chooses a JSON Lines or Moving AI `.scen` file, whose trips replace the scene's.
void choose_trips(Editor& editor);
/// An image becomes the backdrop and a file of trips gives the trips. Anything else is opened.
void drop_file(Editor& editor, const std::filesystem::path& file);

// exporting.cpp

void choose_export(Editor& editor, Export::Format format);
/// Writes the pending export if its results are ready. Returns whether it tried.
bool finish_export(Editor& editor);

/// Puts on the clipboard a link that opens the scene in the host's page.
void copy_link(Editor& editor);

/// Whether every level of `scene` was read, so that its walls can be copied. If not, it says why.
[[nodiscard]] bool can_unlink(Editor& editor, const Scene& scene);

} // namespace fourcorner::editor
