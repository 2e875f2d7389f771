#pragma once

#include <editor/document/document.hpp>

#include <fourcorner/import/level.hpp>

namespace fourcorner::editor {

/// A line that shows what an edge has snapped to.
struct Guide {
    Point from;
    Point to;
};

/// Decides where a dragged edge comes to rest: on a neighbour's edge if one is within reach, and
/// otherwise on the grid.
struct Snapper {
    /// Its selected obstacles, and its bounds while they are selected, are not neighbours.
    const Document& document;
    /// Neighbours are sought here.
    Rect visible;
    /// Units a pixel.
    double pixel = 1;
    /// When it is off, values are only rounded to a power of ten of about a pixel.
    bool on = true;
    std::span<const Landmark> landmarks{};

    /// The shift nearest to `by` that brings an edge of `rect` to rest.
    [[nodiscard]] Point shift(const Rect& rect, Position by) const;
    /// Where a corner, or an edge through `position`, comes to rest.
    [[nodiscard]] Point corner(Position position) const;
    /// Where a trip's end comes to rest: on a landmark, or else on a half step of the grid, so also
    /// in a tile's middle.
    [[nodiscard]] Point place(Position position) const;
    /// The nearest landmark within reach, if there is one.
    [[nodiscard]] std::optional<Point> landmark(Position position) const;
    /// A guide for each edge of `rect` that lines up with something.
    [[nodiscard]] std::vector<Guide> guides(const Rect& rect) const;
};

/// `position` rounded to a power of ten of about a pixel, so that a drag leaves short numbers.
[[nodiscard]] Point rounded_to_pixel(Position position, double pixel);

} // namespace fourcorner::editor
