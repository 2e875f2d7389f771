#pragma once

#include <editor/tools/targets.hpp>

namespace fourcorner::editor {

/// What a press of the left button begins, given the tool and what lies under the pointer. It may
/// change the selection.
[[nodiscard]] Drag begin_drag(Editor& editor, const Pointer& pointer);

/// Snaps as the view and the preferences say, unless Ctrl is held.
[[nodiscard]] Snapper snapper_of(const Editor& editor);

} // namespace fourcorner::editor
