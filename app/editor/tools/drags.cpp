#include <editor/tools/drags.hpp>

#include <editor/edits/obstacle_edits.hpp>
#include <editor/edits/placing.hpp>
#include <editor/edits/scene_edits.hpp>
#include <editor/levels/landmarks.hpp>
#include <editor/tools/pointer.hpp>
#include <editor/view/framing.hpp>

namespace fourcorner::editor {

namespace {

using Part = Selection::Part;

/// Previews the selection as it would be if the rectangle round it were the one given.
using Placer = std::function<void(Editor&, const Rect&)>;

Position travel(Position from, Position to) {
    return {to.x - from.x, to.y - from.y};
}

void show_surroundings(Editor& editor, const Rect& rect) {
    const Snapper snapper = snapper_of(editor);
    Feedback& feedback = editor.tools.feedback;
    feedback.guides = snapper.guides(rect);
    if (editor.document.selection().part == Part::obstacles) {
        feedback.clearances = clearances_of(editor.document, rect, snapper.visible, snapper.pixel,
                                            current_offset(editor));
    }
}

Placer placer_for(const Editor& editor, const std::string& verb) {
    const Rect from = *selection_rect(editor);
    if (editor.document.selection().part == Part::bounds) {
        return [verb](Editor& e, const Rect& to) {
            e.document.preview(set_bounds(verb + " bounds", to));
        };
    }
    if (editor.document.selection().part == Part::backdrop) {
        return [verb, from, original = *editor.scene().backdrop](Editor& e, const Rect& to) {
            Backdrop backdrop = original;
            backdrop.position = {to.left, to.top};
            backdrop.scale *= to.width() != from.width()
                                  ? to.width().units() / from.width().units()
                                  : to.height().units() / from.height().units();
            e.document.preview(set_backdrop(verb + " backdrop", std::move(backdrop)));
        };
    }
    return [verb, from, slots = selected_slots(editor.document)](Editor& e, const Rect& to) {
        e.document.preview(
            reshape(verb, slots, [&](const Rect& rect) { return carried(rect, from, to); }));
    };
}

/// Whether the selection can be dragged. A backdrop may be out of range, or have no area.
bool can_drag_selection(const Editor& editor) {
    const auto rect = selection_rect(editor);
    return rect && is_valid(*rect) && can_change_selection(editor.document);
}

Drag refusal() {
    return {.follow = [](Editor& editor, Position /*at*/) {
        if (editor.scene().source) {
            notify(editor, "This belongs to the linked level. Detach the scene to change it here.");
        }
    }};
}

Drag move_selection(const Editor& editor, Position grabbed) {
    if (!can_drag_selection(editor)) {
        return refusal();
    }
    const auto follow = [grabbed, rect = *selection_rect(editor),
                         place = placer_for(editor, "Move")](Editor& e, Position at) {
        const Rect moved = shifted(rect, snapper_of(e).shift(rect, travel(grabbed, at)));
        place(e, moved);
        show_surroundings(e, moved);
    };
    return {.follow = follow, .cursor = Cursor::move};
}

Drag resize_selection(const Editor& editor, Position grabbed, Handle handle) {
    if (!can_drag_selection(editor)) {
        return refusal();
    }
    const Rect rect = *selection_rect(editor);
    const Point held{handle.x < 0 ? rect.left : rect.right, handle.y < 0 ? rect.top : rect.bottom};
    const Point fixed{handle.x < 0 ? rect.right : rect.left, handle.y < 0 ? rect.bottom : rect.top};
    const auto follow = [=, place = placer_for(editor, "Resize")](Editor& e, Position at) {
        const Position by = travel(grabbed, at);
        const Point to = snapper_of(e).corner({held.x.units() + by.x, held.y.units() + by.y});
        const Rect resized =
            spanning(fixed, {handle.x == 0 ? held.x : to.x, handle.y == 0 ? held.y : to.y});
        if (is_valid(resized)) {
            place(e, resized);
        }
        e.tools.feedback.sized = selection_rect(e);
        show_surroundings(e, *selection_rect(e));
    };
    return {.follow = follow, .cursor = cursor_for(handle)};
}

Drag grab_obstacle(Editor& editor, Position grabbed, ObstacleId id, bool adding) {
    Document& document = editor.document;
    const bool was_selected = document.selection().has(id);
    const Selection clicked = adding ? document.selection().toggled(id) : Selection::of({id});
    if (!was_selected) {
        document.select(clicked);
    }
    Drag drag = move_selection(editor, grabbed);
    // What was selected stays so until the release, since the press may begin a move of it all.
    drag.click = [clicked](Editor& e) { e.document.select(clicked); };
    return drag;
}

Drag box_select(Editor& editor, Position grabbed, bool adding) {
    if (!adding) {
        editor.document.select({});
    }
    return {
        .follow = [grabbed, kept = editor.document.selection().obstacles](Editor& e, Position at) {
            const Rect box = spanning(to_point(grabbed), to_point(at));
            Selection both;
            std::ranges::set_union(kept, e.document.world().touching(box),
                                   std::back_inserter(both.obstacles));
            e.document.select(std::move(both));
            e.tools.feedback.box = box;
        }};
}

Drag move_trip_end(Editor& editor, Position grabbed, const Target& target) {
    editor.document.set_current_trip(target.trip);
    editor.document.select({Part::trip});
    const bool start = target.kind == Target::Kind::start;
    const auto follow = [=, original = editor.scene().trips[target.trip]](Editor& e, Position at) {
        Trip trip = original;
        Point& end = start ? trip.start : trip.goal;
        const Position by = travel(grabbed, at);
        end = snapper_of(e).place({end.x.units() + by.x, end.y.units() + by.y});
        e.document.preview(set_trip(start ? "Move start" : "Move goal", target.trip, trip));
    };
    return {.follow = follow, .cursor = Cursor::move};
}

Drag draw_obstacle(Editor& editor, Position grabbed) {
    if (editor.document.world().size() >= max_obstacles) {
        notify(editor, "A scene holds at most 1,000,000 obstacles");
        return {};
    }
    editor.document.select({});
    const Point anchor = snapper_of(editor).corner(grabbed);
    const auto follow = [anchor, id = editor.document.make_room(1)](Editor& e, Position at) {
        const Snapper snapper = snapper_of(e);
        Point to = snapper.corner(at);
        // A stroke along a line of the grid makes a wall one step thick.
        const Coord step = snapper.on ? e.scene().settings.grid : Coord(snapper.pixel);
        if (to.x == anchor.x) {
            to.x += at.x < anchor.x.units() ? -step : step;
        }
        if (to.y == anchor.y) {
            to.y += at.y < anchor.y.units() ? -step : step;
        }
        const Rect rect = made_valid(spanning(anchor, to));
        e.document.preview(add_obstacles("Draw", id, {{rect}}));
        e.tools.feedback.sized = rect;
        show_surroundings(e, rect);
    };
    const auto click = [at = to_point(grabbed)](Editor& e) {
        if (const auto under = e.document.world().touching(spanning(at, at)); !under.empty()) {
            choose_tool(e, Tool::select);
            e.document.select(Selection::of({under.back()}));
        } else {
            notify(e, "Hold the button and drag to draw an obstacle");
        }
    };
    return {.follow = follow, .click = click, .cursor = Cursor::cross};
}

Drag draw_trip(Editor& editor, Position grabbed) {
    const Point start = snapper_of(editor).place(grabbed);
    const Edit added = add_trip("Add trip", editor.scene(), {.start = start, .goal = start});
    if (!added.trips) {
        notify(editor, "A scene holds at most 1,000,000 trips");
        return {};
    }
    editor.document.preview(added);
    const auto follow = [added](Editor& e, Position at) {
        Edit edit = added;
        edit.trips->inserted.front().goal = snapper_of(e).place(at);
        e.document.preview(std::move(edit));
    };
    return {.follow = follow, .cursor = Cursor::cross, .outlasts_click = true};
}

Drag measure(Editor& editor, Position grabbed) {
    editor.tools.ruler.reset();
    editor.document.select({});
    const auto follow = [from = snapper_of(editor).corner(grabbed)](Editor& e, Position at) {
        e.tools.ruler = {from, snapper_of(e).corner(at)};
    };
    return {.follow = follow, .cursor = Cursor::cross};
}

Drag use_tool_on_nothing(Editor& editor, Position grabbed, bool adding) {
    switch (editor.tools.tool) {
    case Tool::obstacle:
        return draw_obstacle(editor, grabbed);
    case Tool::trip:
        return draw_trip(editor, grabbed);
    case Tool::ruler:
        return measure(editor, grabbed);
    case Tool::select:
        break;
    }
    return box_select(editor, grabbed, adding);
}

} // namespace

Drag begin_drag(Editor& editor, const Pointer& pointer) {
    const Position grabbed = editor.camera.viewport().to_world(pointer.spot);
    const Target target = target_at(editor, pointer.spot);
    switch (target.kind) {
    case Target::Kind::bounds_edge:
        editor.document.select({Part::bounds});
        [[fallthrough]];
    case Target::Kind::handle:
        return resize_selection(editor, grabbed, target.handle);
    case Target::Kind::start:
    case Target::Kind::goal:
        return move_trip_end(editor, grabbed, target);
    case Target::Kind::obstacle:
        return grab_obstacle(editor, grabbed, target.obstacle, pointer.held.shift);
    case Target::Kind::selected: {
        Drag drag = move_selection(editor, grabbed);
        drag.click = [](Editor& e) { e.document.select({}); };
        return drag;
    }
    case Target::Kind::nothing:
        break;
    }
    return use_tool_on_nothing(editor, grabbed, pointer.held.shift);
}

Snapper snapper_of(const Editor& editor) {
    const bool suspended = editor.tools.pointer && editor.tools.pointer->held.ctrl;
    return {editor.document, editor.camera.viewport().visible(), editor.camera.pixel(),
            editor.preferences.snap && !suspended, shown_landmarks(editor)};
}

} // namespace fourcorner::editor
