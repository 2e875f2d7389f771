#pragma once

#include <editor/editor.hpp>

/// What the pointer does on the canvas.
namespace fourcorner::editor {

enum class Button : std::uint8_t { left, right, middle };

/// Call this first whenever the pointer or the modifier keys may have changed. `pointer` is empty
/// outside the canvas, unless a button that was pressed on it is still down.
void pointer_moved(Editor& editor, std::optional<Pointer> pointer);
void button_pressed(Editor& editor, Button button);
void button_released(Editor& editor, Button button);
/// Zooms in about the pointer, or out for `notches` below 0.
void wheel_turned(Editor& editor, double notches);
/// Moves the view with two fingers on a trackpad, and zooms it by `factor` as they spread.
void trackpad_moved(Editor& editor, picture::Spot by, double factor);

/// Passes on Enter and Backspace to a drag of many clicks, and ignores anything else.
void key_pressed_in_drag(Editor& editor, Key key);

/// Ends the drag, if there is one, and commits its edit.
void end_drag(Editor& editor);
/// Ends the drag, and restores the scene and the selection.
void cancel_drag(Editor& editor);

[[nodiscard]] Cursor cursor_of(const Editor& editor);
/// A few words on what the pointer can do now, for the status bar.
[[nodiscard]] std::string_view pointer_hint(const Editor& editor);

} // namespace fourcorner::editor
