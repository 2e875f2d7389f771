#pragma once

#include <editor/editor.hpp>

namespace fourcorner::editor {

/// Reloads the file if it has changed on disk, or asks if that would lose work. Returns whether it
/// did either.
bool watch_file(Editor& editor);

} // namespace fourcorner::editor
