#include <editor/tools/targets.hpp>

#include <editor/edits/placing.hpp>
#include <editor/edits/scene_edits.hpp>
#include <editor/view/framing.hpp>

namespace fourcorner::editor {

using picture::Area;
using picture::Spot;

namespace {

/// How near, in points, the pointer must be to a handle or an edge.
constexpr float grab_reach = 5;

float apart(Spot a, Spot b) {
    return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y));
}

std::optional<Target> handle_at(const Editor& editor, Spot spot) {
    if (const auto frame = handle_frame(editor)) {
        for (const Handle handle : all_handles) {
            if (apart(handle_spot(*frame, handle), spot) <= grab_reach + 1) {
                return Target{.kind = Target::Kind::handle, .handle = handle};
            }
        }
    }
    return std::nullopt;
}

std::optional<Target> trip_end_at(const Editor& editor, Spot spot) {
    const auto current = editor.document.current_trip();
    if (!current || !editor.preferences.layers.has(picture::Layer::ends)) {
        return std::nullopt;
    }
    const picture::Viewport& viewport = editor.camera.viewport();
    std::optional<Target> found;
    float nearest = 11;
    const auto consider = [&](std::size_t index) {
        const Trip& trip = editor.scene().trips[index];
        const Spot goal = viewport.to_spot(to_position(trip.goal));
        const Spot flag = goal + Spot{5, -13};
        for (const auto& [kind, at] :
             {std::pair(Target::Kind::goal, goal), std::pair(Target::Kind::goal, flag),
              std::pair(Target::Kind::start, viewport.to_spot(to_position(trip.start)))}) {
            if (apart(at, spot) < nearest) {
                nearest = apart(at, spot);
                found = Target{.kind = kind, .trip = index};
            }
        }
    };
    consider(*current);
    const std::size_t drawn = std::min(editor.scene().trips.size(), picture::View{}.trip_limit);
    for (std::size_t index = 0; index < drawn; ++index) {
        consider(index);
    }
    return found;
}

std::optional<Target> obstacle_at(const Editor& editor, Spot spot) {
    if (!editor.preferences.layers.has(picture::Layer::obstacles)) {
        return std::nullopt;
    }
    const Point point = to_point(editor.camera.viewport().to_world(spot));
    // A near miss counts too, or a thin wall could not be picked.
    for (const double slack : {0.0, 3.0}) {
        const auto ids = editor.document.world().touching(
            grown(spanning(point, point), slack * editor.camera.pixel()));
        if (!ids.empty()) {
            const auto held = std::ranges::find_if(
                ids, [&](ObstacleId id) { return editor.document.selection().has(id); });
            return Target{.kind = Target::Kind::obstacle,
                          .obstacle = held != ids.end() ? *held : ids.back()};
        }
    }
    return std::nullopt;
}

std::optional<Target> bounds_edge_at(const Editor& editor, Spot spot) {
    if (!editor.scene().bounds || !editor.preferences.layers.has(picture::Layer::bounds)) {
        return std::nullopt;
    }
    const Area area = area_on(editor.camera.viewport(), *editor.scene().bounds);
    if (spot.x < area.left - grab_reach || spot.x > area.right + grab_reach ||
        spot.y < area.top - grab_reach || spot.y > area.bottom + grab_reach) {
        return std::nullopt;
    }
    const auto side = [](float at, float low, float high) {
        if (at >= high - grab_reach) {
            return 1;
        }
        return at <= low + grab_reach ? -1 : 0;
    };
    const Handle handle{side(spot.x, area.left, area.right), side(spot.y, area.top, area.bottom)};
    if (handle.x == 0 && handle.y == 0) {
        return std::nullopt;
    }
    return Target{.kind = Target::Kind::bounds_edge, .handle = handle};
}

std::optional<Target> selected_part_at(const Editor& editor, Spot spot) {
    const Selection::Part part = editor.document.selection().part;
    const auto rect = selection_rect(editor);
    if ((part == Selection::Part::bounds || part == Selection::Part::backdrop) && rect &&
        contains(*rect, to_point(editor.camera.viewport().to_world(spot)))) {
        return Target{.kind = Target::Kind::selected};
    }
    return std::nullopt;
}

} // namespace

Target target_at(const Editor& editor, Spot spot) {
    if (editor.tools.tool == Tool::trip) {
        return trip_end_at(editor, spot).value_or(Target{});
    }
    if (editor.tools.tool == Tool::select) {
        for (const auto find :
             {handle_at, trip_end_at, obstacle_at, bounds_edge_at, selected_part_at}) {
            if (const auto target = find(editor, spot)) {
                return *target;
            }
        }
    }
    return {};
}

std::optional<Area> handle_frame(const Editor& editor) {
    const auto rect = selection_rect(editor);
    if (!rect || editor.tools.tool != Tool::select || !can_change_selection(editor.document) ||
        editor.document.selection().part == Selection::Part::trip) {
        return std::nullopt;
    }
    const Area area = area_on(editor.camera.viewport(), *rect);
    constexpr float least = 22;
    const float wider = std::max(least - area.width(), 0.0F) / 2;
    const float taller = std::max(least - area.height(), 0.0F) / 2;
    return Area{area.left - wider, area.top - taller, area.right + wider, area.bottom + taller};
}

Spot handle_spot(const Area& frame, Handle handle) {
    return frame.centre() + Spot{static_cast<float>(handle.x) * frame.width() / 2,
                                 static_cast<float>(handle.y) * frame.height() / 2};
}

Cursor cursor_for(Handle handle) {
    if (handle.x == 0 || handle.y == 0) {
        return handle.x == 0 ? Cursor::resize_y : Cursor::resize_x;
    }
    return handle.x == handle.y ? Cursor::resize_falling : Cursor::resize_rising;
}

Area area_on(const picture::Viewport& viewport, const Rect& rect) {
    constexpr float beyond = 2000;
    const auto spot = [&](Corner corner) {
        const Spot at = viewport.to_spot(to_position(corner_of(rect, corner)));
        return Spot{std::clamp(at.x, -beyond, viewport.width + beyond),
                    std::clamp(at.y, -beyond, viewport.height + beyond)};
    };
    const Spot low = spot(Corner::top_left);
    const Spot high = spot(Corner::bottom_right);
    return {low.x, low.y, high.x, high.y};
}

} // namespace fourcorner::editor
