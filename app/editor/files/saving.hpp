#pragma once

#include <editor/editor.hpp>

namespace fourcorner::editor {

/// Does `next` at once if nothing is unsaved, and otherwise after Save or Discard.
void settle_unsaved(Editor& editor, Action next);

/// `next` follows only if the scene was saved. A failure says why.
void save(Editor& editor, Action next = {});
void save_as(Editor& editor, Action next = {});

/// Quits, once unsaved work is settled.
void close_editor(Editor& editor);

} // namespace fourcorner::editor
