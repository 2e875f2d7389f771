#pragma once

#include <editor/editor.hpp>

namespace fourcorner::editor {

/// Which edges a resize moves. On each axis: the low one (-1), neither (0) or the high one (+1).
struct Handle {
    int x = 0;
    int y = 0;
};

inline constexpr std::array<Handle, 8> all_handles{
    {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

/// What lies under the pointer.
struct Target {
    enum class Kind : std::uint8_t {
        nothing,
        handle,      ///< Of the selection.
        start,       ///< Of `trip`.
        goal,        ///< Of `trip`.
        obstacle,    ///< The last in the list, which is drawn on top.
        bounds_edge, ///< `handle` says which.
        selected,    ///< The inside of the bounds or the backdrop, while selected.
    };

    Kind kind = Kind::nothing;
    Handle handle{};
    ObstacleId obstacle = 0;
    std::size_t trip = 0;
};

/// What the present tool would take hold of at `spot`.
[[nodiscard]] Target target_at(const Editor& editor, picture::Spot spot);

/// Where the selection's handles lie, if it has any. The frame round a small selection is larger
/// than it, so that there is still somewhere to take hold of it.
[[nodiscard]] std::optional<picture::Area> handle_frame(const Editor& editor);
[[nodiscard]] picture::Spot handle_spot(const picture::Area& frame, Handle handle);
[[nodiscard]] Cursor cursor_for(Handle handle);

/// `rect` on the canvas, cut a little way beyond its edges.
[[nodiscard]] picture::Area area_on(const picture::Viewport& viewport, const Rect& rect);

} // namespace fourcorner::editor
