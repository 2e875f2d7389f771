#pragma once

#include <editor/editor.hpp>

/// What the pointer does on the canvas.
namespace fourcorner::editor {

enum class Button : std::uint8_t { left, right, middle };

/// Call before the others whenever the pointer or the keys held with it may have changed. It is
/// none off the canvas, unless a button that was pressed there is still down.
void pointer_moved(Editor& editor, std::optional<Pointer> pointer);
void button_pressed(Editor& editor, Button button);
void button_released(Editor& editor, Button button);
/// Zooms in about the pointer, or out for `notches` below 0.
void wheel_turned(Editor& editor, double notches);

/// Keeps what the drag, if there is one, has done so far.
void end_drag(Editor& editor);
/// Puts back what was there before it.
void cancel_drag(Editor& editor);

void choose_tool(Editor& editor, Tool tool);

[[nodiscard]] Cursor cursor_of(const Editor& editor);
/// A few words on what the pointer can do now, for the status bar.
[[nodiscard]] std::string_view pointer_hint(const Editor& editor);

} // namespace fourcorner::editor
