#pragma once

#include <editor/editor.hpp>

/// Where the parts of the scene lie, and taking the camera to them.
namespace fourcorner::editor {

/// The rectangle round the obstacles, the bounds and the trips' ends, if there are any.
[[nodiscard]] std::optional<Rect> extent_of(const Document& document);

/// Tells the editor the size of the backdrop's image, or that there is none. One that is all there
/// is to see is brought into view.
void set_backdrop_pixels(Editor& editor, std::optional<Position> size);
/// Where the backdrop lies, if there is one and its size is known.
[[nodiscard]] std::optional<Rect> backdrop_rect(const Editor& editor);
/// The rectangle round whatever is selected, if anything is.
[[nodiscard]] std::optional<Rect> selection_rect(const Editor& editor);

void fit_scene(Editor& editor);
/// Takes the camera to `rect`, with some of its surroundings if it is small.
void look_at(Editor& editor, const Rect& rect);

} // namespace fourcorner::editor
