#include <editor/commands/pointer.hpp>

#include <editor/commands/sending.hpp>
#include <editor/document/shapes.hpp>

namespace fourcorner::editor {

namespace {

/// A press and release less than this many points apart is a click, not a drag.
constexpr float click_slop = 3;

ToolContext tool_context(Editor& editor) {
    return {canvas_of(editor), editor.document, editor.tools,
            [&editor](std::string text) { notify(editor, std::move(text)); }};
}

void follow_pointer(Editor& editor) {
    ToolState& tools = editor.tools;
    if (!tools.drag || !tools.pointer) {
        return;
    }
    const picture::Spot away = tools.pointer->spot - tools.drag->pressed_at;
    tools.drag->moved = tools.drag->moved || std::hypot(away.x, away.y) >= click_slop;
    if (tools.drag->moved && tools.drag->follow) {
        ToolContext context = tool_context(editor);
        tools.drag->follow(context, context.canvas.to_world(tools.pointer->spot));
    }
}

bool in_sequence(const Editor& editor) {
    return editor.tools.drag && editor.tools.drag->sequence;
}

void continue_sequence(Editor& editor, bool (Sequence::*step)(ToolContext&, Position)) {
    ToolContext context = tool_context(editor);
    Sequence& sequence = *editor.tools.drag->sequence;
    if (!(sequence.*step)(context, context.canvas.to_world(editor.tools.pointer->spot))) {
        end_drag(editor);
    }
}

void press_left(Editor& editor) {
    ToolState& tools = editor.tools;
    if (tools.space_held) {
        tools.panning = true;
        tools.space_panned = true;
    } else if (in_sequence(editor)) {
        continue_sequence(editor, &Sequence::press);
    } else if (tools.drag) {
        end_drag(editor);
    } else {
        editor.document.commit();
        Selection before = editor.document.selection();
        ToolContext context = tool_context(editor);
        const HitTarget target = tools.tool->target_at(context.canvas, *tools.pointer);
        tools.drag = target.press(context, context.canvas.to_world(tools.pointer->spot));
        tools.drag->cursor = target.cursor;
        tools.drag->pressed_at = tools.pointer->spot;
        tools.drag->selection_before = std::move(before);
    }
}

void release_left(Editor& editor) {
    if (in_sequence(editor)) {
        if (editor.tools.pointer && !editor.tools.panning) {
            continue_sequence(editor, &Sequence::release);
        }
        return;
    }
    const auto& drag = editor.tools.drag;
    if (!drag || (!drag->moved && drag->ends_on_second_click)) {
        return;
    }
    if (!drag->moved && drag->click) {
        ToolContext context = tool_context(editor);
        drag->click(context);
    }
    end_drag(editor);
}

} // namespace

void pointer_moved(Editor& editor, std::optional<Pointer> pointer) {
    ToolState& tools = editor.tools;
    if (pointer == tools.pointer) {
        return;
    }
    if (tools.panning && pointer && tools.pointer) {
        editor.camera.pan(pointer->spot - tools.pointer->spot);
    }
    tools.pointer = pointer;
    follow_pointer(editor);
}

void button_pressed(Editor& editor, Button button) {
    ToolState& tools = editor.tools;
    if (in_sequence(editor) && (!tools.pointer || button == Button::right)) {
        end_drag(editor);
        return;
    }
    if (!tools.pointer) {
        return;
    }
    if (button == Button::left) {
        press_left(editor);
    } else if (button == Button::middle) {
        tools.panning = true;
    } else if (tools.drag) {
        cancel_drag(editor);
    } else {
        const Position at = editor.camera.viewport().to_world(tools.pointer->spot);
        if (const auto landmark = canvas_of(editor).snapper.landmark(at)) {
            editor.document.commit();
            editor.document.select(Selection::of_landmark(*landmark));
            editor.opening_landmark_menu = true;
        } else {
            send_agent(editor, {rounded_to_pixel(at, editor.camera.pixel())});
        }
    }
}

void button_released(Editor& editor, Button button) {
    if (button == Button::left) {
        release_left(editor);
    }
    if (button != Button::right) {
        editor.tools.panning = false;
    }
}

void wheel_turned(Editor& editor, double notches) {
    trackpad_moved(editor, {}, std::pow(1.2, notches));
}

void trackpad_moved(Editor& editor, picture::Spot by, double factor) {
    if (editor.tools.pointer) {
        editor.camera.pan(by);
        editor.camera.zoom_about(editor.tools.pointer->spot, factor);
        follow_pointer(editor);
    }
}

void key_pressed_in_drag(Editor& editor, Key key) {
    if (!in_sequence(editor)) {
        return;
    }
    ToolContext context = tool_context(editor);
    if (key == Key::enter) {
        end_drag(editor);
    } else if ((key == Key::backspace || key == Key::del) &&
               !editor.tools.drag->sequence->take_back(context)) {
        cancel_drag(editor);
    }
}

void end_drag(Editor& editor) {
    if (in_sequence(editor)) {
        ToolContext context = tool_context(editor);
        editor.tools.drag->sequence->finish(context);
    }
    editor.document.commit();
    editor.tools.drag.reset();
    editor.tools.feedback = {};
}

void cancel_drag(Editor& editor) {
    editor.document.cancel();
    if (editor.tools.drag) {
        editor.document.select(std::move(editor.tools.drag->selection_before));
        editor.tools.annotation = nullptr;
        editor.tools.drag.reset();
    }
    end_drag(editor);
}

Cursor cursor_of(const Editor& editor) {
    const ToolState& tools = editor.tools;
    if (!tools.pointer) {
        return Cursor::arrow;
    }
    if (tools.panning || tools.space_held) {
        return Cursor::hand;
    }
    return tools.drag ? tools.drag->cursor
                      : tools.tool->target_at(canvas_of(editor), *tools.pointer).cursor;
}

std::string_view pointer_hint(const Editor& editor) {
    if (const char* hint = editor.tools.drag ? editor.tools.drag->hint : editor.tools.tool->hint) {
        return hint;
    }
    const Document& document = editor.document;
    if (document.selection().point) {
        return "Arrows nudge the point · Delete removes it";
    }
    if (const auto& ids = document.selection().obstacles;
        ids.size() == 1 && document.selection_is_editable() &&
        point_count(document.obstacle(ids.front())) > 0) {
        return "Drag a point to move it, or a + to add one";
    }
    if (const auto& pointer = editor.tools.pointer;
        pointer &&
        canvas_of(editor).snapper.landmark(editor.camera.viewport().to_world(pointer->spot))) {
        return "Right-click for trips from or to this landmark";
    }
    return has_trip(editor) ? "Right-click sends the agent" : "Right-click places the agent";
}

} // namespace fourcorner::editor
