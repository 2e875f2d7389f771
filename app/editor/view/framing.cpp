#include <editor/view/framing.hpp>

#include <editor/edits/placing.hpp>

namespace fourcorner::editor {

std::optional<Rect> extent_of(const Document& document) {
    std::optional<Rect> extent = document.world().extent();
    const auto include = [&](const Rect& rect) { extent = enclosing(extent.value_or(rect), rect); };
    if (document.scene().bounds) {
        include(*document.scene().bounds);
    }
    for (const Trip& trip : document.scene().trips) {
        include(spanning(trip.start, trip.goal));
    }
    return extent;
}

void set_backdrop_pixels(Editor& editor, std::optional<Position> size) {
    if (std::exchange(editor.backdrop_pixels, size) != size && size &&
        !extent_of(editor.document)) {
        fit_scene(editor);
    }
}

std::optional<Rect> backdrop_rect(const Editor& editor) {
    const auto& backdrop = editor.scene().backdrop;
    if (!backdrop || !editor.backdrop_pixels) {
        return std::nullopt;
    }
    const Position at = to_position(backdrop->position);
    return Rect::from_size(at.x, at.y, editor.backdrop_pixels->x * backdrop->scale,
                           editor.backdrop_pixels->y * backdrop->scale);
}

std::optional<Rect> selection_rect(const Editor& editor) {
    const Document& document = editor.document;
    switch (document.selection().part) {
    case Selection::Part::trip: {
        const Trip& trip = editor.scene().trips[*document.current_trip()];
        return spanning(trip.start, trip.goal);
    }
    case Selection::Part::bounds:
        return editor.scene().bounds;
    case Selection::Part::backdrop:
        return backdrop_rect(editor);
    case Selection::Part::obstacles:
        break;
    }
    return document.selection_extent();
}

void fit_scene(Editor& editor) {
    auto extent = extent_of(editor.document);
    if (const auto backdrop = backdrop_rect(editor); backdrop && !editor.scene().bounds) {
        extent = enclosing(extent.value_or(*backdrop), *backdrop);
    }
    const double grid = editor.scene().settings.grid.units();
    look_at(editor, extent.value_or(Rect{0, 0, 40 * grid, 25 * grid}));
}

void look_at(Editor& editor, const Rect& rect) {
    editor.camera.show(rect, 6 * editor.scene().settings.grid.units());
}

} // namespace fourcorner::editor
