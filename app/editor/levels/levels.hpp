#pragma once

#include <editor/editor.hpp>

/// Opening a Tiled or LDtk level through the picker, and keeping a linked scene up with its level.
namespace fourcorner::editor {

/// Shows the picker, or skips it if `options` settle everything. The open scene stays until the
/// choice is accepted.
void open_level(Editor& editor, const std::filesystem::path& file, const OpenOptions& options);

/// Shows the picker for the level of the open scene, which must be linked.
void choose_walls(Editor& editor);
[[nodiscard]] bool can_choose_walls(const Editor& editor);

/// Closes the picker and acts on its choice, if that is ready.
void accept_choice(Editor& editor);

/// Takes the walls anew if the level has changed on disk, or an edit has changed the link. If the
/// level cannot be read, the last walls stay. The picker follows its level too. Returns whether
/// there is anything new to show.
bool follow_level(Editor& editor);

/// Makes the walls and bounds of a linked scene its own, as an edit.
void detach(Editor& editor);

} // namespace fourcorner::editor
