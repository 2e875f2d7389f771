#pragma once

#include <picture/theme.hpp>
#include <picture/viewport.hpp>

#include <fourcorner/geometry/agent.hpp>
#include <fourcorner/geometry/shape.hpp>

#include <functional>
#include <optional>
#include <span>
#include <string_view>

namespace fourcorner::picture {

/// The width of a text at a `Text::size`.
using Measure = std::function<float(std::string_view, float)>;

/// Text that is placed automatically beside its subject, clear of other labels.
struct Label {
    enum class Rank : std::uint8_t {
        urgent, ///< Placed first, and over marks if there is no other room. It may take several
                ///< lines.
        normal,
        lesser, ///< Placed after those: doors, and what opens them.
        minor,  ///< Placed last, and only close by.
    };

    /// The area that it describes. The label does not cover it.
    Area subject;
    std::string text;
    Colour colour;
    /// If not transparent, the label gets a background box with this border.
    Colour edge{};
    Rank rank = Rank::normal;
    float size = 13;
    /// It goes in the middle of its subject if it fits there.
    bool prefers_inside = false;
    /// Where its leader line ends, if not at the edge of its subject.
    std::optional<Spot> target{};
};

/// The parts of a picture that labels avoid.
struct LabelObstacles {
    /// The legend and captions. No label may overlap these.
    std::vector<Area> covered;
    /// Dots, routes and other marks. An urgent label overlaps these as a last resort.
    std::vector<Area> marked;
    /// Obstacles. Labels prefer to avoid them; a minor label may overlap only its own.
    std::vector<Area> solid;
};

/// The square with this centre and half side.
[[nodiscard]] constexpr Area around(Spot centre, float radius) {
    return {centre.x - radius, centre.y - radius, centre.x + radius, centre.y + radius};
}

[[nodiscard]] constexpr Area grown(const Area& area, float margin) {
    return {area.left - margin, area.top - margin, area.right + margin, area.bottom + margin};
}

[[nodiscard]] inline float norm(Spot step) {
    return std::sqrt(step.x * step.x + step.y * step.y);
}

[[nodiscard]] inline Ring ring_of(const Area& area) {
    return {{area.left, area.top},
            {area.right, area.top},
            {area.right, area.bottom},
            {area.left, area.bottom}};
}

[[nodiscard]] inline TriangleFan diamond(Spot at, float radius, Colour fill, Stroke stroke = {}) {
    const auto [left, top, right, bottom] = around(at, radius);
    return {{{at.x, top}, {right, at.y}, {at.x, bottom}, {left, at.y}}, fill, stroke};
}

/// The part of a segment within the box from `low` to `high` (Liang and Barsky, 1984).
[[nodiscard]] std::optional<std::array<Position, 2>> clip_segment(Position from, Position to,
                                                                  Position low, Position high);

/// Builds a `Picture`: projects world coordinates, clips to the view, and places labels.
class Sheet {
public:
    Sheet(const Viewport& viewport, Theme theme, Measure measure = {});

    [[nodiscard]] const Viewport& viewport() const { return viewport_; }
    [[nodiscard]] const Palette& palette() const { return *palette_; }
    [[nodiscard]] float width_of(std::string_view text, float size) const;
    /// `text`, which is valid UTF-8, cut short with an ellipsis if it is wider than `width`.
    [[nodiscard]] std::string elided(std::string text, float size, float width) const;

    /// None if `position` is well out of view.
    [[nodiscard]] std::optional<Spot> spot(Position position) const;
    /// `rect` rounded to whole points for sharp edges, at least 1 × 1, and clipped near the view.
    [[nodiscard]] Area area(const Rect& rect) const;
    /// The part of a segment that is in or near the view.
    [[nodiscard]] std::optional<std::array<Spot, 2>> line(Position from, Position to) const;

    /// From now on, primitives go to `paint` and are not kept.
    void send_to(std::function<void(Primitive)> paint) { paint_ = std::move(paint); }
    /// Appends a primitive, unless it is empty.
    void add(Primitive primitive);
    /// Adds a primitive that is painted after the labels, and keeps labels off `covered`.
    void add_cover(Primitive primitive, const Area& covered);

    /// A line just inside the edge of `rect`.
    void outline(const Rect& rect, Stroke stroke);
    /// The boundary of any shape. A line of no visible thickness is drawn as a stroke along it.
    void outline(const Shape& shape, Stroke stroke);
    /// The solid part of any shape.
    void fill(const Shape& shape, Colour colour);
    /// An agent at its true size and shape. It is not rounded to whole points, which would make a
    /// walking agent jitter.
    void body(Position centre, const Agent& agent, Colour colour, Stroke stroke);
    void path(std::span<const Position> places, Stroke stroke);
    void dashed(std::span<const Position> places, Stroke stroke, float dash = 5, float space = 4);
    /// Diagonal hatching, aligned across the areas.
    void hatch(std::span<const Area> areas, Colour colour);
    void hatch(std::span<const Ring> convex, Colour colour);
    void cross(Spot centre, float radius, Stroke stroke);

    /// Records a mark that labels should avoid.
    void reserve(const Area& area) { taken_.marked.push_back(area); }
    void reserve(std::span<const Position> path);
    /// Records an obstacle that labels should avoid.
    void mark_solid(const Area& area) { taken_.solid.push_back(area); }
    /// Keeps every label off `area`.
    void mark_covered(const Area& area) { taken_.covered.push_back(area); }
    /// A label for which there is no room is left out.
    void label(Label label) { labels_.push_back(std::move(label)); }

    /// Adds the labels, and then the covers.
    void place_labels();
    /// Places the labels, and gives up the picture.
    [[nodiscard]] Picture finish() &&;

private:
    Viewport viewport_;
    const Palette* palette_;
    Measure measure_;
    Picture picture_;
    std::function<void(Primitive)> paint_;
    std::vector<Primitive> covers_;
    LabelObstacles taken_;
    std::vector<Label> labels_;
};

} // namespace fourcorner::picture
