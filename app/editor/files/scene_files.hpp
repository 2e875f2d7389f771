#pragma once

#include <editor/editor.hpp>

/// Opening and saving. Whatever fails leaves the open scene as it was, and says why.
namespace fourcorner::editor {

/// Does `next` at once if nothing is unsaved, and otherwise after Save or Discard.
void settle_unsaved(Editor& editor, Action next);

// These replace the open scene without asking: call them through `settle_unsaved`.

void new_scene(Editor& editor);
void open_file(Editor& editor, const std::filesystem::path& file, const OpenOptions& options = {});
/// Opens a copy, so that Save asks for a name.
void open_example(Editor& editor, const std::filesystem::path& file);
/// Makes what was read from `file` the open scene, and fits the camera to it.
void adopt_scene(Editor& editor, OpenedScene opened, const std::filesystem::path& file);

void choose_and_open(Editor& editor);
/// `next` follows only if the scene was saved.
void save(Editor& editor, Action next = {});
void save_as(Editor& editor, Action next = {});
void close_editor(Editor& editor);

/// Reloads the file if it has changed on disk, or asks if that would lose work. Returns whether it
/// did either.
bool watch_file(Editor& editor);

/// Offers back the work that a crashed or killed editor left, if there is any.
void offer_recovery(Editor& editor);

/// The example scenes, the first one first.
[[nodiscard]] std::vector<std::filesystem::path> list_examples(const std::filesystem::path& folder);

} // namespace fourcorner::editor
