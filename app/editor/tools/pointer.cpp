#include <editor/tools/pointer.hpp>

#include <editor/tools/drags.hpp>
#include <editor/view/timeline.hpp>

namespace fourcorner::editor {

namespace {

/// A hand that moves less than this many points between press and release has clicked.
constexpr float click_slop = 3;

void follow_pointer(Editor& editor) {
    ToolState& tools = editor.tools;
    if (!tools.drag || !tools.pointer) {
        return;
    }
    const picture::Spot away = tools.pointer->spot - tools.drag->pressed_at;
    tools.drag->moved = tools.drag->moved || std::hypot(away.x, away.y) >= click_slop;
    if (tools.drag->moved && tools.drag->follow) {
        tools.drag->follow(editor, editor.camera.viewport().to_world(tools.pointer->spot));
    }
}

void press_left(Editor& editor) {
    ToolState& tools = editor.tools;
    if (tools.space_held) {
        tools.panning = true;
        tools.space_spent = true;
    } else if (tools.drag) {
        end_drag(editor);
    } else {
        editor.document.commit();
        Selection before = editor.document.selection();
        tools.drag = begin_drag(editor, *tools.pointer);
        tools.drag->pressed_at = tools.pointer->spot;
        tools.drag->selection_before = std::move(before);
    }
}

void release_left(Editor& editor) {
    const auto& drag = editor.tools.drag;
    if (!drag || (!drag->moved && drag->outlasts_click)) {
        return;
    }
    if (!drag->moved && drag->click) {
        drag->click(editor);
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
        send_agent(editor, snapper_of(editor).landmark(at).value_or(
                               rounded_to_pixel(at, editor.camera.pixel())));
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
    if (editor.tools.pointer) {
        editor.camera.zoom_about(editor.tools.pointer->spot, std::pow(1.2, notches));
        follow_pointer(editor);
    }
}

void end_drag(Editor& editor) {
    editor.document.commit();
    editor.tools.drag.reset();
    editor.tools.feedback = {};
}

void cancel_drag(Editor& editor) {
    editor.document.cancel();
    if (editor.tools.drag) {
        editor.document.select(std::move(editor.tools.drag->selection_before));
        editor.tools.ruler.reset();
    }
    end_drag(editor);
}

void choose_tool(Editor& editor, Tool tool) {
    editor.tools.tool = tool;
    editor.tools.ruler.reset();
}

Cursor cursor_of(const Editor& editor) {
    const ToolState& tools = editor.tools;
    if (!tools.pointer) {
        return Cursor::arrow;
    }
    if (tools.panning || tools.space_held) {
        return Cursor::hand;
    }
    if (tools.drag) {
        return tools.drag->cursor;
    }
    const Target target = target_at(editor, tools.pointer->spot);
    switch (target.kind) {
    case Target::Kind::handle:
        return cursor_for(target.handle);
    case Target::Kind::bounds_edge:
        return editor.document.bounds_are_locked() ? Cursor::arrow : cursor_for(target.handle);
    case Target::Kind::obstacle:
        return editor.document.obstacle(target.obstacle).linked ? Cursor::arrow : Cursor::move;
    case Target::Kind::nothing:
        return tools.tool == Tool::select ? Cursor::arrow : Cursor::cross;
    default:
        return Cursor::move;
    }
}

std::string_view pointer_hint(const Editor& editor) {
    if (const auto& drag = editor.tools.drag) {
        return drag->outlasts_click ? "Now place the goal · Esc cancels"
                                    : "Ctrl suspends snapping · Esc cancels";
    }
    switch (editor.tools.tool) {
    case Tool::obstacle:
        return "Drag to draw an obstacle · Click one to select it";
    case Tool::trip:
        return "Drag from a start to a goal, or click each";
    case Tool::ruler:
        return "Drag to measure distance and travel time";
    case Tool::select:
        break;
    }
    return has_trip(editor) ? "Right-click sends the agent" : "Right-click places the agent";
}

} // namespace fourcorner::editor
