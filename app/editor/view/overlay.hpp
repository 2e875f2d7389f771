#pragma once

#include <editor/editor.hpp>

namespace fourcorner::editor {

/// What the editor draws over the picture, and leaves out of an export: the selection and its
/// handles, what is under the pointer, guides, clearances and the ruler. `view.measure` must be
/// set.
[[nodiscard]] std::vector<picture::Shape> draw_overlay(const Editor& editor,
                                                       const picture::View& view);

} // namespace fourcorner::editor
